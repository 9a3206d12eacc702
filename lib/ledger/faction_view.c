#include "ledger/faction_view.h"

#include "ledger/handle.h"
#include "store/history.h"
#include "store/replay_files.h"

enum {
    FILES_SHOWN_MAX = 5 /* for one battle */
};

static void battle_case_free(gpointer data)
{
    struct battle_case *each = data;
    g_array_unref(each->files);
    g_ptr_array_unref(each->entries);
    g_free(each);
}

static GArray *telling_files(struct store *store, const struct battle_record *battle)
{
    GArray *telling = g_array_new(FALSE, FALSE, sizeof(struct replay_file));
    g_autoptr(GArray) files = replay_files_for_battle(store, battle->id);
    for (guint i = 0; i < files->len && telling->len < FILES_SHOWN_MAX; i++) {
        const struct judgment *judgment = &REPLAY_FILE_AT(files, i)->judgment;
        if (judgment->outcome == OUTCOME_HELD ||
            (judgment->reason == REASON_BY_GM && battle->status == BATTLE_OPEN))
            g_array_append_vals(telling, REPLAY_FILE_AT(files, i), 1);
    }
    return telling;
}

GPtrArray *campaign_view_cases(struct campaign *campaign, const GArray *battles)
{
    GPtrArray *cases = g_ptr_array_new_with_free_func(battle_case_free);
    for (guint i = 0; i < battles->len; i++) {
        const struct battle_record *battle = &g_array_index(battles, struct battle_record, i);
        struct battle_case *each = g_new(struct battle_case, 1);
        *each = (struct battle_case){*battle, telling_files(campaign->store, battle),
                                     history_entries_of_battle(campaign->store, battle->id)};
        g_ptr_array_add(cases, each);
    }
    return cases;
}

static void add_battle(GArray *battles, struct store *store, const char *id, int32_t faction)
{
    for (guint i = 0; i < battles->len; i++) {
        if (g_ascii_strcasecmp(g_array_index(battles, struct battle_record, i).id, id) == 0)
            return;
    }
    struct battle_record battle;
    if (history_battle(store, id, &battle) && battle.seats[faction] > 0)
        g_array_append_val(battles, battle);
}

struct faction_view *campaign_view_faction(struct campaign *campaign, int32_t faction)
{
    struct store *store = campaign->store;
    const struct state *state = campaign_state(campaign);
    struct faction_view *view = g_new(struct faction_view, 1);
    *view = (struct faction_view){
        .state = state,
        .faction = faction,
        .now = campaign_now(campaign),
        .foresight = foresight_of(state, faction, campaign_now(campaign)),
        .entries = history_entries(store, state->turn - 1, state->turn),
    };
    g_autoptr(GArray) battles = g_array_new(FALSE, FALSE, sizeof(struct battle_record));
    for (int32_t i = 0; i < state->battle_count; i++)
        add_battle(battles, store, state->battles[i].id, faction);
    for (int32_t i = 0; i < state->dispute_count; i++)
        add_battle(battles, store, state->disputes[i], faction);
    for (int32_t i = 0; i < state->result_count; i++)
        add_battle(battles, store, state->results[i].id, faction);
    for (guint i = view->entries->len; i-- > 0;) {
        const struct entry *entry = view->entries->pdata[i];
        if (entry->reason[0] != '\0' && entry->command.battle[0] != '\0')
            add_battle(battles, store, entry->command.battle, faction);
    }
    view->battles = campaign_view_cases(campaign, battles);
    return view;
}

void faction_view_free(struct faction_view *view)
{
    foresight_clear(&view->foresight);
    g_ptr_array_unref(view->entries);
    g_ptr_array_unref(view->battles);
    g_free(view);
}
