#include "service.h"

#include <malloc.h>
#include <systemd/sd-daemon.h>

#include "actions/run.h"
#include "base/log.h"
#include "discord.h"
#include "forum.h"
#include "game/calendar.h"
#include "message/sentences/discord.h"
#include "pace.h"
#include "share/lock.h"
#include "share/share.h"
#include "text/remedy.h"

enum {
    /* After each failure the pause doubles, up to this. */
    BACK_OFF_MS_MAX = 60000,
    /* How soon it notices new settings, or a deadline. */
    REST_MS_MAX = 5000,
    /* A forum whose clock is a little behind has not reached the deadline yet. */
    CLOCK_MARGIN_S = 15,
};

struct service {
    struct campaign *campaign;
    struct discord *discord;
    struct forum *forum;
    int64_t forum_tried_at;
    int64_t discord_at_ms, forum_at_ms; /* of the next round, on the monotonic clock */
    int64_t back_off_ms;
    int64_t published_head;
    bool has_worked; /* a round with Discord has gone well */
    char *trouble, *share_trouble;
};

static int64_t now_ms(void)
{
    return g_get_monotonic_time() / G_TIME_SPAN_MILLISECOND;
}

static const struct setup *setup_of(const struct service *service)
{
    return campaign_state(service->campaign)->setup;
}

/* Once for as long as it lasts. */
static void tell(char **last, const GError *failure)
{
    g_autofree char *words = failure != NULL ? error_with_commands(failure) : NULL;
    if (g_strcmp0(*last, words) != 0 && pace_keep_going())
        log_line("%s", words != NULL ? words : _("The trouble is over, and work has resumed."));
    g_free(*last);
    *last = g_steal_pointer(&words);
}

static void update_share(struct service *service)
{
    g_autoptr(GError) failure = NULL;
    const int64_t head = campaign_refresh(service->campaign, &failure)
                             ? campaign_head(service->campaign)
                             : service->published_head;
    if (head == service->published_head)
        return;
    share_update(service->campaign, &failure);
    service->published_head = head;
    tell(&service->share_trouble, failure);
    malloc_trim(0);
}

static bool run_once(struct service *service, GError **error)
{
    forum_fetch(service->forum);
    const bool done =
        setup_of(service)->discord.channel[0] == '\0' || discord_round(service->discord, error);
    const bool forum_is_read = forum_finish(service->forum);
    update_share(service);
    return done && forum_is_read;
}

/* It does not wait out its interval once a deadline has passed, since that waits for it. */
static void step_forum(struct service *service)
{
    const struct state *state = campaign_state(service->campaign);
    const int64_t now = campaign_now(service->campaign);
    const bool fell_due = calendar_is_due(state, now - CLOCK_MARGIN_S) &&
                          !calendar_is_due(state, service->forum_tried_at - CLOCK_MARGIN_S);
    if (now_ms() < service->forum_at_ms && !fell_due)
        return;
    service->forum_tried_at = now;
    forum_fetch(service->forum);
    const int64_t every_ms = setup_of(service)->forum.every_ms;
    service->forum_at_ms = now_ms() + (every_ms != 0 ? every_ms : REST_MS_MAX);
}

/* Fails for a set-up that has never worked, or a token that no longer does. */
static bool step_discord(struct service *service, GError **error)
{
    const int64_t began_ms = now_ms();
    const bool is_followed = setup_of(service)->discord.channel[0] != '\0';
    const int64_t every_ms = is_followed ? setup_of(service)->discord.every_ms : REST_MS_MAX;
    /* The forum's posts are played among the channel's, so that is read out of turn for them. */
    if (began_ms < service->discord_at_ms &&
        (service->back_off_ms > 0 || !forum_has_pages(service->forum)))
        return true;
    g_autoptr(GError) failure = NULL;
    const bool done = !is_followed || discord_round(service->discord, &failure);
    if (error_status(failure) == STATUS_REFUSED &&
        (!service->has_worked || discord_is_locked_out(service->discord))) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return false;
    }
    tell(&service->trouble, failure);
    service->has_worked |= done;
    service->back_off_ms = done ? 0 : MIN(MAX(2 * service->back_off_ms, every_ms), BACK_OFF_MS_MAX);
    service->discord_at_ms = (done ? began_ms : now_ms()) + MAX(every_ms, service->back_off_ms);
    return true;
}

static bool serve(struct service *service, GError **error)
{
    log_line(_("Following the campaign \"%s\"."), setup_of(service)->name);
    sd_notify(0, "READY=1");
    do {
        step_forum(service);
        const bool goes_on = step_discord(service, error);
        forum_finish(service->forum);
        update_share(service);
        if (!goes_on)
            return false;
    } while (
        pace_wait(MIN(MIN(service->discord_at_ms, service->forum_at_ms) - now_ms(), REST_MS_MAX)));
    sd_notify(0, "STOPPING=1");
    log_line("%s", _("Stopped."));
    return true;
}

static struct lock *be_the_only_bridge(const struct campaign *campaign, GError **error)
{
    const struct setup *setup = campaign_state(campaign)->setup;
    if (setup->discord.channel[0] == '\0' && setup->forum.url[0] == '\0') {
        REFUSE(error, MSG_NOTHING_TO_FOLLOW);
        SUGGEST(error, "reconfigure");
        return NULL;
    }
    g_autoptr(GError) cause = NULL;
    struct lock *lock = lock_try(campaign, LOCK_BRIDGE, &cause);
    if (error_status(cause) == STATUS_WAITING)
        REFUSE(error, MSG_BRIDGE_RUNS, campaign_folder(campaign));
    else if (cause != NULL)
        g_propagate_error(error, g_steal_pointer(&cause));
    return lock;
}

bool service_run(const char *folder, bool once, GError **error)
{
    pace_begin();
    g_autoptr(Campaign) campaign = campaign_open_in_its_language(folder, error);
    g_autoptr(Lock) lock = campaign != NULL ? be_the_only_bridge(campaign, error) : NULL;
    if (lock == NULL)
        return false;
    const char *restored = share_check(campaign);
    if (restored != NULL)
        log_line("%s", restored);
    struct forum *forum = forum_new(campaign);
    struct service service = {campaign, discord_new(campaign, forum), .forum = forum};
    const bool done = once ? run_once(&service, error) : serve(&service, error);
    /* Whatever kept a source from being read, be it a bad token, that source was not reached. */
    if (*error != NULL)
        (*error)->code = STATUS_SYSTEM;
    discord_free(service.discord);
    forum_free(forum);
    g_free(service.trouble);
    g_free(service.share_trouble);
    return done;
}
