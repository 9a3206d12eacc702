/* Phase 2: armies, garrisons and the price of the bonuses; and the purchases that wait for it. */
#include "rules/ground.h"
#include "rules/phases.h"
#include "rules/rules.h"

static const struct ware {
    enum cause cause;
    enum bonus bonus;
    const char *rule;
} WARES[] = {
    [COMMAND_ARMY] = {CAUSE_ARMY, BONUS_NONE, "R5"},
    [COMMAND_GARRISON] = {CAUSE_GARRISON, BONUS_NONE, "R6"},
    [COMMAND_SPACEPORT] = {CAUSE_SPACEPORT, BONUS_SPACEPORT, "R9"},
    [COMMAND_XELNAGA] = {CAUSE_XELNAGA, BONUS_XELNAGA, "R11"},
    [COMMAND_SHIELD] = {CAUSE_SHIELD, BONUS_SHIELD, "R10"},
};

int32_t rules_price(const struct state *state, int32_t faction, enum command_kind kind)
{
    const struct rules *rules = &state->rules;
    const int64_t xelnaga =
        rules->xelnaga_cost + (int64_t)rules->xelnaga_step * state->factions[faction].xelnaga_uses;
    switch (kind) {
    case COMMAND_ARMY:
        return rules->army_cost;
    case COMMAND_GARRISON:
        return rules->garrison_cost;
    case COMMAND_SPACEPORT:
        return rules->spaceport_cost;
    case COMMAND_XELNAGA:
        return (int32_t)MIN(xelnaga, INT32_MAX);
    case COMMAND_SHIELD:
        return rules->shield_cost;
    default:
        return 0;
    }
}

static bool check_bonus(const struct state *state, int32_t faction, const struct ware *ware,
                        GError **error)
{
    g_autoptr(GPtrArray) sources = g_ptr_array_new();
    for (int32_t i = 0; i < state->setup->territory_count; i++) {
        const struct territory *territory = &state->setup->territories[i];
        if (territory->bonus != ware->bonus || territory->retired)
            continue;
        if (board_controller(state, i) == faction)
            return true;
        g_ptr_array_add(sources, (gpointer)territory->id);
    }
    if (sources->len == 0)
        return refuse(error, _("No territory of this board gives that bonus (%s, S11)."),
                      ware->rule);
    g_autofree char *list = text_list_or(sources);
    return refuse(error,
                  _("%s does not hold that bonus (%s, S11). It must first control %s, with no "
                    "enemy there."),
                  faction_name(state, faction), ware->rule, list);
}

static bool check_price(const struct state *state, int32_t faction, enum command_kind kind,
                        GError **error)
{
    const int32_t price = rules_price(state, faction, kind);
    if (state->credits[faction] >= price)
        return true;
    return refuse(error,
                  P_("That costs %d credit (%s) and %s has %d. Nobody buys on credit (S3): wait "
                     "for more income.",
                     "That costs %d credits (%s) and %s has %d. Nobody buys on credit (S3): wait "
                     "for more income.",
                     price),
                  (int)price, WARES[kind].rule, faction_name(state, faction),
                  (int)state->credits[faction]);
}

bool purchase_check_means(const struct state *state, int32_t faction, enum command_kind kind,
                          GError **error)
{
    const struct ware *ware = &WARES[kind];
    return (ware->bonus == BONUS_NONE || check_bonus(state, faction, ware, error)) &&
           check_price(state, faction, kind, error);
}

static bool check_army(const struct state *state, int32_t faction, GError **error)
{
    const int32_t capital = state->setup->factions[faction].capital;
    g_autoptr(GError) cause = NULL;
    if (!ground_check_open(state, capital, error))
        return false;
    if (!ground_check_room(state, faction, capital, &cause))
        return refuse(error, _("A new army appears on the capital, which is full (S8). %s"),
                      cause->message);
    return true;
}

