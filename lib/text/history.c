#include "text/history.h"

#include "base/when.h"
#include "orders/chat.h"
#include "text/story.h"

GPtrArray *log_sentences(enum voice voice, const struct setup *setup, const struct entry *entry)
{
    GPtrArray *sentences = story_entry(voice, setup, entry);
    for (guint i = 0; i < entry->events->len; i++) {
        const struct event *event = EVENT_AT(entry->events, i);
        if (event->kind == EVENT_POST_READ)
            g_ptr_array_add(sentences, post_is_from_chat(event->post)
                                           ? g_strdup_printf(_("A Discord message by %s was read."),
                                                             event->author)
                                           : g_strdup_printf(_("Post #%d by %s was read."),
                                                             (int)event->post, event->author));
        else if (event->kind == EVENT_THREAD_IMPORTED)
            g_ptr_array_add(sentences,
                            g_strdup_printf(_("The thread \"%s\" was imported."), event->thread));
    }
    return sentences;
}

void gm_party_describe(struct document *document, const struct entry *entry)
{
    if (entry->gm_is_party)
        document_line(document, TONE_WARNING,
                      document->voice == VOICE_TO_GM
                          ? _("You are a party to this ruling, and the report says so.")
                          : _("The GM is a party to this ruling."));
}

static void describe_reason(struct document *document, const struct entry *entry)
{
    if (entry->reason[0] != '\0')
        document_line(document, TONE_QUIET, _("Reason: %s"), entry->reason);
    gm_party_describe(document, entry);
}

void log_describe(struct document *document, const struct setup *setup, const struct entry *entry,
                  bool undone)
{
    g_autofree char *date = when_stamp(entry->time, setup->timezone);
    g_autoptr(GPtrArray) sentences = log_sentences(document->voice, setup, entry);
    document_card(document, undone ? TONE_BAD : TONE_HEADING,
                  undone ? _("Entry %d (undone), turn %d, %s, by %s")
                         : _("Entry %d, turn %d, %s, by %s"),
                  (int)entry->id, entry->turn, date, entry->actor);
    if (entry->command.typed[0] != '\0')
        document_line(document, TONE_PLAIN, _("Order: %s"), entry->command.typed);
    document_lines(document, sentences);
    describe_reason(document, entry);
}

bool history_describe(struct document *document, const struct setup *setup,
                      const GPtrArray *entries)
{
    const struct entry *last = NULL;
    for (guint i = 0; i < entries->len; i++) {
        const struct entry *entry = entries->pdata[i];
        const bool is_order = command_has(entry->command.kind, TRAIT_ORDER);
        g_autoptr(GPtrArray) sentences = story_entry(document->voice, setup, entry);
        if (sentences->len == 0)
            continue;
        /* The orders of one import go under one date. */
        if (last == NULL || !is_order || !command_has(last->command.kind, TRAIT_ORDER) ||
            last->time / MINUTE_S != entry->time / MINUTE_S) {
            g_autofree char *time = when_stamp(entry->time, setup->timezone);
            document_card(document, TONE_QUIET, "%s", time)->name = "history";
        }
        for (guint j = 0; j < sentences->len; j++) {
            document_line(document, TONE_PLAIN, "%s", (const char *)sentences->pdata[j]);
            document_emblem(document, j == 0 && is_order ? entry->command.faction : NONE);
        }
        describe_reason(document, entry);
        last = entry;
    }
    return last != NULL;
}
