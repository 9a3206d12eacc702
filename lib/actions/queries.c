/* The actions that only read. */
#include "ledger/queries.h"

#include "actions/call.h"
#include "text/details.h"
#include "text/history.h"
#include "text/replay_files.h"
#include "text/review.h"
#include "text/statement.h"
#include "text/status.h"
#include "json/history.h"
#include "json/replays.h"
#include "json/status.h"

enum {
    REPLAYS_PAGE = 1000
};

bool run_status(struct call *call, const struct argument *arguments G_GNUC_UNUSED,
                GError **error G_GNUC_UNUSED)
{
    if (call->json)
        answer_json(call, status_json(campaign_state(call->campaign)));
    else
        status_describe(call->document, campaign_state(call->campaign));
    return true;
}

bool run_review(struct call *call, const struct argument *arguments G_GNUC_UNUSED,
                GError **error G_GNUC_UNUSED)
{
    g_autoptr(Review) review = campaign_view_review(call->campaign);
    if (call->json)
        answer_json(call, review_json(campaign_state(call->campaign), review));
    else
        review_describe(call->document, campaign_state(call->campaign), review);
    return true;
}

/* A page at a time, so that neither memory nor the writers' wait grows with the ledger. */
bool run_replays(struct call *call, const struct argument *arguments G_GNUC_UNUSED, GError **error)
{
    int64_t last = 0;
    for (bool more = true; more; call_flush(call)) {
        struct store *store = campaign_read_begin(call->campaign, error);
        if (store == NULL)
            return false;
        g_autoptr(GArray) page = history_replay_files(store, last, REPLAYS_PAGE);
        if (!campaign_read_end(call->campaign, error))
            return false;
        for (guint i = 0; i < page->len; i++) {
            last = g_array_index(page, struct replay_file, i).id;
            if (call->json)
                answer_json(call, replay_file_json(&g_array_index(page, struct replay_file, i)));
        }
        if (!call->json)
            replay_files_tabulate(call->document, campaign_state(call->campaign)->setup, page);
        more = page->len == REPLAYS_PAGE;
    }
    if (!call->json && last == 0)
        document_line(call->document, TONE_PLAIN, _("No file has been handed in yet."));
    return true;
}

bool run_show(struct call *call, const struct argument *arguments, GError **error)
{
    const struct state *state = campaign_state(call->campaign);
    const struct argument *id = argument(arguments, "id");
    g_autoptr(ReplayView) replay =
        id->replay != NULL ? campaign_view_replay(call->campaign, id->text, error) : NULL;
    g_autoptr(BattleView) battle =
        id->battle != NULL ? campaign_view_battle(call->campaign, id->text, error) : NULL;
    if (replay == NULL && battle == NULL)
        return false;
    if (call->json)
        answer_json(call,
                    replay != NULL ? replay_view_json(replay) : battle_view_json(state, battle));
    else if (replay != NULL)
        replay_view_describe(call->document, state, replay);
    else
        battle_view_describe(call->document, state, battle);
    return true;
}

bool run_statement(struct call *call, const struct argument *arguments, GError **error)
{
    const struct state *state = campaign_state(call->campaign);
    const int32_t faction = argument(arguments, "faction")->number;
    const bool as_csv = argument(arguments, "csv")->given;
    if (as_csv && call->json)
        return FAIL(error, STATUS_USAGE, MSG_CSV_OR_JSON);
    g_autoptr(GArray) postings = history_postings(call->store, faction, 0, INT32_MAX);
    if (as_csv) {
        g_autofree char *csv = statement_csv(state->setup, postings);
        g_string_append(call->output, csv);
    } else if (call->json) {
        for (guint i = 0; i < postings->len; i++)
            answer_json(call,
                        posting_json(state->setup, &g_array_index(postings, struct posting, i)));
    } else {
        statement_describe(call->document, state, faction, postings);
    }
    return true;
}

static void tell_entry(struct call *call, const struct entry *entry, bool undone)
{
    const struct setup *setup = campaign_state(call->campaign)->setup;
    if (call->json)
        answer_json(call, log_json(setup, entry, undone));
    else
        log_describe(call->document, setup, entry, undone);
}

static void tell_all_branches(struct call *call, int32_t turn)
{
    g_autoptr(GPtrArray) entries = history_entries_of_all_branches(call->store);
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
            tell_entry(call, entry, undone[i]);
    }
}

bool run_log(struct call *call, const struct argument *arguments, GError **error)
{
    const int32_t asked = argument(arguments, "turn")->number;
    if (argument(arguments, "all")->given) {
        tell_all_branches(call, asked);
        return true;
    }
    /* The view refuses a turn that the ledger lacks. */
    g_autoptr(TurnView) view =
        asked != NONE ? campaign_view_turn(call->campaign, asked, error) : NULL;
    if (asked != NONE && view == NULL)
        return false;
    const int32_t last = asked != NONE ? asked : campaign_state(call->campaign)->turn;
    for (int32_t turn = asked != NONE ? asked : history_first_turn(call->store); turn <= last;
         turn++) {
        g_autoptr(GPtrArray) entries = history_entries(call->store, turn, turn);
        for (guint i = 0; i < entries->len; i++)
            tell_entry(call, entries->pdata[i], false);
    }
    return true;
}
