#include "discord_read.h"

#include <inttypes.h>

#include "act.h"
#include "base/text.h"
#include "base/when.h"
#include "orders/chat.h"

enum {
    PAGE_MESSAGES = 100,
    /* Each round reads the latest messages again, which is how it sees their edits. */
    RECENT_MESSAGES = 30,
    RECENT_S = 15 * MINUTE_S,
    /* A message gets its id a moment before it can be read. */
    IN_FLIGHT_S = 2,
    TYPE_DEFAULT = 0,
    TYPE_REPLY = 19,
    REFERENCE_FORWARD = 1,
};

static void message_free(void *address)
{
    struct chat_message *message = address;
    g_clear_pointer(&message->lines, g_ptr_array_unref);
    json_decref(message->attachments);
    g_free(message);
}

void backlog_clear(struct backlog *backlog)
{
    g_clear_pointer(&backlog->messages, g_ptr_array_unref);
}

static bool is_by_a_person(const json_t *message)
{
    const json_int_t type = json_integer_value(json_object_get(message, "type"));
    const json_t *reference = json_object_get(message, "message_reference");
    return (type == TYPE_DEFAULT || type == TYPE_REPLY) && discord_id(message, "webhook_id") == 0 &&
           !json_is_true(json_object_get(json_object_get(message, "author"), "bot")) &&
           json_integer_value(json_object_get(reference, "type")) != REFERENCE_FORWARD;
}

static bool is_blank(const json_t *message)
{
    return discord_text(message, "content")[0] == '\0' &&
           json_array_size(json_object_get(message, "attachments")) == 0 &&
           json_array_size(json_object_get(message, "sticker_items")) == 0;
}

static json_t *replays_of(const json_t *message)
{
    const json_t *attachments = json_object_get(message, "attachments");
    json_t *replays = json_array();
    for (size_t i = 0; i < json_array_size(attachments); i++) {
        if (act_file_bytes_max(discord_text(json_array_get(attachments, i), "filename")) > 0)
            json_array_append(replays, json_array_get(attachments, i));
    }
    return replays;
}

/* An edit dates the orders anew, and not the files, whose ids say when they were sent. */
static void split_files_off(struct backlog *backlog, struct chat_message *message)
{
    int64_t newest = message->id;
    for (size_t i = 0; i < json_array_size(message->attachments); i++)
        newest = MAX(newest, discord_id(json_array_get(message->attachments, i), "id"));
    if (json_array_size(message->attachments) == 0 ||
        discord_time_of(newest) >= message->written_at)
        return;
    struct chat_message *files = g_memdup2(message, sizeof *message);
    files->written_at = discord_time_of(newest);
    files->lines = NULL;
    message->attachments = NULL;
    g_ptr_array_add(backlog->messages, files);
}

static void take(struct backlog *backlog, int64_t bot, const json_t *json)
{
    const int64_t id = discord_id(json, "id");
    const int64_t author = discord_id(json_object_get(json, "author"), "id");
    const json_int_t type = json_integer_value(json_object_get(json, "type"));
    if (author == bot && (type == TYPE_DEFAULT || type == TYPE_REPLY))
        backlog->own_newest = MAX(backlog->own_newest, id);
    if (author == bot || !is_by_a_person(json))
        return;
    if (is_blank(json))
        backlog->blank = MAX(backlog->blank, id);
    g_autoptr(GDateTime) edit =
        g_date_time_new_from_iso8601(discord_text(json, "edited_timestamp"), NULL);
    struct chat_message *message = g_new(struct chat_message, 1);
    *message = (struct chat_message){
        .id = id,
        .written_at = MAX(discord_time_of(id), edit != NULL ? g_date_time_to_unix(edit) : 0),
        .lines = chat_lines(discord_text(json, "content")),
        .attachments = replays_of(json)};
    TEXT_PRINT(message->user, "%" PRId64, author);
    split_files_off(backlog, message);
    if (message->lines->len + json_array_size(message->attachments) > 0 || edit != NULL)
        g_ptr_array_add(backlog->messages, message);
    else
        message_free(message);
}

static int by_id(const void *one, const void *other)
{
    const int64_t a = *(const int64_t *)one;
    const int64_t b = *(const int64_t *)other;
    return (a > b) - (a < b);
}

static int by_writing(const void *one, const void *other)
{
    const struct chat_message *a = *(const struct chat_message *const *)one;
    const struct chat_message *b = *(const struct chat_message *const *)other;
    return a->written_at != b->written_at ? by_id(&a->written_at, &b->written_at)
                                          : by_id(&a->id, &b->id);
}

/* Adds the page's ids to `ids`, which stays sorted. */
static bool read_page(struct discord_api *api, int64_t bot, GArray *ids, struct backlog *backlog,
                      GError **error)
{
    const int64_t after = g_array_index(ids, int64_t, ids->len - 1);
    g_autofree char *path = g_strdup_printf("/channels/%s/messages?after=%" PRId64 "&limit=%d",
                                            api->settings.channel, after, PAGE_MESSAGES);
    json_auto_t *page = discord_get(api, path, error);
    if (page == NULL)
        return false;
    if (!json_is_array(page) && !json_is_null(page))
        return discord_fail_garbled(error);
    for (size_t i = 0; i < json_array_size(page); i++) {
        const int64_t id = discord_id(json_array_get(page, i), "id");
        if (id <= after)
            return discord_fail_garbled(error);
        g_array_append_val(ids, id);
        take(backlog, bot, json_array_get(page, i));
    }
    g_array_sort(ids, by_id);
    return true;
}

bool discord_read(struct discord_api *api, int64_t bot, int64_t after, struct backlog *backlog,
                  GError **error)
{
    *backlog = (struct backlog){g_ptr_array_new_with_free_func(message_free), .settled = after};
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int64_t));
    g_array_append_val(ids, after);
    for (bool full = true; full;) {
        const guint known = ids->len;
        if (!read_page(api, bot, ids, backlog, error))
            return false;
        full = ids->len - known >= PAGE_MESSAGES;
        guint old = ids->len - MIN(ids->len, RECENT_MESSAGES + 1);
        while (old + 1 < ids->len &&
               discord_time_of(g_array_index(ids, int64_t, old + 1)) < api->answered_at - RECENT_S)
            old++;
        g_array_remove_range(ids, 0, old);
    }
    backlog->settled = g_array_index(ids, int64_t, 0);
    backlog->read_until = api->answered_at - IN_FLIGHT_S;
    g_ptr_array_sort(backlog->messages, by_writing);
    return true;
}
