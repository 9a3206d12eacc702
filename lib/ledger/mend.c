/* Changing an old result: what followed is run again, as a new branch of the journal. */
#include <string.h>

#include "base/text.h"
#include "game/board.h"
#include "game/roster.h"
#include "game/words.h"
#include "ledger/desk.h"
#include "ledger/judging.h"
#include "rules/rules.h"
#include "store/history.h"
#include "text/story.h"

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

/* Less what was said of `amended`, the replay whose result is being changed. */
static void copy_bookkeeping(struct entry *entry, const struct entry *old, int64_t amended)
{
    for (guint i = 0; i < old->events->len; i++) {
        const struct event *event = EVENT_AT(old->events, i);
        if (event->kind == EVENT_REPLAY_JUDGED ? event->replay != amended
                                               : old->command.kind >= COMMAND_BEGIN)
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

static bool refuses_too(const struct entry *entry, const struct event *refusal)
{
    for (guint i = 0; i < entry->events->len; i++) {
        const struct event *event = EVENT_AT(entry->events, i);
        if (event->kind == EVENT_ORDER_REFUSED && event->faction == refusal->faction &&
            event->post == refusal->post && strcmp(event->name, refusal->name) == 0)
            return true;
    }
    return false;
}

/* By the refusals, since a waiting purchase is decided in another entry than its own. */
static void note_changed_orders(struct work *work, const struct entry *old, const struct entry *new)
{
    const struct faction *factions = work->state->setup->factions;
    for (guint i = 0; i < new->events->len; i++) {
        const struct event *event = EVENT_AT(new->events, i);
        g_autofree char *why = event_words(event);
        if (event->kind == EVENT_ORDER_REFUSED && !refuses_too(old, event))
            work_note(work, _("Turn %d: the order \"%s\" of %s is now refused. %s"), old->turn,
                      event->name, factions[event->faction].name, why);
    }
    for (guint i = 0; i < old->events->len; i++) {
        const struct event *event = EVENT_AT(old->events, i);
        if (event->kind == EVENT_ORDER_REFUSED && !refuses_too(new, event))
            work_note(work, _("Turn %d: the order \"%s\" of %s, refused then, is now carried out."),
                      old->turn, event->name, factions[event->faction].name);
    }
}

/* Adds to `misfits` a game that was really played and has no place on the new branch. */
static bool run_again(struct work *work, const struct entry *old, int64_t amended,
                      GPtrArray *misfits, GError **error)
{
    g_autoptr(Entry) entry = entry_like(old);
    g_autoptr(GError) refusal = NULL;
    const struct command *command = &old->command;
    const bool fits = decide_again(work->state, entry, &refusal);
    if (!fits && command_is_order(command->kind)) {
        entry_refuse(entry, refusal);
    } else if (!fits && command->kind == COMMAND_CONFIGURE) {
        return refuse(error, _("The board edit of turn %d would no longer fit. %s"), old->turn,
                      refusal->message);
    } else if (!fits && command->kind == COMMAND_RESULT && command->replay != 0) {
        g_ptr_array_add(misfits,
                        g_strdup_printf("%s (r%d)", command->battle, (int)command->replay));
    } else if (!fits && old->events->len > 0) {
        /* The command stays, with no effect, in case a later amend makes it fit again. */
        work_note(work, _("Turn %d: \"%s\" no longer applies and is left out. %s"), old->turn,
                  COMMAND_CODES[command->kind], refusal->message);
    }
    /* Only the rewind itself, not its copy, knows what it left behind. */
    if (command->kind == COMMAND_MEND)
        entry->command.cause = CAUSE_NONE;
    copy_bookkeeping(entry, old, amended);
    if (fits || command_is_order(command->kind))
        note_changed_orders(work, old, entry);
    return work_append_again(work, entry);
}

/* With the result itself, so that no rewind can part the two. */
static void judge_amended(struct work *work, struct entry *entry, const struct entry *old,
                          const struct replay_file *file)
{
    const char *battle = old->command.battle;
    const int32_t winner = entry->command.faction;
    g_autofree char *text =
        winner != NONE
            ? g_strdup_printf(_("%s wins %s. The GM changed the result: %s"),
                              work->state->setup->factions[winner].name, battle, entry->reason)
            : g_strdup_printf(_("The GM voided this game of %s: %s"), battle, entry->reason);
    entry_judge(entry, file,
                (struct judgment){winner != NONE ? OUTCOME_COUNTED : OUTCOME_REJECTED,
                                  winner != NONE ? "" : REASON_VOIDED, battle, text, NULL, false});
}

/* Runs history again from a battle's result, with `result` in its place (or none). */
static bool replace_result(struct work *work, const struct entry *old, const struct command *result,
                           GError **error)
{
    g_autoptr(GArray) later = journal_ids_after(work->store, old->id);
    /* It is this ruling's result, at the old one's time: the old reason argued for another. */
    struct command voided = COMMAND(COMMAND_NOTE);
    TEXT_SET(voided.battle, old->command.battle);
    g_autoptr(Entry) first = work_entry(work, result != NULL ? result : &voided);
    first->time = old->time;
    first->gm_is_party = work_gm_is_party(work, &first->command);
    if (!work_branch_at(work, old->parent) || !decide_again(work->state, first, error))
        return false;
    const int64_t amended = old->command.replay;
    struct replay_file file;
    copy_bookkeeping(first, old, amended);
    if (history_replay_file(work->store, amended, &file))
        judge_amended(work, first, old, &file);
    if (!work_append_again(work, first))
        return false;
    g_autoptr(GPtrArray) misfits = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < later->len; i++) {
        g_autoptr(Entry) next = journal_entry(work->store, g_array_index(later, int64_t, i));
        if (next == NULL || !run_again(work, next, amended, misfits, error))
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

static void tell_differences(const struct work *work, char text[TEXT_BYTES])
{
    g_autoptr(GPtrArray) sentences = story_differences(work->effects->before, work->state);
    g_autoptr(GString) told = g_string_new(NULL);
    guint count = 0;
    while (count < sentences->len &&
           told->len + strlen(sentences->pdata[count]) < TEXT_BYTES - NAME_BYTES)
        g_string_append_printf(told, "%s ", (const char *)sentences->pdata[count++]);
    const int left = (int)(sentences->len - count);
    if (left > 0)
        g_string_append_printf(
            told, P_("There is %d more change.", "There are %d more changes.", left), left);
    text_copy(text, TEXT_BYTES, g_strchomp(told->str));
}

/* The ruling itself, in today's turn. It also ends a dispute. */
static bool record_mending(struct work *work, const struct battle_record *battle, int32_t winner)
{
    const enum cause cause = winner != NONE ? CAUSE_AMENDED : CAUSE_VOIDED;
    struct entry *entry =
        work_entry(work, &COMMAND(COMMAND_MEND, .cause = cause, .faction = winner));
    struct event event = EVENT(EVENT_HISTORY_MENDED, .cause = cause, .faction = winner);
    TEXT_SET(entry->command.battle, battle->id);
    TEXT_SET(event.battle, battle->id);
    event.flag = board_battle(work->state, battle->id) != NULL;
    tell_differences(work, event.text);
    entry_add(entry, event);
    if (board_is_disputed(work->state, battle->id)) {
        event = EVENT(EVENT_DISPUTE_CLOSED, .cause = cause);
        TEXT_SET(event.battle, battle->id);
        entry_add(entry, event);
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
