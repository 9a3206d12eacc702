#include "referee/trial.h"

#include <string.h>

#include "base/text.h"
#include "base/when.h"
#include "referee/map_fit.h"

const char *trial_faction_name(const struct trial *trial, int32_t faction)
{
    return trial->state->setup->factions[faction].name;
}

static void check_map(const struct trial *trial)
{
    const struct replay *replay = trial->cast->replay;
    const struct map *map = battle_map(trial->state, trial->battle);
    const enum map_fit fit = map_fit(trial->state, replay, map);
    if (fit == MAP_SAME) {
        match_pass(trial->match, "map", g_strdup_printf(_("The map is %s."), map->name));
        return;
    }
    const bool similar = map_title_is_close(replay, map);
    struct failure failure = {OUTCOME_HELD, "map_differs", .next_step = GM_DECIDES};
    if (fit == MAP_OTHER_EDITION) {
        failure.cause = g_strdup_printf(
            _("The map has the title of %s, but it is not the official file: it is another "
              "edition, or it was edited."),
            map->name);
    } else {
        failure.reason = "wrong_map";
        failure.cause =
            g_strdup_printf(_("The game was played on (%d)%s, but the battle is on %s."),
                            replay->map_slots, replay->map_title, map->name);
        if (!similar && replay->map_slots != map->slots) {
            failure.outcome = OUTCOME_REJECTED;
            failure.next_step = _("Play the battle on its own map.");
        }
    }
    /* A pin lasts for the whole campaign, so it is offered only for what looks like this map. */
    if (fit == MAP_OTHER_EDITION || (similar && !map_is_recognised(trial->state, replay))) {
        failure.remedy = g_strdup_printf("bwledger pin-map r%d", (int)trial->filing->replay);
        TEXT_SET(trial->match->map_to_pin, map->name);
    }
    match_fail(trial->match, "map", failure);
}

/* S22 and S23. */
static void check_date(const struct trial *trial)
{
    const struct setup *setup = trial->state->setup;
    const int64_t start = trial->cast->replay->start_time;
    g_autofree char *started = when_stamp(start, setup->timezone);
    struct failure failure = {
        OUTCOME_HELD,
        .next_step =
            _("If it is the game for this battle, tell the GM: the host's clock may be wrong, or "
              "the moves were entered late. Otherwise, play the battle and hand in that game.")};
    if (start < trial->battle->began_at - setup->replays.clock_slack_s) {
        g_autofree char *began = when_stamp(trial->battle->began_at, setup->timezone);
        failure.reason = "too_old";
        failure.cause = g_strdup_printf(_("The game started on %s, before the battle began on %s."),
                                        started, began);
    } else if (start > trial->filing->arrived_at + setup->replays.clock_slack_s) {
        failure.reason = "in_future";
        failure.cause =
            g_strdup_printf(_("The game is dated %s, later than it was handed in."), started);
    } else {
        match_pass(trial->match, "date", g_strdup_printf(_("The game started on %s."), started));
        return;
    }
    match_fail(trial->match, "date", failure);
}

static void check_phase(const struct trial *trial)
{
    if (!trial->battle->ready)
        match_fail(trial->match, "phase",
                   (struct failure){OUTCOME_HELD, "battles_not_open",
                                    g_strdup(_("The battles of this turn are not open yet.")),
                                    _("Nothing to do: the game is judged again when they open."),
                                    g_strdup("bwledger advance")});
}

/* A concession is about a game that was there to concede, and not about the rematch. The file's
 * arrival speaks for a game whose host's clock ran ahead. */
