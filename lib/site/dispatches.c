#include "site/dispatches.h"

#include "base/when.h"
#include "site/glyphs.h"
#include "site/markup.h"
#include "text/story.h"

static void put_entry(GString *out, const struct entry *entry, const GPtrArray *sentences)
{
    for (guint i = 0; i < sentences->len; i++) {
        g_string_append(out, "<p>");
        if (i == 0 && command_is_order(entry->command.kind))
            html_emblem(out, entry->command.faction);
        html_put(out, "%s</p>\n", (const char *)sentences->pdata[i]);
    }
    if (entry->reason[0] != '\0') {
        html_say(g_string_append(out, "<p class=\"quiet\">"), _("The GM's reason: %s"),
                 entry->reason);
        if (entry->gm_is_party)
            html_tag(out, "bad", _("the GM is a party"));
        g_string_append(out, "</p>\n");
    }
}

/* The orders of one import share a line of the list; anything else has its own. */
static bool go_together(const struct entry *one, const struct entry *next)
{
    return command_is_order(one->command.kind) && command_is_order(next->command.kind) &&
           one->time / MINUTE_S == next->time / MINUTE_S;
}

bool html_dispatches(GString *out, const struct setup *setup, const GPtrArray *entries)
{
    const struct entry *last = NULL;
    for (guint i = 0; i < entries->len; i++) {
        const struct entry *entry = entries->pdata[i];
        g_autoptr(GPtrArray) sentences = story_entry(setup, entry);
        if (sentences->len == 0)
            continue;
        if (last == NULL || !go_together(last, entry)) {
            g_autofree char *time = when_stamp(entry->time, setup->timezone);
            g_string_append(out, last == NULL ? "<ol class=\"dispatches\">\n" : "</div></li>\n");
            html_put(out, "<li><time>%s</time><div>\n", time);
        }
        put_entry(out, entry, sentences);
        last = entry;
    }
    if (last != NULL)
        g_string_append(out, "</div></li></ol>\n");
    return last != NULL;
}
