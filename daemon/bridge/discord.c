#include "discord.h"

#include <string.h>

#include "base/log.h"
#include "base/when.h"
#include "chat_backlog.h"
#include "chat_orders.h"
#include "discord_check.h"
#include "discord_send.h"
#include "game/calendar.h"
#include "ledger/announcements.h"
#include "ledger/pending.h"
#include "ledger/queries.h"
#include "pace.h"
#include "store/tokens.h"
#include "text/announcement.h"
#include "text/chat.h"

enum {
    /* How stale the ledger's note of how far the channel is read may grow while nothing happens. */
    NOTE_EVERY_S = 10 * MINUTE_S,
    NOTE_WHEN_DUE_EVERY_S = MINUTE_S,
    ANNOUNCEMENTS_AT_ONCE = 8,
};

/* For the next process, which cron may start within the wait. */
static const char *const NOT_BEFORE_MEMOS[ROUTES] = {"discord_read_not_before",
                                                     "discord_post_not_before"};

struct discord {
    struct campaign *campaign;
    struct forum *forum;
    struct discord_api api;
    int64_t bot;        /* its user id; 0 while the set-up is to be checked */
    int64_t own_newest; /* the bot's last message, or an id above it */
    int64_t last_blank; /* the last empty message that the set-up was checked for */
    int64_t noted_head; /* when the ledger was last told how far the channel is read */
    int64_t noted_until;
};

/* What the ledger remembers, as a round begins. */
struct bookmark {
    char *memo;
    int64_t began_at; /* the campaign */
    int64_t after;    /* messages up to this id are done with */
    bool is_new;      /* the channel has not been greeted */
};

struct discord *discord_new(struct campaign *campaign, struct forum *forum)
{
    struct discord *discord = g_new(struct discord, 1);
    *discord = (struct discord){
        campaign, forum, .api = {.http = http_new("DiscordBot (bwledger, " BWL_VERSION ")")}};
    return discord;
}

static void remember_waits(const struct discord *discord, int64_t longer_than_ms)
{
    const int64_t soon_ms = g_get_real_time() / G_TIME_SPAN_MILLISECOND + longer_than_ms;
    for (size_t i = 0; i < ROUTES; i++) {
        if (discord->api.not_before_ms[i] > soon_ms)
            campaign_set_memo_number(discord->campaign, NOT_BEFORE_MEMOS[i],
                                     discord->api.not_before_ms[i], NULL);
    }
}

void discord_free(struct discord *discord)
{
    remember_waits(discord, DISCORD_SPACING_MS);
    http_free(discord->api.http);
    g_free(discord->api.authorization);
    g_free(discord);
}

bool discord_is_locked_out(const struct discord *discord)
{
    return discord->api.status == 401;
}

static bool check(struct discord *discord, bool has_posted, GError **error)
{
    g_autofree char *share = campaign_share_folder(discord->campaign);
    discord->bot =
        discord_read_token(&discord->api, campaign_folder(discord->campaign), share, error)
            ? discord_check(&discord->api, has_posted, error)
            : 0;
    return discord->bot != 0;
}

static bool recall(struct discord *discord, struct bookmark *bookmark, GError **error)
{
    struct store *store = campaign_read_begin(discord->campaign, error);
    if (store == NULL)
        return false;
    bookmark->is_new = !token_used(store, bookmark->memo, &(int64_t){0});
    bookmark->began_at = history_began_at(store);
    bookmark->after =
        MAX(memo_number(store, bookmark->memo), discord_id_before(bookmark->began_at));
    for (size_t i = 0; i < ROUTES; i++)
        discord->api.not_before_ms[i] =
            MAX(discord->api.not_before_ms[i], memo_number(store, NOT_BEFORE_MEMOS[i]));
    return campaign_read_end(discord->campaign, error);
}

/* With the board, so that a missing right to write or to attach shows at once. */
static bool greet(struct campaign *campaign, const struct bookmark *bookmark, GError **error)
{
    const struct state *state = campaign_state(campaign);
    g_autoptr(Document) document = document_new();
    chat_greeting_describe(document, state, bookmark->began_at);
    return reply_commit(
        campaign,
        &(struct reply){.tokens = {bookmark->memo}, .has_picture = true, .turn = state->turn},
        document, error);
}

/* Whether a silent fault, such as a right taken away, could make this reading lose an order. */
static bool deserves_check(struct discord *discord, const struct backlog *backlog)
{
    const struct state *state = campaign_state(discord->campaign);
    return backlog->blank > discord->last_blank || (calendar_is_due(state, backlog->read_until) &&
                                                    !calendar_is_due(state, discord->noted_until));
}

/* Each note is a write, so an idle round makes none. */
static bool note_how_far(struct discord *discord, int64_t read_until, GError **error)
{
    struct campaign *campaign = discord->campaign;
    const bool is_due = calendar_is_due(campaign_state(campaign), read_until);
    if (campaign_head(campaign) == discord->noted_head &&
        is_due == calendar_is_due(campaign_state(campaign), discord->noted_until) &&
        read_until - discord->noted_until < (is_due ? NOTE_WHEN_DUE_EVERY_S : NOTE_EVERY_S))
        return true;
    if (!chat_read_until(campaign, read_until, error) || !campaign_refresh(campaign, error))
        return false;
    discord->noted_head = campaign_head(campaign);
    discord->noted_until = read_until;
    return true;
}

