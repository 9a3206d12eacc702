#include "orders/paste.h"

#include <string.h>

#include "base/pattern.h"
#include "base/text.h"
#include "base/when.h"
#include "game/roster.h"
#include "message/refusal.h"
#include "message/sentences/forum.h"
#include "orders/markup.h"
#include "orders/post_header.h"
#include "orders/post_text.h"

struct paste {
    struct reading *reading;
    struct forum_clock clock;
    struct post *post; /* NULL above the first one */
    GString *body;     /* of that post, so far */
    int32_t line;
    int32_t open_quote_line;    /* of a [quote] in this post that is never closed; else 0 */
    int32_t broken_header_line; /* likewise */
    int32_t stray_order_line;   /* of the first order above every post */
    bool has_forum_words;       /* above every post */
};

/* Blanks every [tag] ... [/tag], keeping its line ends. An unclosed [quote] in one post and a stray
 * [/quote] in a later one would hide the posts between, so hidden headers are collected. */
static void blank_spans(const struct state *state, char *text, const char *tag, GArray *hidden)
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
            const struct post_header header = post_header_read(state, stripped);
            const struct post post = {.number = header.number, .line = line};
            if (header.kind == HEADER_SOUND)
                g_array_append_val(hidden, post);
        }
        if (span.start > 0 && text[span.start - 1] == '\n')
            text[span.start] = QUOTATION_MARK;
    }
}

/* Ledgers hold digests of every order line outside [quote] and [s], those in code too. So these
 * lines are gathered first, for the digest alone, and the author's own are then picked out. */
static bool close_post(struct paste *paste, GError **error)
{
    struct post *post = paste->post;
    if (post == NULL)
        return true;
    post_digest(post, post->orders);
    paste->reading->order_count -= post->orders->len;
    g_array_set_size(post->orders, 0);
    return strchr(paste->body->str, '!') == NULL ||
           post_text_read(paste->reading, post, paste->body->str, error);
}

static bool open_post(struct paste *paste, const struct post_header *header, GError **error)
{
    if (!close_post(paste, error))
        return false;
    struct post *post = paste->post =
        reading_add_post(paste->reading, header->number, paste->line, header->author, error);
    if (post == NULL)
        return false;
    post->faction = header->faction;
    if (header->date[0] != '\0') {
        post->date = g_strdup(header->date);
        post->date_fault = post_date_read(&paste->clock, post->date, &post->time);
    }
    g_string_truncate(paste->body, 0);
    paste->open_quote_line = 0;
    paste->broken_header_line = 0;
    return true;
}

static bool take_order(struct paste *paste, const char *text, GError **error)
{
    if (paste->open_quote_line != 0)
        NOTE(paste->reading, MSG_ORDER_AFTER_OPEN_QUOTE, paste->line, paste->open_quote_line);
    else if (paste->broken_header_line != 0)
        return REFUSE(error, MSG_BROKEN_HEADER, paste->reading->file->name,
                      paste->broken_header_line);
    else if (paste->post != NULL)
        return reading_add_order(paste->reading, paste->post, paste->line, text, error);
    else if (paste->stray_order_line == 0)
        paste->stray_order_line = paste->line;
    return true;
}

/* What forums print beside each post. */
static bool is_forum_wording(const char *line)
{
    static struct pattern wording = {
        .source =
            "^(?:posts|messages|joined|join date|date d.inscription|inscription|"
            "inscrit le|enregistré le) ?:|^(?:(?:post|message) ?)?(?:by|par) .* »|"
            "^(?:post|message) ?(?:by|par) .*[0-9]:[0-9]|^(?:message ?sujet|post ?subject) ?:"};
    return pattern_matches(&wording, line);
}

static void read_prose(struct paste *paste, const char *line)
{
    if (paste->post == NULL)
        paste->has_forum_words = paste->has_forum_words || is_forum_wording(line);
    else if (paste->open_quote_line == 0 &&
             (paste->post->faction != NONE || paste->reading->file->state == NULL))
        post_text_note_near_miss(paste->reading, paste->post, paste->line, line);
}