static bool has_conceded(const struct trial *trial, int32_t faction)
{
    const int64_t conceded_at = trial->battle->conceded_at[faction];
    return conceded_at != 0 && (trial->filing->arrived_at <= conceded_at ||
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
    if (replay_seconds(replay, frame) >= least_s) {
        match_pass(trial->match, "length", g_strdup_printf(_("The game lasted %s."), clock.text));
        return;
    }
    g_autofree char *least = when_span(least_s);
    match_fail(trial->match, "length",
               (struct failure){
                   OUTCOME_HELD, "too_short",
                   g_strdup_printf(_("The game lasted %s, and one under %s may be a false start."),
                                   clock.text, least),
                   .next_step = _("Play it again or, if the result stands, the loser concedes the "
                                  "battle.")});
}

static void check_winner(const struct trial *trial)
{
    const struct verdict *verdict = trial->seating.verdict;
    const struct evidence *doubt = verdict_doubt(verdict);
    if (doubt == NULL) {
        g_autofree char *names = slots_names(trial->cast->replay, verdict->winners);
        match_pass(trial->match, "winner",
                   g_strdup_printf(_("The side of %s stayed last."), names));
        return;
    }
    struct failure failure = {
        OUTCOME_HELD, "unclear_result", g_strdup(doubt->text),
        .next_step = _("Hand in another player's copy of the game, or have the loser concede the "
                       "battle. Failing that, the GM will decide.")};
    if (verdict->copies_disagree || strcmp(doubt->code, "side_dropped") == 0) {
        failure.reason = verdict->copies_disagree ? "copies_disagree" : "disconnection";
        failure.next_step = _("The loser can concede the battle. Failing that, the GM will decide, "
                              "or have it played again.");
    }
    match_fail(trial->match, "winner", failure);
}

/* S19: the folder is anonymous, so `both_sides` needs a word from each loser. */
static void check_confirmation(const struct trial *trial, int32_t winner)
{
    if (trial->state->setup->replays.confirm != CONFIRM_BOTH_SIDES || winner == NONE)
        return;
    g_autoptr(GPtrArray) awaited = g_ptr_array_new();
    for (int32_t faction = 0; faction < FACTIONS_MAX; faction++) {
        if (faction != winner && trial->seating.lineup.seats[faction] > 0 &&
            !has_conceded(trial, faction) && !trial->filing->uploaded[faction])
            g_ptr_array_add(awaited, (char *)trial_faction_name(trial, faction));
    }
    g_autofree char *names = text_list_and(awaited);
    if (awaited->len == 0)
        match_pass(trial->match, "confirmation",
                   g_strdup(_("The losing side has confirmed the game.")));
    else
        match_fail(
            trial->match, "confirmation",
            (struct failure){OUTCOME_HELD, "unconfirmed",
                             g_strdup_printf(_("The result awaits confirmation by %s."), names),
                             .next_step = _("The loser concedes the battle, or uploads the replay "
                                            "through their own link.")});
}

/* Returns the winner, or the likely one, or NONE. */
static int32_t check_result(const struct trial *trial)
{
    const struct verdict *verdict = trial->seating.verdict;
    const int32_t shown = seating_faction(&trial->seating, verdict->winners & trial->cast->humans);
    const int32_t unconceded = last_unconceded(trial);
    if (verdict->grade == GRADE_CLEAR && shown != NONE && has_conceded(trial, shown)) {
        match_fail(trial->match, "winner",
                   (struct failure){OUTCOME_HELD, "winner_conceded",
                                    g_strdup_printf(_("The replay shows a win for %s, which has "
                                                      "conceded the battle."),
                                                    trial_faction_name(trial, shown)),
                                    .next_step = GM_DECIDES});
        return shown;
    }
    if (unconceded != NONE) {
        match_pass(trial->match, "winner",
                   g_strdup_printf(_("Every opponent of %s has conceded the battle."),
                                   trial_faction_name(trial, unconceded)));
        return unconceded;
    }
    /* A dispute matters more than how short one of its versions is. */
    if (!verdict->copies_disagree)
        check_length(trial);
    check_winner(trial);
    check_confirmation(trial, shown);
    return shown;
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

void trial_run(const struct state *state, const struct filing *filing, const struct cast *cast,
               const struct battle *battle, struct match *match)
{
    struct trial trial = {state, filing, cast, battle, seating_find(state, cast, battle), match};
    match->verdict = trial.seating.verdict;
    TEXT_SET(match->battle, battle->id);
    check_map(&trial);
    const bool all_known = trial_check_names(&trial);
    check_date(&trial);
    check_phase(&trial);
    if (all_known)
        trial_check_seats(&trial);
    trial_check_races(&trial);
    fill_result(&trial, check_result(&trial));
}
