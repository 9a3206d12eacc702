#include "share/restore.h"

#include <inttypes.h>
#include <string.h>

#include "game/words.h"
#include "ledger/pending.h"
#include "ledger/queries.h"

/* How far the ledger had got when the share last saw it: its head, that entry's hash, and how
 * often its links had changed. */
#define SEEN_FILE ".ledger-seen"

struct comparison {
    char *present; /* what SEEN_FILE should say now */
    bool known;    /* the share has seen this very history */
    bool restored; /* it has seen more than the ledger holds */
    bool links_restored;
};

/* Within a read. */
static struct comparison compare(struct campaign *campaign, struct store *store, GBytes *seen)
{
    char hash[SHA256_HEX_BYTES];
    const int64_t links = memo_number(store, LINK_CHANGES_MEMO);
    history_hash(store, campaign_head(campaign), hash);
    struct comparison found = {.present = g_strdup_printf("%" PRId64 " %s %" PRId64,
                                                          campaign_head(campaign), hash, links)};
    g_autofree char *text =
        seen != NULL ? g_strndup(g_bytes_get_data(seen, NULL), g_bytes_get_size(seen)) : NULL;
    g_auto(GStrv) words = g_strsplit(text != NULL ? text : "", " ", -1);
    if (g_strv_length(words) != 3)
        return found;
    history_hash(store, g_ascii_strtoll(words[0], NULL, 10), hash);
    found.links_restored = g_ascii_strtoll(words[2], NULL, 10) > links;
    found.restored = !g_str_equal(hash, words[1]) || found.links_restored;
    found.known = !found.restored;
    return found;
}

/* The number in one of our names, or 0 for a file that somebody else put there. */
static int64_t number_in(const char *name, const char *pattern)
{
    g_auto(GStrv) parts = g_regex_split_simple(pattern, name, G_REGEX_RAW, 0);
    return g_strv_length(parts) > 1 ? g_ascii_strtoll(parts[1], NULL, 10) : 0;
}

struct sorting {
    struct store *store;
    struct share *share;
    bool stale; /* something was cleared that is now to be written again */
    int32_t lost;
};

static bool sort_replay(struct sorting *sorting, const char *path, const char *name, GError **error)
{
    const int64_t id = number_in(name, "^(?:T\\S+ - )?r(\\d{1,15}) - ");
    if (id == 0 || filings_has_path(sorting->store, id, path))
        return true;
    g_autoptr(GBytes) bytes = share_read(sorting->share, path, REPLAY_BYTES_MAX + 1);
    if (bytes == NULL)
        return true;
    char sha256[SHA256_HEX_BYTES];
    sha256_hex(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), sha256);
    struct replay_file file;
    if (history_replay_file(sorting->store, id, &file) &&
        (g_str_equal(file.sha256, sha256) ||
         (file.sha256[0] == '\0' && g_str_has_suffix(name, file.name)))) {
        sorting->stale |= file.kept;
        return !file.kept || share_remove(sorting->share, path, error);
    }
    /* By its content, so that a second restore cannot put another game under the same name. */
    g_autofree char *aside = g_strdup_printf(LOST_FOLDER "/%.8s %s", sha256, name);
    sorting->lost++;
    return share_move(sorting->share, path, aside) ||
           share_cannot_write(sorting->share, aside, error);
}

static bool sort_share(struct sorting *sorting, GError **error)
{
    for (const char *const *outcome = OUTCOME_CODES; *outcome != NULL; outcome++) {
        g_autofree char *folder = g_strconcat(SHARE_REPLAYS "/", *outcome, NULL);
        g_autoptr(GPtrArray) names = share_list(sorting->share, folder);
        for (guint i = 0; i < names->len; i++) {
            g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
            if (!sort_replay(sorting, path, names->pdata[i], error))
                return false;
        }
    }
    g_autoptr(GPtrArray) names = share_list(sorting->share, SHARE_RECEIPTS);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(SHARE_RECEIPTS, names->pdata[i], NULL);
        const int64_t id = number_in(names->pdata[i], " - r(\\d{1,15}) - [a-z]+\\.txt$");
        const bool stale = id != 0 && !filings_has_path(sorting->store, id, path);
        sorting->stale |= stale;
        if (stale && !share_remove(sorting->share, path, error))
            return false;
    }
    return true;
}

/* From the folder itself, since a crash may have cut a move short and the GM may delete files. */
static void list_lost(const struct sorting *sorting)
{
    g_autoptr(GPtrArray) listed = lost_files_list(sorting->store);
    for (guint i = 0; i < listed->len; i++)
        lost_files_set(sorting->store, listed->pdata[i], NULL);
    g_autoptr(GPtrArray) names = share_list(sorting->share, LOST_FOLDER);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(LOST_FOLDER, names->pdata[i], NULL);
        g_autoptr(GBytes) bytes = share_read(sorting->share, path, REPLAY_BYTES_MAX + 1);
        char sha256[SHA256_HEX_BYTES];
        if (bytes == NULL || !g_utf8_validate(path, -1, NULL))
            continue;
        sha256_hex(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), sha256);
        lost_files_set(sorting->store, path, sha256);
    }
}

static bool reconcile(struct campaign *campaign, struct share *share,
                      const struct comparison *found, const char **warning, GError **error)
{
    struct sorting sorting = {campaign_aside_begin(campaign, error), .share = share};
    if (sorting.store == NULL)
        return false;
    const bool sorted = found->known || sort_share(&sorting, error);
    list_lost(&sorting);
    if (sorting.stale || found->restored)
        filings_redo(sorting.store);
    g_autofree char *turn = g_strdup_printf("%d", campaign_state(campaign)->turn);
    if (found->restored)
        memo_set_number(sorting.store, RESTORED_AT_MEMO, campaign_now(campaign));
    if (found->links_restored)
        memo_write(sorting.store, LINKS_RESTORED_MEMO, turn);
    if (!campaign_aside_end(campaign, sorted, error))
        return false;
    if (warning != NULL && (sorting.lost > 0 || found->links_restored))
        *warning =
            _("The ledger is older than the shared folder, as after restoring a backup. The review "
              "says which replays it lacks, and what became of the sign-in links.");
    return true;
}

bool restore_check(struct campaign *campaign, struct share *share, const char **warning,
                   GError **error)
{
    g_autoptr(GBytes) seen = share_read(share, SEEN_FILE, TEXT_BYTES);
    struct store *store = campaign_read_begin(campaign, error);
    if (store == NULL)
        return false;
    const struct comparison found = compare(campaign, store, seen);
    g_autofree char *present = found.present;
    g_autoptr(GPtrArray) lost = lost_files_list(store);
    bool all_there = true;
    for (guint i = 0; i < lost->len; i++)
        all_there &= share_has(share, lost->pdata[i]);
    return campaign_read_end(campaign, error) &&
           ((found.known && all_there) || reconcile(campaign, share, &found, warning, error)) &&
           share_write(share, SEEN_FILE, present, strlen(present), error);
}
