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

bool rule_pin(struct draft *draft, const struct command *command, GError **error)
{
    const struct state *state = draft->state;
    const struct pin *pin = find_pin(state, command->text);
    if (pin != NULL)
        return text_same(pin->map, command->name) ||
               REFUSE(error, MSG_PINNED_AS_ANOTHER, pin->map, command->name) ||
               suggest_accept(error);
    if (state->pin_count == PINS_MAX)
        return REFUSE(error, MSG_PIN_LIMIT, PINS_MAX) || suggest_accept(error);
    struct event event = EVENT(EVENT_MAP_PINNED);
    TEXT_SET(event.map, command->name);
    TEXT_SET(event.digest, command->text);
    draft_emit(draft, &event);
    return true;
}

bool rule_unpin(struct draft *draft, const struct command *command, GError **error)
{
    const struct state *state = draft->state;
    const struct pin *pin = find_pin(state, command->text);
    if (pin == NULL)
        return REFUSE(error, MSG_NOT_PINNED);
    struct event event = EVENT(EVENT_MAP_UNPINNED);
    TEXT_SET(event.map, pin->map);
    TEXT_SET(event.digest, command->text);
    draft_emit(draft, &event);
    return true;
}
