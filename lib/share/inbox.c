#include "share/inbox.h"

#include <string.h>

#include "base/text.h"
#include "ledger/queries.h"
#include "share/claim.h"
#include "share/filing.h"
#include "share/layout.h"
#include "share/lock.h"
#include "share/restore.h"

enum {
    /* The kernel announces a close just before it lets go of the file, so we look again. */
    WRITER_POLL_MIN_MS = 2,
    WRITER_POLL_MAX_MS = 1000,
    LOCK_RETRY_MS = 20,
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
    GPtrArray *queue; /* of struct dropped_file; NULL between scans */
    guint next;
    struct claim *zip; /* the one that is being read, over several steps if need be */
    int64_t due_ms;    /* when to scan again */
    int64_t quiet_ms;  /* from then on, no more of a folder is expected */
};

/* What one step works with. */
struct round {
    struct inbox *inbox;
    struct share *share;
    struct folders settings;
    int64_t now_ms;
    int32_t files_read;
    int64_t bytes_read;
    GPtrArray *claims;   /* taken, and to clear away once the ledger has them */
    GPtrArray *unpacked; /* owns the files that came out of zips */
    GPtrArray *batch;    /* all that goes to the ledger */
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
    claim_free(inbox->zip);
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

static bool is_in_folder(const struct dropped_file *dropped)
{
    return !dropped->claimed && strchr(dropped->path, '/') != strrchr(dropped->path, '/');
}

static void expect_more(const struct round *round, const struct dropped_file *dropped)
{
    if (dropped->in_bulk && !round->inbox->hurried)
        round->inbox->quiet_ms = round->now_ms + INBOX_MOMENT_MS;
}

static void note_seen(const struct round *round, struct dropped_file *dropped)
{
    struct inbox *inbox = round->inbox;
    /* A folder that is copied slowly shows one file at a time. */
    dropped->in_bulk |= is_in_folder(dropped) && round->now_ms < inbox->quiet_ms;
    struct lingering *file = g_hash_table_lookup(inbox->lingering, dropped->path);
    if (file == NULL || !stamp_equal(&file->stamp, &dropped->stamp)) {
        file = g_new0(struct lingering, 1);
        file->stamp = dropped->stamp;
        expect_more(round, dropped);
        /* A command has watched nothing, and can only go by the file's own date. */
        file->since_ms = inbox->hurried ? dropped->stamp.changed_ns / 1000000 : round->now_ms;
        g_hash_table_insert(inbox->lingering, g_strdup(dropped->path), file);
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
        note_seen(round, scan->files->pdata[i]);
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

static void clear_away(const struct round *round, struct claim *claim)
{
    struct inbox *inbox = round->inbox;
    struct lingering *file = g_hash_table_lookup(inbox->lingering, claim->dropped->path);
    claim_clear_away(round->share, claim);
    if (claim->look_again)
        come_back_at(inbox, round->now_ms);
    if (claim->stuck != 0) {
        file->stuck = true;
        file->keep_at = g_steal_pointer(&claim->keep_at);
        warn_once(inbox, file,
                  _("%s has been judged but cannot be removed: %s. It will not count twice. Let "
                    "bwledger write to its folder, or delete it."),
                  claim->dropped->path, g_strerror(claim->stuck));
    } else if (claim->wait == WAIT_FOR_ACCESS) {
        postpone(inbox, file, round->now_ms + round->settings.rescan_ms);
    } else {
        g_hash_table_remove(inbox->lingering, claim->dropped->path);
    }
}

/* Takes `taken`. */
static void take(struct round *round, struct claim *taken)
{
    g_autoptr(Claim) claim = taken;
    if (!claim_take(round->share, claim)) {
        if (claim->look_again)
            come_back_at(round->inbox, round->now_ms);
    } else if (claim->archive != NULL) {
        round->inbox->zip = g_steal_pointer(&claim);
    } else {
        expect_more(round, claim->dropped);
        if (!claim->is_leftover)
            g_ptr_array_add(round->batch, claim->incoming);
        g_ptr_array_add(round->claims, g_steal_pointer(&claim));
    }
}

static void consider(struct round *round, const struct dropped_file *dropped)
{
    struct inbox *inbox = round->inbox;
    struct lingering *file = g_hash_table_lookup(inbox->lingering, dropped->path);
    if (file->due_ms > round->now_ms) {
        come_back_at(inbox, file->due_ms);
        return;
    }
    if (file->stuck) {
        claim_clear_stuck(round->share, dropped, file->keep_at);
        return;
    }
    const int64_t still_ms = round->now_ms - file->since_ms;
    const bool has_writer = claim_has_writer(round->share, dropped);
    if (has_writer && !inbox->hurried && still_ms < round->settings.patience_ms) {
        come_back_at(inbox,
                     round->now_ms + CLAMP(still_ms, WRITER_POLL_MIN_MS, WRITER_POLL_MAX_MS));
        return;
    }
    g_autoptr(Claim) claim =
        claim_read(round->share, campaign_state(inbox->campaign)->setup, dropped);
    if (claim == NULL) {
        come_back_at(inbox, round->now_ms + WRITER_POLL_MIN_MS);
        return;
    }
    round->files_read++;
    round->bytes_read += claim->archive == NULL ? dropped->stamp.size : 0;
    if (claim->wait == WAIT_FOR_ACCESS) {
        g_autofree char *why = message_words(&claim->incoming->fault.message);
        warn_once(inbox, file, "%s: %s", dropped->path, why);
    }
    const bool verifies = claim->incoming != NULL && claim->incoming->replay != NULL;
    const bool may_be_first = claim->wait == WAIT_NOT && is_in_folder(dropped) && !dropped->in_bulk;
    const int64_t needed_ms =
        stillness_ms(round, may_be_first ? WAIT_A_MOMENT : claim->wait, has_writer && !verifies);
    if (needed_ms == 0 || still_ms >= needed_ms) {
        take(round, g_steal_pointer(&claim));
        return;
    }
    if (inbox->hurried)
        warn_once(inbox, file, _("%s is left for now: it has not fully arrived."), dropped->path);
    /* Access can come back without the file changing. */
    postpone(inbox, file,
             claim->wait == WAIT_FOR_ACCESS ? round->now_ms + round->settings.rescan_ms
                                            : file->since_ms + needed_ms);
}

static void unpack_one(struct round *round)
{
    struct inbox *inbox = round->inbox;
    struct incoming_file *incoming =
        claim_unpack(inbox->zip, campaign_state(inbox->campaign)->setup);
    if (incoming == NULL) {
        g_ptr_array_add(round->claims, g_steal_pointer(&inbox->zip));
        return;
    }
    round->files_read++;
    round->bytes_read += incoming->file.size;
    g_ptr_array_add(round->unpacked, incoming);
    g_ptr_array_add(round->batch, incoming);
}

static bool receive(const struct round *round, bool more_to_read, GError **error)
{
    struct inbox *inbox = round->inbox;
    if (round->batch->len == 0) {
        struct store *store = campaign_read_begin(inbox->campaign, error);
        const bool waiting = store != NULL && replay_files_any_held_for(store, REASON_MORE_TO_READ);
        if (store == NULL || !campaign_read_end(inbox->campaign, error))
            return false;
        if (!waiting || more_to_read)
            return true;
    }
    g_autoptr(Effects) effects = campaign_receive_all(
        inbox->campaign, &(struct request){.actor = "folder"}, round->batch, more_to_read, error);
    for (guint i = 0; effects != NULL && i < effects->files->len; i++)
        inbox->listener.judged(REPLAY_FILE_AT(effects->files, i), inbox->listener.context);
    return effects != NULL;
}

static bool check_restore(struct inbox *inbox, struct share *share, GError **error)
{
    const char *warning = NULL;
    g_autoptr(Lock) lock = lock_take(inbox->campaign, LOCK_FILING, error);
    const bool checked = lock != NULL && restore_check(inbox->campaign, share, &warning, error);
    if (warning != NULL)
        inbox->listener.warned(warning, inbox->listener.context);
    return checked;
}

static bool take_batch(struct inbox *inbox, struct share *share, int64_t now_ms, GError **error)
{
    g_autoptr(GPtrArray) claims = g_ptr_array_new_with_free_func((GDestroyNotify)claim_free);
    g_autoptr(GPtrArray) unpacked = g_ptr_array_new_with_free_func((GDestroyNotify)incoming_free);
    g_autoptr(GPtrArray) batch = g_ptr_array_new();
    struct round round = {inbox,
                          share,
                          campaign_state(inbox->campaign)->setup->folders,
                          now_ms,
                          .claims = claims,
                          .unpacked = unpacked,
                          .batch = batch};
    if (inbox->queue == NULL && !(check_restore(inbox, share, error) && begin_scan(&round, error)))
        return false;
    bool left = true;
    while ((left = inbox->zip != NULL || inbox->next < inbox->queue->len) &&
           round.files_read < BATCH_FILES && round.bytes_read < BATCH_BYTES) {
        if (inbox->zip != NULL)
            unpack_one(&round);
        else
            consider(&round, inbox->queue->pdata[inbox->next++]);
    }
    const bool ok = receive(&round, left || now_ms < inbox->quiet_ms, error);
    for (guint i = 0; ok && i < claims->len; i++)
        clear_away(&round, claims->pdata[i]);
    if (!ok || !left) {
        g_clear_pointer(&inbox->zip, claim_free);
        g_clear_pointer(&inbox->queue, g_ptr_array_unref);
    }
    /* What came during a long queue announced itself to steps that did not scan. */
    if (inbox->queue != NULL || now_ms < inbox->quiet_ms)
        come_back_at(inbox, inbox->queue != NULL ? now_ms : inbox->quiet_ms);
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
