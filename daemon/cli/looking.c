/* The commands that only read. What they gather is printed once the read has ended. */
#include "game/roster.h"
#include "ledger/queries.h"
#include "share/publish.h"
#include "text/details.h"
#include "text/json.h"
#include "text/log.h"
#include "text/replay_files.h"
#include "text/review.h"
#include "text/rulebook.h"
#include "text/statement.h"
#include "text/status.h"
#include "text/turn_report.h"
#include "verbs.h"

enum {
    REPLAYS_PAGE = 1000
};

static bool end_read(struct call *call, GError **error)
{
    if (campaign_read_end(call->campaign, error))
        return true;
    g_string_truncate(call->screen.text, 0);
    return false;
}

bool run_status(struct call *call, GError **error G_GNUC_UNUSED)
{
    const struct state *state = campaign_state(call->campaign);
    if (call_wants_json(call))
        call_print_json(call, status_json(state));
    else
        status_show(&call->screen, state);
    return true;
}

bool run_review(struct call *call, GError **error)
{
    if (campaign_read_begin(call->campaign, error) == NULL)
        return false;
    g_autoptr(Review) review = campaign_view_review(call->campaign);
    if (!end_read(call, error))
        return false;
    if (call_wants_json(call))
        call_print_json(call, review_json(campaign_state(call->campaign), review));
    else
        review_show(&call->screen, campaign_state(call->campaign), review);
    return true;
}

bool run_replays(struct call *call, GError **error)
{
    for (int64_t last = 0;;) {
        struct store *store = campaign_read_begin(call->campaign, error);
        if (store == NULL)
            return false;
        g_autoptr(GArray) page = history_replay_files(store, last, REPLAYS_PAGE);
        if (!end_read(call, error))
            return false;
        if (page->len == 0)
            break;
        for (guint i = 0; call_wants_json(call) && i < page->len; i++)
            call_print_json(call, replay_file_json(&g_array_index(page, struct replay_file, i)));
        if (!call_wants_json(call))
            replay_files_show_table(&call->screen, 0, campaign_state(call->campaign)->setup, page);
        call_flush(call);
        last = g_array_index(page, struct replay_file, page->len - 1).id;
    }
    if (!call_wants_json(call) && !call->screen.begun)
        screen_line(&call->screen, 0, TONE_PLAIN, _("No file has been handed in yet."));
    return true;
}

bool run_show(struct call *call, GError **error)
{
    const char *id = call->operands[0];
    if (campaign_read_begin(call->campaign, error) == NULL)
        return false;
    const bool of_replay = g_regex_match_simple("^r?[0-9]+$", id, G_REGEX_CASELESS, 0);
    g_autoptr(ReplayView) replay =
        of_replay ? campaign_view_replay(call->campaign, id, error) : NULL;
    g_autoptr(BattleView) battle =
        of_replay ? NULL : campaign_view_battle(call->campaign, id, error);
    if (!end_read(call, error))
        return false;
    const struct state *state = campaign_state(call->campaign);
    if (call_wants_json(call))
        call_print_json(call,
                        of_replay ? replay_view_json(replay) : battle_view_json(state, battle));
    else if (of_replay)
        replay_view_show(&call->screen, state, replay);
    else
        battle_view_show(&call->screen, state, battle);
    return true;
}

bool run_statement(struct call *call, GError **error)
{
    if (call->flags[FLAG_CSV] != NULL && call_wants_json(call))
        return error_set(error, STATUS_USAGE, _("Choose between --csv and --json."));
    int32_t faction;
    if (!roster_find_faction(campaign_state(call->campaign), call->operands[0], &faction, error))
        return false;
    struct store *store = campaign_read_begin(call->campaign, error);
    if (store == NULL)
        return false;
    g_autoptr(GArray) postings = history_postings(store, faction, 0, INT32_MAX);
    if (!end_read(call, error))
        return false;
    const struct state *state = campaign_state(call->campaign);
    if (call->flags[FLAG_CSV] != NULL) {
        g_autofree char *csv = statement_csv(state->setup, postings);
        g_string_append(call->screen.text, csv);
    } else if (call_wants_json(call)) {
        for (guint i = 0; i < postings->len; i++)
            call_print_json(
                call, posting_json(state->setup, &g_array_index(postings, struct posting, i)));
    } else {
        statement_show(&call->screen, state, faction, postings);
    }
    return true;
}

static void print_entry(struct call *call, const struct entry *entry, bool undone)
{
    const struct setup *setup = campaign_state(call->campaign)->setup;
    if (call_wants_json(call))
        call_print_json(call, log_json(setup, entry, undone));
    else
        log_show(&call->screen, 0, setup, entry, undone);
}

