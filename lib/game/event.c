#include "game/event.h"

#include "base/text.h"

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

const struct event_type EVENT_TYPES[] = {
#define ROW(kind, code, ...) [kind] = {__VA_ARGS__},
#include "game/event_table.h"
#undef ROW
};

bool event_changes_state(enum event_kind kind)
{
    return (EVENT_TYPES[kind].fields & ONLY_TELLS) == 0;
}

struct command event_cancel(const struct event *cancelled)
{
    struct command order = COMMAND(cancelled->order, .faction = cancelled->faction,
                                   .from = cancelled->from, .territory = cancelled->territory);
    TEXT_SET(order.name, cancelled->name);
    return command_cancelling(&order);
}
