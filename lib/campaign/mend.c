/* Mending the past. Each way starts a new branch of the journal and deletes nothing. */
#include <string.h>

#include "base/text.h"
#include "campaign/desk.h"
#include "campaign/judging.h"
#include "game/board.h"
#include "game/roster.h"
#include "game/words.h"
#include "rules/rules.h"
#include "store/history.h"

/* With the same time, actor and reason, and none of the events. */
static struct entry *entry_like(const struct entry *old)
{
    struct entry *entry = entry_new();
    GArray *events = entry->events;
    *entry = *old;
    entry->events = events;
    if (entry->setup != NULL)
        setup_ref(entry->setup);
    return entry;
}

static void copy_bookkeeping(struct entry *entry, const struct entry *old)
{
    for (guint i = 0; i < old->events->len; i++) {
        const struct event *event = EVENT_AT(old->events, i);
        if (old->command.kind >= COMMAND_BEGIN || event->kind == EVENT_REPLAY_JUDGED)
            entry_add(entry, *event);
    }
}

static bool decide_again(const struct state *state, struct entry *entry, GError **refusal)
{
    if (entry->command.kind == COMMAND_CONFIGURE)
        return rules_configure(state, entry->setup, &entry->command, entry->time, entry->events,
                               refusal);
    return entry->command.kind >= COMMAND_BEGIN ||
           rules_decide(state, &entry->command, entry->time, entry->events, refusal);
}

static void note_changed_order(struct work *work, const struct entry *old, const GError *refusal)
{
    const struct command *order = &old->command;
    const char *faction = work->state->setup->factions[order->faction].name;
    const bool was_refused = events_find(old->events, EVENT_ORDER_REFUSED) != NULL;
    if (refusal != NULL && !was_refused)
        work_note(work, _("Turn %d: the order \"%s\" of %s is now refused. %s"), old->turn,
                  order->typed, faction, refusal->message);
    else if (refusal == NULL && was_refused)
        work_note(work, _("Turn %d: the order \"%s\" of %s, refused then, is now carried out."),
                  old->turn, order->typed, faction);
}

/* Adds to `misfits` a game that was really played and has no place on the new branch. */
static bool run_again(struct work *work, const struct entry *old, GPtrArray *misfits,
                      GError **error)
{
    g_autoptr(Entry) entry = entry_like(old);
    g_autoptr(GError) refusal = NULL;
    const struct command *command = &old->command;
    const bool fits = decide_again(work->state, entry, &refusal);
    if (command_is_order(command->kind)) {
        note_changed_order(work, old, refusal);
        if (!fits)
            entry_refuse(entry, refusal);
    } else if (!fits && command->kind == COMMAND_CONFIGURE) {
        return refuse(error, _("The board edit of turn %d would no longer fit. %s"), old->turn,
                      refusal->message);
    } else if (!fits) {
        if (command->kind == COMMAND_RESULT && command->replay != 0)
            g_ptr_array_add(misfits,
                            g_strdup_printf("%s (r%d)", command->battle, (int)command->replay));
        else
            work_note(work, _("Turn %d: \"%s\" no longer applies and is left out. %s"), old->turn,
                      COMMAND_CODES[command->kind], refusal->message);
        entry->command = COMMAND(COMMAND_NOTE);
        entry->reason[0] = '\0';
    }
    /* Only the rewind itself, not its copy, knows what it left behind. */
    if (command->kind == COMMAND_MEND)
        entry->command.cause = CAUSE_NONE;
    copy_bookkeeping(entry, old);
    return work_append_again(work, entry);
}

