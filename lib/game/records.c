#include "game/records.h"

#include "base/text.h"

struct entry *entry_new(void)
{
    struct entry *entry = g_new0(struct entry, 1);
    entry->command = COMMAND(COMMAND_NOTE);
    entry->events = events_new();
    return entry;
}

void entry_free(struct entry *entry)
{
    if (entry == NULL)
        return;
    setup_unref(entry->setup);
    g_array_unref(entry->events);
    g_free(entry);
}

GPtrArray *entries_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)entry_free);
}

bool entry_apply(const struct entry *entry, struct state *state, GError **error)
{
    if (entry->setup != NULL)
        state_set_setup(state, entry->setup);
    for (guint i = 0; i < entry->events->len; i++) {
        if (!state_apply(state, EVENT_AT(entry->events, i), entry->time, error))
            return false;
    }
    return true;
}

bool entry_ends_turn(const struct entry *entry)
{
    return entry->command.kind == COMMAND_ADVANCE && entry->phase == PHASE_BATTLES;
}

struct replay_label replay_label(int64_t id)
{
    struct replay_label label;
    g_snprintf(label.text, sizeof label.text, "r%" G_GINT64_FORMAT, id);
    return label;
}

struct event event_of_judgment(const struct replay_file *file, const struct judgment *judgment)
{
    struct event event = EVENT(EVENT_REPLAY_JUDGED, .replay = file->id,
                               .outcome = judgment->outcome, .reason = judgment->reason,
                               .holds_up = judgment->holds_up, .unrelated = judgment->unrelated,
                               .message = judgment->message, .remedy = judgment->remedy);
    TEXT_SET(event.battle, judgment->battle);
    TEXT_SET(event.file, file->name);
    TEXT_SET(event.digest, file->sha256);
    return event;
}

struct judgment judgment_of_event(const struct event *event)
{
    struct judgment judgment =
        judgment_make(event->outcome, event->reason, event->battle, event->message);
    judgment.holds_up = event->holds_up;
    judgment.unrelated = event->unrelated;
    judgment.remedy = event->remedy;
    return judgment;
}

bool file_shares_receipt(const struct replay_file *file)
{
    return file->bundle != 0 && file->judgment.unrelated;
}
