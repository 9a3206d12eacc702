#include "ledger/work.h"

#include "base/text.h"
#include "game/board.h"
#include "game/roster.h"
#include "ledger/announce.h"
#include "ledger/judging.h"
#include "message/refusal.h"
#include "message/sentences/ledger.h"
#include "rules/rules.h"
#include "store/filings.h"
#include "store/history.h"
#include "store/tokens.h"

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
        .remarks = g_array_new(FALSE, FALSE, sizeof(struct remark)),
    };
    return effects;
}

void work_remark(struct work *work, struct message message)
{
    g_array_append_vals(work->effects->remarks, &(struct remark){.message = message}, 1);
}

void work_remark_remedy(struct work *work, struct remedy remedy)
{
    GArray *remarks = work->effects->remarks;
    g_array_index(remarks, struct remark, remarks->len - 1).remedy = remedy;
}

void entry_add(struct entry *entry, struct event event)
{
    g_array_append_val(entry->events, event);
}

void entry_refuse(struct entry *entry, const GError *refusal)
{
    const struct command *order = &entry->command;
    struct event event = EVENT(EVENT_ORDER_REFUSED, .faction = order->faction, .post = order->post);
    TEXT_SET(event.typed, order->typed);
    event.message = error_message(refusal);
    entry_add(entry, event);
}

static char *reason_of(const struct request *request)
{
    return g_strstrip(text_line(request->reason != NULL ? request->reason : ""));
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
    if (command->faction == faction || command->kind == COMMAND_RETIRE ||
        command->cause == CAUSE_REWOUND || command->cause == CAUSE_UNDONE)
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

void changes_to_judge_clear(struct changes_to_judge *changes)
{
    g_clear_pointer(&changes->battles, g_ptr_array_unref);
    g_clear_pointer(&changes->opened, g_ptr_array_unref);
}

struct changes_to_judge work_take_changes(struct work *work)
{
    const struct changes_to_judge taken = work->to_judge;
    work->to_judge = (struct changes_to_judge){.battles = g_ptr_array_new_with_free_func(g_free),
                                               .opened = g_ptr_array_new_with_free_func(g_free)};
    return taken;
}

static void note_battle(struct changes_to_judge *changes, GPtrArray *list, const char *id)
{
    changes->any = true;
    if (!g_ptr_array_find_with_equal_func(list, id, g_str_equal, NULL))
        g_ptr_array_add(list, g_strdup(id));
}

static void note_change(struct changes_to_judge *changes, const struct state *state,
                        const struct event *event)
{
    switch (EVENT_TYPES[event->kind].bearing) {
    case BEARS_ON_NOTHING:
        break;
    case BEARS_ON_LATER_GAMES:
        changes->any |= event->battle[0] != '\0' && !event->unrelated;
        break;
    case BEARS_ON_NEW_BATTLE:
        note_battle(changes, changes->opened, event->battle);
        note_battle(changes, changes->battles, event->battle);
        break;
    case BEARS_ON_ITS_BATTLE:
        note_battle(changes, changes->battles,
                    event->battle[0] != '\0' ? event->battle : state->arena.id);
        break;
    case BEARS_ON_SEATS:
        for (int32_t i = 0; i < state->battle_count; i++) {
            const struct battle *battle = &state->battles[i];
            if (event->territory != NONE ? battle->territory == event->territory
                                         : battle_lineup(state, battle).seats[event->faction] > 1)
                note_battle(changes, changes->battles, battle->id);
        }
        break;
    case BEARS_ON_EVERYTHING:
        changes->any = changes->everything = true;
        break;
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
        note_change(&work->to_judge, work->state, event);
        if (event->kind == EVENT_REPLAY_JUDGED)
            g_array_append_val(work->judged, event->replay);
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

struct work_mark {
    struct work work;
    guint entries, answers, remarks, judged;
};

struct work_mark *work_mark(struct work *work)
{
    const struct effects *effects = work->effects;
    struct work_mark *mark = g_new(struct work_mark, 1);
    *mark = (struct work_mark){*work, effects->entries->len, effects->answers->len,
                               effects->remarks->len, work->judged->len};
    mark->work.state = state_copy(work->state);
    store_mark(work->store);
    return mark;
}

void work_end_mark(struct work *work, struct work_mark *mark, bool keep)
{
    store_end_mark(work->store, keep);
    state_free(keep ? mark->work.state : work->state);
    if (!keep) {
        /* Judging more than is needed does no harm. */
        mark->work.to_judge = work->to_judge;
        *work = mark->work;
        work->effects->after = work->state;
        g_ptr_array_set_size(work->effects->entries, (gint)mark->entries);
        g_array_set_size(work->effects->answers, mark->answers);
        g_array_set_size(work->effects->remarks, mark->remarks);
        g_array_set_size(work->judged, mark->judged);
    }
    g_free(mark);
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

/* Makes the receipts of changed outcomes due. */
static void review_filings(struct work *work)
{
    /* Another branch may give any file another outcome. */
    const int64_t count = work->branched ? replay_files_count(work->store) : work->judged->len;
    for (int64_t i = 0; i < count; i++) {
        const int64_t id = work->branched ? i + 1 : g_array_index(work->judged, int64_t, i);
        struct replay_file file;
        if (filings_review(work->store, id) && history_replay_file(work->store, id, &file) &&
            !(work->branched && file.judgment.unrelated))
            g_array_append_val(work->effects->files, file);
    }
}

static bool carry_out(struct work *work, work_step *step, const void *arguments, GError **error)
{
    const struct request *request = work->request;
    g_autofree char *reason = reason_of(request);
    if (g_utf8_strlen(reason, -1) > REASON_CHARACTERS_MAX)
        return REFUSE(error, MSG_REASON_TOO_LONG, REASON_CHARACTERS_MAX);
    if (request->token != NULL && token_used(work->store, request->token, &(int64_t){0})) {
        REMARK(work, MSG_ALREADY_CARRIED_OUT);
        return true;
    }
    const struct moment *as_of = request->as_of;
    if (as_of != NULL && (as_of->turn != work->state->turn || as_of->phase != work->state->phase))
        return REFUSE(error, MSG_MOVED_ON);
    if (!step(work, arguments, error) || !judge_held_again(work) ||
        (work->changed && !judge_rejected_again(work)))
        return false;
    review_filings(work);
    announce_work(work);
    if (work->effects->entries->len > 0)
        journal_save(work->store, work->state, work->changed);
    if (request->token != NULL)
        token_use(work->store, request->token, 0);
    if (request->before_commit != NULL && !request->dry_run)
        request->before_commit(work->store, work->effects, request->context);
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
    work_take_changes(&work);
    const bool done = carry_out(&work, step, arguments, error);
    changes_to_judge_clear(&work.to_judge);
    const bool commit = done && !request->dry_run;
    if (!store_end(work.store, commit, error) || !done)
        return NULL;
    if (commit && effects->entries->len > 0)
        journal_keep(work.store, work.state, effects->entries->pdata[effects->entries->len - 1]);
    return g_steal_pointer(&effects);
}
