#include "game/event.h"

GArray *events_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(struct event));
}

const struct event *events_find(const GArray *events, enum event_kind kind)
{
    for (guint i = 0; i < events->len; i++) {
        if (EVENT_AT(events, i)->kind == kind)
            return EVENT_AT(events, i);
    }
    return NULL;
}

char *event_words(const struct event *event)
{
    return event->message.sentence != NULL ? message_words(&event->message) : g_strdup(event->text);
}
