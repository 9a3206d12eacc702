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

enum bearing event_bearing(enum event_kind kind)
{
    switch (kind) {
    case EVENT_PHASE_DONE:
    case EVENT_DEADLINE_SET:
    case EVENT_PAUSED:
    case EVENT_RESUMED:
    case EVENT_CREDITS_MOVED:
    case EVENT_CONTROL_CHANGED:
    case EVENT_ORDER_QUEUED:
    case EVENT_QUEUE_EMPTIED:
    case EVENT_ORDER_REFUSED:
    case EVENT_BONUS_USED:
    case EVENT_SHIELD_AUTO_SET:
    case EVENT_REBUILD_ASKED:
    case EVENT_SEAT_TAKEN:
    case EVENT_DISPUTE_OPENED:
    case EVENT_ARENA_OPENED:
    case EVENT_THREAD_IMPORTED:
    case EVENT_POST_READ:
    case EVENT_DIFFERENCE_TOLD:
        return BEARS_ON_NOTHING;
    case EVENT_REPLAY_JUDGED:
        return BEARS_ON_LATER_GAMES;
    case EVENT_BATTLE_OPENED:
        return BEARS_ON_NEW_BATTLE;
    case EVENT_BATTLE_WON:
    case EVENT_BATTLE_CANCELLED:
    case EVENT_BATTLE_CONCEDED:
    case EVENT_DISPUTE_CLOSED:
    case EVENT_ARENA_JOINED:
    case EVENT_ARENA_PASSED:
    case EVENT_ARENA_CLOSED:
    case EVENT_ARENA_MAP_CHOSEN:
        return BEARS_ON_ITS_BATTLE;
    case EVENT_UNIT_RAISED:
    case EVENT_UNIT_MOVED:
    case EVENT_UNIT_LOST:
    case EVENT_ALLY_NAMED:
        return BEARS_ON_SEATS;
    case EVENT_TURN_OPENED:
    case EVENT_PHASE_OPENED:
    case EVENT_CAMPAIGN_ENDED:
    case EVENT_CAPITAL_FELL:
    case EVENT_FACTION_ELIMINATED:
    case EVENT_SETUP_CHANGED:
    case EVENT_COMMANDER_NAMED:
    case EVENT_ALIAS_TAUGHT:
    case EVENT_MAP_PINNED:
    case EVENT_ALIAS_FORGOTTEN:
    case EVENT_MAP_UNPINNED:
    case EVENT_HISTORY_MENDED:
        return BEARS_ON_EVERYTHING;
    }
    return BEARS_ON_EVERYTHING;
}

void event_forget_words(struct event *event)
{
    event->message = (struct message){0};
    if (event->kind == EVENT_ORDER_REFUSED || event->kind == EVENT_DISPUTE_OPENED)
        event->text[0] = '\0';
}
