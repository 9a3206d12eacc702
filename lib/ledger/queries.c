#include "ledger/queries.h"

#include <string.h>

#include "base/text.h"
#include "ledger/copies.h"
#include "ledger/handle.h"
#include "ledger/left_posts.h"
#include "message/refusal.h"
#include "message/sentences/ledger.h"
#include "store/filings.h"
#include "store/memos.h"

static struct state *fold_until_closing(const struct turn_view *view, GError **error)
{
    g_autoptr(State) state = state_copy(view->opening);
    for (guint i = 0; i < view->entries->len && !entry_ends_turn(view->entries->pdata[i]); i++) {
        const struct entry *entry = view->entries->pdata[i];
        /* The campaign's first entry is already in the opening state. */
        if (entry->parent != 0 && !entry_apply(entry, state, error))
            return NULL;
    }
    return g_steal_pointer(&state);
}

/* An ended turn shows those of its results that are disputed now, not those that were then. */
static void update_disputes(struct turn_view *view)
{
    struct state *state = view->before_closing;
    state->dispute_count = 0;
    for (guint i = 0; i < view->battles->len; i++) {
        const struct battle_record *battle = &g_array_index(view->battles, struct battle_record, i);
        if (battle->disputed && battle->closed_turn == view->turn)
            text_copy(state->disputes[state->dispute_count++], BATTLE_ID_BYTES, battle->id);
    }
}

struct turn_view *campaign_view_turn(struct campaign *campaign, int32_t turn, GError **error)
{
    struct store *store = campaign->store;
    const struct state *state = campaign_state(campaign);
    g_autoptr(TurnView) view = g_new(struct turn_view, 1);
    *view = (struct turn_view){
        .turn = turn,
        .closed = turn < state->turn || state->phase == PHASE_OVER,
        .opening = history_turn_opening(store, turn),
        .entries = history_entries(store, turn, turn),
        .battles = history_battles(store, turn, turn),
    };
    if (view->opening == NULL) {
        REFUSE(error, MSG_NO_SUCH_TURN, turn, history_first_turn(store), state->turn);
        return NULL;
    }
    view->closing = turn < state->turn ? history_turn_opening(store, turn + 1) : state_copy(state);
    view->before_closing = view->closed ? fold_until_closing(view, error) : state_copy(state);
    /* With no entry of its own yet, a turn stands on the one that opened it. */
    g_autoptr(Entry) opener =
        view->entries->len == 0 ? journal_entry(store, journal_turn_opener(store, turn)) : NULL;
    const struct entry *last =
        view->entries->len > 0 ? view->entries->pdata[view->entries->len - 1] : opener;
    if (last == NULL || view->closing == NULL || view->before_closing == NULL)
        return NULL;
    if (turn < state->turn)
        update_disputes(view);
    TEXT_SET(view->head, last->hash);
    return g_steal_pointer(&view);
}

static struct side_hints hints_of_match(const struct match *match)
{
    struct side_hints hints = side_hints_new(match->verdict->seated_computers != 0);
    for (int32_t i = 0; i < match->result.player_count; i++)
        hints.camp[match->result.players[i].slot] = match->result.players[i].faction;
    return hints;
}

static bool disagree(const struct replay *one, const struct replay *other,
                     const struct side_hints *hints)
{
    const struct replay *both[] = {one, other};
    g_autoptr(Verdict) verdict = verdict_judge(&(GPtrArray){(void **)both, 2}, hints);
    return verdict->copies_disagree;
}

/* One copy for each other story. */
static void find_rivals(struct replay_view *view, const struct game *game,
                        const struct side_hints *hints)
{
    for (guint i = 0; i < game->replays->len; i++) {
        const struct replay *copy = game->replays->pdata[i];
        bool is_another = copy != view->replay && disagree(view->replay, copy, hints);
        for (guint j = 0; is_another && j < view->rivals->len; j++)
            is_another =
                disagree(g_array_index(view->rivals, struct rival_copy, j).replay, copy, hints);
        if (is_another)
            g_array_append_vals(
                view->rivals, (&(struct rival_copy){game_same_file(game, copy->sha256)->id, copy}),
                1);
    }
}

