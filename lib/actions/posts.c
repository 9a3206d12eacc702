/* `posts`: what topic pages and threads hold, with no campaign. */
#include "text/posts.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>

#include "actions/call.h"
#include "base/descriptor.h"
#include "base/times.h"
#include "base/when.h"
#include "message/sentences/forum.h"
#include "json/posts.h"

/* They go beside the answer, which in JSON has room for posts alone. */
static void warn_of_notes(struct call *call, const GPtrArray *threads)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    for (guint i = 0; i < threads->len; i++) {
        const GArray *notes = ((const struct thread *)threads->pdata[i])->notes;
        for (guint j = 0; j < notes->len; j++) {
            g_autofree char *words = message_words(&g_array_index(notes, struct message, j));
            g_string_append_printf(lines, "%s%s", lines->len > 0 ? "\n" : "", words);
        }
    }
    if (lines->len > 0)
        error_set(&call->warning, STATUS_DONE, "%s", lines->str);
}

/* A `saved_at` of 0 becomes the file's own date. */
static struct thread *read_thread(struct thread_file file, GError **error)
{
    AUTO_FD const int descriptor = open(file.name, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    g_autoptr(GBytes) bytes = fd_read(descriptor, THREAD_BYTES_MAX + 1);
    struct stat status;
    if (bytes == NULL || fstat(descriptor, &status) != 0) {
        REFUSE(error, MSG_THREAD_UNREADABLE, file.name, g_strerror(errno));
        return NULL;
    }
    file.bytes = bytes;
    file.saved_at = file.saved_at != 0 ? file.saved_at : status.st_mtime;
    return thread_read(&file, error);
}

bool run_posts(struct call *call, const struct argument *arguments, GError **error)
{
    g_autoptr(GTimeZone) local = g_time_zone_new_local();
    const char *zone = argument_text(arguments, "timezone");
    if (zone != NULL && !when_zone_exists(zone))
        return FAIL(error, STATUS_USAGE, MSG_NOT_A_TIME_ZONE, zone);
    struct thread_file file = {.zone = zone != NULL ? zone : g_time_zone_get_identifier(local),
                               .encoding = call->request.encoding};
    const char *saved_at = argument_text(arguments, "saved-at");
    if (saved_at != NULL && !date_time_parse(saved_at, file.zone, &file.saved_at, error))
        return false;
    g_autoptr(GPtrArray) threads = g_ptr_array_new_with_free_func((GDestroyNotify)thread_free);
    for (const struct argument *path = argument(arguments, "file"); path->given;
         path = argument(path + 1, "file")) {
        file.name = path->text;
        struct thread *thread = read_thread(file, error);
        if (thread == NULL)
            return false;
        g_ptr_array_add(threads, thread);
    }
    g_autoptr(GPtrArray) posts = threads_merge(threads);
    for (guint i = 0; call->json && i < posts->len; i++)
        answer_json(call, post_json(posts->pdata[i]));
    if (!call->json)
        posts_describe(call->document, posts, file.zone);
    warn_of_notes(call, threads);
    return true;
}