/* A turn's report tells of the arena that opens with it, and so pings in its place. */
static bool is_in_report(const struct state *state, const struct announcement *first,
                         const struct announcement *next)
{
    return first->report != NULL && next->row.kind == ANNOUNCE_ARENA && state->arena.map.slots == 0;
}

/* Returns how many of the `count` from `first` on it has told. */
static guint queue_announcement(struct store *store, const struct state *state,
                                const struct announcement *first, guint count)
{
    const guint told = count > 1 && is_in_report(state, first, first + 1) ? 2 : 1;
    g_autoptr(GPtrArray) users = g_ptr_array_new();
    for (guint i = 0; i < told; i++) {
        reply_address(state, first + i, users);
        outbox_done(store, first[i].row.id, true);
    }
    g_autoptr(Document) document = document_new();
    announcement_describe(document, state, first);
    reply_queue(store,
                &(struct reply){
                    .users = users, .has_picture = first->report != NULL, .turn = first->row.turn},
                document);
    return told;
}

static bool queue_announcements(struct campaign *campaign, GError **error)
{
    for (;;) {
        g_autoptr(GArray) list =
            campaign_announcements(campaign, READER_CHAT, ANNOUNCEMENTS_AT_ONCE, error);
        if (list == NULL || list->len == 0)
            return list != NULL;
        g_autoptr(State) state = state_copy(campaign_state(campaign));
        struct store *store = campaign_aside_begin(campaign, error);
        for (guint i = 0; store != NULL && i < list->len;)
            i += queue_announcement(store, state, &g_array_index(list, struct announcement, i),
                                    list->len - i);
        if (store == NULL || !campaign_aside_end(campaign, true, error))
            return false;
    }
}

/* `trouble` gets what holds a message or the calendar up, which does not stop the posting. */
static bool follow(struct discord *discord, struct bookmark *bookmark, GError **trouble,
                   GError **error)
{
    struct campaign *campaign = discord->campaign;
    struct discord_api *api = &discord->api;
    g_auto(Backlog) backlog = {0};
    const bool is_fresh = discord->bot == 0;
    if ((is_fresh && !check(discord, false, error)) ||
        !discord_read(api, discord->bot, bookmark->after, &backlog, error) ||
        (!is_fresh && deserves_check(discord, &backlog) && !check(discord, false, error)))
        return false;
    discord->last_blank = MAX(discord->last_blank, backlog.blank);
    if (!discord_settle_last(campaign, backlog.own_newest, error) ||
        (bookmark->is_new && !greet(campaign, bookmark, error)) ||
        !chat_answer_backlog(campaign, api, discord->forum, &backlog, trouble, error) ||
        (backlog.settled > bookmark->after &&
         !campaign_set_memo_number(campaign, bookmark->memo, backlog.settled, error)))
        return false;
    note_how_far(discord, backlog.read_until, *trouble == NULL ? trouble : NULL);
    forum_finish(discord->forum);
    int64_t *own_newest = &discord->own_newest;
    *own_newest = MAX(*own_newest, MAX(backlog.own_newest, bookmark->after));
    /* Replies go first, and announcements are worded as late as can be. */
    if (!discord_send_owed(campaign, api, own_newest, error) ||
        !queue_announcements(campaign, error) ||
        !discord_send_owed(campaign, api, own_newest, error) ||
        /* Only a channel that has a message shows whether its history can be read. */
        (bookmark->is_new && !check(discord, true, error)))
        return false;
    if (bookmark->is_new)
        log_line(_("The bot is set up, and has greeted channel %s."), api->settings.channel);
    return true;
}

bool discord_round(struct discord *discord, GError **error)
{
    const struct discord_settings *settings = &campaign_state(discord->campaign)->setup->discord;
    struct discord_api *api = &discord->api;
    if (strcmp(settings->channel, api->settings.channel) != 0 ||
        strcmp(settings->api, api->settings.api) != 0 ||
        strcmp(settings->token_file, api->settings.token_file) != 0)
        discord->bot = 0;
    api->settings = *settings;
    g_autofree char *memo = g_strconcat("discord_channel:", settings->channel, NULL);
    struct bookmark bookmark = {.memo = memo};
    g_autoptr(GError) trouble = NULL;
    g_autoptr(GError) cause = NULL;
    if (recall(discord, &bookmark, &cause) && follow(discord, &bookmark, &trouble, &cause) &&
        trouble != NULL) {
        cause = g_steal_pointer(&trouble);
        cause->code = STATUS_SYSTEM;
    }
    remember_waits(discord, DISCORD_PATIENCE_MS);
    if (cause == NULL)
        return true;
    if (error_status(cause) == STATUS_REFUSED)
        discord->bot = 0;
    g_propagate_error(error, g_steal_pointer(&cause));
    return false;
}
