#include "chat_files.h"

#include <inttypes.h>

#include "act.h"
#include "game/accounts.h"
#include "game/roster.h"
#include "ledger/pending.h"
#include "message/sentences/discord.h"
#include "text/replay_files.h"

enum {
    DOWNLOAD_TIMEOUT_S = 120
};

/* The token stays behind: the address is signed. */
static struct http_reply *fetch(const struct discord_api *api, const char *url, size_t bytes_max,
                                int32_t *status, GError **error)
{
    /* Plain HTTP is for a stand-in on this machine, whose files are there too. */
    const bool is_safe = g_str_has_prefix(api->settings.api, "https://")
                             ? g_str_has_prefix(url, "https://")
                             : g_str_has_prefix(url, "http://");
    g_autoptr(HttpReply) reply = http_send(api->http,
                                           &(struct http_request){.url = is_safe ? url : "",
                                                                  .bytes_max = bytes_max,
                                                                  .to_disk = true,
                                                                  .timeout_s = DOWNLOAD_TIMEOUT_S,
                                                                  .redirects = REDIRECTS_ANY_HOST},
                                           error);
    *status = reply != NULL ? reply->status : 0;
    if (*status == 200)
        return g_steal_pointer(&reply);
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

static struct http_reply *download(struct discord_api *api, int64_t message,
                                   const json_t *attachment, GError **error)
{
    const size_t bytes_max = act_file_bytes_max(discord_text(attachment, "filename"));
    const json_int_t size = json_integer_value(json_object_get(attachment, "size"));
    if (size > (json_int_t)bytes_max) {
        REFUSE(error, MSG_ATTACHMENT_TOO_LARGE, REP_MIB_MAX, ZIP_MIB_MAX);
        return NULL;
    }
    int32_t status = 0;
    g_autoptr(HttpReply) file =
        fetch(api, discord_text(attachment, "url"), bytes_max, &status, error);
    if (status / 100 == 4 && error_status(*error) == STATUS_REFUSED) {
        g_clear_error(error);
        g_autofree char *url = renew_link(api, message, discord_id(attachment, "id"), error);
        if (url != NULL && url[0] == '\0')
            REFUSE(error, MSG_FILE_DELETED);
        else if (url != NULL)
            file = fetch(api, url, bytes_max, &status, error);
    }
    /* A copy that is cut short could tell another story than the whole. */
    if (file == NULL || (json_int_t)file->size == size)
        return g_steal_pointer(&file);
    FAIL(error, STATUS_SYSTEM, MSG_FILE_OTHER_SIZE);
    return NULL;
}

/* Notes the first failure. If the ledger cannot, waiting is the safe side. */
static bool has_failed_for_long(struct campaign *campaign, int64_t message)
{
    g_autofree char *memo = g_strdup_printf("discord_download:%" PRId64, message);
    const int64_t now = g_get_real_time() / G_TIME_SPAN_SECOND;
    const int64_t since = campaign_memo_number(campaign, memo);
    if (since == 0)
        campaign_set_memo_number(campaign, memo, now, NULL);
    return since != 0 && now - since > FILE_PATIENCE_S;
}

/* The one of `files` whose verdict it is, or NULL. */
static struct replay_file *subject_of(const struct announcement *announcement, GArray *files)
{
    const enum announcement_kind kind = announcement->row.kind;
    for (guint i = 0; (kind == ANNOUNCE_VERDICT || kind == ANNOUNCE_HOLD) && i < files->len; i++) {
        struct replay_file *file = &g_array_index(files, struct replay_file, i);
        if (file->id == announcement->event->replay && !file_shares_receipt(file))
            return file;
    }
    return NULL;
}

/* The receipt says what the announcement of its files would, so it pings in that one's place. */
static bool queue_receipt(struct campaign *campaign, GArray *files, struct reply reply,
                          struct document *document, GError **error)
{
    g_autoptr(GArray) owed = campaign_announcements(campaign, READER_CHAT, G_MAXUINT, error);
    if (owed == NULL)
        return false;
    g_autoptr(State) state = state_copy(campaign_state(campaign));
    g_autoptr(GPtrArray) users = g_ptr_array_new();
    g_autoptr(GArray) told = g_array_new(FALSE, FALSE, sizeof(int64_t));
    for (guint i = 0; i < owed->len; i++) {
        const struct announcement *announcement = &g_array_index(owed, struct announcement, i);
        struct replay_file *file = subject_of(announcement, files);
        if (file == NULL)
            continue;
        if (!announcement->for_gm)
            file->judgment.remedy = (struct remedy){0};
        reply_address(state, announcement, users);
        g_array_append_val(told, announcement->row.id);
    }
    reply.users = users;
    reply.tells = told;
    replay_files_describe(document, files);
    return reply_commit(campaign, &reply, document, error);
}

bool chat_files(struct campaign *campaign, struct discord_api *api,
                const struct chat_message *message, const struct reply *reply, GError **error)
{
    g_autoptr(Document) document = document_new();
    g_autoptr(GPtrArray) downloads =
        g_ptr_array_new_with_free_func((GDestroyNotify)http_reply_free);
    g_autoptr(GArray) files = arguments_new();
    /* It names the files, since a second attempt may not get the same ones. */
    g_autoptr(GString) token = g_string_new("discord");
    for (size_t i = 0; i < json_array_size(message->attachments); i++) {
        const json_t *attachment = json_array_get(message->attachments, i);
        const char *name = discord_text(attachment, "filename");
        g_autoptr(GError) cause = NULL;
        struct http_reply *file = download(api, message->id, attachment, &cause);
        if (file != NULL) {
            g_ptr_array_add(downloads, file);
            act_add_file(files, name, file);
            g_string_append_printf(token, ":%" PRId64 "/%" PRId64, message->id,
                                   discord_id(attachment, "id"));
        } else if (error_status(cause) == STATUS_SYSTEM &&
                   !has_failed_for_long(campaign, message->id)) {
            g_propagate_error(error, g_steal_pointer(&cause));
            return false;
        } else {
            const struct message lost = MESSAGE(MSG_NOT_HANDED_IN, name, cause->message);
            document_message(document, TONE_BAD, &lost);
        }
    }
    if (files->len == 0)
        return reply_commit(campaign, reply, document, error);
    const char *player = account_player(campaign_state(campaign), message->user);
    g_autofree char *actor =
        g_strconcat(ACCOUNT_PREFIX, player != NULL ? player : message->user, NULL);
    const int32_t uploader =
        player != NULL ? roster_faction_of(campaign_state(campaign), player, NULL) : NONE;
    g_autoptr(Effects) effects = act_submit(campaign, actor, uploader, files, token->str, error);
    return effects != NULL && queue_receipt(campaign, effects->files, *reply, document, error);
}
