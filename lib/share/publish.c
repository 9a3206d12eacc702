#include "share/publish.h"

#include <string.h>

#include "base/text.h"
#include "ledger/queries.h"
#include "share/files.h"
#include "share/lock.h"
#include "site/site.h"
#include "text/status.h"

/* Says how far the pages have got. It lies with them, and is written last, so that a crash, a
 * deleted folder or a restored backup only means more to draw next time. */
#define STAMP_FILE PAGE_FOLDER "/.published"

enum {
    /* A PNG is slow to make, so only this many ended turns get a new one, and the open turn none.
     */
    PNG_TURNS = 10,
};

struct stamp {
    int64_t entry;
    char hash[SHA256_HEX_BYTES]; /* that entry's */
    char look[SHA256_HEX_BYTES]; /* of what all the pages depend on beside the journal */
    int32_t deadlines_passed;
};

struct publisher {
    struct site site;
    struct share *share;
    struct stamp seen, next;
    bool everything;
    bool position;
    int32_t first_turn; /* of those to draw, which run up to the present one */
    int32_t present_turn;
    int32_t last_ended_turn;
    GPtrArray *paths; /* to draw, in this order */
    GHashTable *drawn;
    GPtrArray *changed_battles; /* their ids */
};
typedef struct publisher Publisher;