static bool check_garrison(const struct state *state, const struct command *command, GError **error)
{
    const int32_t faction = command->faction;
    const char *where = territory_id(state, command->territory);
    if (!ground_check_open(state, command->territory, error))
        return false;
    if (board_battle_at(state, command->territory) != NULL)
        return refuse(error,
                      _("%s is contested, so it takes no new garrison (R6, S9). Choose a territory "
                        "with no enemy on it."),
                      where);
    if (board_controller(state, command->territory) != faction)
        return refuse(error,
                      _("%s does not control %s (R6). Choose one of its own territories, or send "
                        "an army there first."),
                      faction_name(state, faction), where);
    if (!ground_check_garrison_limit(state, faction, command->territory, error))
        return false;
    const int32_t territories = board_territory_count(state, faction);
    if (board_count(state, faction, NONE, UNIT_GARRISON) >= territories)
        return refuse(error,
                      P_("%s controls %d territory and cannot buy more garrisons than that (R7). "
                         "Take more land first.",
                         "%s controls %d territories and cannot buy more garrisons than that (R7). "
                         "Take more land first.",
                         territories),
                      faction_name(state, faction), (int)territories);
    return ground_check_room(state, faction, command->territory, error);
}

bool purchase_check(const struct state *state, const struct command *command, GError **error)
{
    const int32_t faction = command->faction;
    const struct ware *ware = &WARES[command->kind];
    if (ware->bonus != BONUS_NONE && !check_bonus(state, faction, ware, error))
        return false;
    const bool possible = command->kind == COMMAND_ARMY ? check_army(state, faction, error)
                          : command->kind == COMMAND_GARRISON
                              ? check_garrison(state, command, error)
                          : command->kind == COMMAND_SHIELD ? shield_check(state, command, error)
                                                            : move_check(state, command, error);
    return possible && check_price(state, faction, command->kind, error);
}

void purchase_run(struct draft *draft, const struct command *command)
{
    const int32_t faction = command->faction;
    const enum cause cause = WARES[command->kind].cause;
    const int32_t territory = command->kind == COMMAND_ARMY
                                  ? draft->state->setup->factions[faction].capital
                                  : command->territory;
    draft_pay(draft, faction, ACCOUNT_BANK, rules_price(draft->state, faction, command->kind),
              cause, territory, NULL);
    if (command->kind == COMMAND_SHIELD) {
        shield_run(draft, command);
    } else if (WARES[command->kind].bonus != BONUS_NONE) {
        EMIT(draft, EVENT_BONUS_USED, .faction = faction, .cause = cause);
        move_run(draft, command);
    } else {
        ground_raise(draft, faction, territory,
                     command->kind == COMMAND_ARMY ? UNIT_ARMY : UNIT_GARRISON, cause);
    }
}

bool purchase_check_order(const struct state *state, const struct command *command, GError **error)
{
    if (state->phase == PHASE_PURCHASES)
        return purchase_check(state, command, error);
    if (state->phase != PHASE_MOVES)
        return refuse(error,
                      _("The purchases of turn %d are closed (R1). Give this order again when the "
                        "next turn opens."),
                      (int)state->turn);
    int32_t waiting = 0;
    for (int32_t i = 0; i < state->queued_count; i++)
        waiting += state->queued[i].faction == command->faction;
    if (waiting >= QUEUED_MAX)
        return refuse(error,
                      _("No more than %d purchases of one faction can wait (S2). Give this one "
                        "again when purchases open."),
                      QUEUED_MAX);
    /* A route that can never work is refused while there is time to post another. */
    const bool moves = command->kind == COMMAND_SPACEPORT || command->kind == COMMAND_XELNAGA;
    return !moves || move_check_route(state, command, error);
}

void purchase_order(struct draft *draft, const struct command *command)
{
    if (draft->state->phase == PHASE_PURCHASES) {
        purchase_run(draft, command);
        return;
    }
    struct event event =
        EVENT(EVENT_ORDER_QUEUED, .faction = command->faction, .order = command->kind,
              .from = command->from, .territory = command->territory);
    TEXT_SET(event.name, command->typed);
    draft_emit(draft, &event);
}

void purchases_run_queue(struct draft *draft)
{
    if (draft->state->queued_count == 0)
        return;
    const int64_t post = draft->post;
    for (int32_t i = 0; i < draft->state->queued_count; i++) {
        const struct queued_order *order = &draft->state->queued[i];
        const struct command command = COMMAND(order->kind, .faction = order->faction,
                                               .from = order->from, .territory = order->territory);
        g_autoptr(GError) why = NULL;
        draft->post = order->post;
        if (purchase_check(draft->state, &command, &why))
            purchase_run(draft, &command);
        else
            draft_decline(draft, order->faction, order->typed, why->message);
    }
    draft->post = post;
    EMIT(draft, EVENT_QUEUE_EMPTIED);
}
