/* Chooses the battle that a game is meant for; trial.c then checks the game against it. */
#include "referee/match.h"

#include <string.h>

#include "base/text.h"
#include "game/board.h"
#include "game/roster.h"
#include "referee/checks.h"
#include "referee/map_fit.h"

/* How near a game comes to a battle. */
enum nearness {
    FAR,
    SAME_PLAYERS,      /* and date, on another map */
    SAME_PLAYERS_NEAR, /* on a map with as many slots; or one of them, and a like title */
    SAME_MAP,          /* and date, with no commander */
    SAME_PLAYERS_LIKE, /* on a map with a like title */
    SAME_MAP_AND_MOST, /* with every commander, or with one and the date */
    SAME_ALL_BUT_EDITION,
    SAME_ALL,
};

struct attendance {
    int32_t expected;
    int32_t present;
};

static struct attendance attendance(const struct cast *cast, const int32_t seats[FACTIONS_MAX])
{
    struct attendance factions = {0};
    for (int32_t faction = 0; faction < FACTIONS_MAX; faction++) {
        factions.expected += seats[faction] > 0;
        factions.present += seats[faction] > 0 && cast->leaders[faction] != 0;
    }
    return factions;
}

static bool started_since(const struct state *state, const struct cast *cast, int64_t time)
{
    return cast->replay->start_time >= time - state->setup->replays.clock_slack_s;
}

static enum nearness nearness(const struct state *state, const struct cast *cast,
                              const struct battle *battle)
{
    const struct map *map = battle_map(state, battle);
    const struct lineup lineup =
        lineup_at(state, battle, cast->replay->start_time - state->setup->replays.clock_slack_s);
    const struct attendance factions = attendance(cast, lineup.seats);
    const bool everyone = factions.present == factions.expected;
    const bool in_time = started_since(state, cast, battle->began_at);
    const enum map_fit fit = map_fit(state, cast->replay, map);
    if (fit == MAP_OTHER) {
        if (in_time && factions.present > 0 && map_title_is_close(cast->replay, map))
            return everyone ? SAME_PLAYERS_LIKE : SAME_PLAYERS_NEAR;
        if (!everyone || !in_time)
            return FAR;
        return cast->replay->map_slots == map->slots ? SAME_PLAYERS_NEAR : SAME_PLAYERS;
    }
    if (everyone && in_time)
        return fit == MAP_SAME ? SAME_ALL : SAME_ALL_BUT_EDITION;
    if (everyone || (factions.present > 0 && in_time))
        return SAME_MAP_AND_MOST;
    return in_time ? SAME_MAP : FAR;
}

static bool holds_up(const struct state *state, const struct cast *cast,
                     const struct battle *battle)
{
    return started_since(state, cast, battle->began_at) &&
           attendance(cast, battle_lineup(state, battle).seats).present > 0 &&
           map_fit(state, cast->replay, battle_map(state, battle)) != MAP_OTHER;
}

static struct remedy rejection(const struct submission *submission)
{
    return REMEDY("reject", OPERAND("replay", replay_label(submission->replay).text),
                  OPTION("reason", ""));
}

/* Whether it would have counted for that battle, or have been held as its game. */
static bool would_have_fitted(const struct state *state, const struct submission *submission,
                              const struct cast *cast, const struct battle_record *record,
                              const struct map *map)
{
    const struct battle battle = {.began_at = record->began_at, .ready = true};
    struct lineup lineup = {0};
    memcpy(lineup.seats, record->seats, sizeof lineup.seats);
    g_autoptr(Match) match = match_new(submission->replay);
    trial_run(&(struct trial){state, submission, cast, &battle, map,
                              seating_of(state, cast, &lineup), match});
    return match->judgment.outcome == OUTCOME_COUNTED ||
           reason_has(match->judgment.reason, REASON_KEEPS_PLACE);
}

/* A game for a battle that has its result (S21). One that began before the game that counted should
 * have counted instead; any other is shown to the GM until the turn ends. */
