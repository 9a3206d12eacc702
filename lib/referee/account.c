#include "referee/account.h"

#include <string.h>

enum {
    /* The clients stop agreeing a little before they record the drop. */
    DROP_LAG_S = 30,
};

/* A client that loses its connection records everybody else as dropped. Returns its slot if this
 * could be such a copy. */
static int32_t lone_survivor(const struct replay *copy)
{
    const struct replay_player *last_gone = NULL;
    int32_t survivor = REPLAY_NOBODY;
    for (int32_t i = 0; i < copy->player_count; i++) {
        const struct replay_player *player = &copy->players[i];
        if (player->computer)
            continue;
        if (player->left_at == REPLAY_NEVER && survivor != REPLAY_NOBODY)
            return REPLAY_NOBODY;
        if (player->left_at == REPLAY_NEVER)
            survivor = player->slot;
        else if (last_gone == NULL || player->left_at > last_gone->left_at)
            last_gone = player;
    }
    return last_gone != NULL && last_gone->dropped ? survivor : REPLAY_NOBODY;
}

/* A total order, so that the order of arrival cannot matter. */
static int fullest_first(const void *one_entry, const void *other_entry)
{
    const struct replay *one = *(const struct replay *const *)one_entry;
    const struct replay *other = *(const struct replay *const *)other_entry;
    if (one->shared_command_count != other->shared_command_count)
        return one->shared_command_count > other->shared_command_count ? -1 : 1;
    if (one->frames != other->frames)
        return one->frames > other->frames ? -1 : 1;
    return strcmp(one->sha256, other->sha256);
}

static bool was_cut_off(const struct replay *copy, const struct replay *main, int64_t fork)
{
    const struct replay_player *player = replay_player(main, lone_survivor(copy));
    return player != NULL && player->dropped && lone_survivor(main) == REPLAY_NOBODY &&
           player->left_at >= fork && replay_seconds(main, player->left_at - fork) <= DROP_LAG_S;
}

/* Highest for the copy that a winner's client closed by itself: it shows all the others leaving,
 * and its saver playing to the end. */
static int64_t victory_rank(const struct replay *copy)
{
    int64_t leaves = 0;
    int64_t last_command = 0;
    for (int32_t i = 0; i < copy->player_count; i++) {
        const struct replay_player *player = &copy->players[i];
        if (player->left_at != REPLAY_NEVER)
            leaves++;
        else
            last_command = MAX(last_command, copy->at_end.last_action[player->slot]);
    }
    return copy->automatic_leaves && lone_survivor(copy) == REPLAY_NOBODY
               ? leaves << 32 | last_command
               : 0;
}

/* The copy of a player who was cut off can run on alone for longer than the real game did, and so
 * can that of a player who was razed. */
static const struct replay *choose_main(const GPtrArray *sorted)
{
    const struct replay *main = sorted->pdata[0];
    for (guint i = 1; i < sorted->len; i++) {
        const struct replay *copy = sorted->pdata[i];
        const bool outranks = victory_rank(main) > 0 && victory_rank(copy) > victory_rank(main);
        if (!outranks && lone_survivor(main) == REPLAY_NOBODY)
            continue;
        const int64_t fork = replay_divergence(main, copy);
        if (fork != REPLAY_NEVER && (outranks || was_cut_off(main, copy, fork)))
            main = copy;
    }
    return main;
}

static GPtrArray *sorted_copies(const GPtrArray *copies)
{
    GPtrArray *sorted = g_ptr_array_sized_new(copies->len);
    for (guint i = 0; i < copies->len; i++)
        g_ptr_array_add(sorted, copies->pdata[i]);
    g_ptr_array_sort(sorted, fullest_first);
    return sorted;
}

const struct replay *verdict_main_copy(const GPtrArray *copies)
{
    g_autoptr(GPtrArray) sorted = sorted_copies(copies);
    return choose_main(sorted);
}

/* What the game's key leaves out, and an edited copy could change. */
static bool same_lobby(const struct replay *one, const struct replay *other)
{
    bool same = one->game_type == other->game_type && one->frame_ms == other->frame_ms &&
                strcmp(one->game_key, other->game_key) == 0;
    for (int32_t i = 0; same && i < one->player_count; i++)
        same =
            one->players[i].computer || strcmp(one->players[i].name, other->players[i].name) == 0;
    return same;
}

static void add_copy(struct account *account, const struct replay *copy)
{
    const struct replay *main = account->main;
    const int64_t fork = same_lobby(main, copy) ? replay_divergence(main, copy) : 0;
    if (fork == REPLAY_NEVER)
        g_ptr_array_add(account->agreeing, (void *)copy);
    else if (was_cut_off(copy, main, fork))
        account->cut_off |= slot_bit(lone_survivor(copy));
    else {
        g_ptr_array_add(account->diverging, (void *)copy);
        if (account->diverges_at == REPLAY_NEVER || fork < account->diverges_at)
            account->diverges_at = fork;
    }
}

