#include "orders/thread.h"

#include <string.h>

#include "base/error.h"
#include "base/pattern.h"
#include "base/saved_text.h"
#include "base/text.h"
#include "game/roster.h"
#include "orders/markup.h"
#include "orders/order.h"
#include "orders/post_header.h"

/* An import is one transaction and holds some kilobytes for each post and order, so the size of
 * the text alone does not bound its memory. */
enum {
    WARNINGS_MAX = 100,
    POSTS_MAX = 50000,
    ORDERS_MAX = 25000,
    POST_ORDERS_MAX = 1000
};

struct reading {
    const struct state *state;
    const char *name;
    struct thread *thread;
    int32_t line;
    int32_t order_count;
    int32_t open_quote_line;    /* of a [quote] in this post that is never closed; else 0 */
    int32_t broken_header_line; /* likewise */
    int32_t stray_order_line;   /* of the first order above every post */
};

G_GNUC_PRINTF(3, 4)
static void warn(const struct reading *reading, int32_t line, const char *format, ...)
{
    if (reading->thread->warnings->len >= WARNINGS_MAX)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *sentence = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(reading->thread->warnings,
                    g_strdup_printf("%s:%d: %s", reading->name, (int)line, sentence));
}

static bool refuse_line(const struct reading *reading, int32_t line, const char *sentence,
                        GError **error)
{
    return refuse(error, "%s:%d: %s", reading->name, (int)line, sentence);
}

static void clear_order(void *order)
{
    g_free(((struct order_line *)order)->text);
}

static void clear_post(void *address)
{
    struct post *post = address;
    g_clear_pointer(&post->author, g_free);
    g_clear_pointer(&post->orders, g_array_unref);
}

static GArray *posts_new(void)
{
    GArray *posts = g_array_new(FALSE, FALSE, sizeof(struct post));
    g_array_set_clear_func(posts, clear_post);
    return posts;
}

static struct post *last_post(GArray *posts)
{
    return posts->len > 0 ? &g_array_index(posts, struct post, posts->len - 1) : NULL;
}

/* What follows the "!" of an order line; NULL for any other line, such as "!!! Attention". */
static const char *order_of(const char *line)
{
    if (line[0] != '!')
        return NULL;
    const char *order = line + strspn(line, "! \t");
    const bool is_plain = line[1] != '!' && g_unichar_isalnum(g_utf8_get_char(order));
    return is_plain || order_opens_with_verb(order) ? order : NULL;
}

/* Blanks every [tag] ... [/tag], keeping its line ends. An unclosed [quote] in one post and a stray
 * [/quote] in a later one would hide the posts between, so hidden headers are collected. */
static void blank_spans(const struct reading *reading, char *text, const char *tag, GArray *hidden)
{
    g_autoptr(GArray) spans = markup_spans(text, tag);
    int32_t line = 1;
    size_t at = 0;
    for (guint i = 0; i < spans->len; i++) {
        const struct span span = g_array_index(spans, struct span, i);
        for (; at < span.end; at++) {
            if (at >= span.start && text[at] != '\n')
                text[at] = ' ';
            if (text[at] != '\n')
                continue;
            line++;
            if (at < span.start)
                continue;
            g_autofree char *next = g_strndup(text + at + 1, strcspn(text + at + 1, "\n"));
            g_autofree char *stripped = markup_strip(next);
            const struct post_header header = post_header_read(reading->state, stripped);
            const struct post post = {.number = header.number, .line = line};
            if (header.kind == HEADER_SOUND)
                g_array_append_val(hidden, post);
        }
    }
}

static bool open_post(struct reading *reading, const struct post_header *header, GError **error)
{
    if (reading->thread->posts->len == POSTS_MAX)
        return refuse_line(reading, reading->line,
                           _("This thread has too many posts. Paste only its last pages."), error);
    const struct post post = {.number = header->number,
                              .line = reading->line,
                              .author = g_strdup(header->author),
                              .faction = header->faction,
                              .orders = g_array_new(FALSE, FALSE, sizeof(struct order_line))};
    g_array_set_clear_func(post.orders, clear_order);
    g_array_append_val(reading->thread->posts, post);
    reading->open_quote_line = 0;
    reading->broken_header_line = 0;
    return true;
}

