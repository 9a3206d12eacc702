#include "service.h"

#include <glib-unix.h>
#include <inttypes.h>
#include <malloc.h>
#include <stdatomic.h>
#include <systemd/sd-daemon.h>

#include "actions/run.h"
#include "game/words.h"
#include "log.h"
#include "notifier.h"
#include "publisher.h"
#include "share/inbox.h"
#include "share/lock.h"
#include "text/status.h"
#include "watcher.h"

enum {
    RETRY_MS = 1000
};

struct service {
    struct campaign *campaign;
    struct inbox *inbox;
    struct watcher *watcher;
    struct publisher *publisher;
    struct notifier *notifier;
    atomic_bool woken;
    bool stopping;
    char *trouble;
    char *share; /* as last announced */
    /* As they were when the pages were last asked for: */
    int64_t published_head; /* 0 when the pages may be behind, whatever the head */
    int32_t deadlines_passed;
};

static void wake(void *context)
{
    ((struct service *)context)->woken = true;
    g_main_context_wakeup(NULL);
}

static gboolean raise_flag(void *flag)
{
    *(bool *)flag = true;
    return G_SOURCE_CONTINUE;
}

static gboolean feed_watchdog(G_GNUC_UNUSED void *data)
{
    sd_notify(0, "WATCHDOG=1");
    return G_SOURCE_CONTINUE;
}

static void on_judged(const struct replay_file *file, void *context)
{
    ((struct service *)context)->published_head = 0;
    const struct judgment *judgment = &file->judgment;
    g_autofree char *words = message_words(&judgment->message);
    log_line("r%" PRId64 " %s%s%s \"%s\": %s", file->id, OUTCOME_CODES[judgment->outcome],
             judgment->reason != REASON_NONE ? " " : "", REASON_CODES[judgment->reason], file->name,
             words);
}

static void on_warning(const char *text, G_GNUC_UNUSED void *context)
{
    log_line("%s", text);
}

/* The campaign folder tells of what others write to the ledger, and the share of a new drop
 * folder. Those two may be links, which "/." sees through. */
static bool follow_folders(struct service *service)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    if (campaign_state(service->campaign)->setup->folders.inotify) {
        g_ptr_array_add(paths, g_strconcat(campaign_folder(service->campaign), "/.", NULL));
        g_ptr_array_add(paths, g_strconcat(service->share, "/.", NULL));
        const GPtrArray *folders = inbox_folders(service->inbox);
        for (guint i = 0; i < folders->len; i++)
            g_ptr_array_add(paths, g_build_filename(service->share, folders->pdata[i], NULL));
    }
    return watcher_follow(service->watcher, paths);
}

static void announce_share(struct service *service)
{
    g_autofree char *former = service->share;
    service->share = campaign_share_folder(service->campaign);
    if (g_strcmp0(former, service->share) != 0)
        log_line(_("Watching %s/drop for the campaign \"%s\"."), service->share,
                 campaign_state(service->campaign)->setup->name);
}

/* Returns the milliseconds until the next step, or -1 after a failure. */
static int64_t step(struct service *service)
{
    g_autoptr(GError) error = NULL;
    const bool was_in_trouble = service->trouble != NULL;
    int64_t delay_ms = inbox_step(service->inbox, g_get_monotonic_time() / 1000, &error);
    log_trouble(&service->trouble, error, _("The trouble is over, and work has resumed."));
    announce_share(service);
    const int32_t passed =
        deadlines_passed(campaign_state(service->campaign), campaign_now(service->campaign));
    if (service->published_head != campaign_head(service->campaign) ||
        service->deadlines_passed != passed || (was_in_trouble && error == NULL))
        publisher_request(service->publisher);
    service->published_head = campaign_head(service->campaign);
    service->deadlines_passed = passed;
    if (delay_ms > 0 && follow_folders(service))
        delay_ms = 0;
    const int64_t notifier_ms = notifier_step(service->notifier, g_get_monotonic_time() / 1000);
    return MIN(delay_ms, notifier_ms);
}

/* After a failure it sleeps through wake-ups, since the failed attempt may have caused them. */
static void rest(struct service *service, int64_t delay_ms)
{
    const bool failed = delay_ms < 0;
    /* Between batches too, or the pages of one commit add to the peak of the next. */
    malloc_trim(0);
    bool elapsed = false;
    const guint timer = g_timeout_add(failed ? RETRY_MS : (guint)delay_ms, raise_flag, &elapsed);
    /* Once at least, for signals and the watchdog. */
    do
        g_main_context_iteration(NULL, failed || !service->woken);
    while (!elapsed && !service->stopping && (failed || !service->woken));
    g_source_remove(timer);
    service->woken = false;
}

static void serve(struct service *service)
{
    service->inbox =
        inbox_new(service->campaign, (struct inbox_listener){on_judged, on_warning, service});
    service->watcher = watcher_new(wake, service);
    service->notifier = notifier_new(service->campaign, wake, service);
    uint64_t watchdog_us = 0;
    if (sd_watchdog_enabled(0, &watchdog_us) > 0)
        g_timeout_add((guint)MAX(1, watchdog_us / 4000), feed_watchdog, NULL);
    announce_share(service);
    sd_notify(0, "READY=1");
    while (!service->stopping)
        rest(service, step(service));
    sd_notify(0, "STOPPING=1");
    watcher_free(service->watcher);
    notifier_free(service->notifier);
    inbox_free(service->inbox);
    g_free(service->trouble);
    g_free(service->share);
}

static struct lock *be_the_only_daemon(const struct campaign *campaign, GError **error)
{
    g_autoptr(GError) cause = NULL;
    struct lock *lock = lock_try(campaign, LOCK_DAEMON, &cause);
    if (error_status(cause) == STATUS_WAITING)
        refuse(error,
               _("Another bwledgerd is already running for %s. One is enough: stop it first if "
                 "you meant to replace it."),
               campaign_folder(campaign));
    else if (cause != NULL)
        g_propagate_error(error, g_steal_pointer(&cause));
    return lock;
}

bool service_run(const char *folder, GError **error)
{
    struct service service = {0};
    g_unix_signal_add(SIGTERM, raise_flag, &service.stopping);
    g_unix_signal_add(SIGINT, raise_flag, &service.stopping);
    /* Or malloc learns to keep freed blocks of a large replay's size, in each thread. */
    mallopt(M_MMAP_THRESHOLD, 1024 * 1024);
    /* A closed log and a file size limit are errors to outlast. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    g_autoptr(Campaign) campaign = campaign_open_in_its_language(folder, error);
    g_autoptr(Lock) lock = campaign != NULL ? be_the_only_daemon(campaign, error) : NULL;
    service.campaign = campaign;
    service.publisher = lock != NULL ? publisher_new(folder, error) : NULL;
    if (service.publisher == NULL)
        return false;
    serve(&service);
    publisher_free(service.publisher);
    log_line("%s", _("Stopped."));
    return true;
}
