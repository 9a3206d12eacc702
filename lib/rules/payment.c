#include "rules/payment.h"

#include "rules/rules.h"

int32_t rules_price(const struct state *state, int32_t faction, enum command_kind kind)
{
    return command_price(&state->rules, kind, state->factions[faction].xelnaga_uses);
}

bool purchase_check_bonus(const struct state *state, int32_t faction, enum command_kind kind,
                          GError **error)
{
    const struct command_type *type = &COMMAND_TYPES[kind];
    if (type->bonus == BONUS_NONE)
        return true;
    g_autoptr(GPtrArray) sources = g_ptr_array_new();
    for (int32_t i = 0; i < state->setup->territory_count; i++) {
        const struct territory *territory = &state->setup->territories[i];
        if (territory->bonus != type->bonus || territory->retired)
            continue;
        if (board_controller(state, i) == faction)
            return true;
        g_ptr_array_add(sources, (gpointer)territory_name(state, i));
    }
    if (sources->len == 0)
        return REFUSE(error, MSG_BONUS_NOT_ON_BOARD, type->citation);
    return REFUSE(error, MSG_BONUS_NOT_HELD, faction_name(state, faction), type->citation,
                  as_one_of(sources));
}

bool purchase_pay(struct draft *draft, const struct command *command, GError **error)
{
    const struct state *state = draft->state;
    const struct command_type *type = &COMMAND_TYPES[command->kind];
    const int32_t faction = command->faction;
    const int32_t price = rules_price(state, faction, command->kind);
    if (state->credits[faction] < price)
        return REFUSE(error, MSG_TOO_FEW_CREDITS, price, type->citation,
                      faction_name(state, faction), state->credits[faction]);
    draft_pay(draft, faction, ACCOUNT_BANK, price, type->cause,
              command_place(state->setup, command), NULL);
    return true;
}
