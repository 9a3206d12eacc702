#include "site/site.h"

#include <string.h>

#include "game/board.h"
#include "ledger/queries.h"
#include "map/board.h"
#include "site/chart.h"
#include "site/pages.h"
#include "text/sheet.h"
#include "text/statement.h"
#include "text/status.h"
#include "text/story.h"
#include "text/turn_report.h"
#include "text/writer.h"

/* One file being drawn. */
struct job {
    struct site *site;
    struct store *store;
    struct page page;
    char word[BATTLE_ID_BYTES]; /* what stands for the "%s" of its path's pattern */
    int32_t number;             /* and for the "%d" */
    struct document *document;  /* empty, for the files that are text */
    GError **error;
};

static char *draw_stylesheet(struct job *job G_GNUC_UNUSED)
{
    return page_stylesheet();
}

static char *draw_status(struct job *job)
{
    status_describe(job->document, job->page.state);
    return document_write(job->document, MARKUP_NOTEPAD);
}

static char *draw_turn(struct job *job)
{
    const struct turn_view *view = job->site->turn;
    g_autoptr(GArray) standings =
        history_standings(job->store, view->turn - CHART_TURNS, view->turn);
    return page_turn(&job->page, &(struct turn_page){view, job->site->layout,
                                                     history_first_turn(job->store), standings});
}

static char *draw_board(struct job *job)
{
    const struct board_picture picture = board_of_turn(job->site->turn, job->site->layout);
    return svg_board(&picture);
}

/* Not in Notepad's short lines, since it is to be pasted. */
static char *draw_report(struct job *job)
{
    turn_report_describe(job->document, job->site->turn);
    if (g_str_has_suffix(job->page.path, ".md"))
        return document_write(job->document, MARKUP_MARKDOWN);
    const bool bbcode = g_str_has_suffix(job->page.path, "-bbcode.txt");
    return text_for_notepad(document_write(job->document, bbcode ? MARKUP_BBCODE : MARKUP_TEXT));
}

static void note_players(const struct job *job, const GArray *seats)
{
    for (guint i = 0; i < seats->len; i++) {
        g_autofree char *key =
            player_key(job->page.state, g_array_index(seats, struct seat_record, i).player.name);
        g_hash_table_add(job->site->linked, g_strdup_printf(PAGE_PLAYER, key));
        g_hash_table_add(job->site->linked, g_strdup(PAGE_PLAYERS));
    }
}

static void note_links(const struct job *job, const struct battle_view *view)
{
    g_autoptr(GPtrArray) files = page_battle_downloads(view);
    for (guint i = 0; i < files->len; i++)
        g_hash_table_add(job->site->linked,
                         g_strdup_printf(PAGE_DOWNLOAD, view->battle.id,
                                         (int)((struct replay_file *)files->pdata[i])->id));
    g_autoptr(GArray) forfeits = history_forfeits(job->store, view->battle.id);
    note_players(job, view->seats);
    note_players(job, forfeits);
}

static char *draw_battle(struct job *job)
{
    g_autoptr(BattleView) view = campaign_view_battle(job->site->campaign, job->word, job->error);
    if (view == NULL)
        return NULL;
    if (job->site->linked != NULL)
        note_links(job, view);
    return page_battle(&job->page, view);
}

static char *draw_sheet(struct job *job)
{
    const struct battle *battle = board_battle(job->page.state, job->word);
    if (battle == NULL)
        return NULL;
    g_autofree char *place = story_place(job->page.state->setup, battle->territory,
                                         battle_map(job->page.state, battle)->name);
    document_title(job->document, _("Battle %s, on %s"), battle->id, place);
    sheet_describe(job->document, job->page.state, battle);
    return text_for_notepad(document_write(job->document, MARKUP_TEXT));
}

/* Only replays that were handed in for a battle: the ledger also keeps files dropped by mistake. */
static GBytes *replay_bytes(struct job *job)
{
    struct replay_file file;
    if (!history_replay_file(job->store, job->number, &file) || file.judgment.battle[0] == '\0' ||
        file.game_key[0] == '\0' ||
        (job->word[0] != '\0' && !g_str_equal(job->word, file.judgment.battle)))
        return NULL;
    return history_replay_file_bytes(job->store, job->number);
}

static char *draw_statement(struct job *job)
{
    const struct state *state = job->page.state;
    struct statement_block statement = {
        .faction = setup_faction(state->setup, job->word),
        .block = job->number,
        .first_block = BLOCK_OF(history_first_turn(job->store)),
    };
    if (statement.faction == NONE || statement.block != BLOCK_OF(statement.block) ||
        statement.block < statement.first_block || statement.block > state->turn)
        return NULL;
    g_autoptr(GArray) postings = history_postings(job->store, statement.faction, statement.block,
                                                  statement.block + BLOCK_TURNS - 1);
    statement.postings = postings;
    return g_str_has_prefix(job->page.path, REPORT_FOLDER) ? statement_csv(state->setup, postings)
                                                           : page_statement(&job->page, &statement);
}

static char *draw_players(struct job *job)
{
    g_autoptr(GArray) players = history_players(job->store);
    return page_players(&job->page, players);
}

