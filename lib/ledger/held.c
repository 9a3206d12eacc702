/* Which held replays a change calls to be judged again. Leaving the others keeps orders quick. */
#include "base/text.h"
#include "game/board.h"
#include "ledger/judging.h"

/* What the command has done to open battles, beyond bringing them seats and allies. */
struct upheaval {
    bool unit_lost;
    bool battle_changed; /* as by a concession, a result or the arena's choice of a map */
};

static struct upheaval upheaval_of(const struct work *work)
{
    struct upheaval upheaval = {0};
    for (guint i = 0; i < work->effects->entries->len; i++) {
        const GArray *events = ((const struct entry *)work->effects->entries->pdata[i])->events;
        for (guint j = 0; j < events->len; j++) {
            const enum event_kind kind = EVENT_AT(events, j)->kind;
            upheaval.unit_lost |= kind == EVENT_UNIT_LOST;
            upheaval.battle_changed |= EVENT_TYPES[kind].bearing == BEARS_ON_ITS_BATTLE;
        }
    }
    return upheaval;
}

/* A game that is held for an open battle's map goes to no battle on another. Any other game of an
 * open battle can wait for the battles phase, whose opening has every game judged again. */
static bool may_fit_new_battle(const struct state *state, const GPtrArray *opened,
                               const struct hold *hold, const struct battle *own)
{
    for (guint i = 0; i < opened->len; i++) {
        const struct battle *other = board_battle(state, opened->pdata[i]);
        if (other != NULL &&
            (own == NULL || (!hold->holds_up && state->phase == PHASE_BATTLES) ||
             text_same(battle_map(state, own)->name, battle_map(state, other)->name)))
            return true;
    }
    return false;
}

static bool bears_on(const struct state *state, const struct changes_to_judge *changes,
                     struct upheaval upheaval, const struct hold *hold)
{
    const enum reason reason = hold->reason;
    if (reason == REASON_MORE_TO_READ)
        return changes->all_read;
    if (changes->everything || reason == REASON_EARLIER_GAME)
        return true;
    const struct battle *own = board_battle(state, hold->battle);
    /* No order can change a game's date, and a battle that opens is newer still. */
    if (reason == REASON_TOO_OLD && own != NULL && !state->rewound)
        return false;
    if (may_fit_new_battle(state, changes->opened, hold, own))
        return true;
    if (!g_ptr_array_find_with_equal_func(changes->battles, hold->battle, g_str_equal, NULL))
        return false;
    if (own == NULL || own->territory == NONE || upheaval.unit_lost)
        return true;
    /* No ally, concession or further seat makes the wrong game right for an open battle. */
    if (reason_precedes_result(reason) || reason == REASON_BEFORE_VOID)
        return false;
    /* An ally or a seat can only tell whose side a player is on. */
    return upheaval.battle_changed || reason == REASON_SIDES_UNCLEAR ||
           reason == REASON_FACTIONS_ALLIED || reason == REASON_AMBIGUOUS_BATTLE;
}

static bool judge_if_still_held(struct work *work, const struct hold *hold)
{
    g_autoptr(Game) game = game_find(work->store, hold->game_key);
    for (guint i = 0; i < game->files->len; i++) {
        const struct replay_file *file = REPLAY_FILE_AT(game->files, i);
        if (file->id == hold->file && file->judgment.outcome == OUTCOME_HELD)
            return judge_again(work, game, file);
    }
    return true;
}

bool judge_held_again(struct work *work)
{
    /* A game that counts changes the board, and so calls for another round. */
    while (work->to_judge.any) {
        g_auto(ChangesToJudge) changes = work_take_changes(work);
        g_autoptr(GArray) holds = replay_files_holds(work->store);
        const struct upheaval upheaval = upheaval_of(work);
        for (guint i = 0; i < holds->len; i++) {
            const struct hold *hold = &g_array_index(holds, struct hold, i);
            const bool is_to_come = work->games_to_come != NULL &&
                                    g_hash_table_contains(work->games_to_come, &hold->file);
            if (!is_to_come && bears_on(work->state, &changes, upheaval, hold) &&
                !judge_if_still_held(work, hold))
                return false;
        }
    }
    return true;
}

bool judge_waiting(struct work *work)
{
    work->to_judge.all_read = replay_files_any_held_for(work->store, REASON_MORE_TO_READ);
    work->to_judge.any |= work->to_judge.all_read;
    return judge_held_again(work);
}
