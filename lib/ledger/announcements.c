#include "ledger/announcements.h"

#include "game/board.h"
#include "game/calendar.h"
#include "ledger/announce.h"
#include "ledger/queries.h"

static void announcement_clear(void *data)
{
    struct announcement *announcement = data;
    g_free(announcement->row.json);
    g_clear_pointer(&announcement->entry, entry_free);
    g_clear_pointer(&announcement->report, turn_view_free);
}

static void address_sides(struct store *store, struct announcement *announcement)
{
    struct battle_record battle;
    if (!history_battle(store, announcement->row.battle, &battle))
        return;
    for (int32_t i = 0; i < FACTIONS_MAX; i++)
        announcement->factions[i] = battle.seats[i] > 0;
}

/* A game that lacks only a copy or a concession is for those who can give it, and spares the GM. */
static void address_hold(struct campaign *campaign, struct announcement *announcement)
{
    const struct event *hold = announcement->event;
    const struct battle *battle = board_battle(campaign_state(campaign), hold->battle);
    const bool players_can_settle = hold->reason == REASON_UNCONFIRMED ||
                                    hold->reason == REASON_UNCLEAR_RESULT ||
                                    hold->reason == REASON_DISCONNECTION;
    address_sides(campaign->store, announcement);
    announcement->for_gm = !players_can_settle && hold->holds_up;
    g_autoptr(ReplayView) view = players_can_settle && battle != NULL
                                     ? campaign_view_replay_file(campaign, hold->replay)
                                     : NULL;
    if (view == NULL || view->match == NULL)
        return;
    const struct command *result = &view->match->result;
    for (int32_t i = 0; i < FACTIONS_MAX; i++)
        announcement->factions[i] &= i != result->faction && battle->conceded_at[i] == 0;
    for (const struct player *at = result->players; at < result->players + result->player_count;
         at++) {
        if (hold->reason != REASON_UNCONFIRMED && at->faction != NONE &&
            (view->verdict->awaited_copies >> at->slot & 1) != 0)
            announcement->factions[at->faction] = true;
    }
}

static bool arena_awaits(const struct state *state, int32_t faction)
{
    const struct arena *arena = &state->arena;
    if (arena->stake > 0)
        return state->factions[faction].alive && state->factions[faction].arena == ARENA_UNDECIDED;
    return faction == (arena->map.slots == 0 ? arena->chooser : arena->poorest);
}

/* False if it is for nobody any more. */
static bool address(struct campaign *campaign, struct announcement *announcement)
{
    const struct state *state = campaign_state(campaign);
    const enum announcement_kind kind = announcement->row.kind;
    bool anyone = false;
    switch (kind) {
    case ANNOUNCE_TURN_END:
    case ANNOUNCE_REWIND:
    case ANNOUNCE_PHASE:
    case ANNOUNCE_VERDICT:
        break;
    case ANNOUNCE_HOLD:
        address_hold(campaign, announcement);
        return !announcement->event->unrelated;
    case ANNOUNCE_BATTLE:
        address_sides(campaign->store, announcement);
        return board_battle(state, announcement->row.battle) != NULL;
    case ANNOUNCE_ARENA:
    case ANNOUNCE_REMINDER:
        for (int32_t i = 0; i < state->setup->faction_count; i++)
            anyone |= announcement->factions[i] =
                kind == ANNOUNCE_ARENA ? arena_awaits(state, i) : calendar_awaits(state, i);
        return anyone;
    case ANNOUNCE_TROUBLE:
    case ANNOUNCE_DISPUTE:
    case ANNOUNCE_WAIT:
        announcement->for_gm = true;
        break;
    }
    return true;
}

/* False if it is not to be told after all. */
static bool complete(const struct work *work, enum reader reader, struct announcement *announcement)
{
    const struct outbox_row *row = &announcement->row;
    if (row->json != NULL)
        return true;
    if (row->entry != 0) {
        announcement->entry = journal_entry(work->store, row->entry);
        if (announcement->entry == NULL || row->position >= announcement->entry->events->len)
            return false;
        announcement->event = EVENT_AT(announcement->entry->events, row->position);
    }
    if (!reader_hears_all(work->state->setup, reader))
        return announcement->event != NULL && row->kind != ANNOUNCE_REWIND;
    if (announcement_is_stale(work->store, work->state, row, announcement->event))
        return false;
    if (reader == READER_CHAT && row->kind == ANNOUNCE_TURN_END)
        announcement->report = campaign_view_turn(work->campaign, row->turn, NULL);
    return address(work->campaign, announcement);
}

/* Nobody is called on to act in a phase whose deadline has passed. The call waits, since the ledger
 * may be catching up and is about to replace it, or the GM may give more time. */
static bool is_overdue(const struct work *work, enum announcement_kind kind)
{
    return (kind == ANNOUNCE_PHASE || kind == ANNOUNCE_BATTLE || kind == ANNOUNCE_ARENA ||
            kind == ANNOUNCE_REMINDER) &&
           calendar_is_due(work->state, work->now);
}

/* False if it has to write, and may not. */
static bool gather(struct campaign *campaign, enum reader reader, guint count, bool may_write,
                   GArray *list)
{
    g_autoptr(State) state = state_copy(campaign_state(campaign));
    const struct work work = {.campaign = campaign,
                              .store = campaign->store,
                              .state = state,
                              .now = campaign_now(campaign)};
    if (may_write)
        announce_standing(&work);
    else if (announce_is_behind(&work, reader))
        return false;
    struct announcement next = {0};
    for (int64_t after = 0; list->len < count && outbox_next(work.store, reader, after, &next.row);
         next = (struct announcement){0}) {
        after = next.row.id;
        if (is_overdue(&work, next.row.kind))
            continue;
        if (complete(&work, reader, &next)) {
            g_array_append_val(list, next);
            continue;
        }
        announcement_clear(&next);
        if (!may_write)
            return false;
        outbox_done(work.store, after, true);
    }
    return true;
}

GArray *campaign_announcements(struct campaign *campaign, enum reader reader, guint count,
                               GError **error)
{
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(struct announcement));
    g_array_set_clear_func(list, announcement_clear);
    for (bool may_write = false, whole = false; !whole; may_write = true) {
        g_array_set_size(list, 0);
        if (!campaign_begin(campaign, may_write ? ACCESS_WRITE : ACCESS_READ, error))
            return NULL;
        whole = gather(campaign, reader, count, may_write, list);
        if (!store_end(campaign->store, may_write, error))
            return NULL;
    }
    return g_steal_pointer(&list);
}

bool campaign_outbox_done(struct campaign *campaign, int64_t id, bool over, GError **error)
{
    store_begin(campaign->store, ACCESS_WRITE);
    outbox_done(campaign->store, id, over);
    return store_end(campaign->store, true, error);
}
