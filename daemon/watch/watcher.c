#include "watcher.h"

#include <errno.h>
#include <inotifytools/inotifytools.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/inotify.h>

#include "base/i18n.h"
#include "base/log.h"

enum {
    /* No reads and no single writes: our own scans must not wake us, nor each block of a copy. */
    EVENTS = IN_CLOSE_WRITE | IN_CREATE | IN_MOVED_TO | IN_ATTRIB | IN_DELETE_SELF | IN_MOVE_SELF |
             IN_ONLYDIR | IN_DONT_FOLLOW,
    /* After these, a path may name a folder other than the one being watched. */
    EVENTS_THAT_UNSETTLE = IN_IGNORED | IN_MOVE_SELF | IN_UNMOUNT | IN_Q_OVERFLOW,
    /* The timer serves the rest. */
    FOLDERS_MAX = 1000,
    INTERRUPT = SIGUSR1,
    INTERRUPT_AGAIN_US = 200,
};

struct watcher {
    void (*wake)(void *context);
    void *context;
    GPtrArray *folders;
    bool running;
    pthread_t thread;
    atomic_bool stopping;
    atomic_bool unsettled;
    bool complained;
};

/* The library hides its descriptor, so a thread waits in it. */
static void *listen_to_kernel(void *data)
{
    struct watcher *watcher = data;
    while (!watcher->stopping) {
        /* It reads ahead, and would hand the next watcher whatever this one left. */
        for (const struct inotify_event *event = inotifytools_next_event(-1); event != NULL;
             event = inotifytools_next_events(0, 1)) {
            if (event->mask & EVENTS_THAT_UNSETTLE)
                watcher->unsettled = true;
        }
        watcher->wake(watcher->context);
    }
    return NULL;
}

static void interrupt(G_GNUC_UNUSED int signal)
{
}

static void stop(struct watcher *watcher)
{
    if (!watcher->running)
        return;
    watcher->stopping = true;
    /* A signal ends its wait, unless it comes just before. */
    while (pthread_tryjoin_np(watcher->thread, NULL) == EBUSY) {
        pthread_kill(watcher->thread, INTERRUPT);
        g_usleep(INTERRUPT_AGAIN_US);
    }
    inotifytools_cleanup();
    watcher->running = false;
}

static void complain(struct watcher *watcher, int cause)
{
    if (!watcher->complained)
        log_line(_("Some changes will not be announced (%s): the next rescan will find them."),
                 g_strerror(cause));
    watcher->complained = true;
}

static void start(struct watcher *watcher)
{
    if (!inotifytools_initialize()) {
        complain(watcher, inotifytools_error());
        return;
    }
    for (guint i = 0; i < MIN(watcher->folders->len, FOLDERS_MAX); i++) {
        if (inotifytools_watch_file(watcher->folders->pdata[i], EVENTS))
            continue;
        if (inotifytools_error() == ENOENT)
            watcher->unsettled = true;
        else
            complain(watcher, inotifytools_error());
    }
    watcher->stopping = false;
    const int cause = pthread_create(&watcher->thread, NULL, listen_to_kernel, watcher);
    watcher->running = cause == 0;
    if (!watcher->running) {
        inotifytools_cleanup();
        complain(watcher, cause);
    }
}

static bool same_paths(const GPtrArray *one, const GPtrArray *other)
{
    bool same = one->len == other->len;
    for (guint i = 0; same && i < one->len; i++)
        same = strcmp(one->pdata[i], other->pdata[i]) == 0;
    return same;
}

bool watcher_follow(struct watcher *watcher, GPtrArray *folders)
{
    if (!watcher->unsettled && same_paths(watcher->folders, folders))
        return false;
    /* From nothing, because the library leaks a watch that is added twice. */
    stop(watcher);
    watcher->unsettled = false;
    g_ptr_array_unref(watcher->folders);
    watcher->folders = g_ptr_array_ref(folders);
    if (folders->len > 0)
        start(watcher);
    return watcher->running;
}

struct watcher *watcher_new(void (*wake)(void *context), void *context)
{
    sigaction(INTERRUPT, &(struct sigaction){.sa_handler = interrupt}, NULL);
    struct watcher *watcher = g_new0(struct watcher, 1);
    watcher->wake = wake;
    watcher->context = context;
    watcher->folders = g_ptr_array_new();
    return watcher;
}

void watcher_free(struct watcher *watcher)
{
    stop(watcher);
    g_ptr_array_unref(watcher->folders);
    g_free(watcher);
}
