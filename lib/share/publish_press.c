#include "share/publish_press.h"

#include <string.h>

#include "game/board.h"
#include "ledger/queries.h"
#include "site/board.h"
#include "site/chart.h"
#include "site/site.h"
#include "text/sheet.h"
#include "text/statement.h"
#include "text/status.h"
#include "text/turn_report.h"

/* One file being drawn. */
struct job {
    struct press *press;
    struct store *store;
    struct page page;
    char word[BATTLE_ID_BYTES]; /* what stands for the "%s" of its path's pattern */
    int32_t number;             /* and for the "%d" */
    GError **error;
};

static GBytes *take_text(char *text)
{
    return g_bytes_new_take(text, strlen(text));
}

/* Older Notepads need both the mark and the carriage returns. */
static GBytes *take_for_notepad(char *text)
{
    GString *file = g_string_new("\xEF\xBB\xBF");
    for (const char *at = text; *at != '\0'; at++)
        g_string_append_c(*at == '\n' ? g_string_append_c(file, '\r') : file, *at);
    g_free(text);
    return g_string_free_to_bytes(file);
}

const struct turn_view *press_turn(struct press *press, int32_t turn, GError **error)
{
    if (press->turn == NULL || press->turn->turn != turn) {
        g_clear_pointer(&press->turn, turn_view_free);
        press->turn = campaign_view_turn(press->campaign, turn, error);
    }
    return press->turn;
}

static GBytes *draw_stylesheet(struct job *job G_GNUC_UNUSED)
{
    return take_text(page_stylesheet());
}

static GBytes *draw_status(struct job *job)
{
    return take_for_notepad(status_text(job->page.state));
}

static GBytes *draw_turn(struct job *job)
{
    const struct turn_view *view = press_turn(job->press, job->number, job->error);
    if (view == NULL)
        return NULL;
    g_autoptr(GArray) standings =
        history_standings(job->store, job->number - CHART_TURNS, job->number);
    const struct war_room room = {view, job->press->layout, history_first_turn(job->store),
                                  standings};
    return take_text(page_turn(&job->page, &room));
}

static GBytes *draw_index(struct job *job)
{
    job->number = job->page.state->turn;
    return draw_turn(job);
}

static GBytes *draw_board(struct job *job)
{
    const struct turn_view *view = press_turn(job->press, job->number, job->error);
    if (view == NULL)
        return NULL;
    const struct board_picture picture = board_of_turn(view, job->press->layout);
    return take_text(svg_board(&picture));
}

static GBytes *draw_report(struct job *job)
{
    const struct turn_view *view = press_turn(job->press, job->number, job->error);
    if (view == NULL)
        return NULL;
    if (g_str_has_suffix(job->page.path, ".md"))
        return take_text(turn_report_write(view, MARKUP_MARKDOWN));
    const bool bbcode = g_str_has_suffix(job->page.path, "-bbcode.txt");
    return take_for_notepad(turn_report_write(view, bbcode ? MARKUP_BBCODE : MARKUP_TEXT));
}

static void note_links(GHashTable *linked, const struct battle_view *view)
{
    g_autoptr(GPtrArray) files = page_battle_downloads(view);
    for (guint i = 0; i < files->len; i++)
        g_hash_table_add(
            linked, g_strdup_printf(PAGE_REPLAY, (int)((struct replay_file *)files->pdata[i])->id));
    for (guint i = 0; i < view->seats->len; i++) {
        g_autofree char *key =
            player_key(g_array_index(view->seats, struct seat_record, i).player.name);
        g_hash_table_add(linked, g_strdup_printf(PAGE_PLAYER, key));
        g_hash_table_add(linked, g_strdup(PAGE_PLAYERS));
    }
}

static GBytes *draw_battle(struct job *job)
{
    g_autoptr(BattleView) view = campaign_view_battle(job->press->campaign, job->word, job->error);
    if (view == NULL)
        return NULL;
    if (job->press->linked != NULL)
        note_links(job->press->linked, view);
    return take_text(page_battle(&job->page, view));
}

static GBytes *draw_sheet(struct job *job)
{
    const struct battle *battle = board_battle(job->page.state, job->word);
    return battle != NULL ? take_for_notepad(sheet_text(job->page.state, battle)) : NULL;
}

/* Only replays that were handed in for a battle: the ledger also keeps files dropped by mistake. */
static GBytes *draw_replay(struct job *job)
{
    struct replay_file file;
    if (!history_replay_file(job->store, job->number, &file) || file.battle[0] == '\0' ||
        file.game_key[0] == '\0')
        return NULL;
    return history_replay_file_bytes(job->store, job->number);
}

