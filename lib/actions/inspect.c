/* `inspect`: files are read on every core, and printed in the order given. */
#include "text/inspect.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>

#include "actions/call.h"
#include "base/descriptor.h"
#include "json/inspect.h"

enum {
    /* How far the readers may run ahead of the printing. */
    JOBS_AHEAD_MAX = 256
};

struct job {
    const char *path;
    bool failed;
    json_t *json; /* one of these two */
    struct document *document;
    GAsyncQueue *finished;
};

/* A regular file's bytes, cut one past REPLAY_BYTES_MAX. Anything else is left unopened. */
static GBytes *read_replay_file(const char *path, GError **error)
{
    struct stat status;
    GBytes *bytes = NULL;
    if (stat(path, &status) == 0) {
        if (!S_ISREG(status.st_mode)) {
            g_set_error_literal(error, REPLAY_ERROR, REPLAY_UNREADABLE,
                                _("This is a folder, a pipe or a device. Name the .rep file."));
            return NULL;
        }
        AUTO_FD const int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
        bytes = fd_read(file, (size_t)MIN(status.st_size, REPLAY_BYTES_MAX + 1));
    }
    if (bytes == NULL)
        g_set_error(error, REPLAY_ERROR, REPLAY_UNREADABLE,
                    _("This file cannot be read: %s. Check its name and its permissions."),
                    g_strerror(errno));
    return bytes;
}

static void read_job(void *task, void *context)
{
    struct job *job = task;
    const struct call *call = context;
    const char *encoding = call->request.encoding;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = read_replay_file(job->path, &error);
    g_autoptr(Replay) replay = NULL;
    if (bytes != NULL)
        replay = replay_parse_alone(bytes, encoding != NULL ? encoding : REPLAY_DEFAULT_ENCODING,
                                    &error);
    job->failed = replay == NULL;
    g_autoptr(Verdict) verdict = replay != NULL ? verdict_of(replay) : NULL;
    if (call->json)
        job->json = job->failed ? inspect_error_json(job->path, error)
                                : inspect_json(job->path, replay, verdict);
    else if (job->failed)
        inspect_error_describe(job->document = document_new(), job->path, error);
    else
        inspect_describe(job->document = document_new(), job->path, replay, verdict);
    /* The printer drops its own reference as soon as the job is in the queue. */
    g_autoptr(GAsyncQueue) finished = g_async_queue_ref(job->finished);
    g_async_queue_push(finished, job);
}

static void print_job(struct call *call, struct job *job, bool first)
{
    g_async_queue_pop(job->finished);
    g_async_queue_unref(job->finished);
    if (job->failed)
        call->status = STATUS_REFUSED;
    if (job->json != NULL) {
        answer_json(call, job->json);
    } else {
        g_string_append(call->output, first ? "" : "\n");
        document_destroy(call->document);
        call->document = job->document;
    }
    call_flush(call);
}

bool run_inspect(struct call *call, const struct argument *arguments, GError **error)
{
    const char *encoding = call->request.encoding;
    if (encoding != NULL && !replay_encoding_is_known(encoding))
        return FAIL(error, STATUS_USAGE, MSG_NOT_A_CODE_PAGE, encoding);
    const int total = (int)call->arguments->len - (encoding != NULL);
    const int cores = MIN((int)g_get_num_processors(), total);
    GThreadPool *pool = cores > 1 ? g_thread_pool_new(read_job, call, cores, TRUE, NULL) : NULL;
    struct job jobs[JOBS_AHEAD_MAX];
    for (int printed = 0, started = 0; printed < total; printed++) {
        for (; started < MIN(total, printed + JOBS_AHEAD_MAX); started++) {
            struct job *job = &jobs[started % JOBS_AHEAD_MAX];
            *job = (struct job){.path = arguments[started].text, .finished = g_async_queue_new()};
            if (pool != NULL)
                g_thread_pool_push(pool, job, NULL);
            else
                read_job(job, call);
        }
        print_job(call, &jobs[printed % JOBS_AHEAD_MAX], printed == 0);
        call_progress(call, printed + 1, total);
    }
    if (pool != NULL)
        g_thread_pool_free(pool, FALSE, TRUE);
    return true;
}
