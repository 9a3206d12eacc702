#include "report/html/markup.h"

#include "report/html/glyphs.h"

void html_put(GString *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(out, markup);
}

void html_say(GString *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *sentence = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *markup = g_markup_escape_text(sentence, -1);
    g_string_append(out, markup);
}

void html_faction(GString *out, const struct setup *setup, int32_t faction)
{
    g_string_append(out, "<span class=\"faction\">");
    html_emblem(out, faction);
    html_put(out, "%s</span>", setup->factions[faction].name);
}

void html_table_begin(GString *out, const char *const *headings)
{
    g_string_append(out, "<div class=\"scroll\"><table><thead><tr>");
    for (; *headings != NULL; headings++) {
        const bool numbers = **headings == '#';
        g_string_append(out, numbers ? "<th class=\"number\">" : "<th>");
        html_put(out, "%s</th>", _(*headings + numbers));
    }
    g_string_append(out, "</tr></thead><tbody>\n");
}

void html_table_end(GString *out)
{
    g_string_append(out, "</tbody></table></div>\n");
}
