#include "replay/field_text.h"

#include <errno.h>
#include <string.h>

#include "base/text.h"
#include "replay/replay.h"

enum {
    FIELD_BYTES_MAX = 96,
    UTF8_BYTES_MAX = 4
};

static bool is_open(GIConv converter)
{
    return (intptr_t)converter != -1;
}

bool replay_encoding_is_known(const char *encoding)
{
    GIConv converter = g_iconv_open("UTF-8", encoding);
    if (is_open(converter))
        g_iconv_close(converter);
    /* To iconv, no name means the locale's. */
    return is_open(converter) && encoding[0] != '\0';
}

/* g_convert() gives up at the first bad byte, and a name from another code page has some. */
static char *convert(char *text, const char *encoding)
{
    char converted[FIELD_BYTES_MAX * UTF8_BYTES_MAX + 1] = "";
    char *out = converted;
    size_t room = sizeof converted - 1;
    size_t left = strlen(text);
    GIConv converter = g_iconv_open("UTF-8", encoding);
    if (!is_open(converter))
        return text_line(text);
    while (g_iconv(converter, &text, &left, &out, &room) == (gsize)-1 && errno == EILSEQ &&
           left > 0 && room > 0) {
        *out++ = '\xff'; /* which text_line() replaces */
        room--;
        text++;
        left--;
    }
    g_iconv(converter, NULL, NULL, &out, &room);
    g_iconv_close(converter);
    return text_line(converted);
}

void field_text(char *out, size_t out_size, const void *field, size_t field_size,
                const char *encoding)
{
    const char *bytes = field;
    char plain[FIELD_BYTES_MAX + 1];
    size_t length = 0;
    for (size_t i = 0; i < MIN(field_size, FIELD_BYTES_MAX) && bytes[i] != '\0'; i++) {
        if (!g_ascii_iscntrl(bytes[i]))
            plain[length++] = bytes[i];
    }
    plain[length] = '\0';
    /* Opening a converter costs as much as reading a thousand commands. */
    g_autofree char *converted = g_str_is_ascii(plain) ? NULL : convert(plain, encoding);
    text_copy(out, out_size, converted != NULL ? converted : plain);
}
