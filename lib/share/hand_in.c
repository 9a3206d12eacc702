#include "share/hand_in.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "base/descriptor.h"
#include "message/sentences/files.h"
#include "share/archive.h"
#include "share/lock.h"
#include "share/names.h"
#include "share/scan.h"

struct handing {
    struct campaign *campaign;
    struct request request; /* with no token: each file has its own */
    const char *token;
    struct sender sender;
    time_t cpu_limit_s;
    bool cut_short;
    GPtrArray *batch;
    int64_t batch_bytes;
    int32_t count;
    struct effects *effects; /* of all batches so far */
    struct lock *lock;
    GError *error;
};

/* A later game or copy may have settled a file of an earlier batch. */
static void update_known(GArray *known, const struct replay_file *changed)
{
    for (guint i = known->len; i-- > 0 && REPLAY_FILE_AT(known, i)->id >= changed->id;) {
        if (REPLAY_FILE_AT(known, i)->id == changed->id)
            *REPLAY_FILE_AT(known, i) = *changed;
    }
}

static void receive_batch(struct handing *handing, bool more_to_read)
{
    more_to_read &= !handing->request.dry_run;
    /* Or the daemon, with nothing more to read, would judge the games that wait for the rest. */
    if (more_to_read && handing->lock == NULL)
        handing->lock = lock_take(handing->campaign, LOCK_INBOX, &handing->error);
    if (handing->error != NULL)
        return;
    g_autoptr(Effects) effects = campaign_receive_all(
        handing->campaign, &handing->request, handing->batch, more_to_read, &handing->error);
    if (effects == NULL)
        return;
    g_autoptr(GArray) changed = effects->files;
    effects->files = g_array_new(FALSE, FALSE, sizeof(struct replay_file));
    if (handing->effects == NULL) {
        handing->effects = g_steal_pointer(&effects);
    } else {
        g_ptr_array_extend_and_steal(handing->effects->entries, effects->entries);
        effects->entries = entries_new();
        state_free(handing->effects->after);
        handing->effects->after = g_steal_pointer(&effects->after);
    }
    for (guint i = 0; i < changed->len && !handing->request.dry_run; i++)
        update_known(handing->effects->files, REPLAY_FILE_AT(changed, i));
    for (guint i = 0; i < handing->batch->len; i++)
        g_array_append_vals(handing->effects->files,
                            &((struct incoming_file *)handing->batch->pdata[i])->file, 1);
    g_ptr_array_set_size(handing->batch, 0);
    handing->batch_bytes = 0;
}

static void add(struct handing *handing, struct incoming_file *incoming)
{
    if (handing->batch->len >= BATCH_FILES || handing->batch_bytes >= BATCH_BYTES)
        receive_batch(handing, true);
    incoming->file.uploader = handing->sender.faction;
    if (handing->token != NULL)
        incoming->token = g_strdup_printf("%s:%d", handing->token, handing->count);
    handing->count++;
    handing->batch_bytes += incoming->file.size;
    g_ptr_array_add(handing->batch, incoming);
}

static time_t thread_cpu_s(void)
{
    struct timespec used = {0};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return used.tv_sec;
}

/* Takes `incoming`. Sizes do not bound the work: a small replay may decode to 128 MiB. */
static void add_within_limits(struct handing *handing, struct incoming_file *incoming)
{
    handing->cut_short = handing->sender.is_limited && (handing->count >= UPLOAD_FILES_MAX ||
                                                        thread_cpu_s() > handing->cpu_limit_s);
    if (handing->cut_short) {
        g_autoptr(IncomingFile) left_out = incoming;
        incoming = incoming_refused(left_out->file.name, left_out->file.size, REASON_TOO_LARGE,
                                    MESSAGE(MSG_UPLOAD_CUT_SHORT));
    }
    add(handing, incoming);
}

static bool goes_on(const struct handing *handing)
{
    return handing->error == NULL && !handing->cut_short;
}

static const struct setup *setup_of(const struct handing *handing)
{
    return campaign_state(handing->campaign)->setup;
}

/* Takes `file`. */
static void add_zip(struct handing *handing, FILE *file, const char *name)
{
    struct incoming_file *incoming = NULL;
    g_autoptr(Archive) archive = archive_open(file, name, &incoming);
    if (archive == NULL)
        add_within_limits(handing, incoming);
    while (archive != NULL && goes_on(handing) &&
           (incoming = archive_next(archive, setup_of(handing), NULL)) != NULL)
        add_within_limits(handing, incoming);
}

