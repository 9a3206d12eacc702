/* Who sits (S17). */
#include <string.h>

#include "base/text.h"
#include "game/roster.h"
#include "message/sentences/roster.h"
#include "referee/checks.h"

/* "?????" is what is left of a name that the game's code page could not hold. */
static bool is_legible(const char *name)
{
    return name[strspn(name, "? ")] != '\0' && strstr(name, "\uFFFD") == NULL;
}

/* Whether an old replay was read in the wrong code page: the commander's name does not exist in
 * that page, or the player's is Korean letters taken for pairs of Western ones. */
static bool is_garbled(const struct trial *trial, const char *commander, const char *name)
{
    if (trial->cast->replay->format != REPLAY_LEGACY || g_str_is_ascii(name))
        return false;
    const char *page = trial->state->setup->replays.legacy_encoding;
    g_autofree char *spelt = g_convert(commander, -1, page, "UTF-8", NULL, NULL, NULL);
    g_autofree char *raw = g_convert(name, -1, page, "UTF-8", NULL, NULL, NULL);
    g_autofree char *korean =
        g_convert(raw != NULL ? raw : "", -1, "UTF-8", "EUC-KR", NULL, NULL, NULL);
    return spelt == NULL || (korean != NULL && strcmp(korean, name) != 0 &&
                             g_regex_match_simple("\\p{Hangul}{2}", korean, 0, 0));
}

/* The one stray player who could be this faction's commander under another name. */
static const char *find_stranger(const struct trial *trial, int32_t faction)
{
    const struct replay *replay = trial->cast->replay;
    const char *names[REPLAY_SLOTS + 1] = {NULL};
    const char *of_race = NULL;
    int32_t count = 0;
    int32_t count_of_race = 0;
    for (int32_t i = 0; i < replay->player_count; i++) {
        const struct replay_player *player = &replay->players[i];
        if (!slots_have(trial->seating.strays, player->slot) ||
            roster_faction_of(trial->state, player->name, NULL) != NONE ||
            roster_is_ally(trial->state, faction, player->name))
            continue;
        g_autofree char *label = slots_names(replay, slot_bit(player->slot));
        if (!is_legible(player->name) || strcmp(label, player->name) != 0)
            return NULL;
        names[count++] = player->name;
        if (player->race == trial->state->setup->factions[faction].race) {
            of_race = player->name;
            count_of_race++;
        }
    }
    const char *nearest = text_nearest(state_commander(trial->state, faction), names);
    if (nearest != NULL || count == 1)
        return nearest != NULL ? nearest : names[0];
    return count_of_race == 1 ? of_race : NULL;
}

static void fail_for_missing(const struct trial *trial, int32_t faction)
{
    const struct replay *replay = trial->cast->replay;
    const char *commander = state_commander(trial->state, faction);
    const char *name = trial_faction_name(trial, faction);
    const char *stranger = find_stranger(trial, faction);
    bool garbled = false;
    bool of_race = false;
    for (int32_t i = 0; i < replay->player_count; i++) {
        const struct replay_player *player = &replay->players[i];
        const bool stray = slots_have(trial->seating.strays, player->slot);
        garbled |= stray && is_garbled(trial, commander, player->name);
        of_race |= stray && player->race == trial->state->setup->factions[faction].race;
    }
    /* Among a player's ladder games, one against another race is nobody's battle. */
    struct failure failure = {REASON_UNKNOWN_PLAYER, MESSAGE(MSG_COMMANDER_ABSENT, commander, name),
                              MESSAGE(MSG_TELL_WHO_PLAYED),
                              .rejects = trial->submission->in_bulk && !of_race};
    if (trial->cast->watching[faction] != 0) {
        g_autoptr(GPtrArray) watchers = slots_name_list(replay, trial->cast->watching[faction]);
        failure.cause = MESSAGE(MSG_ONLY_WATCHED, as_all_of(watchers), name);
    } else if (garbled) {
        failure.next_step = MESSAGE(MSG_GARBLED_NAME, trial->state->setup->replays.legacy_encoding);
        failure.remedy = REMEDY("reconfigure");
    } else if (stranger != NULL && !failure.rejects) {
        failure.cause = MESSAGE(MSG_ANOTHER_NAME, commander, name, stranger);
        failure.next_step = MESSAGE(MSG_JUDGED_WHEN_NAMED);
        failure.remedy = REMEDY("alias", OPERAND("name", commander), OPERAND("other", stranger));
    }
    check_fail(trial->match, "names", &failure);
}

static bool strays_are_one_side(const struct trial *trial)
{
    const struct verdict *verdict = trial->seating.verdict;
    int32_t sides = 0;
    for (int32_t i = 0; i < verdict->side_count; i++)
        sides += (verdict->sides[i] & trial->seating.strays) != 0;
    return sides == 1;
}

bool check_names(struct trial *trial)
{
    const struct cast *cast = trial->cast;
    uint8_t leaders = 0;
    int32_t missing = NONE;
    int32_t missing_count = 0;
    for (int32_t faction = 0; faction < FACTIONS_MAX; faction++) {
        if (trial->seating.lineup.seats[faction] == 0)
            continue;
        leaders |= cast->leaders[faction];
        if (cast->leaders[faction] == 0) {
            fail_for_missing(trial, faction);
            missing = faction;
            missing_count++;
        }
    }
    if (missing_count == 1 && strays_are_one_side(trial)) {
        trial->seating.sides[missing] = trial->seating.strays;
        trial->seating.strays = 0;
    }
    const uint8_t ambiguous = leaders & cast->namesakes;
    g_autoptr(GPtrArray) names =
        slots_name_list(cast->replay, ambiguous != 0 ? ambiguous : leaders);
    if (ambiguous != 0)
        CHECK_FAIL(trial->match, "names", REASON_AMBIGUOUS_NAME,
                   MESSAGE(MSG_AMBIGUOUS_NAME, as_all_of(names)), MESSAGE(MSG_TELL_WHICH_SLOT));
    else if (missing_count == 0)
        check_pass(trial->match, "names", MESSAGE(MSG_SIDES_LED_BY, as_all_of(names)));
    return ambiguous == 0 && missing_count == 0;
}

