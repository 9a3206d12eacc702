#include "console/outcome.h"

#include "console/remedies.h"
#include "text/story.h"

char *notice_of_answer(const struct page *page, const struct call *call)
{
    GString *out = g_string_new("<div class=\"notice outcome\" role=\"status\">");
    if (call->output->len > 0)
        html_put(out, "<textarea readonly rows=\"20\" aria-label=\"%s\">\n%s</textarea>",
                 _(call->action->summary), call->output->str);
    html_console_document(out, page, call->document);
    return g_string_free(g_string_append(out, "</div>\n"), FALSE);
}

char *notice_of_refusal(const struct page *page, const GError *error)
{
    g_autoptr(Document) document = document_new();
    document_error(document, error);
    GString *out = g_string_new("<div class=\"notice outcome bad\" role=\"alert\">");
    html_console_document(out, page, document);
    return g_string_free(g_string_append(out, "</div>\n"), FALSE);
}

char *notice_of_warnings(const struct page *page, struct document *warnings)
{
    if (document_close(warnings) == 0)
        return g_strdup("");
    GString *out = g_string_new("<div class=\"notice warnings\">");
    page_put(out, page, warnings, NULL);
    return g_string_free(g_string_append(out, "</div>\n"), FALSE);
}

char *page_preview(const struct console *console, const struct preview *preview)
{
    g_autoptr(GString) body = g_string_new(NULL);
    html_put(body, "<h1>%s</h1>\n", preview->title);
    const struct state *state = console->page.state;
    g_autofree char *moment =
        g_strdup_printf(_("Turn %d: %s"), state->turn, story_phase(state->phase));
    html_panel_begin(body, "preview", moment);
    if (!preview->refused)
        html_hint(body, _("Nothing is changed until you confirm. This is what would happen:"));
    g_string_append(body, console->notice);
    form_begin_own(body, console);
    for (const struct argument *field = preview->fields; field->given; field++)
        form_hidden(body, field->name, field->text);
    if (console->kept_id != NULL)
        form_hidden(body, "kept", console->kept_id);
    html_put(body, "<button class=\"%s\"", preview->refused ? "bad" : "primary");
    if (preview->value != NULL)
        html_put(body, " name=\"%s\" value=\"%s\"", preview->name, preview->value);
    html_put(body, ">%s</button>", preview->button);
    if (preview->back != NULL)
        html_button_link(body, &console->page, preview->back, _("Cancel"));
    else
        form_button(body, "cancel", "yes", _("Cancel"));
    form_end(body);
    html_panel_end(body);
    return page_frame(&console->page, preview->title, body->str);
}

char *page_notice(const struct page *page, const char *title, const char *notice)
{
    g_autoptr(GString) body = g_string_new(NULL);
    html_put(body, "<h1>%s</h1>\n", title);
    return page_frame(page, title, g_string_append(body, notice)->str);
}
