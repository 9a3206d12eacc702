/* The editions of a map that the GM allows, by their hash. */
#include <string.h>

#include "rules/rule.h"

static const struct pin *find_pin(const struct state *state, const char *sha256)
{
    for (int32_t i = 0; i < state->pin_count; i++)
        if (strcmp(state->pins[i].sha256, sha256) == 0)
            return &state->pins[i];
    return NULL;
}

static bool suggest_accept(GError **error)
{
    return SUGGEST(error, "accept", OPERAND("replay", ""), OPTION("reason", ""));
}

static bool pin_check(const struct state *state, const struct command *command, GError **error)
{
    const struct pin *pin = find_pin(state, command->text);
    if (pin != NULL && !text_same(pin->map, command->name))
        return REFUSE(error, MSG_PINNED_AS_ANOTHER, pin->map, command->name) ||
               suggest_accept(error);
    if (pin == NULL && state->pin_count == PINS_MAX)
        return REFUSE(error, MSG_PIN_LIMIT, PINS_MAX) || suggest_accept(error);
    return true;
}

static void pin_run(struct draft *draft, const struct command *command)
{
    if (find_pin(draft->state, command->text) != NULL)
        return;
    struct event event = EVENT(EVENT_MAP_PINNED);
    TEXT_SET(event.name, command->name);
    TEXT_SET(event.digest, command->text);
    draft_emit(draft, &event);
}

static bool unpin_check(const struct state *state, const struct command *command, GError **error)
{
    return find_pin(state, command->text) != NULL || REFUSE(error, MSG_NOT_PINNED);
}

static void unpin_run(struct draft *draft, const struct command *command)
{
    struct event event = EVENT(EVENT_MAP_UNPINNED);
    TEXT_SET(event.name, find_pin(draft->state, command->text)->map);
    TEXT_SET(event.digest, command->text);
    draft_emit(draft, &event);
}

const struct rule RULE_PIN = {pin_check, pin_run};
const struct rule RULE_UNPIN = {unpin_check, unpin_run};
