#include "referee/sides.h"

#include <string.h>

enum {
    /* Watchers in a Melee own a base, and some train a worker or two with its 50 minerals. */
    TOKEN_PRODUCTION_MAX = 9,
    TOKEN_PACE_DIVISOR = 20,
};

static bool shares_control(const struct replay *replay)
{
    return replay->game_type >= GAME_TEAM_MELEE && replay->game_type <= GAME_TEAM_CAPTURE_THE_FLAG;
}

/* Orders to produce for each frame spent in the game. A team with one base counts as one. */
static double production_pace(const struct replay *replay, const struct replay_player *player,
                              uint32_t *orders)
{
    *orders = 0;
    for (int32_t i = 0; i < replay->player_count; i++) {
        const struct replay_player *mate = &replay->players[i];
        if (mate == player || (shares_control(replay) && mate->team == player->team))
            *orders += mate->production;
    }
    const int64_t stay = player->left_at != REPLAY_NEVER ? player->left_at : replay->frames;
    return *orders / (double)(stay + 1);
}

/* A watcher produces nothing, or next to nothing, while two others play. Where fewer than two
 * produced at all, only those who gave no command of any kind can be told apart. */
static uint8_t find_watchers(const struct replay *replay, uint8_t humans, uint8_t computers)
{
    double paces[REPLAY_SLOTS] = {0};
    uint32_t orders[REPLAY_SLOTS] = {0};
    for (int32_t i = 0; i < replay->player_count; i++)
        paces[i] = production_pace(replay, &replay->players[i], &orders[i]);
    uint8_t producing = computers;
    uint8_t acting = computers;
    for (int32_t i = 0; i < replay->player_count; i++) {
        int32_t far_busier = 0;
        for (int32_t other = 0; other < replay->player_count; other++)
            far_busier += orders[other] > TOKEN_PRODUCTION_MAX &&
                          paces[other] > TOKEN_PACE_DIVISOR * paces[i];
        if (orders[i] > TOKEN_PRODUCTION_MAX || (orders[i] > 0 && far_busier < 2))
            producing |= slot_bit(replay->players[i].slot);
        if (replay->players[i].actions > 0)
            acting |= slot_bit(replay->players[i].slot);
    }
    if (slots_count(producing) >= 2 && (producing & humans) != 0)
        return humans & ~producing;
    return slots_count(acting & humans) >= 2 ? humans & ~acting : 0;
}

/* Teams mean nothing in the solo game types, and in Use Map Settings two opponents commonly share
 * a force. */
static void find_lobby_teams(struct sides *sides, const struct replay *replay)
{
    const bool has_teams = replay->game_type == GAME_TOP_VS_BOTTOM || shares_control(replay);
    uint8_t mates[REPLAY_SLOTS] = {0};
    bool several = false;
    for (int32_t i = 0; i < replay->player_count; i++) {
        const struct replay_player *player = &replay->players[i];
        for (int32_t j = 0; j < replay->player_count; j++) {
            if (replay->players[j].team == player->team)
                mates[player->slot] |= slot_bit(replay->players[j].slot) & sides->fighters;
        }
        several |=
            slots_have(sides->fighters, player->slot) && mates[player->slot] != sides->fighters;
    }
    sides->from_lobby = several && (has_teams || replay->game_type == GAME_USE_MAP_SETTINGS);
    if (has_teams || sides->from_lobby)
        memcpy(sides->lobby_mates, mates, sizeof mates);
}

static bool offers_alliance(const struct sides *sides, const struct replay_moment *moment,
                            int32_t from, int32_t to)
{
    const bool declared = slots_have(moment->declared, from);
    return slots_have(declared ? moment->allies[from] : sides->lobby_mates[from], to);
}

/* It takes both players to make an alliance, and both to break up a team of the lobby. */
static bool are_allied(const struct sides *sides, const struct replay_moment *moment, int32_t one,
                       int32_t other)
{
    const int offers =
        offers_alliance(sides, moment, one, other) + offers_alliance(sides, moment, other, one);
    return one == other || offers >= (slots_have(sides->lobby_mates[one], other) ? 1 : 2);
}

bool sides_all_allied(const struct sides *sides, const struct replay_moment *moment, uint8_t slots)
{
    for (int32_t one = 0; one < REPLAY_SLOTS; one++) {
        for (int32_t other = 0; other < one; other++) {
            if (slots_have(slots, one) && slots_have(slots, other) &&
                !are_allied(sides, moment, one, other))
                return false;
        }
    }
    return true;
}

