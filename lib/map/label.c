#include "map/label.h"

#include <string.h>

#include "base/text.h"
#include "text/html.h"

enum {
    SIZE_FULL = 16,
    SIZE_ONE_LINE_MIN = 14,
    SIZE_TWO_LINES = 14,
    SIZE_MIN = 11,
};

/* In hundredths of the font's size. */
static int32_t advance(gunichar character)
{
    gunichar letter = 0;
    gunichar accent = 0;
    if (g_unichar_decompose(character, &letter, &accent))
        character = letter;
    if (character >= 0x80)
        return 115;
    if (strchr("ijlIJ '.,", (int)character) != NULL)
        return 38;
    if (strchr("frt()[]!:;-", (int)character) != NULL)
        return 50;
    if (strchr("mwMW@%", (int)character) != NULL)
        return 111;
    return g_ascii_islower((char)character) || g_ascii_isdigit((char)character) ? 70 : 85;
}

static int32_t advances(const char *from, const char *to)
{
    int32_t sum = 0;
    for (; from < to; from = g_utf8_next_char(from))
        sum += advance(g_utf8_get_char(from));
    return MAX(sum, 1);
}

int32_t label_width(const char *text, int32_t font_size)
{
    return advances(text, text + strlen(text)) * font_size / 100 + 1;
}

/* The start of the second line that evens the two best; `end` if there is no such place. */
static const char *best_break(const char *text, const char *end, bool between_words)
{
    const char *best = end;
    int32_t narrowest = advances(text, end);
    for (const char *at = g_utf8_next_char(text); at < end; at = g_utf8_next_char(at)) {
        if (between_words && *at != ' ' && at[-1] != '-')
            continue;
        const int32_t widest = MAX(advances(text, at), advances(at, end));
        if (widest < narrowest) {
            narrowest = widest;
            best = at;
        }
    }
    return best;
}

static int32_t size_to_fit(const char *text, const char *second, const char *end, int32_t width)
{
    return 100 * width / MAX(advances(text, second), advances(second, end));
}

static void put_line(GString *out, const char *from, const char *to, struct point at, int32_t size)
{
    g_autofree char *line = g_strndup(from, (size_t)(to - from));
    html_put(out, "<text class=\"name\" x=\"%d\" y=\"%d\" font-size=\"%d\">%s</text>", at.x,
             at.y + size / 3, size, g_strstrip(line));
}

/* Cut, if need be, to take `width` in the smallest letters. */
static GString *shortened(const char *text, int32_t width)
{
    g_autofree char *clean = text_line(text);
    GString *shown = g_string_new(clean);
    while (label_width(shown->str, SIZE_MIN) > width) {
        *g_utf8_prev_char(clean + strlen(clean)) = '\0';
        g_string_printf(shown, "%s…", clean);
    }
    return shown;
}

void svg_label(GString *out, const char *text, struct point centre, int32_t width)
{
    /* Each line may waste up to one letter where it breaks. */
    g_autoptr(GString) shown = shortened(text, 2 * (width - SIZE_MIN));
    const char *start = shown->str;
    const char *end = start + shown->len;
    const int32_t one_line = size_to_fit(start, end, end, width);
    const char *second = one_line >= SIZE_ONE_LINE_MIN ? end : best_break(start, end, true);
    if (size_to_fit(start, second, end, width) < SIZE_MIN)
        second = best_break(start, end, false);
    if (second == end) {
        put_line(out, start, end, centre, MIN(one_line, SIZE_FULL));
        return;
    }
    const int32_t size = MIN(size_to_fit(start, second, end, width), SIZE_TWO_LINES);
    put_line(out, start, second, (struct point){centre.x, centre.y - 8}, size);
    put_line(out, second, end, (struct point){centre.x, centre.y + 8}, size);
}
