/* Bringing a ledger of an older format up to date. */
#include "ledger/handle.h"
#include "replay/replay.h"
#include "store/history.h"
#include "store/replay_files.h"

/* Format 1 did not record when a game began. The facts themselves are cached when first needed. */
static void date_games(struct store *store)
{
    g_autoptr(GArray) copies = copies_all(store);
    for (guint i = 0; i < copies->len; i++) {
        const int64_t id = g_array_index(copies, int64_t, i);
        g_autoptr(GBytes) bytes = history_replay_file_bytes(store, id);
        g_autoptr(Replay) replay =
            bytes != NULL ? replay_parse_alone(bytes, REPLAY_DEFAULT_ENCODING, NULL) : NULL;
        if (replay != NULL)
            replay_files_set_start(store, id, replay->start_time);
    }
}

bool ledger_migrate(const char *folder, struct store *store, GError **error)
{
    if (store_format(store) == LEDGER_FORMAT)
        return true;
    store_begin(store, ACCESS_WRITE);
    /* Another program may have done it while this one waited for the lock. */
    const int32_t format = store_format(store);
    if (format == LEDGER_FORMAT || store_failed(store))
        return store_end(store, false, error);
    g_autofree char *name = g_strdup_printf("format-%d.db", format);
    const bool backed_up = backup_as(folder, name, error);
    if (backed_up) {
        store_migrate(store);
        date_games(store);
        store_refold(store);
    }
    return store_end(store, backed_up, error) && backed_up;
}
