/* Changing an old result, order or ruling: what followed is run again, as a new branch of the
 * journal. */
#include <string.h>

#include "base/text.h"
#include "game/board.h"
#include "ledger/differences.h"
#include "ledger/judging.h"
#include "ledger/links.h"
#include "ledger/rerun.h"
#include "ledger/steps.h"
#include "message/sentences/ledger.h"
#include "message/sentences/roster.h"
#include "store/codec.h"
#include "store/history.h"

enum {
    DIFFERENCES_KEPT_MAX = 40
};

/* Of int64_t: the file that counted and, since a void takes the game away, every other of its game.
 */
static GArray *files_concerned(struct work *work, int64_t counted, bool voids)
{
    struct replay_file file = {0};
    const bool found = history_replay_file(work->store, counted, &file);
    GArray *files = replay_files_numbers(work->store, voids ? file.game_key : "");
    return found && !voids ? g_array_append_val(files, counted) : files;
}

/* With the result itself, so that no rewind can part the two. */
static void judge_amended(struct work *work, struct entry *entry, const GArray *files)
{
    const char *battle = entry->command.battle;
    const int32_t winner = entry->command.faction;
    const struct judgment judgment =
        winner != NONE
            ? judgment_make(OUTCOME_COUNTED, REASON_NONE, battle,
                            MESSAGE(MSG_AMENDED, work->state->setup->factions[winner].name, battle,
                                    entry->reason))
            : judgment_make(OUTCOME_REJECTED, REASON_VOIDED, battle,
                            MESSAGE(MSG_VOIDED, battle, entry->reason));
    for (guint i = 0; i < files->len; i++) {
        struct replay_file file;
        if (history_replay_file(work->store, g_array_index(files, int64_t, i), &file))
            entry_judge(entry, &file, &judgment);
    }
}

/* What takes the place of a voided result. It says when the void was given, so that no rewind to
 * between the two can open the battle to older games. */
static struct command void_note(const struct work *work, const struct battle_record *battle)
{
    struct command note = COMMAND(COMMAND_NOTE, .cause = CAUSE_VOIDED, .until = work->now);
    TEXT_SET(note.battle, battle->id);
    return note;
}

/* Runs history again from a battle's result, with `result` in its place. */
static bool replace_result(struct work *work, const struct entry *old, const struct command *result,
                           bool forced, GError **error)
{
    g_autoptr(GArray) ids = rerun_prepare(work, old, forced, error);
    g_autoptr(GArray) files = files_concerned(work, old->command.replay, result->faction == NONE);
    /* It is this ruling's result, at the old one's time: the old reason argued for another. */
    g_autoptr(Entry) first = work_entry(work, result);
    first->time = old->time;
    first->gm_is_party = work_gm_is_party(work, &first->command);
    if (ids == NULL || !work_branch_at(work, old->parent) ||
        !rerun_decide(work->state, first, error))
        return false;
    rerun_copy_bookkeeping(first, old, files);
    judge_amended(work, first, files);
    return work_append_again(work, first) && rerun_entries(work, ids, 1, files, error);
}

static void add_differences(const struct work *work, struct entry *entry)
{
    g_autoptr(GArray) differences = state_differences(work->effects->before, work->state);
    for (guint i = 0; i < MIN(differences->len, DIFFERENCES_KEPT_MAX); i++)
        entry_add(entry, EVENT(EVENT_DIFFERENCE_TOLD,
                               .message = g_array_index(differences, struct message, i)));
    if (differences->len > DIFFERENCES_KEPT_MAX)
        entry_add(entry, EVENT(EVENT_DIFFERENCE_TOLD,
                               .message = MESSAGE(MSG_MORE_CHANGES,
                                                  differences->len - DIFFERENCES_KEPT_MAX)));
}

