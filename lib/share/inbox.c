#include "share/inbox.h"

#include "base/text.h"
#include "share/claim.h"
#include "share/filing.h"
#include "share/layout.h"
#include "share/lock.h"

enum {
    /* The kernel announces a close just before it lets go of the file, so we look again. */
    WRITER_POLL_MIN_MS = 2,
    WRITER_POLL_MAX_MS = 1000,
    LOCK_RETRY_MS = 20,
    /* Ends a batch of large files early, to keep receipts and signals prompt. */
    BATCH_BYTES = 16 * 1024 * 1024,
};

/* A file that was seen and is still there. It is not read again before it changes or is due. */
struct lingering {
    struct stamp stamp;
    int64_t since_ms;
    int64_t due_ms;
    uint32_t scan; /* the last one that saw it */
    bool warned;
    bool stuck;
    char *keep_at;
};

struct inbox {
    struct campaign *campaign;
    struct inbox_listener listener;
    bool hurried;
    GHashTable *lingering; /* by path */
    GHashTable *warnings;  /* of the last scan */
    GPtrArray *folders;
    uint32_t scan_count;
    GPtrArray *queue; /* of struct sighting; NULL between scans */
    guint next;
    int64_t due_ms; /* when to scan again */
};

/* What one step works with. */
struct round {
    struct inbox *inbox;
    struct share *share;
    struct folders settings;
    int64_t now_ms;
    int32_t files_read;
    int64_t bytes_read;
};

static void lingering_free(void *data)
{
    struct lingering *file = data;
    g_free(file->keep_at);
    g_free(file);
}

struct inbox *inbox_new(struct campaign *campaign, struct inbox_listener listener)
{
    struct inbox *inbox = g_new0(struct inbox, 1);
    inbox->campaign = campaign;
    inbox->listener = listener;
    inbox->lingering = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, lingering_free);
    inbox->warnings = g_hash_table_new(g_str_hash, g_str_equal);
    inbox->folders = g_ptr_array_new();
    return inbox;
}

void inbox_free(struct inbox *inbox)
{
    if (inbox == NULL)
        return;
    g_hash_table_unref(inbox->lingering);
    g_hash_table_unref(inbox->warnings);
    g_ptr_array_unref(inbox->folders);
    g_clear_pointer(&inbox->queue, g_ptr_array_unref);
    g_free(inbox);
}

const GPtrArray *inbox_folders(const struct inbox *inbox)
{
    return inbox->folders;
}

static void report_new_warnings(struct inbox *inbox, const GPtrArray *warnings)
{
    g_autoptr(GHashTable) said = inbox->warnings;
    inbox->warnings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < warnings->len; i++) {
        g_hash_table_add(inbox->warnings, g_strdup(warnings->pdata[i]));
        if (!g_hash_table_contains(said, warnings->pdata[i]))
            inbox->listener.warned(warnings->pdata[i], inbox->listener.context);
    }
}

static void note_sighting(const struct round *round, const struct sighting *sighting)
{
    struct inbox *inbox = round->inbox;
    struct lingering *file = g_hash_table_lookup(inbox->lingering, sighting->path);
    if (file == NULL || !stamp_equal(&file->stamp, &sighting->stamp)) {
        file = g_new0(struct lingering, 1);
        file->stamp = sighting->stamp;
        /* A command has watched nothing, and can only go by the file's own date. */
        file->since_ms = inbox->hurried ? sighting->stamp.changed_ns / 1000000 : round->now_ms;
        g_hash_table_insert(inbox->lingering, g_strdup(sighting->path), file);
    }
    file->scan = inbox->scan_count;
}

static gboolean is_gone(G_GNUC_UNUSED void *path, void *file, void *inbox)
{
    return ((const struct lingering *)file)->scan != ((const struct inbox *)inbox)->scan_count;
}

static bool begin_scan(const struct round *round, GError **error)
{
    struct inbox *inbox = round->inbox;
    g_autoptr(Scan) scan = scan_share(round->share, error);
    if (scan == NULL)
        return false;
    report_new_warnings(inbox, scan->warnings);
    g_ptr_array_unref(inbox->folders);
    inbox->folders = g_ptr_array_ref(scan->folders);
    inbox->scan_count++;
    for (guint i = 0; i < scan->files->len; i++)
        note_sighting(round, scan->files->pdata[i]);
    g_hash_table_foreach_remove(inbox->lingering, is_gone, inbox);
    inbox->queue = g_ptr_array_ref(scan->files);
    inbox->next = 0;
    inbox->due_ms = round->now_ms + round->settings.rescan_ms;
    return true;
}

static void come_back_at(struct inbox *inbox, int64_t due_ms)
{
    inbox->due_ms = MIN(inbox->due_ms, due_ms);
}

static void postpone(struct inbox *inbox, struct lingering *file, int64_t due_ms)
{
    file->due_ms = due_ms;
    come_back_at(inbox, due_ms);
}

G_GNUC_PRINTF(3, 4)
static void warn_once(const struct inbox *inbox, struct lingering *file, const char *format, ...)
{
    if (file->warned)
        return;
    file->warned = true;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *line = text_line(text);
    inbox->listener.warned(line, inbox->listener.context);
}

/* How long it must have lain unchanged. */
static int64_t stillness_ms(const struct round *round, enum wait wait, bool has_writer)
{
    if (wait == WAIT_FOR_REST || wait == WAIT_FOR_ACCESS || has_writer)
        return round->settings.patience_ms;
    if (wait == WAIT_NOT || round->inbox->hurried)
        return 0;
    return MIN(INBOX_MOMENT_MS, round->settings.patience_ms);
}

