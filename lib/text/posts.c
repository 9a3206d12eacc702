#include "text/posts.h"

#include <inttypes.h>

#include "base/when.h"

static void post_describe(struct document *document, const struct post *post, const char *zone)
{
    g_autofree char *time =
        post->time != 0 ? when_in_full(post->time, zone) : g_strdup(_("no date"));
    document_card(document, TONE_HEADING, "#%" PRId64 " %s, %s", post->number, post->author, time);
    g_autofree char *edit = post->edited_at != 0 ? when_in_full(post->edited_at, zone) : NULL;
    if (edit != NULL)
        document_line(document, TONE_QUIET, _("Edited on %s."), edit);
    else if (post->is_edited)
        document_line(document, TONE_QUIET, _("Edited, at an unknown time."));
    if (post->is_repeat)
        document_line(document, TONE_QUIET,
                      _("This repeats the first post, and gives no orders here."));
    for (guint i = 0; i < post->orders->len; i++)
        document_line(document, TONE_PLAIN, "!%s",
                      g_array_index(post->orders, struct order_line, i).text);
    for (guint i = 0; i < post->attachments->len; i++)
        document_line(document, TONE_PLAIN, _("Attachment: %s"),
                      g_array_index(post->attachments, struct attachment, i).name);
    const struct message problems[] = {post_date_message(post), post_doubt_message(post)};
    for (size_t i = 0; i < G_N_ELEMENTS(problems); i++)
        document_message(document, TONE_WARNING, &problems[i]);
}

void posts_describe(struct document *document, const GPtrArray *posts, const char *zone)
{
    for (guint i = 0; i < posts->len; i++)
        post_describe(document, posts->pdata[i], zone);
}