/* Runs history again from a battle's result, with `result` in its place (or none). */
static bool replace_result(struct work *work, const struct entry *old, const struct command *result,
                           GError **error)
{
    g_autoptr(GArray) later = journal_ids_after(work->store, old->id);
    g_autoptr(Entry) first = entry_like(old);
    first->command = result != NULL ? *result : COMMAND(COMMAND_NOTE);
    if (result == NULL)
        first->reason[0] = '\0';
    if (!work_branch_at(work, old->parent) || !decide_again(work->state, first, error))
        return false;
    copy_bookkeeping(first, old);
    if (!work_append_again(work, first))
        return false;
    g_autoptr(GPtrArray) misfits = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < later->len; i++) {
        g_autoptr(Entry) next = journal_entry(work->store, g_array_index(later, int64_t, i));
        if (next == NULL || !run_again(work, next, misfits, error))
            return false;
    }
    if (misfits->len == 0)
        return true;
    g_autofree char *games = text_list_and(misfits);
    return refuse(error,
                  P_("A game that was really played would no longer fit: %s. Void it first, or "
                     "leave the result and make up for it with `adjust`, `give` and `place`.",
                     "Games that were really played would no longer fit: %s. Void them first, or "
                     "leave the result and make up for it with `adjust`, `give` and `place`.",
                     misfits->len),
                  games);
}

/* The ruling itself, which also ends a dispute and tells the replay's receipt. */
static bool record_mending(struct work *work, const struct battle_record *battle, int32_t winner)
{
    const enum cause cause = winner != NONE ? CAUSE_AMENDED : CAUSE_VOIDED;
    struct entry *entry =
        work_entry(work, &COMMAND(COMMAND_MEND, .cause = cause, .faction = winner));
    struct event event = EVENT(EVENT_HISTORY_MENDED, .cause = cause, .faction = winner);
    TEXT_SET(entry->command.battle, battle->id);
    TEXT_SET(event.battle, battle->id);
    entry_add(entry, event);
    if (board_is_disputed(work->state, battle->id)) {
        event = EVENT(EVENT_DISPUTE_CLOSED, .cause = cause);
        TEXT_SET(event.battle, battle->id);
        entry_add(entry, event);
    }
    struct arrival arrival;
    if (history_arrival(work->store, battle->replay, &arrival)) {
        g_autofree char *text =
            winner != NONE
                ? g_strdup_printf(_("%s wins %s. The GM changed the result: %s"),
                                  work->state->setup->factions[winner].name, battle->id,
                                  entry->reason)
                : g_strdup_printf(_("The GM voided this game, so %s is to be played again: %s"),
                                  battle->id, entry->reason);
        entry_judge(entry, &arrival,
                    (struct judgment){winner != NONE ? OUTCOME_COUNTED : OUTCOME_REJECTED,
                                      winner != NONE ? "" : REASON_VOIDED, battle->id, text, NULL,
                                      false});
    }
    return work_append(work, entry);
}

struct amendment {
    const char *battle;
    const char *winner; /* NULL to void */
};

static bool amend(struct work *work, const void *arguments, GError **error)
{
    const struct amendment *amendment = arguments;
    struct battle_record battle;
    int32_t winner = NONE;
    if (!find_battle(work->store, work->state, amendment->battle, &battle, error) ||
        (amendment->winner != NULL &&
         !roster_find_faction(work->state, amendment->winner, &winner, error)) ||
        !work_needs_reason(work, error))
        return false;
    if (battle.status != BATTLE_WON)
        return refuse(error,
                      _("%s has no result to change. An open battle is settled with `bwledger "
                        "accept` or `bwledger forfeit`."),
                      battle.id);
    if (winner == battle.winner) {
        struct command uphold = COMMAND(COMMAND_UPHOLD);
        TEXT_SET(uphold.battle, battle.id);
        work_note(work, _("%s is already the winner of %s."),
                  work->state->setup->factions[winner].name, battle.id);
        return !battle.disputed || work_decide(work, &uphold, error);
    }
    g_autoptr(Entry) old = journal_entry(work->store, battle.entry);
    if (old == NULL)
        return false;
    struct command result = old->command;
    result.kind = COMMAND_RESULT;
    result.cause = CAUSE_AMENDED;
    result.faction = winner;
    memcpy(result.seats, battle.seats, sizeof result.seats);
    return replace_result(work, old, winner != NONE ? &result : NULL, error) &&
           record_mending(work, &battle, winner);
}

