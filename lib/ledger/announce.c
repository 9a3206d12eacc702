#include "ledger/announce.h"

#include <inttypes.h>

#include "base/text.h"
#include "game/board.h"
#include "game/calendar.h"
#include "ledger/closing.h"
#include "store/codec.h"
#include "store/history.h"

static const enum reader READERS[] = {READER_NOTIFY, READER_CHAT};

bool reader_hears_all(const struct setup *setup, enum reader reader)
{
    return reader == READER_CHAT ? setup->discord.channel[0] != '\0'
                                 : setup->notify_count > 0 && setup->notify_all;
}

static void add_for_all(struct store *store, const struct setup *setup,
                        const struct outbox_row *row, bool told)
{
    for (size_t i = 0; i < G_N_ELEMENTS(READERS); i++) {
        if (reader_hears_all(setup, READERS[i]))
            outbox_add(store, READERS[i], row, told);
    }
}

void announce_trouble(struct store *store, const struct state *state, struct message message,
                      const struct remedy *remedy)
{
    struct outbox_row row = {
        .kind = ANNOUNCE_TROUBLE, .turn = state->turn, .words.message = message};
    if (remedy != NULL)
        row.words.remedy = *remedy;
    add_for_all(store, state->setup, &row, false);
}

bool announcement_is_stale(struct store *store, const struct state *state,
                           const struct outbox_row *row, const struct event *event)
{
    const int32_t last_ended = state->phase == PHASE_OVER ? state->turn : state->turn - 1;
    if (row->kind == ANNOUNCE_TURN_END)
        return row->turn != last_ended;
    if (row->kind != ANNOUNCE_VERDICT && row->kind != ANNOUNCE_HOLD)
        return false;
    if (row->kind == ANNOUNCE_VERDICT && (row->turn < last_ended || row->turn > state->turn))
        return true;
    struct battle_record battle;
    if (event->kind == EVENT_BATTLE_WON)
        return !history_battle(store, event->battle, &battle) || battle.winner != event->faction;
    if (event->kind != EVENT_REPLAY_JUDGED)
        return false;
    struct replay_file file;
    const struct judgment judgment = judgment_of_event(event);
    return !history_replay_file(store, event->replay, &file) ||
           !judgment_equal(&judgment, &file.judgment);
}

/* NONE for an event that is not announced. */
static int32_t kind_of(const struct event *event)
{
    if (event->kind == EVENT_TURN_OPENED || event->kind == EVENT_CAMPAIGN_ENDED)
        return ANNOUNCE_TURN_END;
    if (event->kind == EVENT_HISTORY_MENDED)
        return event->battle[0] != '\0' ? ANNOUNCE_VERDICT : ANNOUNCE_REWIND;
    if (event->kind == EVENT_BATTLE_WON)
        return event->replay == 0 ? ANNOUNCE_VERDICT : NONE;
    if (event->kind != EVENT_REPLAY_JUDGED)
        return NONE;
    if (event->outcome == OUTCOME_HELD && !reason_has(event->reason, REASON_IS_SILENT))
        return ANNOUNCE_HOLD;
    return event->outcome == OUTCOME_COUNTED ? ANNOUNCE_VERDICT : NONE;
}

/* History that is run again may judge a game again, as it did before. */
static void set_key(struct outbox_row *row, const struct event *event)
{
    const struct judgment judgment = judgment_of_event(event);
    g_autofree char *words = judgment_words_encode(&judgment);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, words, -1);
    TEXT_PRINT(row->key, "%s %s %s", replay_label(event->replay).text, event->battle,
               row->kind == ANNOUNCE_HOLD ? digest : "");
}

static void announce_event(const struct work *work, const struct entry *entry, guint position)
{
    const struct setup *setup = work->state->setup;
    const struct event *event = EVENT_AT(entry->events, position);
    const int32_t kind = kind_of(event);
    if (kind == NONE)
        return;
    struct outbox_row row = {.kind = (enum announcement_kind)kind,
                             .turn = entry->turn,
                             .entry = entry->id,
                             .position = position};
    TEXT_SET(row.battle, event->battle);
    if (event->kind == EVENT_REPLAY_JUDGED)
        set_key(&row, event);
    if (announcement_is_stale(work->store, work->state, &row, event))
        return;
    add_for_all(work->store, setup, &row, false);
    if (setup->notify_count > 0 && !setup->notify_all && kind != ANNOUNCE_REWIND)
        outbox_add(work->store, READER_NOTIFY, &row, false);
}

