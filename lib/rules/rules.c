/* Sends each command to its rule. */
#include "rules/rules.h"

#include "game/words.h"
#include "rules/phases.h"

enum need {
    NEEDS_WAR = 1 << 0,     /* the campaign is not over */
    NEEDS_FACTION = 1 << 1, /* a command that has no need of one may still name one */
    NEEDS_FROM = 1 << 2,
    NEEDS_TERRITORY = 1 << 3,
    ORDER = NEEDS_WAR | NEEDS_FACTION,
    ORDER_ON_LAND = ORDER | NEEDS_TERRITORY,
    ORDER_TO_MOVE = ORDER_ON_LAND | NEEDS_FROM,
};

static const struct rule {
    unsigned needs;
    check_fn *check; /* NULL if the needs are all */
    run_fn *run;
} RULES[] = {
    [COMMAND_MOVE] = {ORDER_TO_MOVE, move_check, move_run},
    [COMMAND_ARMY] = {ORDER, purchase_check_order, purchase_order},
    [COMMAND_GARRISON] = {ORDER_ON_LAND, purchase_check_order, purchase_order},
    [COMMAND_SPACEPORT] = {ORDER_TO_MOVE, purchase_check_order, purchase_order},
    [COMMAND_XELNAGA] = {ORDER_TO_MOVE, purchase_check_order, purchase_order},
    [COMMAND_SHIELD] = {ORDER_ON_LAND, purchase_check_order, purchase_order},
    [COMMAND_SHIELD_AUTO] = {ORDER, NULL, shield_set_auto},
    [COMMAND_SHIELD_OFF] = {ORDER, NULL, shield_set_auto},
    [COMMAND_REBUILD] = {ORDER, NULL, rebuild_run},
    [COMMAND_ALLY] = {ORDER, ally_check, ally_run},
    [COMMAND_ARENA] = {ORDER, arena_check_map, arena_choose_map},
    [COMMAND_STAKE] = {ORDER, arena_check_stake, arena_join},
    [COMMAND_FOLLOW] = {ORDER, arena_check_follow, arena_join},
    [COMMAND_PASS] = {ORDER, arena_check_pass, arena_pass},
    [COMMAND_CONCEDE] = {ORDER, concede_check, concede_run},
    [COMMAND_CONTEST] = {ORDER, contest_check, contest_run},
    [COMMAND_DONE] = {ORDER, NULL, done_run},
    [COMMAND_ADVANCE] = {NEEDS_WAR, NULL, advance_run},
    [COMMAND_EXTEND] = {NEEDS_WAR, NULL, extend_run},
    [COMMAND_PAUSE] = {NEEDS_WAR, NULL, pause_run},
    [COMMAND_RESUME] = {NEEDS_WAR, NULL, pause_run},
    [COMMAND_RESULT] = {NEEDS_WAR, result_check, result_run},
    [COMMAND_FORFEIT] = {NEEDS_WAR, forfeit_check, forfeit_run},
    [COMMAND_DISPUTE] = {0, NULL, dispute_run},
    [COMMAND_UPHOLD] = {0, uphold_check, uphold_run},
    [COMMAND_ADJUST] = {ORDER, adjust_check, adjust_run},
    [COMMAND_PLACE] = {ORDER_ON_LAND, place_check, place_run},
    [COMMAND_REMOVE] = {ORDER_ON_LAND, remove_check, remove_run},
    [COMMAND_GIVE] = {NEEDS_WAR | NEEDS_TERRITORY, give_check, give_run},
    [COMMAND_COMMANDER] = {NEEDS_FACTION, commander_check, commander_run},
    [COMMAND_ALIAS] = {0, alias_check, alias_run},
    [COMMAND_PIN] = {0, pin_check, pin_run},
    [COMMAND_UNALIAS] = {0, unalias_check, unalias_run},
    [COMMAND_UNPIN] = {0, unpin_check, unpin_run},
};

static bool is_index(int32_t value, int32_t count, bool needed)
{
    return value == NONE ? !needed : value >= 0 && value < count;
}

static bool check_needs(const struct state *state, const struct command *command, unsigned needs,
                        GError **error)
{
    const struct setup *setup = state->setup;
    if (!is_index(command->faction, setup->faction_count, needs & NEEDS_FACTION) ||
        !is_index(command->from, setup->territory_count, needs & NEEDS_FROM) ||
        !is_index(command->territory, setup->territory_count, needs & NEEDS_TERRITORY))
        return refuse(error, _("The command \"%s\" needs a faction or a territory of this board."),
                      COMMAND_CODES[command->kind]);
    if (!(needs & NEEDS_WAR))
        return true;
    if (state->phase == PHASE_OVER)
        return refuse(error, _("The campaign is over (S29). Only the GM can reopen it, by amending "
                               "a result or rewinding."));
    if (command->faction != NONE && !state->factions[command->faction].alive)
        return refuse(error, _("%s has lost its capital and is out of the war (R14)."),
                      faction_name(state, command->faction));
    return true;
}

bool rules_decide(const struct state *state, const struct command *command, int64_t now,
                  GArray *events, GError **error)
{
    g_assert(command->kind < G_N_ELEMENTS(RULES));
    const struct rule *rule = &RULES[command->kind];
    if (!check_needs(state, command, rule->needs, error) ||
        (rule->check != NULL && !rule->check(state, command, error)))
        return false;
    struct draft draft = draft_open(state, events, now, command->post);
    rule->run(&draft, command);
    return draft_close(&draft, error);
}