static GBytes *draw_statement(struct job *job)
{
    const struct state *state = job->page.state;
    struct statement_block statement = {
        .faction = setup_faction(state->setup, job->word),
        .block = job->number,
        .first_block = page_block_of(history_first_turn(job->store)),
    };
    if (statement.faction == NONE || statement.block != page_block_of(statement.block) ||
        statement.block < statement.first_block || statement.block > state->turn)
        return NULL;
    g_autoptr(GArray) postings = history_postings(job->store, statement.faction, statement.block,
                                                  statement.block + BLOCK_TURNS - 1);
    statement.postings = postings;
    return take_text(g_str_has_prefix(job->page.path, REPORT_FOLDER)
                         ? statement_csv(state->setup, postings)
                         : page_statement(&job->page, &statement));
}

static GBytes *draw_players(struct job *job)
{
    g_autoptr(GArray) players = history_players(job->store);
    return take_text(page_players(&job->page, players));
}

static GBytes *draw_player(struct job *job)
{
    g_autoptr(GArray) players = history_players(job->store);
    for (guint i = 0; i < players->len; i++) {
        const struct player_record *player = &g_array_index(players, struct player_record, i);
        g_autofree char *key = player_key(player->name);
        if (g_str_equal(key, job->word)) {
            g_autoptr(GArray) games = history_games_of(job->store, player->name, GAMES_SHOWN);
            return take_text(page_player(&job->page, player, games));
        }
    }
    return NULL;
}

static const struct route {
    const char *pattern;
    GBytes *(*draw)(struct job *job); /* NULL if there is no such thing */
    bool shows_board;
} ROUTES[] = {
    {PAGE_INDEX, draw_index, true},
    {PAGE_STYLESHEET, draw_stylesheet, false},
    {PAGE_TURN, draw_turn, true},
    {PAGE_BATTLE, draw_battle, false},
    {PAGE_REPLAY, draw_replay, false},
    {PAGE_STATEMENT, draw_statement, false},
    {PAGE_PLAYERS, draw_players, false},
    {PAGE_PLAYER, draw_player, false},
    {REPORT_TEXT, draw_report, false},
    {REPORT_BBCODE, draw_report, false},
    {REPORT_MARKDOWN, draw_report, false},
    {REPORT_BOARD, draw_board, true},
    {REPORT_STATEMENT, draw_statement, false},
    {SHEET_BATTLE, draw_sheet, false},
    {STATUS_FILE, draw_status, false},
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
        if (fits(ROUTES[i].pattern, path, job))
            return &ROUTES[i];
    }
    return NULL;
}

bool press_knows(const char *path)
{
    return find_route(path, &(struct job){0}) != NULL;
}

GBytes *press_draw(struct press *press, const char *path, GError **error)
{
    g_autoptr(GError) failure = NULL;
    g_autoptr(GBytes) bytes = NULL;
    struct job job = {press, .page = {.path = path, .extras = press->extras}, .error = &failure};
    const struct route *route = find_route(path, &job);
    if (route != NULL) {
        if (route->shows_board && press->layout == NULL &&
            (press->layout = publish_layout(press->campaign, error)) == NULL)
            return NULL;
        if ((job.store = campaign_read_begin(press->campaign, error)) == NULL)
            return NULL;
        job.page.state = campaign_state(press->campaign);
        bytes = route->draw(&job);
        campaign_read_end(press->campaign, &failure);
    }
    if (failure != NULL) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return NULL;
    }
    if (bytes == NULL)
        refuse(error, "%s", _("There is no such page. Start again from the front page."));
    return g_steal_pointer(&bytes);
}

void press_clear(struct press *press)
{
    g_free(press->layout);
    g_clear_pointer(&press->turn, turn_view_free);
    g_clear_pointer(&press->linked, g_hash_table_unref);
}

GBytes *publish_document(struct campaign *campaign, const char *path,
                         const struct page_extras *extras, GError **error)
{
    g_auto(Press) press = {campaign, .extras = extras};
    return press_draw(&press, path, error);
}

const char *publish_media_type(const char *path)
{
    static const char *const TYPES[][2] = {
        {".html", "text/html; charset=utf-8"}, {".css", "text/css; charset=utf-8"},
        {".csv", "text/csv; charset=utf-8"},   {".svg", "image/svg+xml"},
        {".rep", "application/octet-stream"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(TYPES); i++) {
        if (g_str_has_suffix(path, TYPES[i][0]))
            return TYPES[i][1];
    }
    return "text/plain; charset=utf-8";
}
