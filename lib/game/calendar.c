#include "game/calendar.h"

#include "base/when.h"
#include "game/board.h"

enum {
    DAY_MINUTES = 24 * 60
};

static int64_t next_time(GTimeZone *zone, int32_t week_minute, int64_t after)
{
    g_autoptr(GDateTime) utc = g_date_time_new_from_unix_utc(after);
    g_autoptr(GDateTime) local = g_date_time_to_timezone(utc, zone);
    const int32_t minute = week_minute % DAY_MINUTES;
    /* Days are counted on a plain calendar, so that a change of clocks cannot shift one. */
    GDate day;
    g_date_clear(&day, 1);
    g_date_set_dmy(&day, (GDateDay)g_date_time_get_day_of_month(local),
                   (GDateMonth)g_date_time_get_month(local),
                   (GDateYear)g_date_time_get_year(local));
    for (;; g_date_add_days(&day, 1)) {
        if ((int32_t)g_date_get_weekday(&day) != G_DATE_MONDAY + week_minute / DAY_MINUTES)
            continue;
        g_autoptr(GDateTime) due =
            g_date_time_new(zone, g_date_get_year(&day), (int)g_date_get_month(&day),
                            g_date_get_day(&day), minute / 60, minute % 60, 0);
        if (due == NULL)
            return 0;
        if (g_date_time_to_unix(due) > after)
            return g_date_time_to_unix(due);
    }
}

struct deadline calendar_plan(const struct state *state, enum phase phase)
{
    const struct schedule *schedule = &state->setup->schedule;
    g_autoptr(GTimeZone) zone = when_zone(state->setup->timezone);
    int64_t opened = state->phase_opened_at;
    int64_t due_to_open = state->due_to_open != 0 ? state->due_to_open : opened;
    struct deadline deadline = {0};
    /* The phases of a turn are numbered in the order in which they come. */
    for (enum phase closing = state->phase; closing <= phase && phase != PHASE_OVER; closing++) {
        const int32_t week_minute = schedule->closes_minute[closing];
        const bool is_late = opened > due_to_open;
        const bool shares = closing == PHASE_PURCHASES && schedule->joint;
        /* The week in which the clocks go forward is an hour short. */
        const bool afresh = opened - due_to_open >= WEEK_S - HOUR_S && !shares;
        const int64_t from = afresh ? opened : due_to_open;
        deadline.at = deadline.scheduled =
            week_minute == NONE ? 0 : next_time(zone, week_minute, from - shares);
        if (deadline.at != 0 && is_late)
            deadline.at =
                MAX(deadline.at, opened + (afresh ? DAY_S : MIN(DAY_S, deadline.scheduled - from)));
        if (closing == state->phase && state->extended_until != 0)
            deadline.at = state->extended_until;
        opened = MAX(opened, deadline.at);
        due_to_open = deadline.scheduled != 0 ? MIN(opened, deadline.scheduled) : opened;
    }
    return deadline;
}

int64_t calendar_deadline(const struct state *state, enum phase phase)
{
    return calendar_plan(state, phase).at;
}

bool calendar_is_due(const struct state *state, int64_t time)
{
    const int64_t deadline = calendar_deadline(state, state->phase);
    return !state->paused && deadline != 0 && deadline <= time;
}

bool calendar_has_schedule(const struct setup *setup)
{
    const int32_t *minutes = setup->schedule.closes_minute;
    return minutes[PHASE_MOVES] != NONE || minutes[PHASE_PURCHASES] != NONE ||
           minutes[PHASE_BATTLES] != NONE;
}

enum phase calendar_last_phase(const struct state *state, const struct battle *battle)
{
    const bool with_moves =
        battle->territory == NONE && state->rules.arena_until == ARENA_UNTIL_MOVES;
    return with_moves && state->phase == PHASE_MOVES ? PHASE_MOVES : PHASE_BATTLES;
}

bool calendar_awaits(const struct state *state, int32_t faction)
{
    const struct faction_state *own = &state->factions[faction];
    if (!own->alive || state->phase == PHASE_OVER)
        return false;
    for (int32_t i = 0; i < state->battle_count; i++) {
        const struct battle *battle = &state->battles[i];
        if (state->phase == calendar_last_phase(state, battle) &&
            battle_lineup(state, battle).seats[faction] > 0 &&
            !(state->phase == PHASE_BATTLES && (own->resigning || battle_lapses(state, battle))))
            return true;
    }
    const bool may_rebuild = !own->wants_rebuild && !own->capital_fell &&
                             board_count(state, faction, NONE, UNIT_ARMY) == 0;
    return !own->done && !own->resigning && (state->phase != PHASE_BATTLES || may_rebuild);
}

bool calendar_closes_early(const struct state *state)
{
    bool idle = state->setup->schedule.close_early && !state->paused && state->phase != PHASE_OVER;
    for (int32_t faction = 0; idle && faction < state->setup->faction_count; faction++)
        idle = !calendar_awaits(state, faction);
    return idle;
}
