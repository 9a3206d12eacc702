#include "discord_check.h"

#include "message/refusal.h"
#include "message/sentences/discord.h"

enum {
    INTENT_FLAGS = 1 << 18 | 1 << 19,
    CHANNEL_CATEGORY = 4,
    CHANNEL_FORUM = 15,
    CHANNEL_MEDIA = 16,
};

/* Without the intent, messages come with no text and no files. */
static bool check_intent(struct discord_api *api, GError **error)
{
    json_auto_t *application = discord_get(api, "/applications/@me", error);
    if (application == NULL)
        return false;
    const json_t *flags = json_object_get(application, "flags");
    if (!json_is_integer(flags))
        return discord_fail_garbled(error);
    return (json_integer_value(flags) & INTENT_FLAGS) != 0 || REFUSE(error, MSG_NO_INTENT);
}

/* Without Read Message History a channel looks empty, and only its own record, or the bot's having
 * posted, tells it from one that is. A channel that is unknown has failed before that, so a 404
 * there says nothing. */
static bool check_channel(struct discord_api *api, bool has_posted, GError **error)
{
    const char *id = api->settings.channel;
    g_autofree char *path = g_strconcat("/channels/", id, NULL);
    g_autofree char *newest = g_strconcat(path, "/messages?limit=1", NULL);
    json_auto_t *messages = discord_get(api, newest, error);
    if (messages == NULL || json_array_size(messages) > 0)
        return messages != NULL;
    json_auto_t *channel = discord_get(api, path, error);
    if (api->status == 404)
        g_clear_error(error);
    const json_int_t type = json_integer_value(json_object_get(channel, "type"));
    if (type == CHANNEL_CATEGORY || type == CHANNEL_FORUM || type == CHANNEL_MEDIA)
        return REFUSE(error, MSG_NO_TEXT_CHANNEL, id);
    if (discord_id(channel, "last_message_id") != 0 ||
        (channel == NULL && *error == NULL && has_posted))
        return REFUSE(error, MSG_NO_HISTORY, id);
    return *error == NULL;
}

int64_t discord_check(struct discord_api *api, bool has_posted, GError **error)
{
    json_auto_t *bot = discord_get(api, "/users/@me", error);
    const int64_t id = discord_id(bot, "id");
    return bot != NULL && (id != 0 || discord_fail_garbled(error)) && check_intent(api, error) &&
                   check_channel(api, has_posted, error)
               ? id
               : 0;
}
