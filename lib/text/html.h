/* Writing HTML and SVG. None of it has a script or a style of its own, and all links are relative,
 * so it works from a disk, under a strict content security policy and behind a path prefix. */
#pragma once

#include "text/document.h"

/* Appends `format` as markup and each of its arguments as text, fit for quoted attributes too. */
void html_put(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Appends a whole sentence as text: html_say(out, _("Turn %d"), turn). */
void html_say(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* What the page around a document decides. */
struct html_hooks {
    const char *root; /* goes before each link's path */
    void (*emblem)(GString *out, int32_t faction);
    /* NULL leaves remedies out. Those that follow one another share a <div class="row">. */
    void (*remedy)(GString *out, const struct remedy *remedy, const void *context);
    const void *context;
};

void html_document(GString *out, struct document *document, const struct html_hooks *hooks);
