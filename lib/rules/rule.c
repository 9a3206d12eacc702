#include "rules/rule.h"

rule_fn *const RULES[] = {
#define ROW(kind, code, rule, ...) [kind] = (rule),
#include "game/command_table.h"
};

bool rule_none(struct draft *draft G_GNUC_UNUSED, const struct command *command G_GNUC_UNUSED,
               GError **error G_GNUC_UNUSED)
{
    g_assert_not_reached();
}