static void print_all_branches(struct call *call, struct store *store, int32_t turn)
{
    g_autoptr(GPtrArray) entries = history_entries_of_all_branches(store);
    g_autofree bool *undone = g_new(bool, entries->len);
    int64_t ancestor = campaign_head(call->campaign);
    for (guint i = entries->len; i-- > 0;) {
        const struct entry *entry = entries->pdata[i];
        undone[i] = entry->id != ancestor;
        ancestor = undone[i] ? ancestor : entry->parent;
    }
    for (guint i = 0; i < entries->len; i++) {
        const struct entry *entry = entries->pdata[i];
        if (turn == NONE || entry->turn == turn)
            print_entry(call, entry, undone[i]);
    }
}

static void print_turns(struct call *call, struct store *store, int32_t first, int32_t last)
{
    for (int32_t turn = first; turn <= last; turn++) {
        g_autoptr(GPtrArray) entries = history_entries(store, turn, turn);
        for (guint i = 0; i < entries->len; i++)
            print_entry(call, entries->pdata[i], false);
    }
}

bool run_log(struct call *call, GError **error)
{
    int32_t turn = NONE;
    if (!call_number(call, FLAG_TURN, 0, TURN_MAX, &turn, error))
        return false;
    struct store *store = campaign_read_begin(call->campaign, error);
    if (store == NULL)
        return false;
    if (call->flags[FLAG_ALL] != NULL) {
        print_all_branches(call, store, turn);
    } else if (turn == NONE) {
        print_turns(call, store, history_first_turn(store), campaign_state(call->campaign)->turn);
    } else {
        g_autoptr(TurnView) view = campaign_view_turn(call->campaign, turn, error);
        for (guint i = 0; view != NULL && i < view->entries->len; i++)
            print_entry(call, view->entries->pdata[i], false);
    }
    return end_read(call, error);
}

/* Takes `text`, which its writer has already made harmless. */
static void print_document(struct call *call, int32_t turn, int32_t markup, char *text)
{
    if (call_wants_json(call))
        call_print_json(call, json_pack("{s:i, s:s, s:o}", "turn", turn, "format",
                                        MARKUP_CODES[markup], "text", json_text(text)));
    else
        g_string_append(call->screen.text, text);
    g_free(text);
}

bool run_report(struct call *call, GError **error)
{
    int32_t turn = campaign_state(call->campaign)->turn;
    int32_t markup = MARKUP_TEXT;
    if (!call_number(call, FLAG_TURN, 0, TURN_MAX, &turn, error) ||
        !call_choice(call, FLAG_FORMAT, MARKUP_CODES, &markup, error) ||
        campaign_read_begin(call->campaign, error) == NULL)
        return false;
    g_autoptr(TurnView) view = campaign_view_turn(call->campaign, turn, error);
    if (!end_read(call, error))
        return false;
    print_document(call, turn, markup, turn_report_write(view, (enum markup)markup));
    return true;
}

bool run_rules(struct call *call, GError **error)
{
    const struct state *state = campaign_state(call->campaign);
    int32_t markup = MARKUP_TEXT;
    if (!call_choice(call, FLAG_FORMAT, MARKUP_CODES, &markup, error))
        return false;
    print_document(call, state->turn, markup, rulebook_write(state, (enum markup)markup));
    return true;
}

bool run_board(struct call *call, GError **error)
{
    const char *file = call->operands[0];
    g_autofree char *lower = g_ascii_strdown(file, -1);
    const bool as_png = g_str_has_suffix(lower, ".png");
    if (!as_png && !g_str_has_suffix(lower, ".svg"))
        return error_set(error, STATUS_USAGE, _("Give the file a name that ends in .png or .svg."));
    int32_t turn = NONE;
    if (!call_number(call, FLAG_TURN, 0, TURN_MAX, &turn, error))
        return false;
    g_autofree char *folder = g_path_get_dirname(file);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
        return refuse(
            error, _("The folder %s does not exist. Make it first, or name another file."), folder);
    if (!call->request.dry_run) {
        g_autoptr(GBytes) picture = publish_board(call->campaign, turn, as_png, error);
        if (picture == NULL || !g_file_set_contents(file, g_bytes_get_data(picture, NULL),
                                                    (gssize)g_bytes_get_size(picture), error))
            return false;
    }
    call_answer(call,
                json_pack("{s:b, s:o}", "dry_run", call->request.dry_run, "file", json_text(file)),
                _("The picture of the board: %s"), file);
    return true;
}
