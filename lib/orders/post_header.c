#include "orders/post_header.h"

#include <string.h>

#include "base/pattern.h"
#include "base/text.h"
#include "base/times.h"
#include "game/accounts.h"

enum {
    HEADER_BYTES_MAX = 300
};

static int32_t faction_of(const struct state *state, const char *name)
{
    return state != NULL ? forum_author_faction(state, name) : NONE;
}

/* A name may hold spaces, so it ends where a date begins; a name on the roster wins. */
static void read_author(const struct state *state, const char *text, struct post_header *header)
{
    const size_t length = strlen(text);
    TEXT_SET(header->author, text);
    header->faction = faction_of(state, text);
    for (size_t end = MIN(length, NAME_BYTES - 1); end > 0 && header->faction == NONE; end--) {
        if (end == length || strchr(" \t,:(", text[end]) == NULL ||
            !text_opens_with_date(text + end))
            continue;
        g_strlcpy(header->author, text, end + 1);
        header->faction = faction_of(state, g_strchomp(header->author));
        TEXT_SET(header->date, text + end + strspn(text + end, " \t,:-"));
    }
}

static int64_t read_number(const char *digits)
{
    int64_t number = 0;
    for (; *digits != '\0'; digits++)
        if (g_ascii_isdigit(*digits))
            number = number * 10 + g_ascii_digit_value(*digits);
    return number;
}

struct post_header post_header_read(const struct state *state, const char *line)
{
    static struct pattern sound = {
        .source = "^=+\\s*(?:#|n°)\\s*([0-9]{1,3}(?:[,. ][0-9]{3}(?=\\s)){1,3}|[0-9]{1,15})"
                  "(?:\\s*[-–—:|,.])?\\s+(.+?)(?:\\s+==+|\\s*:)?$"};
    static struct pattern numbered = {.source = "^=+\\s*(?:#|n°)"};
    static struct pattern named = {.source = "^(?:==+\\s*[0-9]*|#[0-9]+)\\s*(.+?)[\\s=]*$"};
    struct post_header header = {.kind = HEADER_NONE, .faction = NONE};
    if (line[0] != '=' && line[0] != '#')
        return header;
    g_autofree char *cut = g_strndup(line, HEADER_BYTES_MAX);
    g_autofree char *head = text_line(cut);
    g_auto(GStrv) groups = pattern_groups(&sound, head);
    if (groups != NULL) {
        header.number = read_number(groups[1]);
        header.kind = header.number > 0 ? HEADER_SOUND : HEADER_BROKEN;
        read_author(state, groups[2], &header);
        return header;
    }
    groups = pattern_groups(&named, head);
    if (groups != NULL)
        read_author(state, groups[1], &header);
    if (header.faction != NONE || pattern_matches(&numbered, head))
        header.kind = HEADER_BROKEN;
    return header;
}
