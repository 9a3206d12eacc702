#include "ledger/left_posts.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "game/calendar.h"
#include "ledger/closing.h"
#include "ledger/posts.h"
#include "ledger/steps.h"
#include "message/sentences/time.h"
#include "orders/chat.h"
#include "store/memos.h"

#define MEMO_PREFIX "left_post:"

/* The lines of a post's memo. Its orders take the last and those after it. */
enum {
    LINE_TURN, /* in which it was last left */
    LINE_SOURCE,
    LINE_FACTION,
    LINE_TIME,
    LINE_TOPIC,
    LINE_DIGEST,
    LINE_AUTHOR,
    LINE_ORDERS
};

void left_post_keep(const struct work *work, enum source source, const struct post *post,
                    const GArray *lines)
{
    g_autofree char *memo = g_strdup_printf(MEMO_PREFIX "%" PRId64, post->number);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%d\n%d\n%d\n%" PRId64 "\n%s\n%s\n%s", work->effects->before->turn,
                    (int)source, post->faction, post_written_at(post), post->thread->topic,
                    post->digest, post->author);
    for (guint i = 0; i < lines->len; i++)
        g_string_append_printf(text, "\n%s", g_array_index(lines, struct order_line, i).text);
    memo_write(work->store, memo, text->str);
}

static int64_t number_in(const char *text)
{
    return g_ascii_strtoll(text, NULL, 10);
}

/* The lines of its memo, or NULL. */
static char **waiting_post(struct store *store, const char *number)
{
    g_autofree char *memo = g_strconcat(MEMO_PREFIX, number, NULL);
    g_autofree char *text = memo_read(store, memo);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    return g_strv_length(lines) > LINE_ORDERS ? g_steal_pointer(&lines) : NULL;
}

void left_post_forget(struct store *store, const struct post *post)
{
    g_autofree char *memo = g_strdup_printf(MEMO_PREFIX "%" PRId64, post->number);
    g_auto(GStrv) lines = waiting_post(store, memo + strlen(MEMO_PREFIX));
    if (lines != NULL && g_str_equal(lines[LINE_TOPIC], post->thread->topic))
        memo_write(store, memo, "");
}

void left_posts_forget(struct store *store)
{
    memos_remove(store, MEMO_PREFIX);
}

GArray *left_posts_since(struct store *store, int32_t turn)
{
    GArray *posts = g_array_new(FALSE, FALSE, sizeof(struct left_post));
    g_autoptr(GArray) numbers = memo_suffixes(store, MEMO_PREFIX);
    for (guint i = 0; i < numbers->len; i++) {
        struct left_post post = {.number = g_array_index(numbers, int64_t, i)};
        g_autofree char *number = g_strdup_printf("%" PRId64, post.number);
        g_auto(GStrv) lines = waiting_post(store, number);
        if (lines == NULL || number_in(lines[LINE_TURN]) < turn)
            continue;
        g_autofree char *orders = g_strjoinv(" !", lines + LINE_ORDERS);
        TEXT_SET(post.author, lines[LINE_AUTHOR]);
        TEXT_PRINT(post.orders, "!%s", orders);
        post.remedy = REMEDY("allow", OPERAND("post", number));
        g_array_append_val(posts, post);
    }
    return posts;
}

bool step_allow(struct work *work, const struct argument *arguments, GError **error)
{
    const char *typed = argument(arguments, "post")->text;
    const char *number = typed + strspn(typed, "#");
    g_auto(GStrv) lines = waiting_post(work->store, number);
    if (lines == NULL)
        return REFUSE(error, MSG_NO_POST_WAITS, typed) || SUGGEST(error, "review");
    g_autoptr(GPtrArray) orders = g_ptr_array_new();
    for (char **line = lines + LINE_ORDERS; *line != NULL; line++)
        g_ptr_array_add(orders, *line);
    g_autoptr(Thread) thread =
        chat_thread(lines[LINE_TOPIC],
                    &(struct post){.number = number_in(number),
                                   .author = lines[LINE_AUTHOR],
                                   .faction = (int32_t)number_in(lines[LINE_FACTION]),
                                   .time = number_in(lines[LINE_TIME])},
                    orders);
    struct post *post = &g_array_index(thread->posts, struct post, 0);
    /* Or its page would later pass for edited. */
    TEXT_SET(post->digest, lines[LINE_DIGEST]);
    g_autoptr(GPtrArray) posts = g_ptr_array_new();
    g_ptr_array_add(posts, post);
    struct reading reading = {number_in(lines[LINE_SOURCE]) == SOURCE_FORUM ? SOURCE_FORUM
                                                                            : SOURCE_DISCORD,
                              .allowed = post->number};
    const int64_t read_until = source_read_until(work->store, reading.source);
    /* Deadlines would close up to its time, with posts before them unread. */
    if (calendar_has_schedule(work->state->setup) && post->time > read_until)
        return REFUSE(error, MSG_POST_BEYOND_READ, typed);
    /* Refusing keeps a post that lies beyond a deadline which cannot close. */
    return posts_take(work, &reading, posts, read_until, error) &&
           (reading.unread_count == 0 ||
            (closing_is_clear(work, error) && REFUSE(error, MSG_POST_BEYOND_READ, typed)));
}
