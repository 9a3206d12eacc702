/* `inspect`: files are read on every core, and printed in the order given. */
#include "text/inspect.h"

#include <unistd.h>

#include "files.h"
#include "progress.h"
#include "verbs.h"

enum {
    /* How far the readers may run ahead of the printing. */
    JOBS_AHEAD_MAX = 256
};

struct job {
    const char *path;
    bool failed;
    json_t *json; /* one of these two */
    char *text;
    GAsyncQueue *finished;
};

static void read_job(void *task, void *context)
{
    struct job *job = task;
    const struct call *call = context;
    const char *encoding = call->flags[FLAG_ENCODING];
    g_autoptr(GError) error = NULL;
    int64_t size;
    g_autoptr(GBytes) bytes = read_replay_file(job->path, &size, &error);
    g_autoptr(Replay) replay = NULL;
    if (bytes != NULL)
        replay = replay_parse(bytes, encoding != NULL ? encoding : REPLAY_DEFAULT_ENCODING, &error);
    job->failed = replay == NULL;
    g_autoptr(Verdict) verdict = NULL;
    if (replay != NULL) {
        g_autoptr(GPtrArray) copies = g_ptr_array_new();
        g_ptr_array_add(copies, replay);
        verdict = verdict_judge(copies, NULL);
    }
    if (call_wants_json(call))
        job->json = job->failed ? inspect_error_json(job->path, error)
                                : inspect_json(job->path, replay, verdict);
    else
        job->text = job->failed ? inspect_error_text(job->path, error)
                                : inspect_text(job->path, replay, verdict);
    /* The printer drops its own reference as soon as the job is in the queue. */
    g_autoptr(GAsyncQueue) finished = g_async_queue_ref(job->finished);
    g_async_queue_push(finished, job);
}

static void print_job(struct call *call, struct job *job)
{
    g_async_queue_pop(job->finished);
    g_async_queue_unref(job->finished);
    if (job->failed)
        call->status = STATUS_REFUSED;
    if (job->json != NULL) {
        call_print_json(call, job->json);
    } else {
        screen_gap(&call->screen);
        screen_lines(&call->screen, 0, job->failed ? TONE_BAD : TONE_PLAIN, job->text);
        g_free(job->text);
    }
    call_flush(call);
}

bool run_inspect(struct call *call, GError **error)
{
    const char *encoding = call->flags[FLAG_ENCODING];
    if (encoding != NULL && !replay_encoding_is_known(encoding))
        return error_set(error, STATUS_USAGE,
                         _("There is no code page \"%s\". Try CP1252, or CP949 for Korean."),
                         encoding);
    const int total = call->operand_count;
    const int cores = MIN((int)g_get_num_processors(), total);
    GThreadPool *pool = cores > 1 ? g_thread_pool_new(read_job, call, cores, TRUE, NULL) : NULL;
    /* On a terminal, the output itself shows the progress. */
    const bool redirected = !isatty(STDOUT_FILENO);
    struct job jobs[JOBS_AHEAD_MAX];
    for (int printed = 0, started = 0; printed < total; printed++) {
        for (; started < MIN(total, printed + JOBS_AHEAD_MAX); started++) {
            struct job *job = &jobs[started % JOBS_AHEAD_MAX];
            *job = (struct job){.path = call->operands[started], .finished = g_async_queue_new()};
            if (pool != NULL)
                g_thread_pool_push(pool, job, NULL);
            else
                read_job(job, call);
        }
        print_job(call, &jobs[printed % JOBS_AHEAD_MAX]);
        if (redirected)
            progress_show(printed + 1, total);
    }
    if (pool != NULL)
        g_thread_pool_free(pool, FALSE, TRUE);
    return true;
}