/* The ruling itself, in today's turn. It also ends a dispute. */
static bool record_mending(struct work *work, const struct battle_record *battle, int32_t winner)
{
    const enum cause cause = winner != NONE ? CAUSE_AMENDED : CAUSE_VOIDED;
    struct entry *entry =
        work_entry(work, &COMMAND(COMMAND_MEND, .cause = cause, .faction = winner));
    struct event event = EVENT(EVENT_HISTORY_MENDED, .cause = cause, .faction = winner,
                               .files_so_far = replay_files_count(work->store),
                               .reopened = board_battle(work->state, battle->id) != NULL);
    TEXT_SET(entry->command.battle, battle->id);
    TEXT_SET(event.battle, battle->id);
    entry_add(entry, event);
    add_differences(work, entry);
    if (board_is_disputed(work->state, battle->id)) {
        event = EVENT(EVENT_DISPUTE_CLOSED, .cause = cause);
        TEXT_SET(event.battle, battle->id);
        entry_add(entry, event);
    }
    return work_append(work, entry);
}

/* With no winner among its arguments, it voids. */
bool step_amend(struct work *work, const struct argument *arguments, GError **error)
{
    const struct battle_record *battle = argument(arguments, "battle")->battle;
    const int32_t winner = argument(arguments, "winner")->number;
    if (battle->status == BATTLE_CANCELLED)
        return REFUSE(error, MSG_CALLED_OFF, battle->id) ||
               SUGGEST(error, "accept", OPERAND("replay", ""), OPTION("battle", battle->id),
                       OPTION("reason", ""));
    if (battle->status != BATTLE_WON)
        return REFUSE(error, MSG_NO_RESULT_TO_CHANGE, battle->id) ||
               SUGGEST(error, "accept", OPERAND("replay", ""), OPTION("battle", battle->id),
                       OPTION("reason", "")) ||
               SUGGEST(error, "forfeit", OPERAND("battle", battle->id), OPTION("loser", ""),
                       OPTION("reason", ""));
    if (winner == battle->winner) {
        struct command uphold = COMMAND(COMMAND_UPHOLD);
        TEXT_SET(uphold.battle, battle->id);
        REMARK(work, MSG_ALREADY_WINNER, work->state->setup->factions[winner].name, battle->id);
        return !battle->disputed || work_decide(work, &uphold, error);
    }
    g_autoptr(Entry) old = journal_entry(work->store, battle->entry);
    if (old == NULL)
        return false;
    struct command command = winner != NONE ? old->command : void_note(work, battle);
    if (winner != NONE) {
        command.kind = COMMAND_RESULT;
        command.cause = CAUSE_AMENDED;
        command.faction = winner;
        memcpy(command.seats, battle->seats, sizeof command.seats);
    }
    return replace_result(work, old, &command, argument(arguments, "force")->given, error) &&
           record_mending(work, battle, winner);
}

/* The entry of the current branch that `old` is, or that it became when history was run again. */
static int64_t present_number(struct work *work, const struct entry *old)
{
    const struct setup *setup = work->state->setup;
    g_autoptr(GPtrArray) entries = history_entries(work->store, old->turn, old->turn);
    int64_t twin = 0;
    for (guint i = 0; i < entries->len; i++) {
        const struct entry *entry = entries->pdata[i];
        if (entry->id == old->id)
            return entry->id;
        if (entry->time != old->time || strcmp(entry->actor, old->actor) != 0)
            continue;
        g_autofree char *then = command_encode(setup, &old->command);
        g_autofree char *now = command_encode(setup, &entry->command);
        twin = g_strcmp0(then, now) == 0 ? entry->id : twin;
    }
    return twin;
}