static bool take_order(struct reading *reading, const char *text, GError **error)
{
    struct post *post = last_post(reading->thread->posts);
    if (reading->open_quote_line != 0) {
        warn(reading, reading->line,
             _("This order was skipped: it follows a [quote] on line %d that is never closed. If "
               "it is not quoted, have it posted again."),
             (int)reading->open_quote_line);
    } else if (reading->broken_header_line != 0) {
        return refuse_line(reading, reading->broken_header_line,
                           _("This line looks like the start of a post, so the orders below it may "
                             "be somebody else's. Write it like \"== #212 Raynor\", or delete it."),
                           error);
    } else if (post == NULL) {
        if (reading->stray_order_line == 0)
            reading->stray_order_line = reading->line;
    } else if (post->orders->len == POST_ORDERS_MAX) {
        return refuse_line(reading, post->line,
                           _("This post has too many orders. Take it out of the paste."), error);
    } else if (reading->order_count == ORDERS_MAX) {
        return refuse_line(reading, reading->line,
                           _("This thread has too many orders. Paste only its last pages."), error);
    } else {
        reading->order_count++;
        const struct order_line order = {.line = reading->line, .text = text_line(text)};
        g_array_append_val(post->orders, order);
    }
    return true;
}

/* A commander who wrote "1. !army", or forgot the "!", believes that the order was given. */
static void warn_of_missed_order(const struct reading *reading, const char *line)
{
    static struct pattern near_miss = {.source = "^[-*•+0-9.) ]*!|^(?=\\S+ [^>→]{1,99}[>→])"};
    const struct post *post = last_post(reading->thread->posts);
    if (post == NULL || post->faction == NONE || reading->open_quote_line != 0)
        return;
    g_auto(GStrv) groups = pattern_groups(&near_miss, line);
    if (groups != NULL && order_opens_with_verb(line + strlen(groups[0])))
        warn(reading, reading->line,
             _("This line of %s's looks like an order, but was skipped: an order starts with "
               "\"!\". Have it posted again."),
             post->author);
}

static bool read_line(struct reading *reading, char *raw, GError **error)
{
    if (raw[0] == '\0')
        return true;
    /* Only quotes that lack their other half are left. */
    const char *quote = markup_find(raw, "quote");
    const bool opens_quote = quote != NULL && quote[1] != '/';
    if (quote != NULL)
        raw[quote - raw] = '\0';
    g_autofree char *line = markup_strip(raw);
    const struct post_header header = post_header_read(reading->state, line);
    const char *order = order_of(line);
    if (header.kind == HEADER_SOUND && !open_post(reading, &header, error))
        return false;
    if (header.kind == HEADER_BROKEN)
        reading->broken_header_line = reading->line;
    if (order != NULL && !take_order(reading, order, error))
        return false;
    if (order == NULL && header.kind == HEADER_NONE && line[0] != '>')
        warn_of_missed_order(reading, line);
    if (opens_quote && line[0] != '>' && reading->open_quote_line == 0)
        reading->open_quote_line = reading->line;
    if (quote != NULL && !opens_quote && line[0] != '>')
        warn(reading, reading->line,
             _("This [/quote] closes nothing. Check that no order near it is a quotation."));
    return true;
}

static void digest(struct post *post)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    for (guint i = 0; i < post->orders->len; i++) {
        g_autofree char *key = order_key(g_array_index(post->orders, struct order_line, i).text);
        g_checksum_update(sum, (const guchar *)key, (gssize)strlen(key) + 1);
    }
    TEXT_SET(post->digest, g_checksum_get_string(sum));
}

static int by_number(const void *one, const void *other)
{
    const int64_t first = ((const struct post *)one)->number;
    const int64_t second = ((const struct post *)other)->number;
    return (first > second) - (first < second);
}

