#include "base/i18n.h"

#include <stdatomic.h>
#include <string.h>

/* A .mo file that msgfmt wrote during the build, so it is trusted and in our byte order. */
extern const char french_catalogue[];

enum {
    MO_COUNT_AT = 8,
    MO_ORIGINALS_AT = 12,
    MO_TRANSLATIONS_AT = 16,
    MO_ROW_BYTES = 8
};

static _Atomic enum language current_language = LANGUAGE_ENGLISH;

void i18n_use(enum language language)
{
    current_language = language;
}

enum language i18n_language(void)
{
    return current_language;
}

const char *i18n_language_code(enum language language)
{
    return language == LANGUAGE_FRENCH ? "fr" : "en";
}

static size_t number_at(size_t offset)
{
    uint32_t number;
    memcpy(&number, french_catalogue + offset, sizeof number);
    return number;
}

static const char *string_in(size_t table_at, size_t row)
{
    const size_t row_at = number_at(table_at) + row * MO_ROW_BYTES;
    return french_catalogue + number_at(row_at + sizeof(uint32_t));
}

static const char *translation(const char *english)
{
    /* The empty string's translation is the catalogue's header. */
    if (current_language == LANGUAGE_ENGLISH || english[0] == '\0')
        return NULL;
    size_t low = 0;
    size_t high = number_at(MO_COUNT_AT);
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        const int order = strcmp(english, string_in(MO_ORIGINALS_AT, middle));
        if (order == 0)
            return string_in(MO_TRANSLATIONS_AT, middle);
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

const char *i18n_text(const char *english)
{
    const char *french = translation(english);
    return french != NULL ? french : english;
}

const char *i18n_plural(const char *one, const char *many, int64_t count)
{
    const char *french = translation(one);
    if (french == NULL)
        return ABS(count) == 1 ? one : many;
    /* Zero is singular in French. The plural follows the singular's NUL. */
    return ABS(count) > 1 ? french + strlen(french) + 1 : french;
}