static struct replay_view *view_replay_file(struct campaign *campaign,
                                            const struct replay_file *file)
{
    const struct state *state = campaign_state(campaign);
    g_autoptr(Game) game = game_find(campaign->store, file->game_key);
    struct replay_view *view = g_new(struct replay_view, 1);
    *view = (struct replay_view){.file = *file,
                                 .files = g_array_ref(game->files),
                                 .copies = g_ptr_array_ref(game->replays),
                                 .rivals = g_array_new(FALSE, FALSE, sizeof(struct rival_copy))};
    guint place = 0;
    while (place < game->files->len && REPLAY_FILE_AT(game->files, place)->id < file->id)
        place++;
    if (place == game->files->len || REPLAY_FILE_AT(game->files, place)->id != file->id)
        g_array_insert_vals(game->files, place, file, 1);
    if (file->game_key[0] == '\0' || !game_read(game, state->setup))
        return view;
    view->replay = game_copy(game, file->sha256);
    view->fullest = verdict_main_copy(game->replays);
    const struct replay_file *counted = game_file(game, OUTCOME_COUNTED);
    if (counted == NULL)
        view->match = game_match(game, state, file, NULL);
    const struct side_hints hints = counted != NULL
                                        ? hints_of_battle(campaign->store, counted->judgment.battle)
                                        : hints_of_match(view->match);
    view->verdict = verdict_judge(game->replays, &hints);
    if (view->replay != NULL && view->verdict->copies_disagree)
        find_rivals(view, game, &hints);
    return view;
}

struct replay_view *campaign_view_replay(struct campaign *campaign, const char *id, GError **error)
{
    struct replay_file file;
    return find_replay_file(campaign->store, id, &file, error) ? view_replay_file(campaign, &file)
                                                               : NULL;
}

struct replay_view *campaign_view_replay_file(struct campaign *campaign, int64_t id)
{
    struct replay_file file;
    return history_replay_file(campaign->store, id, &file) ? view_replay_file(campaign, &file)
                                                           : NULL;
}

static bool bears_on_the_result(const struct entry *entry)
{
    const enum command_kind kind = entry->command.kind;
    return entry->reason[0] != '\0' || kind == COMMAND_RESULT || kind == COMMAND_DISPUTE ||
           kind == COMMAND_CONCEDE || kind == COMMAND_CONTEST;
}

struct battle_view *campaign_view_battle(struct campaign *campaign, const char *id, GError **error)
{
    struct store *store = campaign->store;
    struct battle_record battle;
    if (!find_battle(store, campaign_state(campaign), id, &battle, error))
        return NULL;
    struct battle_view *view = g_new(struct battle_view, 1);
    *view = (struct battle_view){
        .battle = battle,
        .files = replay_files_for_battle(store, battle.id),
        .seats = history_seats(store, battle.id),
        .entries = history_entries_of_battle(store, battle.id),
    };
    for (guint i = view->entries->len; i > 0; i--) {
        if (!bears_on_the_result(view->entries->pdata[i - 1]))
            g_ptr_array_remove_index(view->entries, i - 1);
    }
    int64_t shown = battle.replay;
    for (guint i = view->files->len; i > 0 && shown == 0; i--) {
        if (REPLAY_FILE_AT(view->files, i - 1)->judgment.outcome == OUTCOME_HELD)
            shown = REPLAY_FILE_AT(view->files, i - 1)->id;
    }
    view->game = campaign_view_replay_file(campaign, shown);
    return view;
}

/* Where an open battle stands on the desk; NULL if a held replay already speaks for it. */
static GArray *list_for(const struct review *review, const struct battle *battle)
{
    GArray *list = review->unrecorded;
    for (guint i = 0; i < review->held->len; i++) {
        const struct replay_file *held = REPLAY_FILE_AT(review->held, i);
        if (strcmp(held->judgment.battle, battle->id) != 0)
            continue;
        if (held->judgment.reason == REASON_COPIES_DISAGREE)
            return review->disputed;
        if (held->judgment.holds_up)
            list = NULL;
    }
    return list;
}

static void list_battle(struct store *store, GArray *list, const char *id)
{
    struct battle_record battle;
    if (list != NULL && history_battle(store, id, &battle))
        g_array_append_val(list, battle);
}

struct review *campaign_view_review(struct campaign *campaign)
{
    struct store *store = campaign->store;
    const struct state *state = campaign_state(campaign);
    struct review *review = g_new(struct review, 1);
    *review = (struct review){
        .held = replay_files_held(store),
        .posts = left_posts_since(store, state->turn - 1),
        .lost = lost_files_list(store),
        .disputed = g_array_new(FALSE, FALSE, sizeof(struct battle_record)),
        .unrecorded = g_array_new(FALSE, FALSE, sizeof(struct battle_record)),
        .now = campaign_now(campaign),
    };
    review->rejected = replay_files_rejected(store, &review->unrelated);
    g_autofree char *share = campaign_share_folder(campaign);
    g_autofree char *restored_in = memo_read(store, LINKS_RESTORED_MEMO);
    review->lost_folder = g_build_filename(share, LOST_FOLDER, NULL);
    review->links_restored =
        restored_in[0] != '\0' && g_ascii_strtoll(restored_in, NULL, 10) == state->turn;
    for (int32_t i = 0; i < state->dispute_count; i++)
        list_battle(store, review->disputed, state->disputes[i]);
    for (int32_t i = 0; i < state->battle_count; i++)
        list_battle(store, list_for(review, &state->battles[i]), state->battles[i].id);
    return review;
}