static bool hand_over(const struct round *round, const struct parcel *parcel,
                      struct lingering *file, GError **error)
{
    struct inbox *inbox = round->inbox;
    struct handover handover;
    if (!claim_hand_over(inbox->campaign, round->share, parcel, &handover, error))
        return false;
    g_autoptr(Effects) effects = handover.effects;
    for (guint i = 0; effects != NULL && i < effects->files->len; i++)
        inbox->listener.judged(&g_array_index(effects->files, struct replay_file, i),
                               inbox->listener.context);
    if (handover.look_again)
        come_back_at(inbox, round->now_ms);
    if (handover.stuck != 0) {
        file->stuck = true;
        file->keep_at = handover.keep_at;
        warn_once(inbox, file,
                  _("%s has been judged but cannot be removed: %s. It will not count twice. Let "
                    "bwledger write to its folder, or delete it."),
                  parcel->sighting->path, g_strerror(handover.stuck));
    } else if (parcel->wait == WAIT_FOR_ACCESS) {
        postpone(inbox, file, round->now_ms + round->settings.rescan_ms);
    } else {
        g_hash_table_remove(inbox->lingering, parcel->sighting->path);
    }
    return true;
}

static bool consider(struct round *round, const struct sighting *sighting, GError **error)
{
    struct inbox *inbox = round->inbox;
    struct lingering *file = g_hash_table_lookup(inbox->lingering, sighting->path);
    if (file->due_ms > round->now_ms) {
        come_back_at(inbox, file->due_ms);
        return true;
    }
    if (file->stuck) {
        claim_clear(round->share, sighting, file->keep_at);
        return true;
    }
    const int64_t still_ms = round->now_ms - file->since_ms;
    const bool has_writer = claim_has_writer(round->share, sighting);
    if (has_writer && !inbox->hurried && still_ms < round->settings.patience_ms) {
        come_back_at(inbox,
                     round->now_ms + CLAMP(still_ms, WRITER_POLL_MIN_MS, WRITER_POLL_MAX_MS));
        return true;
    }
    g_autoptr(Parcel) parcel =
        parcel_read(round->share, campaign_state(inbox->campaign)->setup, sighting);
    if (parcel == NULL) {
        come_back_at(inbox, round->now_ms + WRITER_POLL_MIN_MS);
        return true;
    }
    round->files_read++;
    round->bytes_read += sighting->stamp.size;
    if (parcel->wait == WAIT_FOR_ACCESS)
        warn_once(inbox, file, "%s: %s", sighting->path, parcel->delivery->fault->message);
    const int64_t needed_ms =
        stillness_ms(round, parcel->wait, has_writer && parcel->delivery->replay == NULL);
    if (needed_ms == 0 || still_ms >= needed_ms)
        return hand_over(round, parcel, file, error);
    if (inbox->hurried)
        warn_once(inbox, file, _("%s is left for now: it has not fully arrived."), sighting->path);
    /* Access can come back without the file changing. */
    postpone(inbox, file,
             parcel->wait == WAIT_FOR_ACCESS ? round->now_ms + round->settings.rescan_ms
                                             : file->since_ms + needed_ms);
    return true;
}

static bool take_batch(struct inbox *inbox, struct share *share, int64_t now_ms, GError **error)
{
    struct round round = {.inbox = inbox,
                          .share = share,
                          .settings = campaign_state(inbox->campaign)->setup->folders,
                          .now_ms = now_ms};
    if (inbox->queue == NULL && !begin_scan(&round, error))
        return false;
    bool ok = true;
    while (ok && inbox->next < inbox->queue->len && round.files_read < FILING_BATCH &&
           round.bytes_read < BATCH_BYTES)
        ok = consider(&round, inbox->queue->pdata[inbox->next++], error);
    if (!ok || inbox->next == inbox->queue->len)
        g_clear_pointer(&inbox->queue, g_ptr_array_unref);
    /* What came during a long queue announced itself to steps that did not scan. */
    if (inbox->queue != NULL)
        come_back_at(inbox, now_ms);
    return ok;
}

int64_t inbox_step(struct inbox *inbox, int64_t now_ms, GError **error)
{
    g_autoptr(GError) locked = NULL;
    g_autoptr(Lock) lock = lock_try(inbox->campaign, LOCK_INBOX, &locked);
    if (error_status(locked) == STATUS_WAITING)
        return LOCK_RETRY_MS;
    if (lock == NULL) {
        g_propagate_error(error, g_steal_pointer(&locked));
        return -1;
    }
    g_autoptr(Share) share = layout_open(inbox->campaign, error);
    if (share == NULL)
        return -1;
    const bool taken = take_batch(inbox, share, now_ms, error);
    g_clear_pointer(&lock, lock_release);
    bool more = false;
    if (!filing_step(inbox->campaign, share, &more, taken ? error : NULL) || !taken)
        return -1;
    return more ? 0 : MAX(0, inbox->due_ms - now_ms);
}

bool inbox_drain(struct inbox *inbox, GError **error)
{
    inbox->hurried = true;
    g_autoptr(Share) share = layout_open(inbox->campaign, error);
    if (share == NULL)
        return false;
    /* The second scan finds what was written over, or finished, during the first. */
    for (int32_t scans = 0; scans < 2; scans += inbox->queue == NULL) {
        if (!take_batch(inbox, share, g_get_real_time() / 1000, error))
            return false;
    }
    return true;
}
