#include "base/text.h"

#include <string.h>

#include "base/i18n.h"

enum {
    SUGGESTION_CHARACTERS_MAX = 100
};

static bool is_apostrophe(gunichar character)
{
    return character == 0x2018 || character == 0x2019 || character == 0x02BC || character == '`';
}

char *text_fold(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    /* Names and titles are folded for each held replay, and ASCII needs no Unicode table. */
    g_autofree char *decomposed =
        g_str_is_ascii(valid) ? NULL : g_utf8_normalize(valid, -1, G_NORMALIZE_ALL);
    g_autofree char *lower =
        decomposed != NULL ? g_utf8_casefold(decomposed, -1) : g_ascii_strdown(valid, -1);
    GString *key = g_string_sized_new(strlen(lower));
    bool space_due = false;
    for (const char *at = lower; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        const GUnicodeType type = g_unichar_type(character);
        if (g_unichar_isspace(character)) {
            space_due = key->len > 0;
        } else if (type != G_UNICODE_NON_SPACING_MARK && type != G_UNICODE_FORMAT) {
            if (space_due)
                g_string_append_c(key, ' ');
            space_due = false;
            g_string_append_unichar(key, is_apostrophe(character) ? '\'' : character);
        }
    }
    return g_string_free(key, FALSE);
}

bool text_same(const char *one, const char *other)
{
    g_autofree char *one_key = text_fold(one);
    g_autofree char *other_key = text_fold(other);
    return strcmp(one_key, other_key) == 0;
}

bool text_copy(char *to, size_t size, const char *from)
{
    if (g_strlcpy(to, from, size) < size)
        return true;
    const char *whole_end = NULL;
    g_utf8_validate(to, -1, &whole_end);
    to[whole_end - to] = '\0';
    return false;
}

void text_print(char *to, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *whole = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    text_copy(to, size, whole);
}

char *text_line(const char *bytes)
{
    g_autofree char *valid = g_utf8_make_valid(bytes, -1);
    GString *line = g_string_sized_new(strlen(valid));
    for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        const GUnicodeType type = g_unichar_type(character);
        if (type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR ||
            type == G_UNICODE_PARAGRAPH_SEPARATOR)
            g_string_append_c(line, ' ');
        else if (type != G_UNICODE_FORMAT)
            g_string_append_unichar(line, character);
    }
    return g_string_free(line, FALSE);
}

size_t text_width(const char *text)
{
    size_t width = 0;
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (!g_unichar_iszerowidth(character))
            width += g_unichar_iswide(character) ? 2 : 1;
    }
    return width;
}

/* Edits from one key to the other, a swap of neighbours counting as one. */
static size_t edit_distance(const char *one, const char *other)
{
    const size_t rows = strlen(one);
    const size_t columns = strlen(other);
    if (rows > SUGGESTION_CHARACTERS_MAX || columns > SUGGESTION_CHARACTERS_MAX)
        return SIZE_MAX;
    size_t cost[3][SUGGESTION_CHARACTERS_MAX + 1] = {{0}};
    for (size_t i = 0; i <= rows; i++) {
        size_t *now = cost[i % 3];
        const size_t *above = cost[(i + 2) % 3];
        const size_t *two_above = cost[(i + 1) % 3];
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                now[j] = i + j;
                continue;
            }
            const size_t gap = MIN(above[j], now[j - 1]) + 1;
            now[j] = MIN(gap, above[j - 1] + (one[i - 1] != other[j - 1]));
            if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1])
                now[j] = MIN(now[j], two_above[j - 2] + 1);
        }
    }
    return cost[rows % 3][columns];
}

const char *text_nearest(const char *typed, const char *const *candidates)
{
    g_autofree char *key = text_fold(typed);
    const size_t tolerance = strlen(key) / 4 + 1;
    const char *nearest = NULL;
    size_t least = tolerance + 1;
    for (; *candidates != NULL; candidates++) {
        g_autofree char *candidate = text_fold(*candidates);
        size_t distance = edit_distance(key, candidate);
        if (distance > tolerance && strlen(key) >= 3 && strstr(candidate, key) != NULL)
            distance = tolerance;
        if (distance < least) {
            least = distance;
            nearest = *candidates;
        }
    }
    return nearest;
}

static char *list(const GPtrArray *items, bool alternatives)
{
    if (items->len <= 1)
        return g_strdup(items->len == 1 ? items->pdata[0] : "");
    g_autoptr(GString) head = g_string_new(items->pdata[0]);
    for (guint i = 1; i + 1 < items->len; i++)
        g_string_append_printf(head, ", %s", (const char *)items->pdata[i]);
    const char *last = items->pdata[items->len - 1];
    return g_strdup_printf(alternatives ? _("%s or %s") : _("%s and %s"), head->str, last);
}

char *text_list_and(const GPtrArray *items)
{
    return list(items, false);
}

char *text_list_or(const GPtrArray *items)
{
    return list(items, true);
}

char *text_shell_word(const char *word)
{
    const size_t plain = strspn(word, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_-./");
    return plain > 0 && word[plain] == '\0' ? g_strdup(word) : g_shell_quote(word);
}
