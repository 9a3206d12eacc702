#include "orders/html.h"

#include <libxml/HTMLparser.h>
#include <libxml/SAX2.h>
#include <stdlib.h>
#include <string.h>

#include "base/pattern.h"
#include "message/refusal.h"
#include "message/sentences/forum.h"

enum {
    PAGE_MIB_MAX = 8,
    DEPTH_MAX = 250,      /* libxml2 drops the rest of a page in silence at 256 */
    ATTRIBUTES_MAX = 200, /* of one tag: libxml2 takes quadratic time in them */
    PARTS_MAX = 500000,   /* tags and attributes, each of which takes some 200 bytes */
    CHARSET_WITHIN_BYTES = 8192
};

/* Building the tree costs more than all that is done with it, so it gets only these. */
static const char *const KEPT_ATTRIBUTES[] = {"class", "id",    "href", "style",   "alt",
                                              "rel",   "title", "name", "datetime"};
static const char BLANKS[] = " \t\r\n\f";

/* NULL for UTF-8. Browsers read Latin-1 as Windows-1252, and forums rely on it. */
static char *declared_encoding(const char *bytes, size_t size)
{
    static struct pattern meta = {.source = "<meta[^<>]*charset ?= ?[\"']?(?:(utf-?8)|"
                                            "(iso-?8859-1\\b|latin-?1\\b)|([-\\w]{1,30}))"};
    g_autofree char *head = g_utf8_make_valid(bytes, (gssize)MIN(size, CHARSET_WITHIN_BYTES));
    g_auto(GStrv) groups = pattern_groups(&meta, head);
    if (groups != NULL && groups[1][0] != '\0')
        return NULL;
    return g_strdup(groups != NULL && groups[3][0] != '\0' ? groups[3] : "WINDOWS-1252");
}

/* Valid UTF-8 is taken as such whatever the page declares, since editors and clipboards convert a
 * page and leave its declaration. */
static char *decode(const char *bytes, size_t size, const char *encoding, bool *is_damaged)
{
    if (g_utf8_validate_len(bytes, size, NULL))
        return g_strndup(bytes, size);
    g_autofree char *declared = encoding == NULL ? declared_encoding(bytes, size) : NULL;
    const char *from = encoding != NULL ? encoding : declared;
    size_t length = 0;
    g_autofree char *text =
        from != NULL ? g_convert(bytes, (gssize)size, "UTF-8", from, NULL, &length, NULL) : NULL;
    *is_damaged = text == NULL || strlen(text) != length;
    return *is_damaged ? g_utf8_make_valid(bytes, (gssize)size) : g_steal_pointer(&text);
}

/* libxml2 knows the references of HTML 4 only. Forumactif also names punctuation as HTML 5 does,
 * and writes the characters of Windows-1252 by their number there. `at` follows an "&". */
static gunichar newer_reference(const char *at)
{
    static const struct {
        const char *name;
        gunichar character;
    } names[] = {{"excl;", '!'},   {"num;", '#'},    {"dollar;", '$'},   {"percnt;", '%'},
                 {"lpar;", '('},   {"rpar;", ')'},   {"ast;", '*'},      {"plus;", '+'},
                 {"comma;", ','},  {"period;", '.'}, {"sol;", '/'},      {"colon;", ':'},
                 {"semi;", ';'},   {"equals;", '='}, {"quest;", '?'},    {"commat;", '@'},
                 {"lbrack;", '['}, {"lsqb;", '['},   {"rbrack;", ']'},   {"rsqb;", ']'},
                 {"bsol;", '\\'},  {"Hat;", '^'},    {"lowbar;", '_'},   {"grave;", '`'},
                 {"lbrace;", '{'}, {"lcub;", '{'},   {"rbrace;", '}'},   {"rcub;", '}'},
                 {"vert;", '|'},   {"Tab;", '\t'},   {"NewLine;", '\n'}, {"rightarrow;", 0x2192}};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (*at == names[i].name[0] && strncmp(at, names[i].name, strlen(names[i].name)) == 0)
            return names[i].character;
    if (at[0] != '#' || at[1] != '1' || strspn(at + 1, G_CSET_DIGITS) != 3 || at[4] != ';')
        return 0;
    const long number = strtol(at + 1, NULL, 10);
    const char byte = (char)number;
    g_autofree char *character =
        number >= 0x80 && number < 0xA0
            ? g_convert(&byte, 1, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL)
            : NULL;
    return character != NULL ? g_utf8_get_char(character) : 0;
}

