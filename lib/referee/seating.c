#include "referee/seating.h"

#include "base/text.h"
#include "game/roster.h"

static bool has_namesake(const struct replay *replay, const struct replay_player *player)
{
    for (int32_t i = 0; i < replay->player_count; i++) {
        const struct replay_player *other = &replay->players[i];
        if (other != player && !other->computer && text_same(other->name, player->name))
            return true;
    }
    return false;
}

void cast_init(struct cast *cast, const struct state *state, const GPtrArray *copies)
{
    struct side_hints hints = side_hints_new(state->rules.computers == TOLERANCE_ALLOW);
    *cast = (struct cast){.copies = copies,
                          .replay = verdict_main_copy(copies),
                          .verdict = verdict_judge(copies, &hints)};
    for (int32_t i = 0; i < cast->replay->player_count; i++) {
        const struct replay_player *player = &cast->replay->players[i];
        if (player->computer)
            continue;
        const uint8_t bit = slot_bit(player->slot);
        const bool watches = (cast->verdict->watchers & bit) != 0;
        const int32_t faction = roster_faction_of(state, player->name, &cast->names[player->slot]);
        cast->humans |= watches ? 0 : bit;
        if (faction == NONE)
            continue;
        (watches ? cast->watching : cast->leaders)[faction] |= bit;
        if (!watches && has_namesake(cast->replay, player))
            cast->namesakes |= bit;
        if (!watches && cast->names[player->slot] == state_commander(state, faction))
            cast->commanders |= bit;
    }
}

void cast_clear(struct cast *cast)
{
    verdict_free(cast->verdict);
}

static uint8_t side_of(const struct verdict *verdict, uint8_t slots)
{
    uint8_t members = 0;
    for (int32_t i = 0; i < verdict->side_count; i++)
        members |= (verdict->sides[i] & slots) != 0 ? verdict->sides[i] : 0;
    return members;
}

static void hint(struct side_hints *hints, uint8_t slots, int32_t faction)
{
    for (int32_t slot = 0; slot < REPLAY_SLOTS; slot++) {
        if (slots_have(slots, slot))
            hints->camp[slot] = faction;
    }
}

static void sort_into_factions(struct seating *seating, const struct cast *cast,
                               const struct verdict *verdict)
{
    uint8_t placed = 0;
    seating->shared = 0;
    for (int32_t faction = 0; faction < FACTIONS_MAX; faction++) {
        const uint8_t leaders = seating->lineup.seats[faction] > 0 ? cast->leaders[faction] : 0;
        seating->sides[faction] = side_of(verdict, leaders) & cast->humans;
        seating->computers[faction] = side_of(verdict, leaders) & verdict->seated_computers;
        seating->shared |= placed & seating->sides[faction];
        if (leaders != 0 &&
            side_of(verdict, slot_bit(__builtin_ctz(leaders))) != side_of(verdict, leaders))
            seating->shared |= leaders & cast->namesakes;
        placed |= seating->sides[faction];
    }
    seating->strays = cast->humans & (uint8_t)~placed;
}

/* The one faction of the line-up that named this player as its ally, or NONE. */
static int32_t host_of(const struct state *state, const struct lineup *lineup, const char *name)
{
    int32_t host = NONE;
    for (int32_t faction = 0; faction < FACTIONS_MAX; faction++) {
        if (lineup->seats[faction] == 0 || !roster_is_ally(state, faction, name))
            continue;
        if (host != NONE)
            return NONE;
        host = faction;
    }
    return host;
}

/* The faction that has as many empty seats as there are strays, if no other has any. */
static int32_t only_room(const struct seating *seating)
{
    int32_t host = NONE;
    for (int32_t faction = 0; faction < FACTIONS_MAX; faction++) {
        const int32_t empty = seating->lineup.seats[faction] - seating_taken(seating, faction);
        if (empty == 0)
            continue;
        if (host != NONE || empty != slots_count(seating->strays) || seating->sides[faction] == 0)
            return NONE;
        host = faction;
    }
    return host;
}

/* What the game shows of its sides comes first. The line-up places only those whom it leaves over:
 * a named ally, or guests for whom one faction alone has room and who did not win by themselves. */
struct seating seating_of(const struct state *state, const struct cast *cast,
                          const struct lineup *lineup)
{
    struct seating seating = {.lineup = *lineup};
    struct side_hints hints = side_hints_new(state->rules.computers == TOLERANCE_ALLOW);
    for (int32_t faction = 0; faction < FACTIONS_MAX; faction++) {
        if (lineup->seats[faction] > 0)
            hint(&hints, cast->leaders[faction] & (uint8_t)~cast->namesakes, faction);
    }
    sort_into_factions(&seating, cast, cast->verdict);
    for (int32_t slot = 0; slot < REPLAY_SLOTS; slot++) {
        const int32_t host =
            slots_have(seating.strays, slot) ? host_of(state, lineup, cast->names[slot]) : NONE;
        if (host == NONE || seating.sides[host] == 0 ||
            seating_taken(&seating, host) >= lineup->seats[host])
            continue;
        hints.camp[slot] = host;
        seating.sides[host] |= slot_bit(slot);
        seating.strays &= (uint8_t)~slot_bit(slot);
    }
    if ((cast->verdict->winners & seating.strays) == 0)
        hint(&hints, seating.strays, only_room(&seating));
    seating.verdict = verdict_judge(cast->copies, &hints);
    sort_into_factions(&seating, cast, seating.verdict);
    return seating;
}

static bool fills_every_seat(const struct seating *seating)
{
    for (int32_t faction = 0; faction < FACTIONS_MAX; faction++) {
        if (seating_taken(seating, faction) != seating->lineup.seats[faction])
            return false;
    }
    return seating->strays == 0;
}

struct lineup lineup_at(const struct state *state, const struct battle *battle, int64_t time)
{
    struct lineup lineups[SLOTS_MAX] = {{0}};
    int32_t count = battle_lineups(state, battle, lineups);
    while (count > 1 && lineups[count - 1].since > time)
        count--;
    return lineups[MAX(count, 1) - 1];
}

struct seating seating_find(const struct state *state, const struct cast *cast,
                            const struct battle *battle)
{
    const int64_t start = cast->replay->start_time;
    const int64_t slack = state->setup->replays.clock_slack_s;
    struct lineup lineups[SLOTS_MAX];
    const int32_t count = battle_lineups(state, battle, lineups);
    /* As when undated posts are imported after the game: no line-up was in force yet. */
    const bool predates = start + slack < battle->began_at;
    for (int32_t i = count - 1; count > 1 && i >= 0; i--) {
        if ((i > 0 && lineups[i].since > start + slack && !predates) ||
            (i + 1 < count && lineups[i + 1].since < start - slack))
            continue;
        const struct seating seating = seating_of(state, cast, &lineups[i]);
        if (fills_every_seat(&seating))
            return seating;
        verdict_free(seating.verdict);
    }
    const struct lineup in_force = lineup_at(state, battle, start);
    return seating_of(state, cast, &in_force);
}

int32_t seating_faction(const struct seating *seating, uint8_t slots)
{
    for (int32_t faction = 0; slots != 0 && faction < FACTIONS_MAX; faction++) {
        if ((slots & ~seating->sides[faction]) == 0 && (slots & seating->shared) == 0)
            return faction;
    }
    return NONE;
}

int32_t seating_taken(const struct seating *seating, int32_t faction)
{
    return slots_count(seating->sides[faction] | seating->computers[faction]);
}
