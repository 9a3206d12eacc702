#include "notifier.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/descriptor.h"
#include "ledger/announcements.h"
#include "log.h"
#include "json/notice.h"

enum {
    TIMEOUT_MS = 30 * 1000,
    GRACE_MS = 1000,
    /* The pause doubles after each failure, so these span four and a half hours. */
    FIRST_PAUSE_MS = 1000,
    ATTEMPTS_MAX = 15,
    /* Events keep their order until one has failed this often. Then later ones may pass it. */
    ATTEMPTS_IN_ORDER = 5,
    EVENTS_IN_VIEW = 16,
    CLOCK_CHECK_MS = 60 * 1000, /* for reminders */
    NEVER_MS = G_MAXINT32,
};

struct notifier {
    struct campaign *campaign;
    void (*wake)(void *context);
    void *context;
    GHashTable *due_ms; /* by event, for those that have failed */
    char *trouble;
    /* The attempt under way, until the ledger has a note of how it went: */
    int64_t event; /* or 0 */
    int32_t attempts;
    GPid child; /* 0 once it has ended */
    int64_t deadline_ms;
    GError *failure;
};

static void on_exit_of_child(G_GNUC_UNUSED GPid child, int status, void *data)
{
    struct notifier *notifier = data;
    notifier->child = 0;
    if (notifier->failure == NULL)
        g_spawn_check_wait_status(status, &notifier->failure);
    notifier->wake(notifier->context);
}

/* So that a timeout also ends whatever the command started. */
static void lead_own_group(G_GNUC_UNUSED void *data)
{
    setpgid(0, 0);
}

static void launch(struct notifier *notifier, const struct announcement *announcement,
                   int64_t now_ms)
{
    const struct setup *setup = campaign_state(notifier->campaign)->setup;
    const char *words[NOTIFY_WORDS_MAX + 1] = {0};
    for (int32_t i = 0; i < setup->notify_count; i++)
        words[i] = setup->notify[i];
    g_auto(GStrv) environment = g_environ_unsetenv(g_get_environ(), "NOTIFY_SOCKET");
    g_autofree char *line = notice_json(campaign_state(notifier->campaign), announcement);
    notifier->event = announcement->row.id;
    notifier->attempts = announcement->row.attempts + 1;
    notifier->deadline_ms = now_ms + TIMEOUT_MS;
    /* A file, where a pipe would block us on a command that does not read. */
    AUTO_FD const int input = memfd_create("event", MFD_CLOEXEC);
    if (input < 0 || dprintf(input, "%s\n", line) < 0 || lseek(input, 0, SEEK_SET) != 0) {
        error_set(&notifier->failure, STATUS_SYSTEM, "%s", g_strerror(errno));
        return;
    }
    const GSpawnFlags flags =
        G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL;
    if (g_spawn_async_with_pipes_and_fds(campaign_folder(notifier->campaign), words,
                                         (const char *const *)environment, flags, lead_own_group,
                                         NULL, input, -1, -1, NULL, NULL, 0, &notifier->child, NULL,
                                         NULL, NULL, &notifier->failure))
        g_child_watch_add(notifier->child, on_exit_of_child, notifier);
}

/* Until this succeeds nothing else is sent, or a full disk would repeat one event for ever. */
static bool record(struct notifier *notifier, int64_t now_ms, GError **error)
{
    const bool over = notifier->failure == NULL || notifier->attempts >= ATTEMPTS_MAX;
    if (!campaign_outbox_done(notifier->campaign, notifier->event, over, error))
        return false;
    const int number = (int)notifier->event;
    const int64_t pause_ms = (int64_t)FIRST_PAUSE_MS << (MIN(notifier->attempts, ATTEMPTS_MAX) - 1);
    if (notifier->failure == NULL)
        log_line(_("Notification %d was sent."), number);
    else if (over)
        log_line(_("Notification %d failed too often and is dropped: %s. Check `notify:` in "
                   "campaign.yaml."),
                 number, notifier->failure->message);
    else
        log_line(_("Notification %d failed and will be tried again in %d s: %s"), number,
                 (int)(pause_ms / 1000), notifier->failure->message);
    const int64_t due_ms = now_ms + pause_ms;
    if (over)
        g_hash_table_remove(notifier->due_ms, &notifier->event);
    else
        g_hash_table_insert(notifier->due_ms, g_memdup2(&notifier->event, sizeof notifier->event),
                            g_memdup2(&due_ms, sizeof due_ms));
    g_clear_error(&notifier->failure);
    notifier->event = 0;
    return true;
}

static int64_t send_next(struct notifier *notifier, int64_t now_ms, GError **error)
{
    if (campaign_state(notifier->campaign)->setup->notify_count == 0)
        return NEVER_MS;
    g_autoptr(GArray) owed =
        campaign_announcements(notifier->campaign, READER_NOTIFY, EVENTS_IN_VIEW, error);
    /* That read may have brought in a setup without the command. */
    if (owed == NULL || campaign_state(notifier->campaign)->setup->notify_count == 0)
        return NEVER_MS;
    int64_t delay_ms =
        campaign_state(notifier->campaign)->setup->notify_all ? CLOCK_CHECK_MS : NEVER_MS;
    for (guint i = 0; i < owed->len; i++) {
        const struct announcement *announcement = &g_array_index(owed, struct announcement, i);
        const int64_t *due_ms = g_hash_table_lookup(notifier->due_ms, &announcement->row.id);
        if (due_ms == NULL || *due_ms <= now_ms) {
            launch(notifier, announcement, now_ms);
            return notifier->child != 0 ? TIMEOUT_MS : 0;
        }
        delay_ms = MIN(delay_ms, *due_ms - now_ms);
        if (announcement->row.attempts < ATTEMPTS_IN_ORDER)
            break;
    }
    return delay_ms;
}

static void end_child(struct notifier *notifier)
{
    if (notifier->failure == NULL)
        error_set(&notifier->failure, STATUS_SYSTEM, _("the command took more than %d s"),
                  TIMEOUT_MS / 1000);
    kill(-notifier->child, SIGKILL);
}

int64_t notifier_step(struct notifier *notifier, int64_t now_ms)
{
    if (notifier->child != 0) {
        if (now_ms < notifier->deadline_ms)
            return notifier->deadline_ms - now_ms;
        end_child(notifier);
        return NEVER_MS;
    }
    g_autoptr(GError) error = NULL;
    int64_t delay_ms = NEVER_MS;
    if (notifier->event == 0 || record(notifier, now_ms, &error))
        delay_ms = send_next(notifier, now_ms, &error);
    log_trouble(&notifier->trouble, error, _("The outbox can be used again."));
    return error != NULL ? -1 : delay_ms;
}

struct notifier *notifier_new(struct campaign *campaign, void (*wake)(void *context), void *context)
{
    struct notifier *notifier = g_new0(struct notifier, 1);
    notifier->campaign = campaign;
    notifier->wake = wake;
    notifier->context = context;
    notifier->due_ms = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free);
    return notifier;
}

void notifier_free(struct notifier *notifier)
{
    for (int32_t waited_ms = 0; notifier->child != 0 && waited_ms < 2 * GRACE_MS; waited_ms++) {
        if (waited_ms == GRACE_MS)
            end_child(notifier);
        g_usleep(1000);
        g_main_context_iteration(NULL, FALSE);
    }
    if (notifier->event != 0 && notifier->failure == NULL)
        record(notifier, 0, NULL);
    g_clear_error(&notifier->failure);
    g_hash_table_unref(notifier->due_ms);
    g_free(notifier->trouble);
    g_free(notifier);
}