static void publisher_clear(struct publisher *publisher)
{
    site_clear(&publisher->site);
    share_close(publisher->share);
    g_ptr_array_unref(publisher->paths);
    g_hash_table_unref(publisher->drawn);
    g_clear_pointer(&publisher->changed_battles, g_ptr_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Publisher, publisher_clear)

#define PLAN(publisher, ...) g_ptr_array_add((publisher)->paths, g_strdup_printf(__VA_ARGS__))

static struct stamp read_stamp(struct share *share)
{
    struct stamp stamp = {0};
    g_autoptr(GBytes) bytes = share_read(share, STAMP_FILE, TEXT_BYTES);
    if (bytes == NULL || g_bytes_get_size(bytes) == 0)
        return stamp;
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    if (g_strv_length(words) == 4) {
        stamp.deadlines_passed = (int32_t)g_ascii_strtoll(words[3], NULL, 10);
        stamp.entry = g_ascii_strtoll(words[0], NULL, 10);
        TEXT_SET(stamp.hash, words[1]);
        TEXT_SET(stamp.look, words[2]);
    }
    return stamp;
}

static bool write_stamp(struct share *share, const struct stamp *stamp, GError **error)
{
    g_autofree char *text = g_strdup_printf("%" G_GINT64_FORMAT " %s %s %d", stamp->entry,
                                            stamp->hash, stamp->look, stamp->deadlines_passed);
    return share_write(share, STAMP_FILE, text, strlen(text), error);
}

static void plan_position(struct publisher *publisher, const struct state *state,
                          int32_t first_turn)
{
    PLAN(publisher, STATUS_FILE);
    PLAN(publisher, PAGE_STYLESHEET);
    for (int32_t i = 0; i < state->battle_count; i++) {
        PLAN(publisher, SHEET_BATTLE, state->battles[i].id);
        PLAN(publisher, PAGE_BATTLE, state->battles[i].id);
    }
    /* Every faction's: a line can change with no credit moving, as when a stake's game counts. */
    for (int32_t block = BLOCK_OF(first_turn); block <= state->turn; block += BLOCK_TURNS) {
        for (int32_t i = 0; i < state->setup->faction_count; i++) {
            PLAN(publisher, PAGE_STATEMENT, state->setup->factions[i].id, block);
            PLAN(publisher, REPORT_STATEMENT, state->setup->factions[i].id, block);
        }
    }
    for (int32_t turn = first_turn; turn <= state->turn; turn++) {
        PLAN(publisher, REPORT_TEXT, turn);
        PLAN(publisher, REPORT_BBCODE, turn);
        PLAN(publisher, REPORT_MARKDOWN, turn);
        PLAN(publisher, PAGE_TURN, turn);
    }
    PLAN(publisher, PAGE_INDEX);
    publisher->first_turn = first_turn;
    publisher->present_turn = state->turn;
    publisher->last_ended_turn = state->turn - (state->phase != PHASE_OVER);
}

static bool plan(struct publisher *publisher, GError **error)
{
    struct campaign *campaign = publisher->site.campaign;
    struct store *store = campaign_read_begin(campaign, error);
    if (store == NULL)
        return false;
    const struct state *state = campaign_state(campaign);
    publisher->next.entry = campaign_head(campaign);
    history_hash(store, publisher->next.entry, publisher->next.hash);
    char seen_hash[SHA256_HEX_BYTES];
    history_hash(store, publisher->seen.entry, seen_hash);
    const struct changes changes = history_changes(store, publisher->seen.entry);
    g_clear_pointer(&publisher->changed_battles, g_ptr_array_unref);
    const GPtrArray *changed_battles = publisher->changed_battles = changes.battles;
    publisher->everything |= changes.everything || !g_str_equal(seen_hash, publisher->seen.hash);
    publisher->next.deadlines_passed = deadlines_passed(state, publisher->site.now);
    publisher->position |= changes.position || publisher->everything ||
                           publisher->next.deadlines_passed != publisher->seen.deadlines_passed;

    g_ptr_array_set_size(publisher->paths, 0);
    for (guint i = 0; i < changed_battles->len; i++)
        PLAN(publisher, PAGE_BATTLE, (const char *)changed_battles->pdata[i]);
    const int32_t first_turn =
        publisher->everything ? history_first_turn(store) : changes.first_turn;
    if (publisher->everything) {
        g_autoptr(GArray) battles = history_battles(store, first_turn, state->turn);
        for (guint i = 0; i < battles->len; i++)
            PLAN(publisher, PAGE_BATTLE, g_array_index(battles, struct battle_record, i).id);
        PLAN(publisher, PAGE_PLAYERS);
    }
    if (publisher->position)
        plan_position(publisher, state, first_turn);
    return campaign_read_end(campaign, error);
}

/* Another layout or another release changes every page, and an alias joins two players' pages. */
static bool check_look(struct publisher *publisher, GError **error)
{
    publisher->site.layout = publish_layout(publisher->site.campaign, error);
    if (publisher->site.layout == NULL)
        return false;
    const struct state *state = campaign_state(publisher->site.campaign);
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
    g_checksum_update(sum, (const guchar *)publisher->site.layout->centres,
                      state->setup->territory_count * (gssize)sizeof(struct point));
    for (int32_t i = 0; i < state->alias_count; i++) {
        g_checksum_update(sum, (const guchar *)state->aliases[i].name, -1);
        g_checksum_update(sum, (const guchar *)state->aliases[i].other, -1);
    }
    TEXT_PRINT(publisher->next.look, BWL_VERSION "-%s", g_checksum_get_string(sum));
    if (publisher->everything || g_str_equal(publisher->next.look, publisher->seen.look))
        return true;
    publisher->everything = true;
    return plan(publisher, error);
}

static bool write_bytes(struct publisher *publisher, const char *path, GBytes *bytes,
                        GError **error)
{
    return share_write(publisher->share, path, g_bytes_get_data(bytes, NULL),
                       g_bytes_get_size(bytes), error);
}

/* A refused path has gone since the plan was made. Whoever wrote meanwhile publishes next. */
static bool draw(struct publisher *publisher, const char *path, GBytes **bytes, GError **error)
{
    g_autoptr(GError) failure = NULL;
    *bytes = site_draw(&publisher->site, path, &failure);
    if (*bytes != NULL || error_status(failure) == STATUS_REFUSED)
        return true;
    g_propagate_error(error, g_steal_pointer(&failure));
    return false;
}

/* A PNG stays for as long as its SVG does not change, and goes before that is written. Without
 * rsvg-convert there is none, which `check` tells. */
static bool write_board(struct publisher *publisher, int32_t turn, GError **error)
{
    char *svg_path = g_strdup_printf(REPORT_BOARD, turn);
    g_autofree char *png_path = g_strdup_printf(REPORT_BOARD_PNG, turn);
    g_autoptr(GBytes) svg = NULL;
    g_hash_table_add(publisher->drawn, svg_path);
    if (!draw(publisher, svg_path, &svg, error))
        return false;
    if (svg == NULL)
        return true;
    g_autoptr(GBytes) old = share_read(publisher->share, svg_path, g_bytes_get_size(svg) + 1);
    if ((old == NULL || !g_bytes_equal(old, svg)) &&
        !(share_remove(publisher->share, png_path, error) &&
          write_bytes(publisher, svg_path, svg, error)))
        return false;
    if (turn > publisher->last_ended_turn)
        return true;
    g_hash_table_add(publisher->drawn, g_strdup(png_path));
    const bool wanted =
        turn > publisher->last_ended_turn - PNG_TURNS && !share_has(publisher->share, png_path);
    g_autoptr(GBytes) png = wanted ? publish_png(svg, NULL) : NULL;
    return png == NULL || write_bytes(publisher, png_path, png, error);
}

/* A replay that has gone to another battle leaves nothing under the name of the first. */
static bool remove_namesakes(struct publisher *publisher, const char *path, GError **error)
{
    const int replay = (int)g_ascii_strtoll(strrchr(path, '-') + strlen("-r"), NULL, 10);
    for (guint i = 0; i < publisher->changed_battles->len; i++) {
        g_autofree char *other = g_strdup_printf(
            PAGE_DOWNLOAD, (const char *)publisher->changed_battles->pdata[i], replay);
        if (!share_remove(publisher->share, other, error))
            return false;
    }
    return true;
}

static bool write_file(struct publisher *publisher, const char *path, GError **error)
{
    if (!g_hash_table_add(publisher->drawn, g_strdup(path)))
        return true;
    if (!publisher->everything && g_str_has_suffix(path, ".rep")) {
        if (share_has(publisher->share, path))
            return true;
        if (!remove_namesakes(publisher, path, error))
            return false;
    }
    g_autoptr(GBytes) bytes = NULL;
    return draw(publisher, path, &bytes, error) &&
           (bytes == NULL || write_bytes(publisher, path, bytes, error));
}

/* A file that cannot be written, such as a CSV that is open in a spreadsheet, holds up no other. */
static bool write_all(struct publisher *publisher, GError **error)
{
    enum {
        FAILURES_MAX = 8
    };
    int32_t failures = 0;
    for (guint i = 0; i < publisher->paths->len && failures < FAILURES_MAX; i++)
        failures +=
            !write_file(publisher, publisher->paths->pdata[i], failures == 0 ? error : NULL);
    for (int32_t turn = publisher->first_turn;
         publisher->position && turn <= publisher->present_turn && failures < FAILURES_MAX; turn++)
        failures += !write_board(publisher, turn, failures == 0 ? error : NULL);
    GHashTableIter linked;
    gpointer path = NULL;
    g_hash_table_iter_init(&linked, publisher->site.linked);
    while (failures < FAILURES_MAX && g_hash_table_iter_next(&linked, &path, NULL))
        failures += !write_file(publisher, path, failures == 0 ? error : NULL);
    return failures == 0;
}

/* Removes what we once wrote there and have not drawn this time. People's own files stay. */
static bool sweep(struct publisher *publisher, const char *folder, GError **error)
{
    g_autoptr(GPtrArray) names = share_list(publisher->share, folder);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        if (!g_hash_table_contains(publisher->drawn, path) && site_knows(path) &&
            !share_remove(publisher->share, path, error))
            return false;
    }
    return true;
}

