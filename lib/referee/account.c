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

/* The copy of a player who was cut off can run on alone for longer than the real game did. */
static const struct replay *choose_main(const GPtrArray *sorted)
{
    const struct replay *fullest = sorted->pdata[0];
    for (guint i = 1; i < sorted->len && lone_survivor(fullest) != REPLAY_NOBODY; i++) {
        const int64_t fork = replay_divergence(fullest, sorted->pdata[i]);
        if (fork != REPLAY_NEVER && was_cut_off(fullest, sorted->pdata[i], fork))
            return sorted->pdata[i];
    }
    return fullest;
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
    else if (account->diverges_at == REPLAY_NEVER || fork < account->diverges_at)
        account->diverges_at = fork;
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
    *account = (struct account){
        .main = choose_main(sorted), .agreeing = g_ptr_array_new(), .diverges_at = REPLAY_NEVER};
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
}

int64_t departure_rank(const struct departure *departure)
{
    return departure->frame == REPLAY_NEVER ? INT64_MAX
                                            : 2 * departure->frame + departure->by_saving;
}
