#include "chat_files.h"

#include <inttypes.h>

#include "act.h"
#include "base/when.h"
#include "game/accounts.h"
#include "game/roster.h"
#include "ledger/pending.h"
#include "message/sentences/discord.h"
#include "text/replay_files.h"

enum {
    /* Of one message's files together, as for Discord's own requests. */
    FILES_MIB_MAX = 25,
    DOWNLOAD_TIMEOUT_S = 120,
    /* A deadline waits for a download, so that must not fail for ever. */
    DOWNLOAD_PATIENCE_S = HOUR_S,
};

/* The token stays behind: the address is signed. */
static GBytes *fetch(const struct discord_api *api, const char *url, size_t bytes_max,
                     int32_t *status, GError **error)
{
    /* Plain HTTP is for a stand-in on this machine, whose files are there too. */
    const bool is_safe = g_str_has_prefix(api->settings.api, "https://")
                             ? g_str_has_prefix(url, "https://")
                             : g_str_has_prefix(url, "http://");
    g_autoptr(HttpReply) reply = http_send(api->http,
                                           &(struct http_request){.url = is_safe ? url : "",
                                                                  .bytes_max = bytes_max,
                                                                  .timeout_s = DOWNLOAD_TIMEOUT_S,
                                                                  .redirects = REDIRECTS_ANY_HOST},
                                           error);
    *status = reply != NULL ? reply->status : 0;
    if (*status == 200)
        return g_bytes_ref(reply->body);
    if (reply != NULL)
        FAIL(error, *status / 100 == 4 && *status != 429 ? STATUS_REFUSED : STATUS_SYSTEM,
             MSG_FILE_HOST_FAILS, *status);
    return NULL;
}

/* Links expire, and the message then has new ones. "" if the file has been deleted. */
static char *renew_link(struct discord_api *api, int64_t message, int64_t attachment,
                        GError **error)
{
    g_autofree char *path =
        g_strdup_printf("/channels/%s/messages/%" PRId64, api->settings.channel, message);
    json_auto_t *fresh = discord_get(api, path, error);
    if (fresh == NULL && api->code != DISCORD_UNKNOWN_MESSAGE)
        return NULL;
    g_clear_error(error);
    const json_t *attachments = json_object_get(fresh, "attachments");
    for (size_t i = 0; i < json_array_size(attachments); i++) {
        if (discord_id(json_array_get(attachments, i), "id") == attachment)
            return g_strdup(discord_text(json_array_get(attachments, i), "url"));
    }
    return g_strdup("");
}

static GBytes *download(struct discord_api *api, int64_t message, const json_t *attachment,
                        size_t bytes_max, GError **error)
{
    const json_int_t size = json_integer_value(json_object_get(attachment, "size"));
    if (size > (json_int_t)bytes_max) {
        REFUSE(error, MSG_FILES_TOO_LARGE, FILES_MIB_MAX);
        return NULL;
    }
    int32_t status = 0;
    g_autoptr(GBytes) bytes =
        fetch(api, discord_text(attachment, "url"), bytes_max, &status, error);
    if (status / 100 == 4 && error_status(*error) == STATUS_REFUSED) {
        g_clear_error(error);
        g_autofree char *url = renew_link(api, message, discord_id(attachment, "id"), error);
        if (url != NULL && url[0] == '\0')
            REFUSE(error, MSG_FILE_DELETED);
        else if (url != NULL)
            bytes = fetch(api, url, bytes_max, &status, error);
    }
    /* A copy that is cut short could tell another story than the whole. */
    if (bytes == NULL || (json_int_t)g_bytes_get_size(bytes) == size)
        return g_steal_pointer(&bytes);
    FAIL(error, STATUS_SYSTEM, MSG_FILE_OTHER_SIZE);
    return NULL;
}

/* Notes the first failure. If the ledger cannot, waiting is the safe side. */
static bool has_failed_for_long(struct campaign *campaign, int64_t message)
{
    g_autofree char *memo = g_strdup_printf("discord_download:%" PRId64, message);
    const int64_t now = g_get_real_time() / G_TIME_SPAN_SECOND;
    struct store *store = campaign_aside_begin(campaign, NULL);
    if (store == NULL)
        return false;
    const int64_t since = memo_number(store, memo);
    memo_set_number(store, memo, since != 0 ? since : now);
    return campaign_aside_end(campaign, true, NULL) && since != 0 &&
           now - since > DOWNLOAD_PATIENCE_S;
}

bool chat_files(struct campaign *campaign, struct discord_api *api,
                const struct chat_message *message, const struct reply *reply, GError **error)
{
    g_autoptr(Document) document = document_new();
    g_autoptr(GArray) files = arguments_new();
    /* It names the files, since a second attempt may not get the same ones. */
    g_autoptr(GString) token = g_string_new("discord");
    size_t room = (size_t)FILES_MIB_MAX << 20;
    for (size_t i = 0; i < json_array_size(message->attachments); i++) {
        const json_t *attachment = json_array_get(message->attachments, i);
        const char *name = discord_text(attachment, "filename");
        g_autoptr(GError) cause = NULL;
        g_autoptr(GBytes) bytes = download(api, message->id, attachment, room, &cause);
        if (bytes != NULL) {
            arguments_add(files, "file", name, bytes);
            g_string_append_printf(token, ":%" PRId64 "/%" PRId64, message->id,
                                   discord_id(attachment, "id"));
            room -= g_bytes_get_size(bytes);
        } else if (error_status(cause) == STATUS_SYSTEM &&
                   !has_failed_for_long(campaign, message->id)) {
            g_propagate_error(error, g_steal_pointer(&cause));
            return false;
        } else {
            const struct message lost = MESSAGE(MSG_NOT_HANDED_IN, name, cause->message);
            document_message(document, TONE_BAD, &lost);
        }
    }
    if (files->len > 0) {
        const char *player = account_player(campaign_state(campaign), message->user);
        g_autofree char *actor =
            g_strconcat(ACCOUNT_PREFIX, player != NULL ? player : message->user, NULL);
        const int32_t uploader =
            player != NULL ? roster_faction_of(campaign_state(campaign), player, NULL) : NONE;
        g_autoptr(Effects) effects =
            act_submit(campaign, actor, uploader, files, token->str, error);
        if (effects == NULL)
            return false;
        replay_files_describe(document, effects->files);
    }
    return reply_commit(campaign, reply, document, error);
}