/* Where chat does not name the saver, it is the only player left at the copy's end, or else the
 * next to leave in the main copy. */
static int32_t likely_saver(const struct replay *copy, const struct replay *main)
{
    if (copy->saver != REPLAY_NOBODY || copy->observer_saved)
        return copy->saver;
    const struct replay_player *next = NULL;
    uint8_t remaining = 0;
    for (int32_t i = 0; i < main->player_count; i++) {
        const struct replay_player *player = &main->players[i];
        if (player->computer || copy->players[i].left_at != REPLAY_NEVER)
            continue;
        remaining |= slot_bit(player->slot);
        if (player->left_at != REPLAY_NEVER && (next == NULL || player->left_at < next->left_at))
            next = player;
    }
    if (slots_count(remaining) == 1)
        return __builtin_ctz(remaining);
    return next != NULL ? next->slot : REPLAY_NOBODY;
}

static void find_departures(struct account *account)
{
    const struct replay *main = account->main;
    for (int32_t slot = 0; slot < REPLAY_SLOTS; slot++) {
        const struct replay_player *player = replay_player(main, slot);
        account->departures[slot] = (struct departure){REPLAY_NEVER, .moment = &main->at_end};
        if (player != NULL && player->left_at != REPLAY_NEVER)
            account->departures[slot] = (struct departure){
                player->left_at, .dropped = player->dropped, .moment = &player->on_leaving};
    }
    for (guint i = 0; i < account->agreeing->len; i++) {
        const struct replay *copy = account->agreeing->pdata[i];
        account->savers |= slot_bit(likely_saver(copy, main));
        if (copy->saver == REPLAY_NOBODY || account->departures[copy->saver].frame != REPLAY_NEVER)
            continue;
        /* A file that was cut by hand ends while its "saver" is still playing in the others. */
        if (replay_seconds(main, main->at_end.last_action[copy->saver] - copy->frames) < 1)
            account->departures[copy->saver] =
                (struct departure){copy->frames, .by_saving = true, .moment = &copy->at_end};
    }
}

void account_init(struct account *account, const GPtrArray *copies)
{
    g_autoptr(GPtrArray) sorted = sorted_copies(copies);
    *account = (struct account){.main = choose_main(sorted),
                                .agreeing = g_ptr_array_new(),
                                .diverging = g_ptr_array_new(),
                                .diverges_at = REPLAY_NEVER};
    g_ptr_array_add(account->agreeing, (void *)account->main);
    for (guint i = 0; i < sorted->len; i++) {
        if (sorted->pdata[i] != account->main)
            add_copy(account, sorted->pdata[i]);
    }
    find_departures(account);
}

void account_clear(struct account *account)
{
    g_ptr_array_unref(account->agreeing);
    g_ptr_array_unref(account->diverging);
}

/* Whether the player looks razed when the copies diverge: silent from then on and for a while
 * before, with no drop to explain it. */
static bool looks_razed(const struct replay *copy, int32_t slot, int64_t fork)
{
    bool razed = (fork - copy->at_end.last_action[slot]) * copy->frame_ms > PLAYING_MS;
    for (int32_t i = 0; i < copy->player_count; i++)
        razed &= !copy->players[i].dropped || copy->players[i].left_at < fork;
    return razed;
}

bool account_agrees_on(const struct account *account, uint8_t beaten)
{
    const struct replay *main = account->main;
    const int64_t fork = account->diverges_at;
    bool agrees = true;
    for (guint c = 0; agrees && c < account->diverging->len; c++) {
        const struct replay *copy = account->diverging->pdata[c];
        agrees = fork > 0 && main->automatic_leaves && copy->automatic_leaves;
        for (int32_t i = 0; agrees && i < main->player_count; i++) {
            const struct replay_player *here = &main->players[i];
            const struct replay_player *there = &copy->players[i];
            const bool gone = here->left_at != REPLAY_NEVER && here->left_at <= fork &&
                              here->left_at == there->left_at && here->dropped == there->dropped;
            agrees = !slots_have(beaten, here->slot) || gone ||
                     (looks_razed(main, here->slot, fork) && looks_razed(copy, here->slot, fork));
        }
    }
    return agrees;
}

int64_t account_last_command(const struct account *account, const struct replay_moment *moment,
                             uint8_t slots)
{
    int64_t last = 0;
    for (int32_t slot = 0; slot < REPLAY_SLOTS; slot++) {
        const int64_t frame = moment->last_action[slot];
        if (slots_have(slots, slot) &&
            (account->diverges_at == REPLAY_NEVER || frame <= account->diverges_at))
            last = MAX(last, frame);
    }
    return last;
}

int64_t departure_rank(const struct departure *departure)
{
    return departure->frame == REPLAY_NEVER ? INT64_MAX
                                            : 2 * departure->frame + departure->by_saving;
}
