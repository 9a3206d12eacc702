#include "site/markup.h"

#include "site/glyphs.h"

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

void html_panel_begin(GString *out, const char *id, const char *heading)
{
    html_put(out, "<section class=\"panel\" id=\"%s\"><h2>%s</h2>\n", id, heading);
}

void html_panel_end(GString *out)
{
    g_string_append(out, "</section>\n");
}

void html_tag(GString *out, const char *tone, const char *words)
{
    html_put(out, " <span class=\"tag %s\">%s</span>", tone, words);
}

void html_outcome_tag(GString *out, enum outcome outcome)
{
    static const struct {
        const char *tone;
        const char *word;
    } OUTCOMES[] = {
        [OUTCOME_COUNTED] = {"good", N_("counted")},
        [OUTCOME_HELD] = {"bad", N_("held")},
        [OUTCOME_DUPLICATE] = {"quiet", N_("duplicate")},
        [OUTCOME_REJECTED] = {"quiet", N_("rejected")},
    };
    html_tag(out, OUTCOMES[outcome].tone, _(OUTCOMES[outcome].word));
}
