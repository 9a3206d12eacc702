#include "discord_send.h"

#include <inttypes.h>

#include "base/log.h"
#include "ledger/pending.h"
#include "ledger/queries.h"
#include "pace.h"
#include "share/publish.h"
#include "store/chat_outbox.h"
#include "text/writer.h"

enum {
    FLAG_NO_LINK_PREVIEWS = 4
};

/* `post->id` stays 0 if nothing is owed. */
static bool read_oldest(struct campaign *campaign, struct chat_post *post, GError **error)
{
    struct store *store = campaign_read_begin(campaign, error);
    if (store != NULL)
        chat_outbox_oldest(store, post);
    return store != NULL && campaign_read_end(campaign, error);
}

bool discord_settle_last(struct campaign *campaign, int64_t own_newest, GError **error)
{
    g_auto(ChatPost) post = {0};
    if (!read_oldest(campaign, &post, error))
        return false;
    if (post.tried_after == 0 || own_newest <= post.tried_after)
        return true;
    struct store *store = campaign_aside_begin(campaign, error);
    if (store != NULL)
        chat_outbox_remove(store, post.id);
    return store != NULL && campaign_aside_end(campaign, true, error);
}

static json_t *message_of(const struct chat_post *post)
{
    g_auto(GStrv) ids = g_strsplit(post->users, " ", -1);
    json_t *mentions =
        json_pack("{s:[], s:[], s:b}", "parse", "users", "replied_user", post->reply_to != 0);
    for (char **id = ids; *id != NULL; id++)
        json_array_append_new(json_object_get(mentions, "users"), json_string(*id));
    json_t *reference = post->reply_to == 0 ? NULL
                                            : json_pack("{s:o, s:b}", "message_id",
                                                        json_sprintf("%" PRId64, post->reply_to),
                                                        "fail_if_not_exists", false);
    return json_pack("{s:s, s:s, s:b, s:i, s:o, s:o*}", "content", post->text, "nonce", post->nonce,
                     "enforce_nonce", true, "flags", FLAG_NO_LINK_PREVIEWS, "allowed_mentions",
                     mentions, "message_reference", reference);
}

/* Whether Discord objects to this very message, so that sending it again cannot help. */
static bool is_unwelcome(const struct discord_api *api)
{
    return (api->status == 400 && api->code != 0 && api->code != DISCORD_SLOWMODE) ||
           api->status == 413 || api->code == DISCORD_AUTOMOD;
}

static void add_line(json_t *message, const char *line)
{
    if (g_utf8_strlen(discord_text(message, "content"), -1) + g_utf8_strlen(line, -1) <
        CHAT_MESSAGE_CHARACTERS_MAX)
        json_object_set_new(message, "content",
                            json_sprintf("%s\n%s", discord_text(message, "content"), line));
}

/* A picture that cannot be made or attached must not hold the text up. */
static json_t *post_with_picture(struct campaign *campaign, struct discord_api *api,
                                 json_t *message, int32_t turn, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) picture = publish_board(campaign, turn, true, &cause);
    json_t *sent = picture != NULL ? discord_post(api, message, picture, error) : NULL;
    const bool forbidden = picture != NULL && api->code == DISCORD_NO_PERMISSION;
    if (sent != NULL || (picture != NULL && !forbidden && !is_unwelcome(api)))
        return sent;
    if (picture != NULL)
        cause = g_steal_pointer(error);
    const char *why = forbidden
                          ? _("The bot may not post the board. In the channel's permissions, give "
                              "it Attach Files.")
                          : _("The picture of the board is missing. The bridge's log says why.");
    add_line(message, why);
    sent = discord_post(api, message, NULL, error);
    if (sent != NULL)
        log_line("%s", forbidden ? why : cause->message);
    return sent;
}

static bool deliver(struct campaign *campaign, struct discord_api *api,
                    const struct chat_post *post, int64_t *own_newest, GError **error)
{
    json_auto_t *message = message_of(post);
    g_autoptr(GError) cause = NULL;
    json_auto_t *sent = post->picture != NONE
                            ? post_with_picture(campaign, api, message, post->picture, &cause)
                            : discord_post(api, message, NULL, &cause);
    if (sent == NULL && is_unwelcome(api)) {
        g_clear_error(&cause);
        log_line(_("Discord refused this message, with code %d: %s"), api->code, post->text);
        json_object_set_new(
            message, "content",
            json_sprintf(_("Discord refused what the bot had to say here (code %d), perhaps "
                           "through AutoMod. The bridge's log has it."),
                         api->code));
        sent = discord_post(api, message, NULL, &cause);
    }
    *own_newest = MAX(*own_newest, discord_id(sent, "id"));
    /* An unknown message is this one, which had arrived and has been deleted since. */
    if (discord_id(sent, "id") != 0 || api->code == DISCORD_UNKNOWN_MESSAGE || is_unwelcome(api))
        return true;
    if (sent != NULL)
        return discord_fail_garbled(error);
    g_propagate_error(error, g_steal_pointer(&cause));
    return false;
}

/* One transaction strikes off the message that has gone, and notes that the next is on its way. */
static bool take_next(struct campaign *campaign, struct chat_post *post, int64_t own_newest,
                      bool *is_owed, GError **error)
{
    struct store *store = campaign_aside_begin(campaign, error);
    if (store == NULL)
        return false;
    chat_outbox_remove(store, post->id);
    chat_post_clear(post);
    *post = (struct chat_post){0};
    *is_owed = pace_keep_going() && chat_outbox_oldest(store, post);
    chat_outbox_try(store, post->id, own_newest);
    return campaign_aside_end(campaign, true, error);
}

bool discord_send_owed(struct campaign *campaign, struct discord_api *api, int64_t *own_newest,
                       GError **error)
{
    g_auto(ChatPost) post = {0};
    if (!read_oldest(campaign, &post, error))
        return false;
    bool is_owed = post.id != 0;
    post.id = 0;
    while (is_owed) {
        if (!take_next(campaign, &post, *own_newest, &is_owed, error) ||
            (is_owed && !deliver(campaign, api, &post, own_newest, error)))
            return false;
    }
    return true;
}
