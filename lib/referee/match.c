/* Chooses the battle that a game is meant for; trial.c then checks the game against it. */
#include "referee/match.h"

#include <string.h>

#include "base/text.h"
#include "referee/map_fit.h"
#include "referee/trial.h"

/* How near a game comes to a battle. */
enum nearness {
    FAR,
    SAME_PLAYERS,      /* and date, on another map */
    SAME_PLAYERS_NEAR, /* on a map with as many slots; or one of them, and a like title */
    SAME_MAP,          /* with a commander or the date */
    SAME_PLAYERS_LIKE, /* on a map with a like title */
    SAME_MAP_AND_MOST, /* with every commander, or with one and the date */
    SAME_ALL_BUT_EDITION,
    SAME_ALL,
};

static void clear_check(void *check)
{
    g_free(((struct check *)check)->text);
}

void match_pass(struct match *match, const char *code, char *text)
{
    struct check check = {.code = code, .passed = true};
    check.text = text;
    g_array_append_val(match->checks, check);
}

void match_fail(struct match *match, const char *code, struct failure failure)
{
    const struct check check = {code, false, failure.cause};
    g_array_append_val(match->checks, check);
    if (match->outcome != OUTCOME_COUNTED) {
        g_free(failure.remedy);
        return;
    }
    match->outcome = failure.outcome;
    match->reason = failure.reason;
    match->text = g_strconcat(failure.cause, " ", failure.next_step, NULL);
    match->remedy = failure.remedy;
}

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
    return factions.present > 0 || in_time ? SAME_MAP : FAR;
}

static bool holds_up(const struct state *state, const struct cast *cast,
                     const struct battle *battle)
{
    return started_since(state, cast, battle->began_at) &&
           attendance(cast, battle_lineup(state, battle).seats).present > 0 &&
           map_fit(state, cast->replay, battle_map(state, battle)) != MAP_OTHER;
}

/* S21: a second game for a battle that was settled this turn. */
static bool try_settled(const struct state *state, const struct filing *filing,
                        const struct cast *cast, struct match *match)
{
    for (int32_t i = state->result_count - 1; i >= 0; i--) {
        const struct result *result = &state->results[i];
        const struct attendance factions = attendance(cast, result->seats);
        if (factions.present < factions.expected ||
            map_fit(state, cast->replay, &result->map) == MAP_OTHER)
            continue;
        TEXT_SET(match->battle, result->id);
        match_fail(
            match, "battle",
            (struct failure){
                OUTCOME_HELD, "battle_settled",
                g_strdup_printf(_("Battle %s is already settled, and the first result stands."),
                                result->id),
                _("If this game should count instead, contest the battle and tell the GM."),
                g_strdup_printf("bwledger reject r%d --reason \"...\"", (int)filing->replay)});
        return true;
    }
    return false;
}

/* S23: players may play as soon as they have posted, before the GM has entered their moves. */
static bool try_coming(const struct state *state, const struct filing *filing,
                       const struct cast *cast, struct match *match)
{
    int32_t led = 0;
    for (int32_t faction = 0; faction < FACTIONS_MAX; faction++)
        led += cast->leaders[faction] != 0 && state->factions[faction].alive;
    if (state->phase > PHASE_PURCHASES || led < 2 ||
        !started_since(state, cast, state->turn_opened_at))
        return false;
    for (int32_t i = 0; i < state->setup->territory_count; i++) {
        const struct territory *territory = &state->setup->territories[i];
        if (territory->retired || map_fit(state, cast->replay, &territory->map) == MAP_OTHER)
            continue;
        match_fail(
            match, "battle",
            (struct failure){
                OUTCOME_HELD, "no_battle_yet",
                g_strdup_printf(_("There is no battle on %s yet."), territory->map.name),
                _("The game is judged again if one begins there."),
                g_strdup_printf("bwledger reject r%d --reason \"...\"", (int)filing->replay)});
        return true;
    }
    return false;
}

