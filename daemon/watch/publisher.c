#include "publisher.h"

#include <malloc.h>

#include "actions/run.h"
#include "log.h"
#include "share/share.h"

enum {
    /* During a burst it rests this many times as long as it worked, leaving the ledger free. */
    REST_FACTOR = 9,
    REST_MAX_US = 2 * G_USEC_PER_SEC,
};

struct publisher {
    struct campaign *campaign; /* the thread's own handle */
    GThread *thread;
    GMutex mutex;
    GCond changed;
    bool requested;
    bool stopping;
};

/* Returns false when it is time to end. */
static bool await_request(struct publisher *publisher, int64_t rest_until_us, bool retry)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&publisher->mutex);
    while (!publisher->stopping &&
           g_cond_wait_until(&publisher->changed, &publisher->mutex, rest_until_us))
        continue;
    while (!publisher->stopping && !publisher->requested && !retry)
        g_cond_wait(&publisher->changed, &publisher->mutex);
    const bool has_work = publisher->requested || !publisher->stopping;
    publisher->requested = false;
    return has_work;
}

static void *serve(void *data)
{
    struct publisher *publisher = data;
    g_autofree char *trouble = NULL;
    int64_t rest_until_us = 0;
    while (await_request(publisher, rest_until_us, trouble != NULL)) {
        const int64_t began_us = g_get_monotonic_time();
        g_autoptr(GError) error = NULL;
        const bool published = share_publish(publisher->campaign, &error);
        log_trouble(&trouble, error, _("The pages are up to date again."));
        malloc_trim(0);
        const int64_t ended_us = g_get_monotonic_time();
        const int64_t rest_us = REST_FACTOR * (ended_us - began_us);
        rest_until_us = ended_us + (published ? MIN(rest_us, REST_MAX_US) : REST_MAX_US);
    }
    return NULL;
}

struct publisher *publisher_new(const char *folder, GError **error)
{
    struct campaign *campaign = campaign_open_in_its_language(folder, error);
    if (campaign == NULL)
        return NULL;
    struct publisher *publisher = g_new0(struct publisher, 1);
    publisher->campaign = campaign;
    g_mutex_init(&publisher->mutex);
    g_cond_init(&publisher->changed);
    publisher->thread = g_thread_new("publisher", serve, publisher);
    return publisher;
}

static void raise_flag(struct publisher *publisher, bool *flag)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&publisher->mutex);
    *flag = true;
    g_cond_signal(&publisher->changed);
}

void publisher_request(struct publisher *publisher)
{
    raise_flag(publisher, &publisher->requested);
}

void publisher_free(struct publisher *publisher)
{
    raise_flag(publisher, &publisher->stopping);
    g_thread_join(publisher->thread);
    g_cond_clear(&publisher->changed);
    g_mutex_clear(&publisher->mutex);
    campaign_close(publisher->campaign);
    g_free(publisher);
}