/* Pages may be pasted twice and in any order. */
static bool sort_posts(const struct reading *reading, GError **error)
{
    g_autoptr(GArray) pasted = reading->thread->posts;
    GArray *posts = reading->thread->posts = posts_new();
    g_array_sort(pasted, by_number);
    for (guint i = 0; i < pasted->len; i++) {
        struct post *post = &g_array_index(pasted, struct post, i);
        const struct post *before = last_post(posts);
        digest(post);
        if (before == NULL || before->number != post->number) {
            g_array_append_val(posts, *post);
            *post = (struct post){0};
        } else if (strcmp(before->digest, post->digest) != 0 ||
                   (post->orders->len > 0 && before->faction != post->faction)) {
            g_autofree char *number = g_strdup_printf("%" G_GINT64_FORMAT, post->number);
            g_autofree char *sentence =
                g_strdup_printf(_("Post #%s is also on line %d, with other orders or another "
                                  "author. Keep the right one, and delete the other."),
                                number, (int)before->line);
            return refuse_line(reading, post->line, sentence, error);
        }
    }
    return true;
}

static void warn_of_hidden_posts(const struct reading *reading, const GArray *hidden)
{
    for (guint i = 0; i < hidden->len; i++) {
        const struct post *post = &g_array_index(hidden, struct post, i);
        if (!g_array_binary_search(reading->thread->posts, post, by_number, NULL))
            warn(reading, post->line,
                 _("The post that starts here was skipped as a quotation. If it is a real one, "
                   "close the tag that is open above it and import again."));
    }
}

/* "Raynor (away)" may be Raynor, or somebody else: the GM can tell. */
static void warn_of_near_authors(const struct reading *reading)
{
    for (guint i = 0; i < reading->thread->posts->len; i++) {
        const struct post *post = &g_array_index(reading->thread->posts, struct post, i);
        if (post->faction != NONE || post->orders->len == 0)
            continue;
        g_autofree char *word = g_strndup(post->author, strcspn(post->author, " ,("));
        if (roster_faction_of(reading->state, word, NULL) != NONE)
            warn(reading, post->line,
                 _("\"%s\" commands nothing. If this is %s, leave only the name and the date on "
                   "this line and import again."),
                 post->author, word);
    }
}

static bool check_strays(const struct reading *reading, GError **error)
{
    const char *sentence =
        _("This order is in no post, so nobody gave it. Put a line like \"== #212 Raynor\" above "
          "each post.");
    if (reading->stray_order_line != 0 && reading->thread->posts->len == 0)
        return refuse_line(reading, reading->stray_order_line, sentence, error);
    if (reading->stray_order_line != 0)
        warn(reading, reading->stray_order_line, "%s", sentence);
    else if (reading->thread->posts->len == 0)
        warn(reading, 1,
             _("There is no post here. Each starts with a line like \"== #212 Raynor\"."));
    return true;
}

struct thread *thread_parse(const struct state *state, const char *name, GBytes *bytes,
                            const char *encoding, GError **error)
{
    if (g_bytes_get_size(bytes) > THREAD_BYTES_MAX) {
        refuse(error, _("%s is over 16 MiB. Paste only the thread's last pages."), name);
        return NULL;
    }
    g_autofree char *text = saved_text(name, bytes, encoding, error);
    if (text == NULL)
        return NULL;
    g_autoptr(Thread) thread = g_new(struct thread, 1);
    *thread = (struct thread){posts_new(), g_ptr_array_new_with_free_func(g_free)};
    struct reading reading = {.state = state, .name = name, .thread = thread};
    g_autoptr(GArray) hidden = posts_new();
    blank_spans(&reading, text, "quote", hidden);
    blank_spans(&reading, text, "s", hidden);
    for (char *rest = text; rest != NULL;) {
        reading.line++;
        if (!read_line(&reading, strsep(&rest, "\n"), error))
            return NULL;
    }
    if (!check_strays(&reading, error) || !sort_posts(&reading, error))
        return NULL;
    warn_of_hidden_posts(&reading, hidden);
    warn_of_near_authors(&reading);
    return g_steal_pointer(&thread);
}

void thread_free(struct thread *thread)
{
    if (thread == NULL)
        return;
    g_array_unref(thread->posts);
    g_ptr_array_unref(thread->warnings);
    g_free(thread);
}