/* Takes `detail`: when that changes, the thing is announced again. */
static struct outbox_row *stands(GArray *rows, const struct state *state,
                                 enum announcement_kind kind, const char *battle, char *detail)
{
    g_array_set_size(rows, rows->len + 1);
    struct outbox_row *row = &g_array_index(rows, struct outbox_row, rows->len - 1);
    *row = (struct outbox_row){.kind = kind, .turn = state->turn};
    TEXT_SET(row->battle, battle);
    TEXT_PRINT(row->key, STANDING_KEY "%s %s %s", ANNOUNCEMENT_CODES[kind], battle, detail);
    g_free(detail);
    return row;
}

/* Until the battles open the sides may change, so only then do the seats matter. */
static char *battle_detail(const struct state *state, const struct battle *battle)
{
    const struct lineup lineup = battle_lineup(state, battle);
    GString *detail = g_string_new(battle->ready ? "ready" : "");
    for (int32_t i = 0; i < FACTIONS_MAX; i++)
        g_string_append_printf(detail, " %d",
                               battle->ready ? lineup.seats[i] : lineup.seats[i] > 0);
    return g_string_free(detail, FALSE);
}

static GArray *list_standing(const struct work *work)
{
    const struct state *state = work->state;
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(struct outbox_row));
    if (state->phase == PHASE_OVER)
        return rows;
    const int64_t now = campaign_now(work->campaign);
    const int64_t deadline = state->paused ? -1 : calendar_deadline(state, state->phase);
    g_autofree char *phase = g_strdup_printf("%d %d %" PRId64, state->turn, state->phase, deadline);
    stands(rows, state, ANNOUNCE_PHASE, "", g_strdup(phase));
    if (state->arena.open)
        stands(rows, state, ANNOUNCE_ARENA, state->arena.id,
               g_strdup_printf("%d %d", state->arena.map.slots > 0, state->arena.stake > 0));
    for (const struct battle *at = state->battles; at < state->battles + state->battle_count; at++)
        stands(rows, state, ANNOUNCE_BATTLE, at->id, battle_detail(state, at));
    for (int32_t i = 0; i < state->dispute_count; i++)
        stands(rows, state, ANNOUNCE_DISPUTE, state->disputes[i], g_strdup(""));
    if (now < deadline && now >= deadline - state->setup->schedule.remind_s)
        stands(rows, state, ANNOUNCE_REMINDER, "", g_strdup(phase));
    g_autoptr(GError) wait = NULL;
    if (calendar_is_due(state, now) && !closing_is_clear(work, &wait)) {
        const struct error_details *cause = error_details(wait);
        struct outbox_row *row = stands(rows, state, ANNOUNCE_WAIT, "",
                                        g_strjoin(" ", phase, cause->message.sentence->code,
                                                  cause->remedies[0].arguments[0].value, NULL));
        row->words.message = cause->message;
        row->words.remedy = cause->remedies[0];
    }
    return rows;
}

static bool anyone_hears_all(const struct setup *setup)
{
    return reader_hears_all(setup, READER_NOTIFY) || reader_hears_all(setup, READER_CHAT);
}

/* The end of a turn tells of the phase that follows it. */
static void update_standing(const struct work *work, bool turn_ended)
{
    if (!anyone_hears_all(work->state->setup))
        return;
    g_autoptr(GArray) rows = list_standing(work);
    g_autoptr(GString) keys = g_string_new("\n");
    for (guint i = 0; i < rows->len; i++) {
        const struct outbox_row *row = &g_array_index(rows, struct outbox_row, i);
        g_string_append_printf(keys, "%s\n", row->key);
        add_for_all(work->store, work->state->setup, row,
                    row->kind == ANNOUNCE_PHASE && turn_ended);
    }
    outbox_keep_standing(work->store, keys->str);
}

void announce_standing(const struct work *work)
{
    update_standing(work, false);
}

bool announce_is_behind(const struct work *work, enum reader reader)
{
    if (!reader_hears_all(work->state->setup, reader))
        return false;
    g_autoptr(GArray) rows = list_standing(work);
    for (guint i = 0; i < rows->len; i++) {
        if (!outbox_has(work->store, reader, g_array_index(rows, struct outbox_row, i).key))
            return true;
    }
    return false;
}

void announce_work(struct work *work)
{
    const GPtrArray *entries = work->effects->entries;
    if (entries->len == 0 ||
        (work->state->setup->notify_count == 0 && !anyone_hears_all(work->state->setup)))
        return;
    bool turn_ended = false;
    for (guint i = 0; i < entries->len; i++) {
        const struct entry *entry = entries->pdata[i];
        const struct event *mended = events_find(entry->events, EVENT_HISTORY_MENDED);
        if (mended != NULL && (mended->battle[0] != '\0' || mended->cause == CAUSE_REWOUND))
            outbox_forget(work->store, mended->battle);
        for (guint j = 0; j < entry->events->len; j++)
            announce_event(work, entry, j);
        turn_ended |= entry_ends_turn(entry);
    }
    update_standing(work, turn_ended && work->state->phase == PHASE_MOVES);
}
