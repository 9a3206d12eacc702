/* Translation, from a gettext catalogue built into the programs: libc's own lookup stays English
 * on a machine with no French locale. Like a locale, the language belongs to the process. */
#pragma once

#include <glib.h>
#include <stdint.h>

enum language {
    LANGUAGE_ENGLISH,
    LANGUAGE_FRENCH
};

void i18n_use(enum language language);
enum language i18n_language(void);
/* "en" or "fr". */
const char *i18n_language_code(enum language language);

const char *i18n_text(const char *english) G_GNUC_FORMAT(1);
const char *i18n_plural(const char *one, const char *many, int64_t count) G_GNUC_FORMAT(1)
    G_GNUC_FORMAT(2);

#define _(english) i18n_text(english)
#define P_(one, many, count) i18n_plural(one, many, count)
/* Marks a table's text for the catalogue; translate it with _() where it is used. */
#define N_(english) english
#define NP_(one, many) one, many
