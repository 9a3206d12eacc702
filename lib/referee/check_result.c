/* Whether the game, or the losers' own word, gives a winner. */
#include "base/when.h"
#include "game/roster.h"
#include "message/sentences/roster.h"
#include "referee/checks.h"

/* A concession is about a game that was there to concede, and not about the rematch. The file's
 * arrival speaks for a game whose host's clock ran ahead. */
static bool has_conceded(const struct trial *trial, int32_t faction)
{
    const int64_t conceded_at = trial->battle->conceded_at[faction];
    return conceded_at != 0 && (trial->submission->arrived_at <= conceded_at ||
                                trial->cast->replay->start_time <= conceded_at + MINUTE_S);
}

/* The only faction of the line-up that has not conceded, or NONE. */
static int32_t last_unconceded(const struct trial *trial)
{
    int32_t last = NONE;
    for (int32_t faction = 0; faction < FACTIONS_MAX; faction++) {
        if (trial->seating.lineup.seats[faction] == 0 || has_conceded(trial, faction))
            continue;
        if (last != NONE)
            return NONE;
        last = faction;
    }
    return last;
}

static void check_length(const struct trial *trial)
{
    const struct replay *replay = trial->cast->replay;
    const int64_t frame = trial->seating.verdict->decided_at;
    const int32_t least_s = trial->state->setup->replays.min_length_s;
    const struct replay_clock clock = replay_clock(replay, frame);
    if (replay_seconds(replay, frame) >= least_s)
        check_pass(trial->match, "length", MESSAGE(MSG_GAME_LASTED, clock.text));
    else
        CHECK_FAIL(trial->match, "length", REASON_TOO_SHORT,
                   MESSAGE(MSG_TOO_SHORT, clock.text, as_span(least_s)),
                   MESSAGE(MSG_PLAY_AGAIN_OR_CONCEDE));
}

/* The commanders of the line-up whose word is still awaited, if `winner` (or NONE) has won. */
static GPtrArray *silent_losers(const struct trial *trial, int32_t winner, bool uploads_count)
{
    GPtrArray *names = g_ptr_array_new();
    for (int32_t faction = 0; faction < FACTIONS_MAX; faction++) {
        if (faction != winner && trial->seating.lineup.seats[faction] > 0 &&
            !has_conceded(trial, faction) &&
            !(uploads_count && trial->submission->uploaded[faction]))
            g_ptr_array_add(names, (char *)state_commander(trial->state, faction));
    }
    return names;
}

/* Whose copy, and whose word. */
static struct message what_would_settle(const struct trial *trial, int32_t likely)
{
    g_autoptr(GPtrArray) losers = silent_losers(trial, likely, false);
    g_autoptr(GPtrArray) savers =
        slots_name_list(trial->cast->replay, trial->seating.verdict->awaited_copies);
    const struct message word =
        likely != NONE ? MESSAGE(MSG_WORD_OF_LOSERS, as_all_of(losers), trial->battle->id)
                       : MESSAGE(MSG_WORD_OF_EITHER, as_all_of(losers), trial->battle->id);
    const struct message both =
        savers->len == 0 ? word : message_then(MESSAGE(MSG_COPY_AWAITED, as_one_of(savers)), word);
    const struct message steps = message_then(both, MESSAGE(MSG_FAILING_THAT_GM));
    for (int32_t faction = 0; faction < FACTIONS_MAX; faction++) {
        if (trial->battle->conceded_at[faction] != 0 && !has_conceded(trial, faction))
            return message_then(MESSAGE(MSG_CONCEDED_TOO_SOON, trial_faction_name(trial, faction)),
                                steps);
    }
    return steps;
}

static void check_winner(const struct trial *trial, int32_t likely)
{
    const struct verdict *verdict = trial->seating.verdict;
    const struct evidence *doubt = verdict_doubt(verdict);
    if (doubt == NULL) {
        g_autoptr(GPtrArray) names = slots_name_list(trial->cast->replay, verdict->winners);
        check_pass(trial->match, "winner", MESSAGE(MSG_SIDE_STAYED_LAST, as_all_of(names)));
        return;
    }
    const enum reason reason = verdict->copies_disagree            ? REASON_COPIES_DISAGREE
                               : doubt->kind == DOUBT_SIDE_DROPPED ? REASON_DISCONNECTION
                                                                   : REASON_UNCLEAR_RESULT;
    CHECK_FAIL(trial->match, "winner", reason, doubt->message, what_would_settle(trial, likely));
}

/* The folder is anonymous, so `both_sides` needs a word from each loser (S19). */
static void check_confirmation(const struct trial *trial, int32_t winner)
{
    if (trial->state->setup->replays.confirm != CONFIRM_BOTH_SIDES || winner == NONE)
        return;
    g_autoptr(GPtrArray) awaited = silent_losers(trial, winner, true);
    if (awaited->len == 0)
        check_pass(trial->match, "confirmation", MESSAGE(MSG_LOSERS_CONFIRMED));
    else
        CHECK_FAIL(trial->match, "confirmation", REASON_UNCONFIRMED,
                   MESSAGE(MSG_UNCONFIRMED, as_all_of(awaited)), MESSAGE(MSG_CONCEDE_OR_UPLOAD));
}

int32_t check_result(const struct trial *trial)
{
    const struct verdict *verdict = trial->seating.verdict;
    const int32_t shown = seating_faction(&trial->seating, verdict->winners & trial->cast->humans);
    const int32_t unconceded = last_unconceded(trial);
    if (verdict->grade == GRADE_CLEAR && shown != NONE && has_conceded(trial, shown)) {
        CHECK_FAIL(trial->match, "winner", REASON_WINNER_CONCEDED,
                   MESSAGE(MSG_WINNER_CONCEDED, trial_faction_name(trial, shown)));
        return shown;
    }
    if (unconceded != NONE) {
        check_pass(trial->match, "winner",
                   MESSAGE(MSG_ALL_CONCEDED, trial_faction_name(trial, unconceded)));
        return unconceded;
    }
    /* A dispute matters more than how short one of its versions is. */
    if (!verdict->copies_disagree)
        check_length(trial);
    check_winner(trial, shown != NONE && has_conceded(trial, shown) ? NONE : shown);
    check_confirmation(trial, shown);
    return shown;
}