bool publish(struct campaign *campaign, bool everything, GError **error)
{
    g_autoptr(Lock) lock = lock_take(campaign, LOCK_PAGES, error);
    if (lock == NULL)
        return false;
    g_auto(Publisher) publisher = {
        .site = {campaign, .now = campaign_now(campaign),
                 .linked = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)},
        .share = share_open(campaign, error),
        .everything = everything,
        .paths = g_ptr_array_new_with_free_func(g_free),
        .drawn = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    if (publisher.share == NULL)
        return false;
    publisher.next = publisher.seen = read_stamp(publisher.share);
    publisher.position =
        !share_has(publisher.share, PAGE_INDEX) || !share_has(publisher.share, STATUS_FILE);
    if (!plan(&publisher, error) || (publisher.position && !check_look(&publisher, error)))
        return false;
    /* When cut short, a run that no new entry called for would not be taken up again. */
    const bool uncalled_for = publisher.position && publisher.next.entry == publisher.seen.entry;
    if ((publisher.everything || uncalled_for) && !share_remove(publisher.share, STAMP_FILE, error))
        return false;
    return write_all(&publisher, error) &&
           (!publisher.position || sweep(&publisher, SHEET_FOLDER, error)) &&
           (!publisher.everything ||
            (sweep(&publisher, PAGE_FOLDER, error) && sweep(&publisher, REPORT_FOLDER, error))) &&
           write_stamp(publisher.share, &publisher.next, error);
}

GBytes *publish_document(struct campaign *campaign, const char *path,
                         const struct page_extras *extras, GError **error)
{
    g_auto(Site) site = {campaign, .extras = extras, .now = campaign_now(campaign)};
    if (site_shows_board(path) && (site.layout = publish_layout(campaign, error)) == NULL)
        return NULL;
    g_autoptr(GBytes) bytes = site_draw(&site, path, error);
    return bytes != NULL && g_str_has_suffix(path, ".png") ? publish_png(bytes, error)
                                                           : g_steal_pointer(&bytes);
}

const char *publish_media_type(const char *path)
{
    static const char *const TYPES[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".csv", "text/csv; charset=utf-8"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
        {".rep", "application/octet-stream"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(TYPES); i++) {
        if (g_str_has_suffix(path, TYPES[i][0]))
            return TYPES[i][1];
    }
    return "text/plain; charset=utf-8";
}
