#include "base/saved_text.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"

enum {
    NEXT_LINE = 0x85,
    ZERO_WIDTH_SPACE = 0x200B,
    LEFT_TO_RIGHT_MARK = 0x200E,
    BYTE_ORDER_MARK = 0xFEFF
};

int saved_text_line(const char *text, size_t offset)
{
    int line = 1;
    for (size_t i = 0; i < offset; i++)
        line += text[i] == '\r' || (text[i] == '\n' && (i == 0 || text[i - 1] != '\r'));
    return line;
}

static char *plain(const char *text, size_t size)
{
    GString *result = g_string_sized_new(size);
    gunichar previous = 0;
    for (const char *at = text; at < text + size; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        const GUnicodeType type = g_unichar_type(character);
        if (character == '\r' || character == NEXT_LINE || type == G_UNICODE_LINE_SEPARATOR ||
            type == G_UNICODE_PARAGRAPH_SEPARATOR)
            g_string_append_c(result, '\n');
        else if (type == G_UNICODE_SPACE_SEPARATOR)
            g_string_append_c(result, ' ');
        else if (character != BYTE_ORDER_MARK && character != ZERO_WIDTH_SPACE &&
                 character != LEFT_TO_RIGHT_MARK && !(character == '\n' && previous == '\r'))
            g_string_append_unichar(result, character);
        previous = character;
    }
    return g_string_free(result, FALSE);
}

char *saved_text(const char *name, GBytes *bytes, const char *encoding, GError **error)
{
    size_t size = 0;
    const char *text = g_bytes_get_data(bytes, &size);
    if (size == 0)
        return g_strdup("");
    g_autofree char *converted = NULL;
    if (encoding != NULL) {
        converted = g_convert(text, (gssize)size, "UTF-8", encoding, NULL, &size, NULL);
        if (converted == NULL) {
            g_autofree char *shown = text_line(encoding);
            refuse(error,
                   _("%s cannot be read as \"%s\". Save it as UTF-8, or name another encoding, "
                     "such as CP1252 or UTF-16."),
                   name, shown);
            return NULL;
        }
        text = converted;
    }
    const char *valid_end = NULL;
    if (!g_utf8_validate_len(text, size, &valid_end)) {
        refuse(error,
               _("%s:%d: This text is not UTF-8. Save it as UTF-8, or name its encoding: "
                 "CP1252 for Notepad's \"ANSI\", UTF-16 for its \"Unicode\"."),
               name, saved_text_line(text, (size_t)(valid_end - text)));
        return NULL;
    }
    return plain(text, size);
}
