#include "text/log.h"

#include "base/when.h"
#include "game/words.h"
#include "text/json.h"
#include "text/story.h"

/* The story that players read leaves the paperwork out. */
static GPtrArray *sentences_of(const struct setup *setup, const struct entry *entry)
{
    GPtrArray *sentences = story_entry(setup, entry);
    for (guint i = 0; i < entry->events->len; i++) {
        const struct event *event = EVENT_AT(entry->events, i);
        if (event->kind == EVENT_POST_READ)
            g_ptr_array_add(sentences, g_strdup_printf(_("Post #%d by %s was read."),
                                                       (int)event->post, event->text));
        else if (event->kind == EVENT_THREAD_IMPORTED)
            g_ptr_array_add(sentences,
                            g_strdup_printf(_("The thread \"%s\" was imported."), event->name));
    }
    return sentences;
}

void log_show(struct screen *screen, int depth, const struct setup *setup,
              const struct entry *entry, bool undone)
{
    g_autofree char *date = when_stamp(entry->time, setup->timezone);
    screen_line(screen, depth, undone ? TONE_BAD : TONE_HEADING,
                undone ? _("Entry %d (undone), turn %d, %s, by %s")
                       : _("Entry %d, turn %d, %s, by %s"),
                (int)entry->id, entry->turn, date, entry->actor);
    if (entry->command.typed[0] != '\0')
        screen_line(screen, depth + 1, TONE_PLAIN, _("Order: %s"), entry->command.typed);
    g_autoptr(GPtrArray) sentences = sentences_of(setup, entry);
    for (guint i = 0; i < sentences->len; i++)
        screen_line(screen, depth + 1, TONE_PLAIN, "%s", (const char *)sentences->pdata[i]);
    if (entry->reason[0] != '\0')
        screen_line(screen, depth + 1, TONE_PLAIN, _("Reason: %s"), entry->reason);
    if (entry->gm_is_party)
        screen_line(screen, depth + 1, TONE_WARNING, _("The GM is a party to this ruling."));
}

json_t *log_json(const struct setup *setup, const struct entry *entry, bool undone)
{
    g_autoptr(GPtrArray) sentences = sentences_of(setup, entry);
    g_ptr_array_add(sentences, NULL);
    g_autofree char *text = g_strjoinv(" ", (char **)sentences->pdata);
    const struct command *command = &entry->command;
    return json_pack("{s:I, s:I, s:i, s:s, s:o, s:s, s:o, s:o, s:o, s:o, s:b, s:b, s:s, s:o}",
                     "entry", (json_int_t)entry->id, "time", (json_int_t)entry->time, "turn",
                     entry->turn, "phase", PHASE_CODES[entry->phase], "actor",
                     json_text(entry->actor), "command", COMMAND_CODES[command->kind], "faction",
                     json_faction(setup, command->faction), "battle", json_text(command->battle),
                     "post", json_nonzero(command->post), "reason", json_text(entry->reason),
                     "gm_is_party", entry->gm_is_party, "undone", undone, "hash", entry->hash,
                     "text", json_text(text));
}

json_t *log_array_json(const struct setup *setup, const GPtrArray *entries)
{
    json_t *array = json_array();
    for (guint i = 0; i < entries->len; i++)
        json_array_append_new(array, log_json(setup, entries->pdata[i], false));
    return array;
}