static char *draw_player(struct job *job)
{
    g_autoptr(GArray) players = history_players(job->store);
    for (guint i = 0; i < players->len; i++) {
        const struct player_record *player = &g_array_index(players, struct player_record, i);
        g_autofree char *key = player_key(job->page.state, player->name);
        if (g_str_equal(key, job->word)) {
            g_autoptr(GArray) games = history_games_of(job->store, player->name, GAMES_SHOWN);
            return page_player(&job->page, player, games);
        }
    }
    return NULL;
}

static const struct route {
    const char *pattern;
    char *(*draw)(struct job *job); /* gives NULL if there is no such thing; none for a replay */
    bool of_turn; /* it needs the view of the turn in its path, or of the present */
    bool shows_board;
} ROUTES[] = {
    {PAGE_INDEX, draw_turn, true, true},
    {PAGE_TURN, draw_turn, true, true},
    {REPORT_BOARD, draw_board, true, true},
    {REPORT_BOARD_PNG, draw_board, true, true},
    {REPORT_TEXT, draw_report, .of_turn = true},
    {REPORT_BBCODE, draw_report, .of_turn = true},
    {REPORT_MARKDOWN, draw_report, .of_turn = true},
    {PAGE_STYLESHEET, .draw = draw_stylesheet},
    {PAGE_BATTLE, .draw = draw_battle},
    {PAGE_REPLAY, .draw = NULL},
    {PAGE_DOWNLOAD, .draw = NULL},
    {PAGE_STATEMENT, .draw = draw_statement},
    {REPORT_STATEMENT, .draw = draw_statement},
    {PAGE_PLAYERS, .draw = draw_players},
    {PAGE_PLAYER, .draw = draw_player},
    {SHEET_BATTLE, .draw = draw_sheet},
    {STATUS_FILE, .draw = draw_status},
};

/* The reverse of printf, for "%d" and "%s". */
static bool fits(const char *pattern, const char *path, struct job *job)
{
    enum {
        DIGITS_MAX = 9
    };
    const size_t plain = strcspn(pattern, "%");
    if (strncmp(pattern, path, plain) != 0)
        return false;
    pattern += plain;
    path += plain;
    if (*pattern == '\0')
        return *path == '\0';
    if (pattern[1] == 'd') {
        const size_t digits = strspn(path, G_CSET_DIGITS);
        job->number = (int32_t)g_ascii_strtoll(path, NULL, 10);
        return digits > 0 && digits <= DIGITS_MAX && (digits == 1 || *path != '0') &&
               fits(pattern + 2, path + digits, job);
    }
    for (size_t length = MIN(strcspn(path, "/"), sizeof job->word - 1); length > 0; length--) {
        if (fits(pattern + 2, path + length, job))
            return g_strlcpy(job->word, path, length + 1) > 0;
    }
    return false;
}

static const struct route *find_route(const char *path, struct job *job)
{
    for (size_t i = 0; i < G_N_ELEMENTS(ROUTES) && g_utf8_validate(path, -1, NULL); i++) {
        job->number = NONE;
        if (fits(ROUTES[i].pattern, path, job))
            return &ROUTES[i];
    }
    return NULL;
}

bool site_knows(const char *path)
{
    return find_route(path, &(struct job){0}) != NULL;
}

bool site_shows_board(const char *path)
{
    const struct route *route = find_route(path, &(struct job){0});
    return route != NULL && route->shows_board;
}

static GBytes *draw(const struct route *route, struct job *job)
{
    struct site *site = job->site;
    const int32_t turn = job->number != NONE ? job->number : job->page.state->turn;
    if (route->draw == NULL)
        return replay_bytes(job);
    if (route->of_turn && (site->turn == NULL || site->turn->turn != turn)) {
        turn_view_free(site->turn);
        if ((site->turn = campaign_view_turn(site->campaign, turn, job->error)) == NULL)
            return NULL;
    }
    char *text = route->draw(job);
    return text != NULL ? g_bytes_new_take(text, strlen(text)) : NULL;
}

GBytes *site_draw(struct site *site, const char *path, GError **error)
{
    g_autoptr(GError) failure = NULL;
    g_autoptr(GBytes) bytes = NULL;
    g_autoptr(Document) document = document_new();
    struct job job = {site, .page = {.path = path, .extras = site->extras, .now = site->now},
                      .document = document, .error = &failure};
    const struct route *route = find_route(path, &job);
    if (route != NULL) {
        if ((job.store = campaign_read_begin(site->campaign, error)) == NULL)
            return NULL;
        job.page.state = campaign_state(site->campaign);
        job.page.changed_at = history_changed_at(job.store);
        bytes = draw(route, &job);
        campaign_read_end(site->campaign, &failure);
    }
    if (failure != NULL) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return NULL;
    }
    if (bytes == NULL)
        refuse(error, "%s", _("There is no such page. Start again from the front page."));
    return g_steal_pointer(&bytes);
}

void site_clear(struct site *site)
{
    g_free(site->layout);
    g_clear_pointer(&site->turn, turn_view_free);
    g_clear_pointer(&site->linked, g_hash_table_unref);
}