static bool try_settled(const struct state *state, const struct submission *submission,
                        const struct cast *cast, bool only_if_first, struct match *match)
{
    for (guint i = 0; submission->settled != NULL && i < submission->settled->len; i++) {
        const struct battle_record *record =
            &g_array_index(submission->settled, struct battle_record, i);
        const struct attendance factions = attendance(cast, record->seats);
        struct map map = {.slots = g_ascii_digit_value(record->map[1])};
        TEXT_SET(map.name, record->map);
        if (factions.present < factions.expected || !started_since(state, cast, record->began_at) ||
            map_fit(state, cast->replay, &map) == MAP_OTHER)
            continue;
        const int64_t start = cast->replay->start_time;
        if (start < record->game_started_at && start >= record->voided_at &&
            would_have_fitted(state, submission, cast, record, &map))
            CHECK_FAIL(match, "battle", REASON_PLAYED_FIRST,
                       MESSAGE(MSG_PLAYED_FIRST, record->replay, record->id),
                       MESSAGE(MSG_GM_LOOKS_AT_BOTH),
                       REMEDY("uphold", OPERAND("battle", record->id), OPTION("reason", "")));
        else if (!only_if_first && record->closed_turn == state->turn)
            CHECK_FAIL(match, "battle", REASON_BATTLE_SETTLED,
                       MESSAGE(MSG_ALREADY_SETTLED, record->id), MESSAGE(MSG_CONTEST_AND_TELL),
                       rejection(submission), submission->in_bulk);
        else
            continue;
        TEXT_SET(match->judgment.battle, record->id);
        return true;
    }
    return false;
}

static int32_t factions_led(const struct state *state, const struct replay *replay)
{
    unsigned led = 0;
    for (int32_t i = 0; i < replay->player_count; i++)
        led |= slot_bit(roster_faction_of(state, replay->players[i].name, NULL));
    return slots_count(led);
}

bool match_has_rivals(const struct state *state, const struct replay *replay)
{
    return factions_led(state, replay) >= 2;
}

/* An arena's map has 3 or 6 slots (R17). */
static bool suits_arena(const struct state *state, const struct replay *replay)
{
    return state->rules.arena && replay->map_slots % 3 == 0;
}

bool match_may_come(const struct state *state, const struct replay *replay)
{
    return state->phase != PHASE_OVER && match_has_rivals(state, replay) &&
           (map_on_board(state, replay) != NULL || suits_arena(state, replay));
}

/* Players may play as soon as they have posted, before the GM has entered their orders (S23). */
static bool try_coming(const struct state *state, const struct submission *submission,
                       const struct cast *cast, struct match *match)
{
    const struct map *map = map_on_board(state, cast->replay);
    const bool awaits_arena =
        state->phase == PHASE_MOVES && state->arena.open && board_battle_at(state, NONE) == NULL;
    const bool may_begin = (map != NULL ? state->phase != PHASE_BATTLES : awaits_arena) &&
                           started_since(state, cast, state->turn_opened_at) &&
                           match_may_come(state, cast->replay);
    if (may_begin)
        CHECK_FAIL(match, "battle", REASON_NO_BATTLE_YET,
                   MESSAGE(MSG_NO_BATTLE_YET, map != NULL ? map->name : cast->replay->map_title),
                   MESSAGE(MSG_JUDGED_IF_BEGUN), rejection(submission));
    return may_begin;
}

static void fail_for_no_battle(const struct cast *cast, struct match *match)
{
    g_autoptr(GPtrArray) names = slots_name_list(cast->replay, cast->humans);
    CHECK_FAIL(match, "battle", REASON_NO_BATTLE,
               MESSAGE(MSG_NO_BATTLE_FITS, cast->replay->map_slots, cast->replay->map_title,
                       as_all_of(names)),
               MESSAGE(MSG_CHECK_OPEN_BATTLES), .rejects = true);
}

