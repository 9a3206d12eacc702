#include "orders/page_text.h"

#include <string.h>

#include "base/pattern.h"
#include "base/text.h"
#include "orders/post_text.h"

enum {
    NAME_BYTES_MAX = 24,
    LINE_BYTES_MAX = 400
};

enum trait {
    BREAKS_LINE = 1,
    IS_ASIDE = 2,
    IS_QUOTATION = 4
};

static GHashTable *table_of(const char *const *lists, const int *traits, size_t count)
{
    GHashTable *table = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < count; i++) {
        g_auto(GStrv) names = g_strsplit(lists[i], " ", -1);
        for (char **name = names; *name != NULL; name++)
            g_hash_table_insert(table, g_strdup(*name), (void *)&traits[i]);
    }
    return table;
}

/* Tags, and classes after a dot. */
static gpointer index_traits(gpointer unused G_GNUC_UNUSED)
{
    static const int traits[] = {BREAKS_LINE, IS_ASIDE, BREAKS_LINE | IS_ASIDE | IS_QUOTATION};
    static const char *const names[] = {
        "br hr p div center li ul ol dl dt dd table tr td th h1 h2 h3 h4 h5 h6 section article "
        "aside header footer fieldset marquee",
        "del code kbd samp q script style noscript template textarea select button svg "
        "iframe object .strike .strikethrough .sr-only .material-icons",
        "blockquote cite pre details .quote .quotetitle .quotecontent .codebox .code .cont_code "
        ".codetitle .codecontent .hidecode .hidebox .signature .signature_div .sig-content "
        ".post-signature .attachbox .inline-attachment .vote .fa_like_div"};
    return table_of(names, traits, G_N_ELEMENTS(traits));
}

static int traits_named(const char *name)
{
    static GOnce once = G_ONCE_INIT;
    const int *traits = g_hash_table_lookup(g_once(&once, index_traits, NULL), name);
    return traits != NULL ? *traits : 0;
}

static int traits_of(const xmlNode *node)
{
    static struct pattern unseen = {.source = "line-through|display\\s*:\\s*none"};
    if (node->type != XML_ELEMENT_NODE)
        return 0;
    int traits = traits_named((const char *)node->name);
    for (const char *at = html_classes(node); *at != '\0';) {
        char class[NAME_BYTES_MAX] = ".";
        const size_t length = strcspn(at, " \t\r\n");
        memcpy(class + 1, at, MIN(length, sizeof class - 2));
        /* phpBB has no spoiler of its own, and each extension names its classes anew. */
        traits |= strstr(class, "spoil") != NULL ? IS_ASIDE : traits_named(class);
        at += length + (at[length] != '\0');
    }
    const char *style = html_attribute(node, "style");
    return traits |
           (strpbrk(style, "nN") != NULL && pattern_matches(&unseen, style) ? IS_ASIDE : 0);
}

bool page_is_aside(const xmlNode *node)
{
    return (traits_of(node) & IS_ASIDE) != 0;
}

static char last_byte(const GString *text)
{
    return (char)(text->len > 0 ? text->str[text->len - 1] : '\n');
}

static void add_space(GString *text)
{
    if (last_byte(text) != ' ' && last_byte(text) != '\n')
        g_string_append_c(text, ' ');
}

static void end_line(GString *text)
{
    if (last_byte(text) == ' ')
        g_string_truncate(text, text->len - 1);
    if (last_byte(text) != '\n')
        g_string_append_c(text, '\n');
}

static void add_words(GString *text, const char *words)
{
    for (const char *at = words; *at != '\0'; at = g_utf8_next_char(at)) {
        if (*at > ' ' && *at < 0x7F) {
            g_string_append_c(text, *at);
            continue;
        }
        const gunichar character = g_utf8_get_char(at);
        if (character <= ' ' || g_unichar_isspace(character) || g_unichar_iscntrl(character))
            add_space(text);
        else if (g_unichar_type(character) != G_UNICODE_FORMAT)
            g_string_append_unichar(text, character);
    }
}

/* A forum turns "->", and the "8)" of a map's "(8)", into smilies. Other pictures say nothing. */
static void add_picture(GString *text, const xmlNode *picture)
{
    static struct pattern arrow = {.source = "^(?:[-=]+>|:?(?:arrow|fl[eè]che)(?:_right)?:?|"
                                             "[→⇒⟶➔➜➡]\\x{FE0F}?)$"};
    static struct pattern eight = {.source = "^(?:8-?\\)|cool)$"};
    const char *alt = html_attribute(picture, "alt");
    if (last_byte(text) == '\n')
        return;
    if (last_byte(text) == '(' && pattern_matches(&eight, alt))
        add_words(text, "8)");
    else
        add_words(text, alt[0] != '\0' && pattern_matches(&arrow, alt) ? "->" : " ");
}

/* The page's depth is limited, and so is this recursion. An aside still breaks its lines. */
static void add_node(GString *text, const xmlNode *node, bool is_aside)
{
    if (node->type != XML_ELEMENT_NODE) {
        add_words(text, is_aside ? "" : html_words(node));
        return;
    }
    const int traits = traits_of(node);
    if (traits & BREAKS_LINE)
        end_line(text);
    if (traits & IS_QUOTATION) {
        g_string_append_c(g_string_append_c(text, QUOTATION_MARK), '\n');
        return;
    }
    is_aside |= (traits & IS_ASIDE) != 0;
    if (!is_aside && html_is(node, "img"))
        add_picture(text, node);
    for (const xmlNode *child = node->children; child != NULL; child = child->next)
        add_node(text, child, is_aside);
    if (traits & BREAKS_LINE)
        end_line(text);
}

char *page_text(const xmlNode *root)
{
    GString *text = g_string_sized_new(LINE_BYTES_MAX);
    for (const xmlNode *child = root->children; child != NULL; child = child->next)
        add_node(text, child, false);
    end_line(text);
    return g_string_free(text, FALSE);
}

static char *first_line(const char *text)
{
    text += strspn(text, "\n\f");
    char line[LINE_BYTES_MAX];
    TEXT_SET(line, text);
    return g_strchomp(g_strndup(line, strcspn(line, "\n")));
}

char *page_line(const xmlNode *root)
{
    g_autofree char *text = page_text(root);
    return first_line(text);
}

char *page_line_from(const xmlNode *text)
{
    g_autoptr(GString) line = g_string_new(NULL);
    for (; text != NULL && line->len < LINE_BYTES_MAX; text = text->next)
        add_node(line, text, false);
    return first_line(line->str);
}