struct effects *campaign_amend(struct campaign *campaign, const struct request *request,
                               const char *battle, const char *winner, GError **error)
{
    return work_run(campaign, request, amend, &(struct amendment){battle, winner}, error);
}

struct effects *campaign_void(struct campaign *campaign, const struct request *request,
                              const char *battle, GError **error)
{
    return work_run(campaign, request, amend, &(struct amendment){battle, NULL}, error);
}

static bool teach_again(struct work *work, enum command_kind kind, int32_t faction,
                        const char *name, const char *text)
{
    g_autoptr(Entry) entry = work_referee_entry(work, &COMMAND(kind, .faction = faction));
    TEXT_SET(entry->command.name, name);
    TEXT_SET(entry->command.text, text);
    /* What the older state knows already gives no event, or a harmless refusal. */
    if (!decide_again(work->state, entry, NULL) || entry->events->len == 0)
        return true;
    return work_append(work, g_steal_pointer(&entry));
}

/* Going back undoes play, not what the GM has configured or taught. It also keeps the newest setup
 * in force on every branch, which the ledger relies on to read old entries. */
static bool keep_knowledge(struct work *work, GError **error)
{
    const struct state *known = work->effects->before;
    if (!journal_has_newest_setup(work->store)) {
        g_autoptr(Entry) entry = work_referee_entry(work, &COMMAND(COMMAND_CONFIGURE));
        TEXT_SET(entry->command.text, _("The present campaign.yaml stays in force."));
        entry->setup = setup_ref(known->setup);
        if (!decide_again(work->state, entry, error) || !work_append(work, g_steal_pointer(&entry)))
            return false;
    }
    bool kept = !known->paused || teach_again(work, COMMAND_PAUSE, NONE, "", "");
    for (int32_t i = 0; i < known->setup->faction_count; i++) {
        if (strcmp(state_commander(known, i), state_commander(work->state, i)) != 0)
            kept &= teach_again(work, COMMAND_COMMANDER, i, state_commander(known, i), "");
    }
    for (int32_t i = 0; i < known->alias_count; i++)
        kept &=
            teach_again(work, COMMAND_ALIAS, NONE, known->aliases[i].name, known->aliases[i].other);
    for (int32_t i = 0; i < known->pin_count; i++)
        kept &= teach_again(work, COMMAND_PIN, NONE, known->pins[i].map, known->pins[i].sha256);
    return kept;
}

static bool go_back(struct work *work, int64_t id, enum cause cause, GError **error)
{
    if (!work_needs_reason(work, error) || !work_branch_at(work, id))
        return false;
    struct entry *entry = work_entry(work, &COMMAND(COMMAND_MEND, .cause = cause));
    entry_add(entry, EVENT(EVENT_HISTORY_MENDED, .cause = cause, .number = work->state->turn));
    return work_append(work, entry) && keep_knowledge(work, error);
}

static bool rewind_to(struct work *work, const void *turn, GError **error)
{
    const int64_t opener = journal_turn_opener(work->store, *(const int32_t *)turn);
    if (opener == 0)
        return refuse(error, _("This ledger has no turn %d. Choose one from %d to %d."),
                      *(const int32_t *)turn, history_first_turn(work->store), work->state->turn);
    return go_back(work, opener, CAUSE_REWOUND, error);
}

static bool undo_rewind(struct work *work, const void *unused G_GNUC_UNUSED, GError **error)
{
    const int64_t rewind = journal_last_rewind(work->store);
    if (rewind == 0)
        return refuse(error, "%s",
                      _("There is no rewind to undo. `bwledger log --all` shows every branch."));
    /* The entry written just before a rewind was the head that it left. */
    return go_back(work, rewind - 1, CAUSE_UNDONE, error);
}

struct effects *campaign_rewind(struct campaign *campaign, const struct request *request,
                                int32_t turn, GError **error)
{
    return work_run(campaign, request, rewind_to, &turn, error);
}

struct effects *campaign_undo_rewind(struct campaign *campaign, const struct request *request,
                                     GError **error)
{
    return work_run(campaign, request, undo_rewind, NULL, error);
}