/* The open battle to try the game against, or NULL once `match` says why there is none. */
static const struct battle *choose_battle(const struct state *state,
                                          const struct submission *submission,
                                          const struct cast *cast, struct match *match)
{
    const struct battle *nearest = NULL;
    const struct battle *rival = NULL;
    enum nearness best = FAR;
    for (int32_t i = 0; i < state->battle_count; i++) {
        const enum nearness near = nearness(state, cast, &state->battles[i]);
        if (near > best && !(near == SAME_MAP && submission->in_bulk)) {
            best = near;
            nearest = &state->battles[i];
        } else if (near == SAME_ALL) {
            rival = &state->battles[i];
        }
    }
    /* Within the clock's slack, a game may look new enough for the battle that followed its own. */
    const bool waits = nearest != NULL && holds_up(state, cast, nearest);
    const bool surely =
        best >= SAME_ALL_BUT_EDITION && cast->replay->start_time >= nearest->began_at;
    if ((!surely && try_settled(state, submission, cast, waits, match)) ||
        (best < SAME_MAP && try_coming(state, submission, cast, match)))
        return NULL;
    if (rival != NULL)
        CHECK_FAIL(match, "battle", REASON_AMBIGUOUS_BATTLE,
                   MESSAGE(MSG_FITS_BOTH, nearest->id, rival->id), MESSAGE(MSG_TELL_WHICH_BATTLE));
    if (nearest == NULL)
        fail_for_no_battle(cast, match);
    return nearest;
}

bool reason_precedes_result(enum reason reason)
{
    return reason_has(reason, REASON_IS_MISFIT) || reason == REASON_TOO_OLD ||
           reason == REASON_IN_FUTURE;
}

static void conclude(const struct state *state, const struct submission *submission,
                     struct match *match)
{
    struct judgment *judgment = &match->judgment;
    const int32_t winner = match->result.faction;
    const struct faction *faction = winner != NONE ? &state->setup->factions[winner] : NULL;
    TEXT_SET(match->result.battle, judgment->battle);
    if (judgment->outcome == OUTCOME_COUNTED && faction == NULL)
        CHECK_FAIL(match, "winner", REASON_SIDES_UNCLEAR, MESSAGE(MSG_NO_ONE_FACTION));
    else if (judgment->outcome == OUTCOME_COUNTED)
        judgment->message = MESSAGE(MSG_WINS_BATTLE, faction->name, judgment->battle);
    /* No concession has such a game judged again, so a guess at its winner could go stale. */
    const bool names_winner = faction != NULL && (match->verdict->grade == GRADE_CLEAR ||
                                                  !reason_precedes_result(judgment->reason));
    if (judgment->reason != REASON_NONE && judgment->battle[0] != '\0' &&
        judgment->remedy.action[0] == '\0')
        judgment->remedy =
            REMEDY("accept", OPERAND("replay", replay_label(submission->replay).text),
                   OPTION("battle", judgment->battle),
                   OPTION("winner", names_winner ? faction->id : ""), OPTION("reason", ""));
    judgment->unrelated = judgment->outcome == OUTCOME_REJECTED &&
                          (judgment->reason == REASON_NO_BATTLE ||
                           (submission->in_bulk && judgment->reason != REASON_TOO_MANY_PLAYERS));
}

static struct match *match_cast(const struct state *state, const struct submission *submission,
                                struct cast *cast, const struct battle *named)
{
    struct match *match = match_new(submission->replay);
    const struct battle *battle =
        named != NULL ? named : choose_battle(state, submission, cast, match);
    if (battle != NULL) {
        trial_run(&(struct trial){state, submission, cast, battle, battle_map(state, battle),
                                  seating_find(state, cast, battle), match});
        match->judgment.holds_up =
            match->judgment.outcome == OUTCOME_HELD && holds_up(state, cast, battle);
        if (named != NULL || !match->misfit || started_since(state, cast, battle->began_at))
            return match;
        /* An old game is held only if it fits in all but its date. */
        match_free(match);
        match = match_new(submission->replay);
        fail_for_no_battle(cast, match);
    }
    match->verdict = g_steal_pointer(&cast->verdict);
    return match;
}

struct match *match_game(const struct state *state, const struct submission *submission,
                         const struct battle *battle)
{
    struct cast cast;
    cast_init(&cast, state, submission->copies);
    struct match *match = match_cast(state, submission, &cast, battle);
    conclude(state, submission, match);
    cast_clear(&cast);
    return match;
}

bool match_is_worth_keeping(const struct state *state, const struct replay *replay, bool in_bulk,
                            int64_t campaign_began_at)
{
    const int32_t led = factions_led(state, replay);
    if (led >= 2)
        return true;
    if (replay->start_time < campaign_began_at - state->setup->replays.clock_slack_s)
        return false;
    return in_bulk ? led != 0 && map_on_board(state, replay) != NULL
                   : led != 0 || map_on_board(state, replay) != NULL;
}
