#include "game/command.h"

#define PRICE(setting) offsetof(struct rules, setting)

const struct command_type COMMAND_TYPES[] = {
#define ROW(kind, code, rule, row_traits, ...) [kind] = {.traits = (row_traits), __VA_ARGS__},
#include "game/command_table.h"
};
const size_t COMMAND_KINDS = G_N_ELEMENTS(COMMAND_TYPES);

bool command_has(enum command_kind kind, enum command_trait trait)
{
    return (COMMAND_TYPES[kind].traits & trait) != 0;
}

const char *command_word(enum command_kind kind)
{
    return COMMAND_TYPES[kind].words[i18n_language()];
}

char *command_usage(enum command_kind kind)
{
    const char *word = command_word(kind);
    switch (COMMAND_TYPES[kind].operands) {
    case TAKES_NOTHING:
    case TAKES_ORDER:
        break;
    case TAKES_ROUTE:
        return g_strconcat(word, " A -> B", NULL);
    case TAKES_TERRITORY:
        return g_strjoin(" ", word, _("TERRITORY"), NULL);
    case TAKES_PLAYER:
        return g_strjoin(" ", word, _("NAME"), NULL);
    case TAKES_MAP:
        return g_strjoin(" ", word, _("MAP"), NULL);
    case TAKES_CREDITS:
        return g_strjoin(" ", word, _("CREDITS"), NULL);
    case TAKES_BATTLE:
        return g_strjoin(" ", word, _("BATTLE"), NULL);
    case TAKES_BATTLE_AND_REASON:
        return g_strjoin(" ", word, _("BATTLE WHY"), NULL);
    }
    return g_strdup(word);
}

int32_t command_price(const struct rules *rules, enum command_kind kind, int32_t earlier_uses)
{
    if (!command_has(kind, TRAIT_PURCHASE))
        return 0;
    const int64_t step = command_has(kind, TRAIT_RISING_PRICE) ? rules->xelnaga_step : 0;
    const int32_t first = G_STRUCT_MEMBER(const int32_t, rules, COMMAND_TYPES[kind].price);
    return (int32_t)MIN(first + step * earlier_uses, INT32_MAX);
}

int32_t command_place(const struct setup *setup, const struct command *command)
{
    return command->kind == COMMAND_ARMY ? setup->factions[command->faction].capital
                                         : command->territory;
}

struct command command_cancelling(const struct command *order)
{
    struct command cancel = *order;
    cancel.kind = COMMAND_CANCEL;
    cancel.names_order = true;
    cancel.order = order->kind;
    return cancel;
}

struct command command_named_by(const struct command *cancel)
{
    struct command order = *cancel;
    order.kind = cancel->order;
    order.names_order = false;
    return order;
}

bool command_has_target(const struct command *command)
{
    return command->territory != NONE || command->name[0] != '\0';
}
