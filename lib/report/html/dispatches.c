#include "report/html/dispatches.h"

#include "base/when.h"
#include "report/html/markup.h"
#include "report/story.h"

static void put_entry(GString *out, const struct setup *setup, const struct entry *entry)
{
    g_autoptr(GPtrArray) sentences = story_entry(setup, entry);
    if (sentences->len == 0)
        return;
    g_autofree char *time = when_stamp(entry->time, setup->timezone);
    html_put(out, "<li><time>%s</time><div>", time);
    for (guint i = 0; i < sentences->len; i++)
        html_put(out, "<p>%s</p>", (const char *)sentences->pdata[i]);
    if (entry->reason[0] != '\0') {
        html_say(g_string_append(out, "<p class=\"quiet\">"), _("The GM's reason: %s"),
                 entry->reason);
        if (entry->gm_is_party)
            html_tag(out, "bad", _("the GM is a party"));
        g_string_append(out, "</p>");
    }
    g_string_append(out, "</div></li>\n");
}

bool html_dispatches(GString *out, const struct setup *setup, const GPtrArray *entries)
{
    g_autoptr(GString) items = g_string_new(NULL);
    for (guint i = 0; i < entries->len; i++)
        put_entry(items, setup, entries->pdata[i]);
    if (items->len > 0)
        g_string_append_printf(out, "<ol class=\"dispatches\">\n%s</ol>\n", items->str);
    return items->len > 0;
}
