#include "ledger/work.h"

#include <string.h>

#include "base/text.h"
#include "game/board.h"
#include "game/roster.h"
#include "ledger/judging.h"
#include "message/refusal.h"
#include "rules/rules.h"
#include "store/chores.h"
#include "store/history.h"
#include "text/notice.h"

enum {
    REASON_CHARACTERS_MAX = 280
};

struct effects *effects_new(const struct state *state)
{
    struct effects *effects = g_new(struct effects, 1);
    *effects = (struct effects){
        .before = state_copy(state),
        .after = state_copy(state),
        .entries = entries_new(),
        .files = g_array_new(FALSE, FALSE, sizeof(struct replay_file)),
        .answers = g_array_new(FALSE, FALSE, sizeof(struct answer)),
        .notes = g_ptr_array_new_with_free_func(g_free),
    };
    return effects;
}

void work_note(struct work *work, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(work->effects->notes, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

void entry_add(struct entry *entry, struct event event)
{
    g_array_append_val(entry->events, event);
}

void entry_refuse(struct entry *entry, const GError *refusal)
{
    const struct command *order = &entry->command;
    struct event event = EVENT(EVENT_ORDER_REFUSED, .faction = order->faction, .post = order->post);
    TEXT_SET(event.name, order->typed);
    event.message = error_message(refusal);
    entry_add(entry, event);
}

static char *reason_of(const struct request *request)
{
    return g_strstrip(text_line(request->reason != NULL ? request->reason : ""));
}

bool work_needs_reason(const struct work *work, GError **error)
{
    g_autofree char *reason = reason_of(work->request);
    return reason[0] != '\0' ||
           refuse(
               error,
               _("A ruling needs a reason, which the players will read. Give one with --reason."));
}

struct entry *work_referee_entry(const struct work *work, const struct command *command)
{
    struct entry *entry = entry_new();
    entry->time = work->now;
    entry->command = *command;
    TEXT_SET(entry->actor, "referee");
    return entry;
}

struct entry *work_entry(const struct work *work, const struct command *command)
{
    struct entry *entry = work_referee_entry(work, command);
    g_autofree char *actor = text_line(work->request->actor);
    g_autofree char *reason = reason_of(work->request);
    TEXT_SET(entry->actor, actor);
    TEXT_SET(entry->reason, reason);
    return entry;
}

bool work_gm_is_party(const struct work *work, const struct command *command)
{
    const struct state *state = work->state;
    const int32_t faction = roster_gm_faction(state);
    for (int32_t i = 0; i < command->player_count; i++) {
        if (state->setup->gm[0] != '\0' &&
            text_same(roster_real_name(state, command->players[i].name), state->setup->gm))
            return true;
    }
    if (faction == NONE)
        return false;
    if (command->faction == faction || command->cause == CAUSE_REWOUND ||
        command->cause == CAUSE_UNDONE)
        return true;
    if (command->territory != NONE) {
        int32_t seats[FACTIONS_MAX];
        board_seats(state, command->territory, seats);
        return seats[faction] > 0 || state->lands[command->territory].owner == faction;
    }
    const struct battle *open = board_battle(state, command->battle);
    if (open != NULL)
        return battle_lineup(state, open).seats[faction] > 0;
    struct battle_record closed;
    return history_battle(work->store, command->battle, &closed) && closed.seats[faction] > 0;
}

static bool held_replays_wait_for(const struct state *state, const struct event *event)
{
    switch (event->kind) {
    case EVENT_UNIT_RAISED:
    case EVENT_UNIT_MOVED:
    case EVENT_UNIT_LOST:
        return board_battle_at(state, event->territory) != NULL || event->cause == CAUSE_SHIELD;
    case EVENT_CREDITS_MOVED:
    case EVENT_CONTROL_CHANGED:
    case EVENT_ORDER_QUEUED:
    case EVENT_PHASE_DONE:
    case EVENT_THREAD_IMPORTED:
        return false;
    default:
        return event_changes_state(event->kind);
    }
}

bool work_append_again(struct work *work, struct entry *entry)
{
    entry->parent = work->parent;
    entry->turn = work->state->turn;
    entry->phase = work->state->phase;
    journal_append(work->store, entry, work->state);
    work->parent = entry->id;
    return !store_failed(work->store);
}

bool work_append(struct work *work, struct entry *entry)
{
    g_ptr_array_add(work->effects->entries, entry);
    entry->gm_is_party = entry->reason[0] != '\0' && work_gm_is_party(work, &entry->command);
    if (!work_append_again(work, entry))
        return false;
    for (guint i = 0; i < entry->events->len; i++) {
        const struct event *event = EVENT_AT(entry->events, i);
        work->changed |= event_changes_state(event->kind);
        work->rejudge |= held_replays_wait_for(work->state, event);
        if (event->kind == EVENT_REPLAY_JUDGED)
            g_array_append_val(work->judged, event->replay);
        g_autofree char *notice =
            work->state->setup->notify_count > 0 ? notice_json(work->state, entry, event) : NULL;
        if (notice != NULL)
            outbox_add(work->store, notice);
    }
    return true;
}

bool work_decide(struct work *work, const struct command *command, GError **error)
{
    g_autoptr(Entry) entry = work_entry(work, command);
    if (!rules_decide(work->state, command, work->now, entry->events, error))
        return false;
    return entry->events->len == 0 || work_append(work, g_steal_pointer(&entry));
}

bool work_branch_at(struct work *work, int64_t id)
{
    struct state *state = journal_branch_at(work->store, id);
    if (state == NULL)
        return false;
    state_free(work->state);
    work->state = work->effects->after = state;
    work->parent = id;
    work->branched = work->changed = true;
    return true;
}

static void list_replay_file(struct work *work, int64_t id)
{
    struct replay_file file;
    if (history_replay_file(work->store, id, &file))
        g_array_append_val(work->effects->files, file);
}

/* Makes the receipts of changed outcomes due. */
static void review_filings(struct work *work)
{
    if (work->file != 0) {
        filings_review(work->store, work->file);
        list_replay_file(work, work->file);
    }
    /* Another branch may give any file another outcome. */
    const int64_t count = work->branched ? replay_files_count(work->store) : work->judged->len;
    for (int64_t i = 0; i < count; i++) {
        const int64_t id = work->branched ? i + 1 : g_array_index(work->judged, int64_t, i);
        if (filings_review(work->store, id))
            list_replay_file(work, id);
    }
}

static bool carry_out(struct work *work, work_step *step, const void *arguments, GError **error)
{
    const struct request *request = work->request;
    g_autofree char *reason = reason_of(request);
    if (g_utf8_strlen(reason, -1) > REASON_CHARACTERS_MAX)
        return refuse(error, _("The reason is over %d characters long. Shorten it."),
                      REASON_CHARACTERS_MAX);
    if (request->token != NULL && token_used(work->store, request->token, &work->file)) {
        list_replay_file(work, work->file);
        work_note(work, "%s", _("This request was already carried out."));
        return true;
    }
    const struct moment *as_of = request->as_of;
    if (as_of != NULL && (as_of->turn != work->state->turn || as_of->phase != work->state->phase))
        return refuse(error, _("The campaign has moved on to another phase since that page was "
                               "shown, so nothing was done. Look at where it stands, then ask "
                               "again."));
    if (!step(work, arguments, error) || !judge_held_again(work))
        return false;
    review_filings(work);
    if (work->effects->entries->len > 0)
        journal_save(work->store, work->state, work->changed);
    if (request->token != NULL)
        token_use(work->store, request->token, work->file);
    return true;
}

struct effects *work_run(struct campaign *campaign, const struct request *request, work_step *step,
                         const void *arguments, GError **error)
{
    if (!campaign_begin(campaign, ACCESS_WRITE, error))
        return NULL;
    g_autoptr(Effects) effects = effects_new(campaign_state(campaign));
    g_autoptr(GArray) judged = g_array_new(FALSE, FALSE, sizeof(int64_t));
    struct work work = {
        .campaign = campaign,
        .store = campaign->store,
        .request = request,
        .now = campaign_now(campaign),
        .state = effects->after,
        .effects = effects,
        .parent = campaign_head(campaign),
        .judged = judged,
    };
    const bool done = carry_out(&work, step, arguments, error);
    const bool commit = done && !request->dry_run;
    if (!store_end(work.store, commit, error) || !done)
        return NULL;
    if (commit && effects->entries->len > 0)
        journal_keep(work.store, work.state, effects->entries->pdata[effects->entries->len - 1]);
    return g_steal_pointer(&effects);
}
