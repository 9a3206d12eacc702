#include "text/refused_orders.h"

#include "base/pattern.h"
#include "orders/chat.h"

enum {
    LINES_MAX = 5, /* for one faction */
    ORDER_CHARACTERS_MAX = 60,
    CAUSE_CHARACTERS_MAX = 160,
};

static char *shortened(const char *text, glong characters)
{
    if (g_utf8_strlen(text, -1) <= characters)
        return g_strdup(text);
    g_autofree char *start = g_utf8_substring(text, 0, characters - 1);
    return g_strconcat(start, "…", NULL);
}

/* A refusal opens with its cause, and the advice follows. */
static char *cause_of(const struct event *event)
{
    static struct pattern first_sentence = {
        .source = "^(?:\"[^\"]*\"|«[^»]*»|[^\"«])*?\\.(?= (?-i:\\p{Lu}))"};
    g_autofree char *words = event_words(event);
    g_auto(GStrv) found = pattern_groups(&first_sentence, words);
    return shortened(found != NULL ? found[0] : words, CAUSE_CHARACTERS_MAX);
}

static void describe_refusal(struct document *document, const struct setup *setup,
                             const struct event *event)
{
    g_autofree char *post = event->post != 0 && !post_is_from_chat(event->post)
                                ? g_strdup_printf("(#%" G_GINT64_FORMAT ") ", event->post)
                                : g_strdup("");
    g_autofree char *order = shortened(event->typed, ORDER_CHARACTERS_MAX);
    g_autofree char *cause = cause_of(event);
    document_item(document, _("%s%s, \"%s\". %s"), post, setup->factions[event->faction].name,
                  order, cause);
}

void refused_orders_describe(struct document *document, const struct setup *setup,
                             const GPtrArray *entries)
{
    int32_t counts[FACTIONS_MAX] = {0};
    bool any = false;
    for (guint i = 0; i < entries->len; i++) {
        const struct entry *entry = entries->pdata[i];
        for (guint j = 0; j < entry->events->len; j++) {
            const struct event *event = EVENT_AT(entry->events, j);
            if (event->kind != EVENT_ORDER_REFUSED)
                continue;
            if (!any)
                document_heading(document, _("Refused orders"));
            any = true;
            if (counts[event->faction]++ < LINES_MAX)
                describe_refusal(document, setup, event);
        }
    }
    for (int32_t i = 0; i < setup->faction_count; i++) {
        const int more = counts[i] - LINES_MAX;
        if (more > 0)
            document_item(document, P_("%s: %d more line.", "%s: %d more lines.", more),
                          setup->factions[i].name, more);
    }
    /* Players on Discord were answered there, and may have no shared folder. */
    if (any && setup->discord.channel[0] == '\0')
        document_paragraph(document,
                           _("The turn's page, in the shared folder, says what to do about each."));
}
