#include "json/notice.h"

#include "game/words.h"
#include "text/announcement.h"
#include "text/writer.h"
#include "json/values.h"

char *notice_json(const struct state *state, const struct announcement *announcement)
{
    const struct outbox_row *row = &announcement->row;
    if (row->json != NULL)
        return g_strdup(row->json);
    const struct event *event =
        announcement->event != NULL ? announcement->event : &(struct event){0};
    g_autoptr(Document) document = document_new();
    announcement_describe(document, state, announcement);
    g_autofree char *text = g_strstrip(document_write(document, MARKUP_TEXT));
    json_auto_t *json =
        json_pack("{ss ss si ss so so ss? so}", "event", ANNOUNCEMENT_CODES[row->kind], "campaign",
                  state->setup->name, "turn", row->turn, "text", text, "replay",
                  json_replay(event->replay), "battle", json_text(row->battle), "outcome",
                  event->replay != 0 ? OUTCOME_CODES[event->outcome] : NULL, "reason",
                  json_text(REASON_CODES[event->reason]));
    g_autoptr(GPtrArray) people = announcement_people(state, announcement);
    if (state->setup->notify_all)
        json_object_set_new(json, "people", json_texts(people));
    return json_dumps(json, JSON_COMPACT);
}
