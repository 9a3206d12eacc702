#include "orders/post_text.h"

#include <string.h>

#include "base/pattern.h"
#include "message/sentences/forum.h"
#include "orders/markup.h"
#include "orders/order.h"

static const char FENCE[] = "```";

const char *post_text_order(const char *line)
{
    if (line[0] != '!')
        return NULL;
    const char *order = line + strspn(line, "! \t");
    const bool is_plain = line[1] != '!' && g_unichar_isalnum(g_utf8_get_char(order));
    return is_plain || order_opens_with_verb(order) ? order : NULL;
}

void post_text_note_near_miss(struct reading *reading, const struct post *post, int32_t number,
                              const char *line)
{
    static struct pattern near_miss = {.source = "^[-*•+0-9.) ]*!|^(?=\\S+ [^!>→]{1,99}[>→])"};
    if (line[0] == '>' || (strpbrk(line, "!>") == NULL && strstr(line, "→") == NULL))
        return;
    g_auto(GStrv) groups = pattern_groups(&near_miss, line);
    if (groups != NULL && order_opens_with_verb(line + strlen(groups[0])))
        NOTE(reading, MSG_LOOKS_LIKE_AN_ORDER, number, post->author);
}

static void blank(char *start, const char *end)
{
    for (; start < end; start++)
        *start = *start == '\n' ? '\n' : ' ';
}

static void blank_tag(char *text, const char *tag)
{
    g_autoptr(GArray) spans = markup_spans(text, tag);
    for (guint i = 0; i < spans->len; i++) {
        const struct span span = g_array_index(spans, struct span, i);
        blank(text + span.start, text + span.end);
    }
}

void post_text_blank_between(char *text, char mark, size_t shortest, size_t longest)
{
    char *opening = NULL;
    size_t opening_length = 0;
    for (char *at = text; *at != '\0'; at++) {
        if (*at != mark)
            continue;
        size_t length = 1;
        while (at[length] == mark)
            length++;
        if (opening != NULL && length == opening_length) {
            blank(g_steal_pointer(&opening), at + length);
        } else if (opening == NULL && length >= shortest && length <= longest) {
            opening = at;
            opening_length = length;
        }
        at += length - 1;
    }
}

char *post_text_own(const char *text)
{
    static const char *const tags[] = {"quote", "code", "strike", "s", "del"};
    char *own = g_strdup(text);
    for (size_t i = 0; i < G_N_ELEMENTS(tags) && strchr(own, '[') != NULL; i++)
        blank_tag(own, tags[i]);
    post_text_blank_between(own, '`', strlen(FENCE), SIZE_MAX);
    /* A longer row of tildes is an ornament. */
    post_text_blank_between(own, '~', 2, 3);
    return own;
}

struct quotations {
    bool is_announced; /* by the last line that had words, as in "Ana wrote:" */
    bool is_open;      /* one has begun, and nothing marks its end */
    bool is_unpaired;  /* one ends or is fenced, and nothing marks where it began */
};

static bool announces_quotation(const char *line)
{
    static struct pattern announcement = {
        .source = "\\S (?:a (?:é|e\\x{301}?)crit|wrote) ?:|\\S (?:a dit|said|écrivait) ?:$|"
                  "^(?:quote|citation|code)(?: de .*| from .*)? ?:(?: ?(?:select all|tout s.*))?$"};
    return strchr(line, ':') != NULL && pattern_matches(&announcement, line);
}

/* `typed` is the whole line, `own` has blanks for what is known to be quoted, and `line` is `own`
 * without its markup. */
static void follow_quotations(struct quotations *quotations, const char *typed, const char *own,
                              const char *line)
{
    static const char *const tags[] = {"quote", "code", "strike"};
    const size_t indent = strspn(typed, " \t");
    const bool is_quoted =
        line[0] == '>' || typed[indent] == QUOTATION_MARK || typed[indent] != own[indent];
    if (is_quoted || line[0] != '\0') {
        quotations->is_open |= quotations->is_announced && !is_quoted;
        quotations->is_announced = false;
    }
    /* In a chat, ">>>" quotes all that follows; in a letter, one line. */
    quotations->is_open |= g_str_has_prefix(line, ">>>");
    if (line[0] == '>')
        return;
    if (line[0] != '!' && announces_quotation(line))
        quotations->is_announced = true;
    quotations->is_unpaired |= strstr(own, FENCE) != NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(tags) && strchr(own, '[') != NULL; i++) {
        const char *tag = markup_find(own, tags[i]);
        quotations->is_unpaired |= tag != NULL && tag[1] == '/';
        /* Inside an order it is a clan's tag. */
        quotations->is_open |= tag != NULL && own[indent] != '!';
    }
}

bool post_text_read(struct reading *reading, struct post *post, const char *text, GError **error)
{
    const bool is_page = reading->thread->is_page;
    g_autofree char *typed_lines = g_strdup(text);
    g_autofree char *own_lines = post_text_own(text);
    struct quotations quotations = {0};
    bool is_doubtful = false;
    int32_t number = post->line;
    for (char *typed_rest = typed_lines, *own_rest = own_lines; own_rest != NULL;) {
        const char *typed = strsep(&typed_rest, "\n");
        const char *own = strsep(&own_rest, "\n");
        number += !is_page;
        if (typed[0] == '\0')
            continue;
        g_autofree char *line = markup_strip(own);
        follow_quotations(&quotations, typed, own, line);
        const char *order = post_text_order(line);
        if (order != NULL) {
            is_doubtful |= quotations.is_open;
            if (!reading_add_order(reading, post, number, order, error))
                return false;
        } else if (strcmp(typed, own) != 0) {
            g_autofree char *hidden = markup_strip(typed);
            if (post_text_order(hidden) != NULL)
                NOTE(reading, MSG_ORDER_IN_CODE, number, post->author);
        } else if (is_page) {
            post_text_note_near_miss(reading, post, number, line);
        }
    }
    if (post->orders->len > 0 && (is_doubtful || quotations.is_unpaired)) {
        post->doubtful_orders = post->orders;
        post->orders = order_lines_new();
    }
    return true;
}
