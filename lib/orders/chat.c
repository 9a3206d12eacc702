#include "orders/chat.h"

#include <string.h>

#include "base/pattern.h"
#include "base/saved_text.h"
#include "base/text.h"
#include "orders/markup.h"
#include "orders/post_text.h"

/* Spoilers hide nothing from a bot, so an order in one counts. */
static char *order_in(const char *line)
{
    g_autoptr(GString) shown = g_string_new(line);
    g_string_replace(shown, "||", "", 0);
    static struct pattern list_item = {.source = "^ *(?:[-*•]|[0-9]{1,2}[.)]) "};
    g_auto(GStrv) bullet = pattern_groups(&list_item, shown->str);
    g_autofree char *plain = markup_strip(shown->str + (bullet != NULL ? strlen(bullet[0]) : 0));
    const char *order = post_text_order(plain);
    return order != NULL ? text_line(order) : NULL;
}

GPtrArray *chat_lines(const char *content)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    if (strchr(content, '!') == NULL)
        return lines;
    g_autoptr(GBytes) bytes = g_bytes_new_static(content, strlen(content));
    g_autofree char *text = saved_text("", bytes, NULL, NULL);
    g_autofree char *own = post_text_own(text != NULL ? text : content);
    /* Backticks after the "!" stay in the order, since players' names have them. */
    g_autofree char *outside_code = g_strdup(own);
    post_text_blank_between(outside_code, '`', 1, 2);
    for (char *own_rest = own, *outside_rest = outside_code; own_rest != NULL;) {
        const char *line = strsep(&own_rest, "\n");
        g_autofree char *outside = order_in(strsep(&outside_rest, "\n"));
        if (g_str_has_prefix(line + strspn(line, " "), ">>>"))
            break;
        char *order = outside != NULL ? order_in(line) : NULL;
        if (order != NULL)
            g_ptr_array_add(lines, order);
    }
    return lines;
}

struct thread *chat_thread(const char *topic, const struct post *like, const GPtrArray *orders)
{
    struct thread *thread = thread_new(topic, MAX(like->time, like->edited_at));
    TEXT_SET(thread->topic, topic);
    struct post post = *like;
    post.thread = thread;
    post.author = g_strdup(like->author);
    post.orders = order_lines_new();
    for (guint i = 0; i < orders->len; i++)
        g_array_append_vals(post.orders,
                            (&(struct order_line){(int32_t)i + 1, g_strdup(orders->pdata[i])}), 1);
    post_digest(&post, post.orders);
    g_array_append_val(thread->posts, post);
    return thread;
}

bool post_is_from_chat(int64_t number)
{
    return number > INT32_MAX;
}
