#include "text/awaited.h"

#include "base/text.h"
#include "game/board.h"
#include "game/calendar.h"

static char *names_of(const struct setup *setup, const int32_t counts[FACTIONS_MAX])
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (int32_t i = 0; i < setup->faction_count; i++) {
        if (counts[i] > 0)
            g_ptr_array_add(names, (char *)setup->factions[i].name);
    }
    return names->len > 0 ? text_list_and(names) : NULL;
}

void awaited_describe(struct document *document, const struct state *state)
{
    int32_t silent[FACTIONS_MAX] = {0};
    for (int32_t i = 0; i < state->setup->faction_count && state->phase != PHASE_BATTLES; i++)
        silent[i] = calendar_awaits(state, i) && !state->factions[i].done;
    g_autofree char *names = names_of(state->setup, silent);
    if (names != NULL)
        document_line(document, TONE_PLAIN, _("Still awaited: orders or \"!done\" from %s."),
                      names);
    for (int32_t i = 0; i < state->battle_count; i++) {
        const struct battle *battle = &state->battles[i];
        g_autofree char *sides = names_of(state->setup, battle_lineup(state, battle).seats);
        if (battle->ready && sides != NULL)
            document_line(document, TONE_PLAIN,
                          _("Still awaited: a replay that settles %s, from %s."), battle->id,
                          sides);
    }
}
