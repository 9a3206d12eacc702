/* S17: who sits. */
#include "referee/trial.h"

#include <string.h>

#include "base/text.h"
#include "game/roster.h"

/* "?????" is what is left of a name that the game's code page could not hold. */
static bool is_legible(const char *name)
{
    return name[strspn(name, "? ")] != '\0' && strstr(name, "\uFFFD") == NULL;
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

static char *alias_command(const char *name, const char *other)
{
    g_autofree char *name_word = text_shell_word(name);
    g_autofree char *other_word = text_shell_word(other);
    const bool like_an_option = name[0] == '-' || other[0] == '-';
    return g_strdup_printf("bwledger alias %s%s %s", like_an_option ? "-- " : "", name_word,
                           other_word);
}

static void fail_for_missing(const struct trial *trial, int32_t faction)
{
    const char *commander = state_commander(trial->state, faction);
    const char *name = trial_faction_name(trial, faction);
    const char *stranger = find_stranger(trial, faction);
    struct failure failure = {OUTCOME_HELD, "unknown_player", .next_step = GM_DECIDES};
    if (trial->cast->watching[faction] != 0) {
        g_autofree char *watcher = slots_names(trial->cast->replay, trial->cast->watching[faction]);
        failure.cause = g_strdup_printf(
            _("%s only watched, and nobody else who may lead %s played."), watcher, name);
    } else if (stranger != NULL) {
        failure.cause = g_strdup_printf(
            _("%s, who commands %s, is not among the players. Is %s another name of theirs?"),
            commander, name, stranger);
        failure.next_step =
            _("If so, tell the GM: once the name is known, the game is judged again.");
        failure.remedy = alias_command(commander, stranger);
        if (trial->match->missing_name[0] == '\0') {
            TEXT_SET(trial->match->missing_name, commander);
            TEXT_SET(trial->match->stranger_name, stranger);
        }
    } else {
        failure.cause =
            g_strdup_printf(_("%s, who commands %s, is not among the players."), commander, name);
        failure.next_step = _("Tell the GM who played for that faction.");
    }
    match_fail(trial->match, "names", failure);
}

static bool strays_are_one_side(const struct trial *trial)
{
    const struct verdict *verdict = trial->seating.verdict;
    int32_t sides = 0;
    for (int32_t i = 0; i < verdict->side_count; i++)
        sides += (verdict->sides[i] & trial->seating.strays) != 0;
    return sides == 1;
}

bool trial_check_names(struct trial *trial)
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
    g_autofree char *names = slots_names(cast->replay, ambiguous != 0 ? ambiguous : leaders);
    if (ambiguous != 0)
        match_fail(trial->match, "names",
                   (struct failure){OUTCOME_HELD, "ambiguous_name",
                                    g_strdup_printf(_("Several players share one name, so the "
                                                      "replay does not show who is who: %s."),
                                                    names),
                                    .next_step = _("Tell the GM who played in which slot.")});
    else if (missing_count == 0)
        match_pass(trial->match, "names", g_strdup_printf(_("The sides are led by %s."), names));
    return ambiguous == 0 && missing_count == 0;
}

static void fail_seats(const struct trial *trial, const char *reason, char *cause)
{
    const bool too_many = strcmp(reason, "too_many_players") == 0;
    const char *replay_it = _("Play the battle again, with one player for each seat.");
    match_fail(trial->match, "seats",
               (struct failure){too_many ? OUTCOME_REJECTED : OUTCOME_HELD, reason, cause,
                                .next_step = too_many ? replay_it : GM_DECIDES});
}

/* The first faction with more players than seats if `sign` is 1, or fewer if it is -1. */
static bool fail_for_count(const struct trial *trial, int32_t sign, const char *reason)
{
    for (int32_t faction = 0; faction < FACTIONS_MAX; faction++) {
        const int players = slots_count(trial->seating.sides[faction]);
        const int seats = trial->seating.lineup.seats[faction];
        if ((players - seats) * sign <= 0 ||
            (trial->seating.sides[faction] & trial->seating.shared))
            continue;
        fail_seats(
            trial, reason,
            g_strdup_printf(P_("%s has %d seat in this battle, but its side numbered %d.",
                               "%s has %d seats in this battle, but its side numbered %d.", seats),
                            trial_faction_name(trial, faction), seats, players));
        return true;
    }
    return false;
}

static bool has_evidence(const struct verdict *verdict, const char *code)
{
    for (guint i = 0; i < verdict->evidence->len; i++) {
        if (strcmp(g_array_index(verdict->evidence, struct evidence, i).code, code) == 0)
            return true;
    }
    return false;
}

void trial_check_seats(const struct trial *trial)
{
    const struct seating *seating = &trial->seating;
    int seats = 0;
    for (int32_t faction = 0; faction < FACTIONS_MAX; faction++)
        seats += seating->lineup.seats[faction];
    const int players = slots_count(trial->cast->humans);
    if (fail_for_count(trial, 1, "too_many_players"))
        return;
    if (players > seats) {
        fail_seats(trial, "too_many_players",
                   g_strdup_printf(_("%d people played, but the battle has only %d seats."),
                                   players, seats));
    } else if (has_evidence(seating->verdict, "computer")) {
        fail_seats(trial, "computer_player", g_strdup(_("A computer player took part.")));
    } else if (seating->shared != 0 || has_evidence(seating->verdict, "opponents_allied")) {
        fail_seats(trial, "factions_allied",
                   g_strdup(_("Opposing factions finished the game as allies, and a battle has "
                              "only one winner.")));
    } else if (seating->strays != 0) {
        g_autofree char *names = slots_names(trial->cast->replay, seating->strays);
        fail_seats(trial, "sides_unclear",
                   g_strdup_printf(_("The replay does not show for which faction these players "
                                     "fought: %s."),
                                   names));
    } else if (has_evidence(seating->verdict, "partners_split")) {
        fail_seats(trial, "sides_unclear",
                   g_strdup(_("Players who should be partners did not finish on one side.")));
    } else if (!fail_for_count(trial, -1, "too_few_players")) {
        match_pass(trial->match, "seats",
                   g_strdup(_("Each faction had one player for each seat.")));
    }
}

/* The commander answers for the race if present; otherwise any one deputy does. */
void trial_check_races(const struct trial *trial)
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
        match_fail(
            trial->match, "race",
            (struct failure){OUTCOME_HELD, "off_race",
                             g_strdup_printf(_("%s led %s, but did not play %s."), name,
                                             trial_faction_name(trial, faction), races[race]),
                             .next_step = GM_DECIDES});
    }
    if (passed)
        match_pass(trial->match, "race", g_strdup(_("Each leader played their faction's race.")));
}
