#include "share/publish.h"

#include <string.h>

#include "base/text.h"
#include "ledger/queries.h"
#include "share/files.h"
#include "share/folder.h"
#include "share/lock.h"
#include "share/publish_press.h"

/* Says how far the pages have got. It lies with them, and is written last, so that a crash, a
 * deleted folder or a restored backup only means more to draw next time. */
#define STAMP_FILE PAGE_FOLDER "/.published"

struct stamp {
    int64_t entry;
    char hash[SHA256_HEX_BYTES]; /* that entry's */
    char look[SHA256_HEX_BYTES]; /* of what all the pages depend on beside the journal */
};

struct edition {
    struct press press;
    struct share *share;
    struct stamp seen, next;
    bool everything;
    bool position;
    GPtrArray *paths; /* to draw, in this order */
    GHashTable *drawn;
};
typedef struct edition Edition;

static void edition_clear(struct edition *edition)
{
    press_clear(&edition->press);
    share_close(edition->share);
    g_ptr_array_unref(edition->paths);
    g_hash_table_unref(edition->drawn);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Edition, edition_clear)

#define PLAN(edition, ...) g_ptr_array_add((edition)->paths, g_strdup_printf(__VA_ARGS__))

static struct stamp read_stamp(struct share *share)
{
    struct stamp stamp = {0};
    const char *name = NULL;
    AUTO_FD const int folder = share_enter_parent(share, STAMP_FILE, false, &name);
    g_autoptr(GBytes) bytes = folder < 0 ? NULL : folder_read_file(folder, name, TEXT_BYTES);
    if (bytes == NULL || g_bytes_get_size(bytes) == 0)
        return stamp;
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    if (g_strv_length(words) == 3) {
        stamp.entry = g_ascii_strtoll(words[0], NULL, 10);
        TEXT_SET(stamp.hash, words[1]);
        TEXT_SET(stamp.look, words[2]);
    }
    return stamp;
}

static bool write_stamp(struct share *share, const struct stamp *stamp, GError **error)
{
    g_autofree char *text =
        g_strdup_printf("%" G_GINT64_FORMAT " %s %s", stamp->entry, stamp->hash, stamp->look);
    return share_write(share, STAMP_FILE, text, strlen(text), error);
}

static void plan_statement(struct edition *edition, const struct faction *faction, int32_t block)
{
    PLAN(edition, PAGE_STATEMENT, faction->id, block);
    PLAN(edition, REPORT_STATEMENT, faction->id, block);
}

/* Within one turn, only the factions whose credits moved need theirs again. */
static void plan_statements(struct edition *edition, const struct state *state, int32_t first_turn,
                            GError **error)
{
    const bool all = edition->everything || first_turn < state->turn;
    bool moved[ACCOUNTS] = {false};
    const struct turn_view *view = all ? NULL : press_turn(&edition->press, state->turn, error);
    for (guint i = 0; view != NULL && i < view->entries->len; i++) {
        const struct entry *entry = view->entries->pdata[i];
        for (guint j = 0; entry->id > edition->seen.entry && j < entry->events->len; j++) {
            const struct event *event = EVENT_AT(entry->events, j);
            if (event->kind == EVENT_CREDITS_MOVED)
                moved[event->payer] = moved[event->payee] = true;
        }
    }
    for (int32_t block = page_block_of(first_turn); block <= state->turn; block += BLOCK_TURNS) {
        for (int32_t i = 0; i < state->setup->faction_count; i++) {
            if (all || moved[i])
                plan_statement(edition, &state->setup->factions[i], block);
        }
    }
}

static void plan_position(struct edition *edition, const struct state *state, int32_t first_turn,
                          GError **error)
{
    PLAN(edition, STATUS_FILE);
    PLAN(edition, PAGE_STYLESHEET);
    for (int32_t i = 0; i < state->battle_count; i++) {
        PLAN(edition, SHEET_BATTLE, state->battles[i].id);
        PLAN(edition, PAGE_BATTLE, state->battles[i].id);
    }
    plan_statements(edition, state, first_turn, error);
    for (int32_t turn = first_turn; turn <= state->turn; turn++) {
        PLAN(edition, REPORT_TEXT, turn);
        PLAN(edition, REPORT_BBCODE, turn);
        PLAN(edition, REPORT_MARKDOWN, turn);
        PLAN(edition, REPORT_BOARD, turn);
        PLAN(edition, PAGE_TURN, turn);
    }
    PLAN(edition, PAGE_INDEX);
}