/* A faction whose leader played, and which has left the war; or NONE. */
static int32_t departed_faction(const struct trial *trial)
{
    for (int32_t faction = 0; faction < trial->state->setup->faction_count; faction++) {
        const struct faction_state *own = &trial->state->factions[faction];
        if (trial->cast->leaders[faction] != 0 && !own->alive && !own->waiting)
            return faction;
    }
    return NONE;
}

static void fail_seats(const struct trial *trial, enum reason reason, struct message cause)
{
    /* The battle may have had seats for them all when the game was played. */
    const int32_t departed = reason == REASON_TOO_MANY_PLAYERS ? departed_faction(trial) : NONE;
    if (departed != NONE) {
        reason = REASON_SIDES_UNCLEAR;
        cause = MESSAGE(MSG_DEPARTED_PLAYED, trial_faction_name(trial, departed));
    }
    struct failure failure = {reason, cause, .rejects = reason == REASON_TOO_MANY_PLAYERS};
    if (failure.rejects)
        failure.next_step = MESSAGE(MSG_ONE_PLAYER_A_SEAT);
    check_fail(trial->match, "seats", &failure);
}

/* The first faction with more players than seats if `sign` is 1, or fewer if it is -1. */
static bool fail_for_count(const struct trial *trial, int32_t sign, enum reason reason)
{
    for (int32_t faction = 0; faction < FACTIONS_MAX; faction++) {
        const int players = seating_taken(&trial->seating, faction);
        const int seats = trial->seating.lineup.seats[faction];
        if ((players - seats) * sign <= 0 ||
            (trial->seating.sides[faction] & trial->seating.shared))
            continue;
        fail_seats(trial, reason,
                   MESSAGE(MSG_SIDE_SIZE, trial_faction_name(trial, faction), seats, players));
        return true;
    }
    return false;
}

void check_seats(const struct trial *trial)
{
    const struct seating *seating = &trial->seating;
    int seats = 0;
    for (int32_t faction = 0; faction < FACTIONS_MAX; faction++)
        seats += seating->lineup.seats[faction];
    const int players = slots_count(trial->cast->humans | seating->verdict->seated_computers);
    const struct rules *rules = &trial->state->rules;
    if (fail_for_count(trial, 1, REASON_TOO_MANY_PLAYERS))
        return;
    if (players > seats) {
        fail_seats(trial, REASON_TOO_MANY_PLAYERS, MESSAGE(MSG_TOO_MANY_PLAYERS, players, seats));
    } else if (verdict_has(seating->verdict, DOUBT_COMPUTER)) {
        fail_seats(trial, REASON_COMPUTER_PLAYER,
                   MESSAGE(*(rules->computers == TOLERANCE_ALLOW ? &MSG_COMPUTER_ON_NO_SIDE
                                                                 : &MSG_COMPUTER_TOOK_PART)));
    } else if (seating->shared != 0 || verdict_has(seating->verdict, DOUBT_OPPONENTS_ALLIED)) {
        fail_seats(trial, REASON_FACTIONS_ALLIED, MESSAGE(MSG_FACTIONS_ALLIED));
    } else if (seating->strays != 0) {
        g_autoptr(GPtrArray) names = slots_name_list(trial->cast->replay, seating->strays);
        fail_seats(trial, REASON_SIDES_UNCLEAR, MESSAGE(MSG_FACTION_NOT_SHOWN, as_all_of(names)));
    } else if (verdict_has(seating->verdict, DOUBT_PARTNERS_SPLIT)) {
        fail_seats(trial, REASON_SIDES_UNCLEAR, MESSAGE(MSG_PARTNERS_APART));
    } else if (players < seats && rules->short_handed == TOLERANCE_ALLOW) {
        check_pass(trial->match, "seats", MESSAGE(MSG_SHORT_HANDED, players, seats));
    } else if (!fail_for_count(trial, -1, REASON_TOO_FEW_PLAYERS)) {
        check_pass(trial->match, "seats", MESSAGE(MSG_SEATS_FILLED));
    }
}

/* The commander answers for the race if present; otherwise any one deputy does. */
void check_races(const struct trial *trial)
{
    static const char *const races[] = {"Zerg", "Terran", "Protoss"};
    const struct cast *cast = trial->cast;
    bool passed = true;
    for (int32_t faction = 0; faction < trial->state->setup->faction_count; faction++) {
        const enum race race = trial->state->setup->factions[faction].race;
        const uint8_t commander = cast->leaders[faction] & cast->commanders;
        const uint8_t answering = commander != 0 ? commander : cast->leaders[faction];
        bool on_race = answering == 0 || trial->seating.lineup.seats[faction] == 0;
        for (int32_t slot = 0; slot < REPLAY_SLOTS; slot++)
            on_race |=
                slots_have(answering, slot) && replay_player(cast->replay, slot)->race == race;
        if (on_race)
            continue;
        passed = false;
        g_autofree char *name = slots_names(cast->replay, slot_bit(__builtin_ctz(answering)));
        CHECK_FAIL(trial->match, "race", REASON_OFF_RACE,
                   MESSAGE(MSG_OFF_RACE, name, trial_faction_name(trial, faction), races[race]));
    }
    if (passed)
        check_pass(trial->match, "race", MESSAGE(MSG_RACES_KEPT));
}
