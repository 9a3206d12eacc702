#include "ledger/rerun.h"

#include <string.h>

#include "base/text.h"
#include "game/words.h"
#include "ledger/differences.h"
#include "message/sentences/ledger.h"
#include "message/sentences/roster.h"
#include "message/sentences/time.h"
#include "rules/rules.h"
#include "store/codec.h"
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

bool rerun_decide(const struct state *state, struct entry *entry, GError **refusal)
{
    if (entry->command.kind == COMMAND_CONFIGURE)
        return rules_configure(state, entry->setup, &entry->command, entry->time, entry->events,
                               refusal);
    return command_has(entry->command.kind, TRAIT_BOOKKEEPING) ||
           rules_decide(state, &entry->command, entry->time, entry->events, refusal);
}

/* The rules announce a new setup once, and `reconfigure` then lists its changes. */
static bool is_bookkeeping(const struct entry *entry, const struct event *event)
{
    return event->kind == EVENT_REPLAY_JUDGED ||
           command_has(entry->command.kind, TRAIT_BOOKKEEPING) ||
           (event->kind == EVENT_SETUP_CHANGED &&
            event != events_find(entry->events, EVENT_SETUP_CHANGED));
}

static bool has_number(const GArray *numbers, int64_t number)
{
    for (guint i = 0; i < numbers->len; i++) {
        if (g_array_index(numbers, int64_t, i) == number)
            return true;
    }
    return false;
}

void rerun_copy_bookkeeping(struct entry *entry, const struct entry *old, const GArray *spared)
{
    for (guint i = 0; i < old->events->len; i++) {
        const struct event *event = EVENT_AT(old->events, i);
        if (is_bookkeeping(old, event) &&
            !(event->kind == EVENT_REPLAY_JUDGED && has_number(spared, event->replay)))
            entry_add(entry, *event);
    }
}

/* What the rules decided, less the wording, which may differ from one release to the next. */
static char *decisions_of(const struct setup *setup, const struct entry *entry)
{
    g_autoptr(GArray) decided = events_new();
    for (guint i = 0; i < entry->events->len; i++) {
        struct event event = *EVENT_AT(entry->events, i);
        if (is_bookkeeping(entry, EVENT_AT(entry->events, i)) || event.kind == EVENT_SETUP_CHANGED)
            continue;
        event.message = (struct message){0};
        g_array_append_val(decided, event);
    }
    return events_encode(entry->setup != NULL ? entry->setup : setup, decided);
}

static bool is_decided_alike(const struct state *state, const struct entry *old)
{
    g_autoptr(Entry) entry = entry_like(old);
    g_autoptr(GError) refusal = NULL;
    if (!rerun_decide(state, entry, &refusal) && command_has(old->command.kind, TRAIT_ORDER))
        entry_refuse(entry, refusal);
    g_autofree char *then = decisions_of(state->setup, old);
    g_autofree char *now = decisions_of(state->setup, entry);
    return g_strcmp0(then, now) == 0;
}

GArray *rerun_prepare(struct work *work, const struct entry *first, bool forced, GError **error)
{
    enum {
        NAMED_MAX = 10
    };
    g_autoptr(State) state = history_turn_opening(work->store, first->turn);
    g_autoptr(GArray) ids =
        journal_ids_after(work->store, journal_turn_opener(work->store, first->turn));
    g_autoptr(GPtrArray) places = g_ptr_array_new_with_free_func(g_free);
    int32_t turn = NONE;
    for (guint i = 0; i < ids->len; i++) {
        g_autoptr(Entry) entry = journal_entry(work->store, g_array_index(ids, int64_t, i));
        if (entry == NULL || state == NULL)
            return NULL;
        if (entry->id >= first->id && places->len < NAMED_MAX && !is_decided_alike(state, entry)) {
            turn = turn == NONE ? entry->turn : turn;
            g_ptr_array_add(places, g_strdup_printf("#%d (%s)", (int)entry->id,
                                                    COMMAND_CODES[entry->command.kind]));
        }
        if (!entry_apply(entry, state, error))
            return NULL;
    }
    if (places->len > 0 && !forced) {
        REFUSE(error, MSG_RULES_DIFFER, turn, as_all_of(places));
        g_autofree char *number = g_strdup_printf("%d", turn);
        SUGGEST(error, "log", OPTION("turn", number));
        return NULL;
    }
    if (places->len > 0)
        REMARK(work, MSG_RULES_DIFFERED, as_all_of(places));
    return journal_ids_after(work->store, first->id - 1);
}

static bool refuses_too(const struct entry *entry, const struct event *refusal)
{
    for (guint i = 0; i < entry->events->len; i++) {
        const struct event *event = EVENT_AT(entry->events, i);
        if (event->kind == EVENT_ORDER_REFUSED && event->faction == refusal->faction &&
            event->post == refusal->post && strcmp(event->typed, refusal->typed) == 0)
            return true;
    }
    return false;
}

/* A closing also refuses orders that are new to this branch. Those that it used to run were paid
 * for, or raised a unit. */
static bool had_counted(const struct entry *old, const struct event *refusal)
{
    for (guint i = 0; i < old->events->len; i++) {
        const struct event *event = EVENT_AT(old->events, i);
        if (event->kind == EVENT_CREDITS_MOVED
                ? event->payer == refusal->faction
                : event->cause == CAUSE_REBUILD && event->faction == refusal->faction)
            return true;
    }
    return old->command.kind != COMMAND_ADVANCE;
}

