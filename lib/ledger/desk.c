/* Rulings on battles, names and the board. */
#include "ledger/desk.h"

#include <string.h>

#include "base/text.h"
#include "game/board.h"
#include "game/roster.h"
#include "ledger/judging.h"
#include "store/chores.h"

/* As typed; NULL where not given. */
struct ruling {
    struct command command;
    const char *battle;
    const char *faction;
    const char *territory;
    const char *name;
    const char *other_name;
};

static bool take_name(char *to, const char *typed, GError **error)
{
    g_autofree char *name = g_strstrip(text_line(typed));
    return (name[0] != '\0' && text_copy(to, NAME_BYTES, name)) ||
           refuse(error, _("A name takes 1 to %d bytes. Write it as it appears in the game."),
                  NAME_BYTES - 1);
}

static bool resolve(struct work *work, const struct ruling *ruling, struct command *command,
                    GError **error)
{
    *command = ruling->command;
    struct battle_record battle;
    if (ruling->battle != NULL) {
        if (!find_battle(work->store, work->state, ruling->battle, &battle, error))
            return false;
        TEXT_SET(command->battle, battle.id);
    }
    return (ruling->faction == NULL ||
            roster_find_faction(work->state, ruling->faction, &command->faction, error)) &&
           (ruling->territory == NULL ||
            roster_find_territory(work->state->setup, ruling->territory, &command->territory,
                                  error)) &&
           (ruling->name == NULL || take_name(command->name, ruling->name, error)) &&
           (ruling->other_name == NULL || take_name(command->text, ruling->other_name, error));
}

static bool rule(struct work *work, const void *ruling, GError **error)
{
    struct command command;
    if (!resolve(work, ruling, &command, error) ||
        (!command_teaches(command.kind) && !work_needs_reason(work, error)))
        return false;
    if (command.kind == COMMAND_COMMANDER)
        link_set(work->store, work->state->setup->factions[command.faction].id, NULL);
    return work_decide(work, &command, error);
}

struct effects *campaign_alias(struct campaign *campaign, const struct request *request,
                               const char *name, const char *other, GError **error)
{
    const struct ruling ruling = {COMMAND(COMMAND_ALIAS), .name = name, .other_name = other};
    return work_run(campaign, request, rule, &ruling, error);
}

struct effects *campaign_unalias(struct campaign *campaign, const struct request *request,
                                 const char *other, GError **error)
{
    const struct ruling ruling = {COMMAND(COMMAND_UNALIAS), .other_name = other};
    return work_run(campaign, request, rule, &ruling, error);
}

struct effects *campaign_forfeit(struct campaign *campaign, const struct request *request,
                                 const char *battle, const char *loser, GError **error)
{
    const struct ruling ruling = {COMMAND(COMMAND_FORFEIT), .battle = battle, .faction = loser};
    return work_run(campaign, request, rule, &ruling, error);
}

struct effects *campaign_uphold(struct campaign *campaign, const struct request *request,
                                const char *battle, GError **error)
{
    const struct ruling ruling = {COMMAND(COMMAND_UPHOLD), .battle = battle};
    return work_run(campaign, request, rule, &ruling, error);
}

struct effects *campaign_adjust(struct campaign *campaign, const struct request *request,
                                const char *faction, int32_t credits, GError **error)
{
    const struct ruling ruling = {COMMAND(COMMAND_ADJUST, .credits = credits), .faction = faction};
    return work_run(campaign, request, rule, &ruling, error);
}

struct effects *campaign_edit_unit(struct campaign *campaign, const struct request *request,
                                   enum command_kind kind, const char *faction, enum unit_kind unit,
                                   const char *territory, GError **error)
{
    const struct ruling ruling = {COMMAND(kind, .unit_kind = unit), .faction = faction,
                                  .territory = territory};
    return work_run(campaign, request, rule, &ruling, error);
}

struct effects *campaign_give(struct campaign *campaign, const struct request *request,
                              const char *territory, const char *faction, GError **error)
{
    const struct ruling ruling = {COMMAND(COMMAND_GIVE), .faction = faction,
                                  .territory = territory};
    return work_run(campaign, request, rule, &ruling, error);
}

struct effects *campaign_name_commander(struct campaign *campaign, const struct request *request,
                                        const char *faction, const char *name, GError **error)
{
    const struct ruling ruling = {COMMAND(COMMAND_COMMANDER), .faction = faction, .name = name};
    return work_run(campaign, request, rule, &ruling, error);
}
