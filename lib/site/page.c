#include "site/page.h"

#include <string.h>

#include "base/when.h"
#include "text/status.h"

extern const char page_html[];
extern const char page_css[];
extern const char board_css[];

const char *page_root(const struct page *page)
{
    static const char UP[] = "../../../../../../../../";
    const char *root = UP + strlen(UP);
    for (const char *at = page->path; *at != '\0' && root > UP; at++)
        root -= *at == '/' ? strlen("../") : 0;
    return root;
}

void page_put(GString *out, const struct page *page, struct document *document,
              void (*remedy)(GString *out, const struct remedy *remedy, const void *page))
{
    html_document(out, document, &(struct html_hooks){page_root(page), html_emblem, remedy, page});
}

static void put_link(GString *out, const struct page *page, const char *label, const char *path)
{
    html_put(out, "<a href=\"%s%s\"", page_root(page), path);
    if (strcmp(path, page->path) == 0)
        g_string_append(out, " aria-current=\"page\"");
    html_put(out, ">%s</a>", label);
}

static void put_navigation(GString *out, const struct page *page)
{
    put_link(out, page, _("War room"), PAGE_INDEX);
    put_link(out, page, _("Players"), PAGE_PLAYERS);
    const struct page_link *link = page->extras != NULL ? page->extras->links : NULL;
    for (; link != NULL && link->label != NULL; link++)
        put_link(out, page, link->label, link->path);
}

static void put_stylesheets(GString *out, const struct page *page)
{
    const char *paths[] = {PAGE_STYLESHEET, page->extras != NULL ? page->extras->stylesheet : NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(paths) && paths[i] != NULL; i++)
        html_put(out, "<link rel=\"stylesheet\" href=\"%s%s\">", page_root(page), paths[i]);
}

char *page_frame(const struct page *page, const char *title, const char *body)
{
    GString *out = g_string_sized_new(strlen(body) + 2048);
    /* Text and the names of slots alternate. What fills a slot is never read for slots again. */
    g_auto(GStrv) parts = g_strsplit_set(page_html, "{}", -1);
    for (size_t i = 0; parts[i] != NULL; i++) {
        if (i % 2 == 0)
            g_string_append(out, parts[i]);
        else if (g_str_equal(parts[i], "language"))
            g_string_append(out, i18n_language_code(i18n_language()));
        else if (g_str_equal(parts[i], "title"))
            html_put(out, "%s", title);
        else if (g_str_equal(parts[i], "campaign"))
            html_put(out, "%s", page->state->setup->name);
        else if (g_str_equal(parts[i], "stylesheets"))
            put_stylesheets(out, page);
        else if (g_str_equal(parts[i], "home"))
            html_put(out, "%s" PAGE_INDEX, page_root(page));
        else if (g_str_equal(parts[i], "navigation"))
            put_navigation(out, page);
        else
            g_string_append(out, body);
    }
    return g_string_free(out, FALSE);
}

char *page_of(const struct page *page, const char *title, struct document *document)
{
    g_autoptr(GString) body = g_string_new(NULL);
    page_put(body, page, document, NULL);
    return page_frame(page, title, body->str);
}

char *page_stylesheet(void)
{
    return g_strconcat(board_css, page_css, NULL);
}

void lateness_describe(struct document *document, const struct page *page, enum phase phase)
{
    if (deadline_has_passed(page->state, phase, page->now))
        document_notice(document, TONE_WARNING,
                        _("The deadline has passed. This phase has yet to be closed."));
}

void html_freshness(GString *out, const struct page *page)
{
    g_autofree char *time = when_stamp(page->changed_at, page->state->setup->timezone);
    if (page->changed_at == 0)
        return;
    html_say(g_string_append(out, "<p class=\"freshness\">"), _("Last change: %s"), time);
    g_string_append(out, "</p>");
}

void html_panel_begin(GString *out, const char *id, const char *heading)
{
    html_put(out, "<section class=\"panel\" id=\"%s\"><h2>%s</h2>\n", id, heading);
}

void html_panel_end(GString *out)
{
    g_string_append(out, "</section>\n");
}