/* By the refusals, since a waiting purchase is decided in another entry than its own. */
static void remark_changed_orders(struct work *work, const struct entry *old,
                                  const struct entry *new)
{
    const struct faction *factions = work->state->setup->factions;
    for (guint i = 0; i < new->events->len; i++) {
        const struct event *event = EVENT_AT(new->events, i);
        if (event->kind != EVENT_ORDER_REFUSED || refuses_too(old, event))
            continue;
        if (work->overturned != NULL && had_counted(old, event))
            g_array_append_val(work->overturned, event->post);
        work_remark(work, message_then(MESSAGE(MSG_NOW_REFUSED, old->turn, event->typed,
                                               factions[event->faction].name),
                                       event->message));
    }
    for (guint i = 0; i < old->events->len; i++) {
        const struct event *event = EVENT_AT(old->events, i);
        if (event->kind == EVENT_ORDER_REFUSED && !refuses_too(new, event))
            REMARK(work, MSG_NOW_CARRIED_OUT, old->turn, event->typed,
                   factions[event->faction].name);
    }
}

/* A `cancel` must not fall on another order, now that its own may be gone. One that worked names
 * its order. One that was refused, because its order stood, is kept as a refused line. */
static void keep_aim(struct entry *entry, const struct entry *old)
{
    const struct event *cancelled = events_find(old->events, EVENT_ORDER_CANCELLED);
    const struct event *refused = events_find(old->events, EVENT_ORDER_REFUSED);
    if (cancelled != NULL) {
        entry->command = event_cancel(cancelled);
        entry->command.post = old->command.post;
        entry->command.dated = old->command.dated;
        TEXT_SET(entry->command.typed, old->command.typed);
    } else if (refused != NULL && !command_has_target(&old->command) &&
               refused->message.sentence != &MSG_NOTHING_TO_CANCEL) {
        entry->command.kind = COMMAND_UNREADABLE;
        entry_add(entry, *refused);
    }
}

/* Adds to `misfits` a game that was really played and has no place on the new branch. */
static bool run_again(struct work *work, const struct entry *old, const GArray *spared,
                      GPtrArray *misfits, GError **error)
{
    g_autoptr(Entry) entry = entry_like(old);
    g_autoptr(GError) refusal = NULL;
    const struct command *command = &old->command;
    const bool is_order = command_has(command->kind, TRAIT_ORDER);
    if (command->kind == COMMAND_CANCEL)
        keep_aim(entry, old);
    const bool fits = rerun_decide(work->state, entry, &refusal);
    if (!fits && is_order) {
        entry_refuse(entry, refusal);
    } else if (!fits && command->kind == COMMAND_CONFIGURE) {
        return error_refuse(error, message_then(MESSAGE(MSG_BOARD_EDIT_MISFITS, old->turn),
                                                error_message(refusal)));
    } else if (!fits && command->kind == COMMAND_RESULT && command->replay != 0) {
        g_ptr_array_add(misfits,
                        g_strdup_printf("%s (r%d)", command->battle, (int)command->replay));
    } else if (!fits && old->events->len > 0) {
        if (work->overturned != NULL)
            g_array_append_vals(work->overturned, &(int64_t){0}, 1);
        /* The command stays, with no effect, in case a later amend makes it fit again. */
        work_remark(work,
                    message_then(MESSAGE(MSG_LEFT_OUT, old->turn, COMMAND_CODES[command->kind]),
                                 error_message(refusal)));
    }
    /* Only the rewind itself, not its copy, knows what it left behind. */
    if (command->kind == COMMAND_MEND)
        entry->command.cause = CAUSE_NONE;
    rerun_copy_bookkeeping(entry, old, spared);
    if (fits || is_order)
        remark_changed_orders(work, old, entry);
    return work_append_again(work, entry);
}

bool rerun_entries(struct work *work, const GArray *ids, guint from, const GArray *spared,
                   GError **error)
{
    g_autoptr(GPtrArray) misfits = g_ptr_array_new_with_free_func(g_free);
    for (guint i = from; i < ids->len; i++) {
        g_autoptr(Entry) next = journal_entry(work->store, g_array_index(ids, int64_t, i));
        if (next == NULL || !run_again(work, next, spared, misfits, error))
            return false;
    }
    return misfits->len == 0 || REFUSE(error, MSG_GAMES_MISFIT, as_all_of(misfits)) ||
           SUGGEST(error, "void", OPERAND("battle", ""), OPTION("reason", "")) ||
           SUGGEST(error, "adjust", OPERAND("faction", ""), OPTION("credits", ""),
                   OPTION("reason", ""));
}

bool rerun_with_step(struct work *work, int64_t id, work_step *step, const void *arguments,
                     const GArray *spared, GError **error)
{
    const int64_t now = work->now;
    g_autoptr(State) before = state_copy(work->state);
    g_autoptr(Entry) first = journal_entry(work->store, id);
    g_autoptr(GArray) ids = first != NULL ? rerun_prepare(work, first, false, error) : NULL;
    if (ids == NULL || !work_branch_at(work, first->parent))
        return false;
    work->now = first->time;
    const bool stepped = step(work, arguments, error);
    work->now = now;
    if (!stepped || !rerun_entries(work, ids, 0, spared, error))
        return false;
    differences_remark(work, before, MESSAGE(MSG_GAME_PUT_IN_PLACE));
    /* The newest entry must be one of the effects'. */
    return work_append(work, work_referee_entry(work, &COMMAND(COMMAND_NOTE)));
}
