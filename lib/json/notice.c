#include "json/notice.h"

#include "game/words.h"
#include "text/story.h"
#include "json/values.h"

static char *announcement(const struct setup *setup, const struct entry *entry,
                          const struct event *event)
{
    const char *faction = event->faction != NONE ? setup->factions[event->faction].name : NULL;
    if (event->kind == EVENT_REPLAY_JUDGED)
        return event_words(event);
    if (event->kind == EVENT_BATTLE_WON)
        return g_strdup_printf(_("%s wins %s by the GM's ruling: %s"), faction, event->battle,
                               entry->reason);
    if (event->kind == EVENT_TURN_OPENED)
        return g_strdup_printf(
            _("Turn %d has ended and its income is paid. The moves of turn %d are open."),
            entry->turn, event->turn);
    if (event->kind != EVENT_CAMPAIGN_ENDED)
        return story_event(setup, event);
    return faction != NULL ? g_strdup_printf(_("The campaign is over. %s has won."), faction)
                           : g_strdup(_("The campaign is over. It is a draw."));
}

char *notice_json(const struct setup *setup, const struct notice *notice)
{
    if (notice->entry == NULL)
        return g_strdup(notice->json);
    const struct event *event = EVENT_AT(notice->entry->events, notice->position);
    const bool ends_turn = event->kind == EVENT_TURN_OPENED || event->kind == EVENT_CAMPAIGN_ENDED;
    g_autofree char *text = announcement(setup, notice->entry, event);
    json_auto_t *json =
        json_pack("{ss ss si ss so so ss? so}", "event",
                  ends_turn                        ? "turn_end"
                  : event->outcome == OUTCOME_HELD ? "hold"
                                                   : "verdict",
                  "campaign", setup->name, "turn", notice->entry->turn, "text", text, "replay",
                  json_replay(event->replay), "battle", json_text(event->battle), "outcome",
                  event->replay != 0 ? OUTCOME_CODES[event->outcome] : NULL, "reason",
                  json_text(REASON_CODES[event->reason]));
    return json_dumps(json, JSON_COMPACT);
}