/* In place: no character is longer than its reference. */
static void resolve_newer_references(char *text)
{
    char *to = text;
    for (const char *at = text; *at != '\0';) {
        const gunichar character = *at == '&' ? newer_reference(at + 1) : 0;
        if (character != 0) {
            at = strchr(at, ';') + 1;
            to += g_unichar_to_utf8(character, to);
            continue;
        }
        const size_t length = (size_t)(strchrnul(at + 1, '&') - at);
        memmove(to, at, length);
        to += length;
        at += length;
    }
    *to = '\0';
}

/* Returns the end of the tag that `at` is in. */
static const char *count_attributes(const char *at, size_t *count)
{
    for (at += strcspn(at, " \t\r\n\f>"); *at != '\0' && *at != '>'; (*count)++) {
        at += strspn(at, BLANKS);
        at += strcspn(at, " \t\r\n\f=>");
        if (*at != '=')
            continue;
        at += 1 + strspn(at + 1, BLANKS);
        if (*at == '"' || *at == '\'') {
            at = strchrnul(at + 1, *at);
            at += *at != '\0';
        } else {
            at += strcspn(at, " \t\r\n\f>");
        }
    }
    return at;
}

static bool is_tag(const char *at, const char *name)
{
    return g_ascii_strncasecmp(at, name, strlen(name)) == 0 &&
           (at[strlen(name)] == '>' || g_ascii_isspace(at[strlen(name)]));
}

/* libxml2 ends <s> and <strike> at a <p>, where a browser strikes on. It does not end <q> or <del>,
 * which give no order either. */
static void keep_strikes_open(char *text)
{
    for (char *at = text; (at = strchr(at, '<')) != NULL;) {
        at += at[1] == '/' ? 2 : 1;
        if ((*at | ' ') != 's')
            continue;
        if (is_tag(at, "s"))
            *at = 'q';
        else if (is_tag(at, "strike"))
            memmove(at, "del   ", strlen("strike")); // NOLINT(bugprone-not-null-terminated-result)
    }
}

static bool opens_with(const char *at, const char *word)
{
    return (*at | ' ') == word[0] && g_ascii_strncasecmp(at, word, strlen(word)) == 0;
}

/* At the first "<" or "-" from `at` that `rest` follows, or at the end. */
static const char *skip_to(const char *at, char first, const char *rest)
{
    for (at = strchrnul(at, first); *at != '\0' && !opens_with(at + 1, rest);)
        at = strchrnul(at + 1, first);
    return at;
}

/* What must be known before libxml2 is given the page. */
static bool check_tags(const char *name, const char *text, GError **error)
{
    size_t parts = 0;
    bool has_body = false;
    bool has_end = false;
    for (const char *at = strchr(text, '<'); at != NULL; at = strchr(at, '<')) {
        const char *tag = ++at;
        size_t attributes = 0;
        has_body |= opens_with(tag, "body");
        has_end |= opens_with(tag, "/body") || opens_with(tag, "/html");
        if (g_ascii_isalpha(*tag))
            at = count_attributes(tag, &attributes);
        else if (opens_with(tag, "!--"))
            at = skip_to(tag, '-', "->");
        if (opens_with(tag, "script") || opens_with(tag, "style"))
            at = skip_to(at, '<', opens_with(tag, "script") ? "/script" : "/style");
        parts += 1 + attributes;
        if (attributes > ATTRIBUTES_MAX || parts > PARTS_MAX)
            return REFUSE(error, MSG_PAGE_TOO_INTRICATE, name, PARTS_MAX, ATTRIBUTES_MAX);
    }
    return !has_body || has_end || REFUSE(error, MSG_PAGE_CUT_SHORT, name);
}

static bool is_kept(const char *attribute)
{
    for (size_t i = 0; i < G_N_ELEMENTS(KEPT_ATTRIBUTES); i++)
        if (attribute[0] == KEPT_ATTRIBUTES[i][0] && strcmp(attribute, KEPT_ATTRIBUTES[i]) == 0)
            return true;
    return false;
}