static bool read_line(struct paste *paste, char *raw, GError **error)
{
    if (raw[0] == '\0') {
        g_string_append_c(paste->body, '\n');
        return true;
    }
    /* Only quotes that lack their other half are left. */
    const char *quote = markup_find(raw, "quote");
    const bool opens_quote = quote != NULL && quote[1] != '/';
    if (quote != NULL)
        raw[quote - raw] = '\0';
    g_autofree char *line = markup_strip(raw);
    const struct post_header header = post_header_read(paste->reading->file->state, line);
    const char *order = post_text_order(line);
    if (header.kind == HEADER_SOUND && !open_post(paste, &header, error))
        return false;
    if (header.kind == HEADER_BROKEN)
        paste->broken_header_line = paste->line;
    if (header.kind == HEADER_NONE && paste->open_quote_line == 0 && paste->broken_header_line == 0)
        g_string_append_c(g_string_append(paste->body, raw), '\n');
    if (order != NULL && !take_order(paste, order, error))
        return false;
    if (order == NULL && header.kind == HEADER_NONE)
        read_prose(paste, line);
    if (opens_quote && line[0] != '>' && paste->open_quote_line == 0)
        paste->open_quote_line = paste->line;
    if (quote != NULL && !opens_quote && line[0] != '>')
        NOTE(paste->reading, MSG_QUOTE_CLOSES_NOTHING, paste->line);
    return true;
}

static void note_hidden_posts(struct reading *reading, const GArray *hidden)
{
    for (guint i = 0; i < hidden->len; i++) {
        const struct post *post = &g_array_index(hidden, struct post, i);
        if (!g_array_binary_search(reading->thread->posts, post, posts_by_number, NULL))
            NOTE(reading, MSG_POST_IN_QUOTE, post->line);
    }
}

/* "Raynor (away)" may be Raynor, or somebody else: the GM can tell. */
static void note_near_authors(struct reading *reading)
{
    for (guint i = 0; reading->file->state != NULL && i < reading->thread->posts->len; i++) {
        const struct post *post = &g_array_index(reading->thread->posts, struct post, i);
        if (post->faction != NONE || post->orders->len == 0)
            continue;
        g_autofree char *word = g_strndup(post->author, strcspn(post->author, " ,("));
        if (roster_faction_of(reading->file->state, word, NULL) != NONE)
            NOTE(reading, MSG_AUTHOR_NEARLY_KNOWN, post->line, post->author, word);
    }
}

static bool check_strays(const struct paste *paste, GError **error)
{
    const char *name = paste->reading->file->name;
    if (paste->post == NULL && paste->has_forum_words)
        return REFUSE(error, MSG_PAGE_COPIED, name);
    if (paste->post == NULL && paste->stray_order_line != 0)
        return REFUSE(error, MSG_ORDER_IN_NO_POST, name, paste->stray_order_line);
    if (paste->stray_order_line != 0)
        NOTE(paste->reading, MSG_ORDER_IN_NO_POST, paste->stray_order_line);
    else if (paste->post == NULL)
        NOTE(paste->reading, MSG_NO_POST_HERE, 1);
    return true;
}

bool paste_read(struct reading *reading, char *text, GError **error)
{
    const struct thread_file *file = reading->file;
    TEXT_SET(reading->thread->topic, file->topic != NULL ? file->topic : "main");
    g_autoptr(GTimeZone) zone = when_zone(file->zone);
    g_autoptr(GString) body = g_string_new(NULL);
    struct paste paste = {reading, {zone, file->saved_at, .is_typed = true}, .body = body};
    g_autoptr(GArray) hidden = posts_new();
    blank_spans(file->state, text, "quote", hidden);
    blank_spans(file->state, text, "s", hidden);
    for (char *rest = text; rest != NULL;) {
        paste.line++;
        if (!read_line(&paste, strsep(&rest, "\n"), error))
            return false;
    }
    if (!close_post(&paste, error) || !check_strays(&paste, error) ||
        !reading_sort_posts(reading, error))
        return false;
    note_hidden_posts(reading, hidden);
    note_near_authors(reading);
    return true;
}
