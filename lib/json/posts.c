#include "json/posts.h"

#include "json/values.h"

static json_t *orders_json(const GArray *orders)
{
    json_t *lines = json_array();
    for (guint i = 0; orders != NULL && i < orders->len; i++)
        json_array_append_new(lines, json_text(g_array_index(orders, struct order_line, i).text));
    return lines;
}

static json_t *attachments_json(const GArray *attachments)
{
    json_t *files = json_array();
    for (guint i = 0; i < attachments->len; i++) {
        const struct attachment *file = &g_array_index(attachments, struct attachment, i);
        json_array_append_new(files, json_pack("{s:s, s:s, s:s?}", "name", file->name, "href",
                                               file->href, "url", file->url));
    }
    return files;
}

json_t *post_json(const struct post *post)
{
    const struct message fault = post_date_message(post);
    g_autofree char *date_problem = message_words(&fault);
    // clang-format off
    return json_pack("{s:I, s:s, s:s, s:o, s:o, s:b, s:o, s:b, s:o, s:o, s:o}",
                     "post", (json_int_t)post->number,
                     "topic", post->thread->topic,
                     "author", post->author,
                     "time", json_nonzero(post->time),
                     "date_problem", json_text(date_problem),
                     "edited", post->is_edited,
                     "edited_at", json_nonzero(post->edited_at),
                     "repeat", post->is_repeat,
                     "orders", orders_json(post->orders),
                     "doubtful_orders", orders_json(post->doubtful_orders),
                     "attachments", attachments_json(post->attachments));
    // clang-format on
}