static void fail_for_no_battle(const struct cast *cast, struct match *match)
{
    g_autofree char *names = slots_names(cast->replay, cast->humans);
    match_fail(match, "battle",
               (struct failure){
                   OUTCOME_REJECTED, "no_battle",
                   g_strdup_printf(_("No open battle fits this game, played on (%d)%s by %s."),
                                   cast->replay->map_slots, cast->replay->map_title, names),
                   _("Check the open battles in STATUS.txt, and that this is the right replay."),
                   g_strdup("")});
}

/* The open battle to try the game against, or NULL once `match` says why there is none. */
static const struct battle *choose_battle(const struct state *state, const struct filing *filing,
                                          const struct cast *cast, struct match *match)
{
    const struct battle *nearest = NULL;
    const struct battle *rival = NULL;
    enum nearness best = FAR;
    for (int32_t i = 0; i < state->battle_count; i++) {
        const enum nearness near = nearness(state, cast, &state->battles[i]);
        if (near > best) {
            best = near;
            nearest = &state->battles[i];
        } else if (near == SAME_ALL) {
            rival = &state->battles[i];
        }
    }
    if (rival != NULL)
        match_fail(match, "battle",
                   (struct failure){
                       OUTCOME_HELD, "ambiguous_battle",
                       g_strdup_printf(_("The game fits both %s and %s."), nearest->id, rival->id),
                       .next_step = _("Tell the GM which battle it was played for.")});
    const bool waits = nearest != NULL && holds_up(state, cast, nearest);
    if ((best < SAME_ALL_BUT_EDITION && !waits && try_settled(state, filing, cast, match)) ||
        (best < SAME_MAP && try_coming(state, filing, cast, match)))
        return NULL;
    if (nearest == NULL)
        fail_for_no_battle(cast, match);
    return nearest;
}

static void conclude(const struct state *state, const struct filing *filing, struct match *match)
{
    const int32_t winner = match->result.faction;
    const struct faction *faction = winner != NONE ? &state->setup->factions[winner] : NULL;
    TEXT_SET(match->result.battle, match->battle);
    if (match->outcome == OUTCOME_COUNTED && faction == NULL)
        match_fail(match, "winner",
                   (struct failure){OUTCOME_HELD, "sides_unclear",
                                    g_strdup(_("The winners fought for no one faction.")),
                                    .next_step = GM_DECIDES});
    else if (match->outcome == OUTCOME_COUNTED) {
        match->text = g_strdup_printf(_("%s wins battle %s."), faction->name, match->battle);
        match->remedy = g_strdup("");
    }
    if (match->remedy == NULL) {
        match->remedy = g_strdup_printf(
            "bwledger accept r%d --battle %s --winner %s --reason \"...\"", (int)filing->replay,
            match->battle, faction != NULL ? faction->id : "FACTION");
    }
}

struct match *match_game(const struct state *state, const struct filing *filing,
                         const struct battle *battle)
{
    struct match *match = g_new0(struct match, 1);
    match->outcome = OUTCOME_COUNTED;
    match->reason = "";
    match->result = COMMAND(COMMAND_RESULT, .cause = CAUSE_BATTLE, .replay = filing->replay);
    match->checks = g_array_new(FALSE, FALSE, sizeof(struct check));
    g_array_set_clear_func(match->checks, clear_check);
    struct cast cast;
    cast_init(&cast, state, filing->copies);
    if (battle == NULL)
        battle = choose_battle(state, filing, &cast, match);
    if (battle != NULL) {
        trial_run(state, filing, &cast, battle, match);
        match->holds_up = match->outcome == OUTCOME_HELD && holds_up(state, &cast, battle);
    } else {
        match->verdict = g_steal_pointer(&cast.verdict);
    }
    conclude(state, filing, match);
    cast_clear(&cast);
    return match;
}

void match_free(struct match *match)
{
    if (match == NULL)
        return;
    g_free(match->text);
    g_free(match->remedy);
    verdict_free(match->verdict);
    g_array_unref(match->checks);
    g_free(match);
}
