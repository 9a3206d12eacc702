#include "console/report_panel.h"

#include "console/form.h"
#include "text/turn_report.h"
#include "text/writer.h"

static void put_text(GString *out, const char *label, const char *text)
{
    /* A browser drops the first line break of a text area. */
    html_put(out, "<textarea readonly rows=\"6\" aria-label=\"%s\">\n%s</textarea>", label, text);
}

static void put_markup(GString *out, struct document *report, enum markup markup, const char *label)
{
    g_autofree char *text = document_write(report, markup);
    html_put(out, "<details%s><summary>%s</summary>", markup == MARKUP_BBCODE ? " open" : "",
             label);
    put_text(out, label, text);
    fold_end(out);
}

static void put_chat(GString *out, struct document *report)
{
    g_autoptr(GPtrArray) messages = document_chat_messages(report, "", NULL);
    const int count = (int)messages->len;
    g_autofree char *label = g_strdup_printf(
        P_("Report for Discord, in %d message", "Report for Discord, in %d messages", count),
        count);
    fold_begin(out, "", label);
    for (guint i = 0; i < messages->len; i++)
        put_text(out, label, messages->pdata[i]);
    fold_end(out);
}

void html_report_panel(GString *out, const struct page *page, const struct turn_view *view)
{
    g_autoptr(Document) report = document_new();
    turn_report_describe(report, view);
    g_autofree char *title = g_strdup_printf(_("Report of turn %d"), view->turn);
    g_autofree char *picture = g_strdup_printf("%s" REPORT_BOARD_PNG, page_root(page), view->turn);
    html_panel_begin(out, "report", title);
    put_markup(out, report, MARKUP_BBCODE, _("Report as BBCode"));
    put_markup(out, report, MARKUP_MARKDOWN, _("Report as Markdown"));
    put_markup(out, report, MARKUP_TEXT, _("Report as text"));
    put_chat(out, report);
    html_put(out,
             "<img src=\"%s\" alt=\"%s\" loading=\"lazy\">"
             "<a class=\"button\" download href=\"%s\">%s</a>",
             picture, _("Map"), picture, _("Save the map (PNG)"));
    html_panel_end(out);
}
