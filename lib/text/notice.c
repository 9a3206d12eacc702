#include "text/notice.h"

#include <jansson.h>

#include "game/words.h"
#include "text/json.h"
#include "text/story.h"

static const char *or_null(const char *text)
{
    return text[0] != '\0' ? text : NULL;
}

/* Sets `kind` when it returns a sentence. */
static char *announcement(const struct setup *setup, const struct entry *entry,
                          const struct event *event, const char **kind)
{
    const char *faction = event->faction != NONE ? setup->factions[event->faction].name : NULL;
    *kind = event->outcome == OUTCOME_HELD ? "hold" : "verdict";
    if (event->outcome == OUTCOME_HELD || event->outcome == OUTCOME_COUNTED)
        return event_words(event);
    if (event->kind == EVENT_BATTLE_WON && event->replay == 0)
        return g_strdup_printf(_("%s wins %s by the GM's ruling: %s"), faction, event->battle,
                               entry->reason);
    if (event->kind == EVENT_HISTORY_MENDED && event->battle[0] != '\0')
        return story_event(setup, event);
    *kind = "turn_end";
    if (event->kind == EVENT_TURN_OPENED)
        return g_strdup_printf(
            _("Turn %d has ended and its income is paid. The moves of turn %d are open."),
            entry->turn, event->number);
    if (event->kind != EVENT_CAMPAIGN_ENDED)
        return NULL;
    return faction != NULL ? g_strdup_printf(_("The campaign is over. %s has won."), faction)
                           : g_strdup(_("The campaign is over. It is a draw."));
}

char *notice_json(const struct setup *setup, const struct entry *entry, const struct event *event)
{
    const char *kind = NULL;
    g_autofree char *text = announcement(setup, entry, event, &kind);
    if (text == NULL)
        return NULL;
    json_auto_t *notice = json_pack(
        "{ss ss si ss so ss? ss? ss?}", "event", kind, "campaign", setup->name, "turn", entry->turn,
        "text", text, "replay", json_replay(event->replay), "battle", or_null(event->battle),
        "outcome", event->replay != 0 ? OUTCOME_CODES[event->outcome] : NULL, "reason",
        or_null(REASON_CODES[event->reason]));
    return json_dumps(notice, JSON_COMPACT);
}
