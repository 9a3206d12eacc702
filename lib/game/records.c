#include "game/records.h"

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