static bool plan(struct edition *edition, GError **error)
{
    struct campaign *campaign = edition->press.campaign;
    struct store *store = campaign_read_begin(campaign, error);
    if (store == NULL)
        return false;
    const struct state *state = campaign_state(campaign);
    edition->next.entry = campaign_head(campaign);
    history_hash(store, edition->next.entry, edition->next.hash);
    char seen_hash[SHA256_HEX_BYTES];
    history_hash(store, edition->seen.entry, seen_hash);
    const struct changes changes = history_changes(store, edition->seen.entry);
    g_autoptr(GPtrArray) changed_battles = changes.battles;
    edition->everything |= changes.everything || !g_str_equal(seen_hash, edition->seen.hash);
    edition->position |= changes.position || edition->everything;

    g_ptr_array_set_size(edition->paths, 0);
    g_clear_pointer(&edition->press.turn, turn_view_free);
    for (guint i = 0; i < changed_battles->len; i++)
        PLAN(edition, PAGE_BATTLE, (const char *)changed_battles->pdata[i]);
    const int32_t first_turn = edition->everything ? history_first_turn(store) : changes.first_turn;
    if (edition->everything) {
        g_autoptr(GArray) battles = history_battles(store, first_turn, state->turn);
        for (guint i = 0; i < battles->len; i++)
            PLAN(edition, PAGE_BATTLE, g_array_index(battles, struct battle_record, i).id);
        PLAN(edition, PAGE_PLAYERS);
    }
    g_autoptr(GError) failure = NULL;
    if (edition->position)
        plan_position(edition, state, first_turn, &failure);
    if (campaign_read_end(campaign, &failure))
        return true;
    g_propagate_error(error, g_steal_pointer(&failure));
    return false;
}

/* Another layout, or another release, changes every page. */
static bool check_look(struct edition *edition, GError **error)
{
    edition->press.layout = publish_layout(edition->press.campaign, error);
    if (edition->press.layout == NULL)
        return false;
    const size_t territories =
        (size_t)campaign_state(edition->press.campaign)->setup->territory_count;
    g_autofree char *places =
        g_compute_checksum_for_data(G_CHECKSUM_MD5, (const guchar *)edition->press.layout->centres,
                                    territories * sizeof(struct point));
    TEXT_PRINT(edition->next.look, BWL_VERSION "-%s", places);
    if (edition->everything || g_str_equal(edition->next.look, edition->seen.look))
        return true;
    edition->everything = true;
    return plan(edition, error);
}

static bool print(struct edition *edition, const char *path, GError **error)
{
    if (!g_hash_table_add(edition->drawn, g_strdup(path)))
        return true;
    if (!edition->everything && g_str_has_suffix(path, ".rep") && share_has(edition->share, path))
        return true;
    g_autoptr(GError) failure = NULL;
    g_autoptr(GBytes) bytes = press_draw(&edition->press, path, &failure);
    if (bytes != NULL)
        return share_write(edition->share, path, g_bytes_get_data(bytes, NULL),
                           g_bytes_get_size(bytes), error);
    /* It has gone since the plan was made. Whoever wrote meanwhile publishes next. */
    if (error_status(failure) == STATUS_REFUSED)
        return true;
    g_propagate_error(error, g_steal_pointer(&failure));
    return false;
}

/* A file that cannot be written, such as a CSV that is open in a spreadsheet, holds up no other. */
static bool print_all(struct edition *edition, GError **error)
{
    enum {
        FAILURES_MAX = 8
    };
    int32_t failures = 0;
    for (guint i = 0; i < edition->paths->len && failures < FAILURES_MAX; i++)
        failures += !print(edition, edition->paths->pdata[i], failures == 0 ? error : NULL);
    GHashTableIter linked;
    gpointer path = NULL;
    g_hash_table_iter_init(&linked, edition->press.linked);
    while (failures < FAILURES_MAX && g_hash_table_iter_next(&linked, &path, NULL))
        failures += !print(edition, path, failures == 0 ? error : NULL);
    return failures == 0;
}

/* Removes what we once wrote there and have not drawn this time. People's own files stay. */
static bool sweep(struct edition *edition, const char *folder, GError **error)
{
    g_autoptr(GPtrArray) names = share_list(edition->share, folder);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        if (!g_hash_table_contains(edition->drawn, path) && press_knows(path) &&
            !share_remove(edition->share, path, error))
            return false;
    }
    return true;
}

bool publish(struct campaign *campaign, bool everything, GError **error)
{
    g_autoptr(Lock) lock = lock_take(campaign, LOCK_PAGES, error);
    if (lock == NULL)
        return false;
    g_auto(Edition) edition = {
        .press = {campaign, .linked = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)},
        .share = share_open(campaign, error),
        .paths = g_ptr_array_new_with_free_func(g_free),
        .drawn = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    if (edition.share == NULL)
        return false;
    edition.next = edition.seen = read_stamp(edition.share);
    edition.everything = everything;
    edition.position =
        !share_has(edition.share, PAGE_INDEX) || !share_has(edition.share, STATUS_FILE);
    if (!plan(&edition, error) || (edition.position && !check_look(&edition, error)))
        return false;
    /* When cut short, an edition that no new entry called for would not be taken up again. */
    const bool uncalled_for = edition.position && edition.next.entry == edition.seen.entry;
    if ((edition.everything || uncalled_for) && !share_remove(edition.share, STAMP_FILE, error))
        return false;
    return print_all(&edition, error) &&
           (!edition.position || sweep(&edition, SHEET_FOLDER, error)) &&
           (!edition.everything ||
            (sweep(&edition, PAGE_FOLDER, error) && sweep(&edition, REPORT_FOLDER, error))) &&
           write_stamp(edition.share, &edition.next, error);
}