/* An element's classes are asked for often, so they are kept at hand. */
static void start_element(void *context, const xmlChar *tag, const xmlChar **attributes)
{
    htmlParserCtxt *parser = context;
    if (parser->nodeNr >= DEPTH_MAX) {
        *(bool *)parser->_private = true;
        xmlStopParser(parser);
        return;
    }
    const xmlChar *kept[2 * G_N_ELEMENTS(KEPT_ATTRIBUTES) + 1] = {0};
    for (size_t count = 0; attributes != NULL && attributes[0] != NULL; attributes += 2) {
        if (count < G_N_ELEMENTS(KEPT_ATTRIBUTES) && is_kept((const char *)attributes[0]))
            memcpy(&kept[2 * count++], attributes, 2 * sizeof *attributes);
    }
    parser->loadsubset |= XML_SKIP_IDS;
    xmlSAX2StartElement(context, tag, kept);
    if (parser->node != NULL)
        parser->node->_private = (void *)html_attribute(parser->node, "class");
}

xmlDoc *html_parse(const char *name, const char *bytes, size_t size, const char *encoding,
                   bool *is_damaged, GError **error)
{
    if (size > (size_t)PAGE_MIB_MAX * 1024 * 1024) {
        REFUSE(error, MSG_PAGE_TOO_LARGE, name, PAGE_MIB_MAX);
        return NULL;
    }
    g_autofree char *text = decode(bytes, size, encoding, is_damaged);
    resolve_newer_references(text);
    keep_strikes_open(text);
    if (!check_tags(name, text, error))
        return NULL;
    bool is_too_deep = false;
    htmlParserCtxt *parser = htmlNewParserCtxt();
    g_assert(parser != NULL);
    parser->_private = &is_too_deep;
    parser->sax->startElement = start_element;
    /* Else the space in "<b>!move</b> <i>char</i>" may be dropped. */
    parser->sax->ignorableWhitespace = parser->sax->characters;
    const char *start = text + (g_utf8_get_char(text) == 0xFEFF ? 3 : 0);
    /* The HTML parser loads no DTD and expands no entity that a page declares. */
    g_autoptr(xmlDoc) page =
        htmlCtxtReadMemory(parser, start, (int)strlen(start), NULL, "UTF-8",
                           HTML_PARSE_RECOVER | HTML_PARSE_NONET | HTML_PARSE_NOERROR |
                               HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC | HTML_PARSE_COMPACT);
    htmlFreeParserCtxt(parser);
    if (is_too_deep)
        REFUSE(error, MSG_PAGE_TOO_DEEP, name, DEPTH_MAX);
    else if (page == NULL)
        REFUSE(error, MSG_PAGE_UNKNOWN_LAYOUT, name);
    return is_too_deep ? NULL : g_steal_pointer(&page);
}

const xmlNode *html_next(const xmlNode *node, const xmlNode *root, bool enters_node)
{
    if (node->children != NULL && (node == root || (enters_node && node->type == XML_ELEMENT_NODE)))
        return node->children;
    while (node != root && node->next == NULL)
        node = node->parent;
    return node != root ? node->next : NULL;
}

bool html_is(const xmlNode *node, const char *tag)
{
    return node->type == XML_ELEMENT_NODE && (char)node->name[0] == tag[0] &&
           strcmp((const char *)node->name, tag) == 0;
}

const char *html_attribute(const xmlNode *node, const char *name)
{
    if (node->type != XML_ELEMENT_NODE)
        return "";
    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next)
        if ((char)attribute->name[0] == name[0] && strcmp((const char *)attribute->name, name) == 0)
            return attribute->children != NULL ? html_words(attribute->children) : "";
    return "";
}

const char *html_classes(const xmlNode *node)
{
    return node->type == XML_ELEMENT_NODE && node->_private != NULL ? node->_private : "";
}

bool html_has_class(const xmlNode *node, const char *class)
{
    const char *classes = html_classes(node);
    for (const char *at = classes; *at != '\0'; at++) {
        if (*at != class[0] || (at > classes && at[-1] > ' '))
            continue;
        const size_t length = strlen(class);
        if (strncmp(at, class, length) == 0 && (unsigned char)at[length] <= ' ')
            return true;
    }
    return false;
}

const char *html_words(const xmlNode *node)
{
    return node->type == XML_TEXT_NODE && node->content != NULL ? (const char *)node->content : "";
}