static void find_alliances(struct sides *sides, const struct account *account)
{
    for (int32_t one = 0; one < REPLAY_SLOTS; one++) {
        for (int32_t other = 0; other < REPLAY_SLOTS; other++) {
            if (!slots_have(sides->fighters, one) || !slots_have(sides->fighters, other))
                continue;
            const struct departure *first = &account->departures[MIN(one, other)];
            const struct departure *second = &account->departures[MAX(one, other)];
            const struct replay_moment *moment =
                departure_rank(first) <= departure_rank(second) ? first->moment : second->moment;
            if (are_allied(sides, moment, one, other))
                sides->allies[one] |= slot_bit(other);
            if (offers_alliance(sides, moment, one, other))
                sides->offered[one] |= slot_bit(other);
        }
    }
}

struct side_hints side_hints_new(bool seats_computers)
{
    struct side_hints hints = {.seats_computers = seats_computers};
    for (int32_t slot = 0; slot < REPLAY_SLOTS; slot++)
        hints.camp[slot] = REPLAY_NOBODY;
    return hints;
}

static uint8_t camp_of(const struct sides *sides, const struct side_hints *hints, int32_t slot)
{
    uint8_t camp = 0;
    for (int32_t other = 0; hints != NULL && other < REPLAY_SLOTS; other++) {
        if (hints->camp[slot] != REPLAY_NOBODY && hints->camp[other] == hints->camp[slot])
            camp |= slot_bit(other);
    }
    return slots_have(sides->fighters, slot) ? camp & sides->fighters : 0;
}

static void group(struct sides *sides, const uint8_t links[REPLAY_SLOTS])
{
    for (uint8_t left = sides->fighters; left != 0;) {
        uint8_t side = slot_bit(__builtin_ctz(left));
        for (uint8_t before = 0; before != side;) {
            before = side;
            for (int32_t slot = 0; slot < REPLAY_SLOTS; slot++)
                side |= slots_have(side, slot) ? links[slot] : 0;
        }
        sides->members[sides->count++] = side;
        left &= (uint8_t)~side;
    }
}

static void find_conflicts(struct sides *sides, const struct side_hints *hints)
{
    uint8_t hinted = 0;
    for (int32_t slot = 0; slot < REPLAY_SLOTS; slot++)
        hinted |= camp_of(sides, hints, slot);
    for (int32_t i = 0; i < sides->count; i++) {
        const uint8_t side = sides->members[i];
        for (int32_t slot = 0; slot < REPLAY_SLOTS; slot++) {
            if (!slots_have(side, slot))
                continue;
            const uint8_t camp = camp_of(sides, hints, slot);
            if ((sides->allies[slot] & ~side) != 0 || (camp != 0 && (side & hinted & ~camp) != 0))
                sides->allied_opponents |= slot_bit(slot);
            if ((camp & ~side) != 0 || (sides->from_lobby && (side & ~sides->allies[slot]) != 0))
                sides->split_partners |= slot_bit(slot);
        }
    }
}

/* Only the lobby can put a computer on a side: it returns no alliance, so in a Melee it fights all.
 */
static void seat_computers(struct sides *sides)
{
    for (int32_t i = 0; sides->from_lobby && i < sides->count; i++) {
        if ((sides->members[i] & ~sides->computers) != 0)
            sides->seated_computers |= sides->members[i] & sides->computers;
    }
}

struct sides sides_find(const struct account *account, const struct side_hints *hints)
{
    const struct replay *replay = account->main;
    struct sides sides = {0};
    uint8_t humans = 0;
    for (int32_t i = 0; i < replay->player_count; i++)
        *(replay->players[i].computer ? &sides.computers : &humans) |=
            slot_bit(replay->players[i].slot);
    sides.watchers = find_watchers(replay, humans, sides.computers);
    sides.fighters = (humans & ~sides.watchers) | sides.computers;
    find_lobby_teams(&sides, replay);
    find_alliances(&sides, account);

    const bool is_duel = slots_count(sides.fighters) == 2;
    uint8_t links[REPLAY_SLOTS];
    for (int32_t slot = 0; slot < REPLAY_SLOTS; slot++) {
        if (sides.from_lobby) {
            links[slot] = sides.lobby_mates[slot];
            continue;
        }
        /* Two players alone are opponents even if they ally. */
        links[slot] = sides.allies[slot] & (is_duel ? sides.lobby_mates[slot] : UINT8_MAX);
        links[slot] |= camp_of(&sides, hints, slot);
        sides.allies[slot] |= camp_of(&sides, hints, slot);
    }
    group(&sides, links);
    find_conflicts(&sides, hints);
    if (hints != NULL && hints->seats_computers)
        seat_computers(&sides);
    return sides;
}
