/* Who is who: the aliases and the commanders that the GM names. */
#include <string.h>

#include "game/roster.h"
#include "rules/rule.h"

static bool has_alias(const struct alias *aliases, int32_t count, const char *name)
{
    for (int32_t i = 0; i < count; i++)
        if (text_same(aliases[i].name, name) || text_same(aliases[i].other, name))
            return true;
    return false;
}

/* Whether the name stands for somebody already: on the roster, or a guest with an alias. */
static bool is_taken(const struct state *state, const char *name)
{
    return roster_faction_of(state, name, NULL) != NONE ||
           has_alias(state->setup->aliases, state->setup->alias_count, name) ||
           has_alias(state->aliases, state->alias_count, name);
}

static bool is_known(const struct state *state, const char *name)
{
    bool known = is_taken(state, name);
    for (int32_t i = 0; i < state->setup->faction_count; i++)
        known = known || roster_is_ally(state, i, name);
    return known;
}

static bool refuse_strangers(const struct state *state, const struct command *command,
                             GError **error)
{
    g_autoptr(GPtrArray) commanders = g_ptr_array_new();
    for (int32_t i = 0; i < state->setup->faction_count; i++)
        g_ptr_array_add(commanders, (char *)state_commander(state, i));
    return REFUSE(error, MSG_ALIAS_OF_STRANGERS, command->name, command->text,
                  as_one_of(commanders));
}

bool rule_alias(struct draft *draft, const struct command *command, GError **error)
{
    const struct state *state = draft->state;
    if (command->name[0] == '\0' || command->text[0] == '\0' || strlen(command->text) >= NAME_BYTES)
        return REFUSE(error, MSG_ALIAS_NAME_LENGTH, NAME_BYTES - 1);
    if (text_same(roster_real_name(state, command->name), roster_real_name(state, command->text)))
        return true;
    if (!is_known(state, command->name) && !is_known(state, command->text))
        return refuse_strangers(state, command, error);
    if (is_taken(state, command->name) && is_taken(state, command->text))
        return REFUSE(error, MSG_TWO_PLAYERS, command->name, command->text) ||
               SUGGEST(error, "unalias", OPERAND("other", ""));
    if (state->alias_count == ALIASES_MAX)
        return REFUSE(error, MSG_ALIAS_LIMIT, ALIASES_MAX);
    const bool swapped = is_taken(state, command->text) || !is_known(state, command->name);
    const char *known = roster_real_name(state, swapped ? command->text : command->name);
    roster_faction_of(state, known, &known);
    struct event event = EVENT(EVENT_ALIAS_ADDED);
    TEXT_SET(event.name, known);
    TEXT_SET(event.alias, swapped ? command->name : command->text);
    draft_emit(draft, &event);
    return true;
}

static const struct alias *find_alias(const struct state *state, const char *other)
{
    for (int32_t i = 0; i < state->alias_count; i++)
        if (text_same(state->aliases[i].other, other))
            return &state->aliases[i];
    return NULL;
}

bool rule_unalias(struct draft *draft, const struct command *command, GError **error)
{
    const struct state *state = draft->state;
    const struct alias *alias = find_alias(state, command->text);
    if (alias == NULL)
        return REFUSE(error, MSG_NOT_AN_ALIAS, command->text) || SUGGEST(error, "reconfigure");
    struct event event = EVENT(EVENT_ALIAS_REMOVED);
    TEXT_SET(event.name, alias->name);
    TEXT_SET(event.alias, alias->other);
    draft_emit(draft, &event);
    return true;
}

bool rule_commander(struct draft *draft, const struct command *command, GError **error)
{
    const struct state *state = draft->state;
    const char *name = command->name[0] != '\0'
                           ? command->name
                           : state->setup->factions[command->faction].commander;
    const int32_t served = roster_faction_of(state, name, NULL);
    if (served != NONE && served != command->faction)
        return REFUSE(error, MSG_COMMANDER_OF_ANOTHER, name, faction_name(state, served));
    if (strcmp(command->name, state_commander(state, command->faction)) == 0 ||
        strcmp(command->name, state->factions[command->faction].commander) == 0)
        return true;
    struct event event = EVENT(EVENT_COMMANDER_NAMED, .faction = command->faction);
    TEXT_SET(event.name, command->name);
    draft_emit(draft, &event);
    return true;
}