static void add_bytes(struct handing *handing, GBytes *bytes, const char *name)
{
    const size_t size = g_bytes_get_size(bytes);
    FILE *file = size > 0 ? fmemopen((void *)g_bytes_get_data(bytes, NULL), size, "rb") : NULL;
    if (file != NULL && archive_is_zip(file))
        add_zip(handing, g_steal_pointer(&file), name);
    else
        add_within_limits(handing, incoming_new(setup_of(handing), name, bytes));
    g_clear_pointer(&file, fclose);
}

static void add_path(struct handing *handing, const char *path, const char *shown,
                     const char *bundle, int32_t depth);

static void add_folder(struct handing *handing, GDir *folder, const char *path, const char *bundle,
                       int32_t depth)
{
    g_autoptr(GSList) names = NULL;
    for (const char *name; (name = g_dir_read_name(folder)) != NULL;)
        names = name_is_ignored(name) ? names
                                      : g_slist_prepend(names, g_build_filename(path, name, NULL));
    names = g_slist_sort(names, (GCompareFunc)strcmp);
    for (const GSList *name = names; name != NULL; name = name->next) {
        g_autofree char *inner = name->data;
        if (handing->error == NULL && !g_file_test(inner, G_FILE_TEST_IS_SYMLINK))
            add_path(handing, inner, inner, bundle, depth + 1);
    }
}

/* `shown` is its path as its owner knows it. `bundle` names the folder that it lies in, or is
 * empty. */
static void add_path(struct handing *handing, const char *path, const char *shown,
                     const char *bundle, int32_t depth)
{
    g_autofree char *name = g_path_get_basename(shown);
    g_autoptr(GDir) folder = depth <= DROP_DEPTH_MAX ? g_dir_open(path, 0, NULL) : NULL;
    if (folder != NULL) {
        const int32_t before = handing->count;
        add_folder(handing, folder, path, depth == 0 ? name : bundle, depth);
        if (depth == 0 && handing->count == before)
            add(handing, incoming_refused(name, 0, REASON_UNREADABLE, MESSAGE(MSG_FOLDER_EMPTY)));
        return;
    }
    struct stat status = {0};
    const bool is_special = stat(path, &status) == 0 && !S_ISREG(status.st_mode);
    FILE *file = is_special ? NULL : fopen(path, "rbe");
    if (file != NULL && archive_is_zip(file)) {
        add_zip(handing, file, name);
        return;
    }
    AUTO_FD const int descriptor = is_special ? -1 : open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    g_autoptr(GBytes) bytes = fd_read(descriptor, REPLAY_BYTES_MAX + 1);
    struct incoming_file *incoming =
        bytes != NULL
            ? incoming_new(setup_of(handing), name, bytes)
            : incoming_refused(name, 0, REASON_UNREADABLE,
                               is_special ? MESSAGE(MSG_SPECIAL_FILE)
                                          : MESSAGE(MSG_PATH_UNREADABLE, g_strerror(errno)));
    g_clear_pointer(&file, fclose);
    incoming->file.size = status.st_size;
    incoming_set_bundle(incoming, bundle);
    add(handing, incoming);
}

struct effects *hand_in(struct campaign *campaign, const struct request *request,
                        const struct argument *files, struct sender sender,
                        const struct progress *progress, GError **error)
{
    g_autoptr(GPtrArray) batch = g_ptr_array_new_with_free_func((GDestroyNotify)incoming_free);
    struct handing handing = {
        campaign,      *request, request->token, sender, thread_cpu_s() + UPLOAD_CPU_S_MAX,
        .batch = batch};
    handing.request.token = NULL;
    /* A replay says for itself which battle it is for, however old the page that sent it is. */
    handing.request.as_of = NULL;
    int total = 0;
    int done = 0;
    for (const struct argument *file = argument(files, "file"); file->given;
         file = argument(file + 1, "file"))
        total++;
    for (const struct argument *file = argument(files, "file"); file->given && goes_on(&handing);
         file = argument(file + 1, "file")) {
        if (file->bytes != NULL)
            add_bytes(&handing, file->bytes, file->text);
        else
            add_path(&handing, file->path != NULL ? file->path : file->text, file->text, "", 0);
        if (progress != NULL)
            progress->show(progress->context, handing.error == NULL ? ++done : total, total);
    }
    receive_batch(&handing, false);
    lock_release(handing.lock);
    if (handing.error == NULL)
        return handing.effects;
    effects_free(handing.effects);
    g_propagate_error(error, handing.error);
    return NULL;
}
