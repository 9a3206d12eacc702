#include "referee/trial.h"

#include <string.h>

#include "base/text.h"
#include "referee/checks.h"
#include "referee/map_fit.h"

static void check_map(const struct trial *trial)
{
    const struct replay *replay = trial->cast->replay;
    const struct map *map = trial->map;
    const enum map_fit fit = map_fit(trial->state, replay, map);
    if (fit == MAP_SAME) {
        check_pass(trial->match, "map", MESSAGE(MSG_MAP_IS, map->name));
        return;
    }
    const bool similar = map_title_is_close(replay, map);
    struct failure failure = {REASON_MAP_DIFFERS, .cause = MESSAGE(MSG_MAP_DIFFERS, map->name)};
    if (fit == MAP_OTHER) {
        failure.reason = REASON_WRONG_MAP;
        failure.cause = MESSAGE(MSG_WRONG_MAP, replay->map_slots, replay->map_title, map->name);
        failure.rejects =
            !similar && (replay->map_slots != map->slots || trial->submission->in_bulk);
    }
    if (failure.rejects)
        failure.next_step = MESSAGE(MSG_PLAY_ON_ITS_MAP);
    /* A pin lasts for the whole campaign, so it is offered only for what looks like this map. */
    if (fit == MAP_OTHER_EDITION || (similar && !map_is_recognised(trial->state, replay)))
        failure.remedy =
            REMEDY("pin-map", OPERAND("replay", replay_label(trial->submission->replay).text));
    check_fail(trial->match, "map", &failure);
}

/* The game must start after its battle began, and before it was handed in (S22, S23). */
static void check_date(const struct trial *trial)
{
    const struct setup *setup = trial->state->setup;
    const int64_t start = trial->cast->replay->start_time;
    const struct message_value started = as_time(start, setup->timezone);
    const struct message next_step = MESSAGE(MSG_DATE_NEXT_STEP);
    if (start < trial->battle->began_at - setup->replays.clock_slack_s)
        CHECK_FAIL(trial->match, "date", REASON_TOO_OLD,
                   MESSAGE(MSG_TOO_OLD, started, as_time(trial->battle->began_at, setup->timezone)),
                   next_step);
    else if (start > trial->submission->arrived_at + setup->replays.clock_slack_s)
        CHECK_FAIL(trial->match, "date", REASON_IN_FUTURE, MESSAGE(MSG_IN_FUTURE, started),
                   next_step);
    else
        check_pass(trial->match, "date", MESSAGE(MSG_GAME_STARTED, started));
}

static void fill_result(const struct trial *trial, int32_t winner)
{
    const struct cast *cast = trial->cast;
    struct command *result = &trial->match->result;
    result->faction = winner;
    memcpy(result->seats, trial->seating.lineup.seats, sizeof result->seats);
    for (int32_t slot = 0; slot < REPLAY_SLOTS; slot++) {
        if (!slots_have(cast->humans, slot))
            continue;
        const int32_t faction = seating_faction(&trial->seating, slot_bit(slot));
        struct player *player = &result->players[result->player_count++];
        *player = (struct player){
            .slot = slot,
            .faction = faction,
            .race = MIN(replay_player(cast->replay, slot)->race, RACE_PROTOSS),
            .guest = faction == NONE || !slots_have(cast->leaders[faction], slot),
        };
        TEXT_SET(player->name, cast->names[slot]);
    }
}

void trial_run(struct trial *trial)
{
    trial->match->verdict = trial->seating.verdict;
    TEXT_SET(trial->match->judgment.battle, trial->battle->id);
    check_map(trial);
    const bool all_known = check_names(trial);
    check_date(trial);
    if (!trial->battle->ready)
        CHECK_FAIL(trial->match, "phase", REASON_BATTLES_NOT_OPEN, MESSAGE(MSG_BATTLES_NOT_OPEN),
                   MESSAGE(MSG_JUDGED_WHEN_OPEN), REMEDY("advance"));
    if (all_known)
        check_seats(trial);
    check_races(trial);
    fill_result(trial, check_result(trial));
}