static bool check_kind(const struct entry *old, GError **error)
{
    const enum command_kind kind = old->command.kind;
    const struct event *mended = events_find(old->events, EVENT_HISTORY_MENDED);
    if (mended != NULL && mended->cause == CAUSE_AMENDED)
        return REFUSE(error, MSG_STRIKE_NEEDS_AMEND, old->id, mended->battle) ||
               SUGGEST(error, "amend", OPERAND("battle", mended->battle), OPTION("winner", ""),
                       OPTION("reason", ""));
    if ((mended != NULL ? mended->cause : old->command.cause) == CAUSE_VOIDED)
        return REFUSE(error, MSG_STRIKE_NEEDS_ACCEPT, old->id, old->command.battle) ||
               SUGGEST(error, "accept", OPERAND("replay", ""),
                       OPTION("battle", old->command.battle), OPTION("reason", ""));
    if (mended != NULL && mended->cause == CAUSE_STRUCK)
        return REFUSE(error, MSG_STRIKE_OF_STRIKE, old->id);
    if (kind == COMMAND_ADVANCE || kind == COMMAND_MEND)
        return REFUSE(error, MSG_STRIKE_NEEDS_REWIND, old->id) ||
               SUGGEST(error, "rewind", OPTION("to-turn", ""), OPTION("reason", ""));
    if (kind == COMMAND_CONFIGURE)
        return REFUSE(error, MSG_STRIKE_NEEDS_RECONFIGURE, old->id) ||
               SUGGEST(error, "reconfigure");
    /* A note with a reason is the GM's rejection of replays. */
    if (kind == COMMAND_BEGIN || kind == COMMAND_DISPUTE ||
        (kind == COMMAND_NOTE && old->reason[0] == '\0'))
        return REFUSE(error, MSG_STRIKE_NO_ORDER, old->id) || SUGGEST(error, "log");
    return true;
}

static bool check_number(struct work *work, const struct entry *old, GError **error)
{
    const int64_t present = present_number(work, old);
    char number[ID_BYTES];
    TEXT_PRINT(number, "%" G_GINT64_FORMAT, present != 0 ? present : old->turn);
    if (present == 0)
        return REFUSE(error, MSG_STRIKE_UNDONE_ENTRY, old->id) ||
               SUGGEST(error, "log", OPTION("turn", number));
    return present == old->id || REFUSE(error, MSG_STRIKE_RENUMBERED, old->id, present) ||
           SUGGEST(error, "strike", OPERAND("entry", number), OPTION("reason", ""));
}

static bool record_strike(struct work *work, const struct entry *old)
{
    const struct command *struck = &old->command;
    struct entry *entry =
        work_entry(work, &COMMAND(COMMAND_MEND, .cause = CAUSE_STRUCK, .faction = struck->faction,
                                  .territory = struck->territory));
    struct event event = EVENT(EVENT_HISTORY_MENDED, .cause = CAUSE_STRUCK, .turn = old->turn,
                               .faction = struck->faction, .order = struck->kind);
    TEXT_SET(entry->command.battle, struck->battle);
    TEXT_SET(event.typed, struck->typed);
    entry_add(entry, event);
    add_differences(work, entry);
    return work_append(work, entry);
}

/* The posts that were read stay read, so a struck forum order does not come back. */
bool step_strike(struct work *work, const struct argument *arguments, GError **error)
{
    const int32_t number = argument(arguments, "entry")->number;
    const bool forced = argument(arguments, "force")->given;
    g_autoptr(Entry) old = journal_entry(work->store, number);
    if (old == NULL)
        return REFUSE(error, MSG_NO_SUCH_ENTRY, number) || SUGGEST(error, "log");
    if (!check_kind(old, error) || !check_number(work, old, error))
        return false;
    struct battle_record battle;
    const bool is_won =
        history_battle(work->store, old->command.battle, &battle) && battle.status == BATTLE_WON;
    /* Its replays must not count again at once, which is what a void sees to. */
    if (old->command.kind == COMMAND_RESULT && is_won && battle.entry == old->id) {
        const struct command note = void_note(work, &battle);
        return replace_result(work, old, &note, forced, error) &&
               record_mending(work, &battle, NONE);
    }
    g_autoptr(GArray) ids = rerun_prepare(work, old, forced, error);
    g_autoptr(GArray) spared = g_array_new(FALSE, FALSE, sizeof(int64_t));
    if (ids == NULL || !work_branch_at(work, old->parent) ||
        !rerun_entries(work, ids, 1, spared, error))
        return false;
    if (old->command.kind == COMMAND_CONCEDE && is_won) {
        REMARK(work, MSG_RESULT_OUTLIVES_CONCESSION, battle.id);
        REMARK_REMEDY(work, "void", OPERAND("battle", battle.id), OPTION("reason", ""));
    }
    links_revoke_replaced(work);
    return record_strike(work, old);
}
