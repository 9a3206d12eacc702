#include "ledger/judging.h"

#include <string.h>

#include "base/text.h"
#include "game/board.h"
#include "rules/rules.h"
#include "store/history.h"

#define REASON_SETTLED "battle_settled"

void entry_judge(struct entry *entry, const struct replay_file *file, struct judgment judgment)
{
    struct event event = EVENT(EVENT_REPLAY_JUDGED, .replay = file->id, .outcome = judgment.outcome,
                               .flag = judgment.holds_up && judgment.outcome == OUTCOME_HELD);
    TEXT_SET(event.code, judgment.reason);
    TEXT_SET(event.battle, judgment.battle);
    TEXT_SET(event.text, judgment.text);
    /* Half a command would do something else. */
    if (judgment.remedy != NULL && !TEXT_SET(event.remedy, judgment.remedy))
        TEXT_PRINT(event.remedy, "bwledger show r%d", (int)file->id);
    TEXT_SET(event.name, file->name);
    TEXT_SET(event.digest, file->sha256);
    const bool same =
        event.outcome == file->outcome && event.flag == file->holds_up &&
        strcmp(event.code, file->reason) == 0 && strcmp(event.battle, file->battle) == 0 &&
        strcmp(event.text, file->text) == 0 && strcmp(event.remedy, file->remedy) == 0;
    if (!same)
        entry_add(entry, event);
}

void entry_judge_held(struct entry *entry, const struct game *game,
                      const struct replay_file *spared, struct judgment judgment)
{
    for (guint i = 0; i < game->files->len; i++) {
        const struct replay_file *file = REPLAY_FILE_AT(game->files, i);
        if (file->outcome == OUTCOME_HELD && (spared == NULL || file->id != spared->id))
            entry_judge(entry, file, judgment);
    }
}

static struct judgment judgment_of(const struct match *match)
{
    return (struct judgment){match->outcome, match->reason, match->battle,
                             match->text,    match->remedy, match->holds_up};
}

/* `text` is the caller's room for the sentence. */
static struct judgment duplicate_of(const struct replay_file *lead, enum outcome leads_outcome,
                                    const char *battle, char text[TEXT_BYTES])
{
    if (leads_outcome == OUTCOME_COUNTED)
        text_print(text, TEXT_BYTES,
                   _("This is the same game as r%d, which settled %s. It is kept, and there is "
                     "nothing more to do."),
                   (int)lead->id, battle);
    else
        text_print(text, TEXT_BYTES,
                   _("This is the same game as r%d, which came first. It is kept as a copy; the "
                     "receipt of r%d says where the game stands."),
                   (int)lead->id, (int)lead->id);
    return (struct judgment){OUTCOME_DUPLICATE, "same_game", battle, text, NULL, false};
}

bool entry_count(struct work *work, struct entry *entry, const struct game *game,
                 const struct replay_file *counted, const char *text, GError **error)
{
    const char *battle = entry->command.battle;
    entry->command.replay = counted->id;
    if (!rules_decide(work->state, &entry->command, work->now, entry->events, error))
        return false;
    char copy_text[TEXT_BYTES];
    entry_judge(entry, counted, (struct judgment){OUTCOME_COUNTED, "", battle, text, NULL, false});
    const struct judgment duplicate = duplicate_of(counted, OUTCOME_COUNTED, battle, copy_text);
    for (guint i = 0; i < game->files->len; i++) {
        const struct replay_file *copy = REPLAY_FILE_AT(game->files, i);
        if (copy->id != counted->id &&
            (copy->outcome == OUTCOME_HELD || strcmp(copy->reason, REASON_UNDONE) == 0))
            entry_judge(entry, copy, duplicate);
    }
    return true;
}

static struct entry *entry_about(const struct work *work, const struct replay_file *file,
                                 const struct command *command)
{
    return file->id == work->file ? work_entry(work, command) : work_referee_entry(work, command);
}

static bool append_unless_empty(struct work *work, struct entry *entry)
{
    if (entry->events->len > 0)
        return work_append(work, entry);
    entry_free(entry);
    return true;
}

static bool note(struct work *work, const struct replay_file *file, struct judgment judgment)
{
    struct entry *entry = entry_about(work, file, &COMMAND(COMMAND_NOTE));
    entry_judge(entry, file, judgment);
    return append_unless_empty(work, entry);
}

static bool count(struct work *work, const struct game *game, const struct replay_file *file,
                  const struct match *match)
{
    g_autoptr(Entry) entry = entry_about(work, file, &match->result);
    g_autoptr(GError) refusal = NULL;
    if (entry_count(work, entry, game, file, match->text, &refusal))
        return work_append(work, g_steal_pointer(&entry));
    /* A refusal must not become an error, or this file would be tried again for ever. */
    return note(
        work, file,
        (struct judgment){OUTCOME_HELD, "refused", match->battle, refusal->message, NULL, true});
}

static bool names_another_winner(const struct verdict *verdict, const struct side_hints *hints,
                                 int32_t winner)
{
    for (int32_t slot = 0; slot < REPLAY_SLOTS; slot++) {
        if ((verdict->winners >> slot & 1) && hints->camp[slot] != REPLAY_NOBODY &&
            hints->camp[slot] != winner)
            return true;
    }
    return false;
}

/* Only what is news contradicts: the GM may have ruled against the copies that were known. */
static bool contradicts(struct work *work, struct game *game, const struct replay_file *file,
                        struct replay *replay, const struct battle_record *battle)
{
    /* Nobody has ruled on a copy that a rewind undid. */
    for (guint i = game->files->len; i > 0; i--) {
        if (strcmp(REPLAY_FILE_AT(game->files, i - 1)->reason, REASON_UNDONE) == 0)
            g_array_remove_index(game->files, i - 1);
    }
    if (game_same_file(game, file->sha256) != NULL || !game_read(game, work->state->setup))
        return false;
    const struct side_hints hints = hints_of_battle(work->store, battle->id);
    g_autoptr(Verdict) without = verdict_judge(game->replays, &hints);
    game_lend(game, file->sha256, replay);
    g_autoptr(Verdict) with = verdict_judge(game->replays, &hints);
    if (with->copies_disagree)
        return !without->copies_disagree;
    if (names_another_winner(with, &hints, battle->winner))
        return with->winners != without->winners || with->grade > without->grade;
    return with->grade == GRADE_UNKNOWN && without->grade == GRADE_CLEAR;
}

static bool judge_copy_of_counted(struct work *work, struct game *game,
                                  const struct replay_file *file, struct replay *replay,
                                  GError **error)
{
    const struct replay_file kept = *game_replay_file(game, OUTCOME_COUNTED);
    const struct replay_file *counted = &kept; /* contradicts() reorders the list */
    struct battle_record battle;
    char text[TEXT_BYTES];
    if (!history_battle(work->store, counted->battle, &battle) ||
        !contradicts(work, game, file, replay, &battle))
        return note(work, file, duplicate_of(counted, OUTCOME_COUNTED, counted->battle, text));

    struct command dispute = COMMAND(COMMAND_DISPUTE, .replay = file->id);
    TEXT_SET(dispute.battle, battle.id);
    TEXT_PRINT(dispute.text,
               _("r%d contradicts r%d, the copy of the same game that settled %s. The result "
                 "stands for now; the GM will look at both and rule."),
               (int)file->id, (int)counted->id, battle.id);
    TEXT_PRINT(text, "bwledger uphold %s --reason \"...\"", battle.id);
    g_autoptr(Entry) entry = work_entry(work, &dispute);
    if (!rules_decide(work->state, &dispute, work->now, entry->events, error))
        return false;
    entry_judge(entry, file,
                (struct judgment){OUTCOME_HELD, "contradicts_result", battle.id, dispute.text, text,
                                  false});
    return work_append(work, g_steal_pointer(&entry));
}

static bool judge_copy_of_held(struct work *work, struct game *game, const struct replay_file *file,
                               struct replay *replay)
{
    const struct replay_file lead = *game_replay_file(game, OUTCOME_HELD);
    char text[TEXT_BYTES];
    const struct judgment duplicate = duplicate_of(&lead, OUTCOME_HELD, lead.battle, text);
    if (game_same_file(game, file->sha256) != NULL && file->uploader == NONE)
        return note(work, file, duplicate);
    game_lend(game, file->sha256, replay);
    g_array_append_vals(game->files, file, 1);
    game_read(game, work->state->setup);
    g_autoptr(Match) match = game_match(game, work->state, &lead, NULL);
    if (match->outcome == OUTCOME_COUNTED)
        return count(work, game, file, match);
    const bool splits = match->verdict->copies_disagree && strcmp(match->reason, lead.reason) != 0;
    struct entry *entry = work_entry(work, &COMMAND(COMMAND_NOTE));
    entry_judge(entry, file,
                splits || match->outcome == OUTCOME_REJECTED ? judgment_of(match) : duplicate);
    entry_judge_held(entry, game, NULL, judgment_of(match));
    return work_append(work, entry);
}

static struct judgment same_ruling(const struct replay_file *ruled)
{
    return (struct judgment){OUTCOME_REJECTED, ruled->reason, ruled->battle,
                             ruled->text,      NULL,          false};
}

bool judge_replay_file(struct work *work, struct game *game, const struct replay_file *file,
                       struct replay *replay, GError **error)
{
    if (game_replay_file(game, OUTCOME_COUNTED) != NULL)
        return judge_copy_of_counted(work, game, file, replay, error);
    if (game_ruled_out(game) != NULL)
        return note(work, file, same_ruling(game_ruled_out(game)));
    if (game_replay_file(game, OUTCOME_HELD) != NULL)
        return judge_copy_of_held(work, game, file, replay);
    game_lend(game, file->sha256, replay);
    game_read(game, work->state->setup);
    g_autoptr(Match) match = game_match(game, work->state, file, NULL);
    if (match->outcome == OUTCOME_COUNTED)
        return count(work, game, file, match);
    return note(work, file, judgment_of(match));
}

/* S21. A game that came after the result stays in view until the turn ends. */
static bool is_superseded(const struct state *state, const struct replay_file *file,
                          const struct match *match)
{
    if (file->outcome != OUTCOME_HELD || file->battle[0] == '\0' ||
        board_battle(state, file->battle) != NULL || match->holds_up)
        return false;
    return strcmp(file->reason, REASON_SETTLED) != 0 || strcmp(match->reason, REASON_SETTLED) != 0;
}

bool judge_again(struct work *work, const struct replay_file *file)
{
    g_autoptr(Game) game = game_find(work->store, file->game_key);
    const struct replay_file *counted = game_replay_file(game, OUTCOME_COUNTED);
    char text[TEXT_BYTES];
    if (counted != NULL)
        return board_is_disputed(work->state, counted->battle) || file->id == counted->id ||
               note(work, file, duplicate_of(counted, OUTCOME_COUNTED, counted->battle, text));
    if (game_ruled_out(game) != NULL)
        return note(work, file, same_ruling(game_ruled_out(game)));
    if (!game_read(game, work->state->setup))
        return true;
    const struct replay_file *lead = game_replay_file(game, OUTCOME_HELD);
    g_autoptr(Match) match = game_match(game, work->state, lead != NULL ? lead : file, NULL);
    if (match->outcome == OUTCOME_COUNTED)
        return count(work, game, file, match);
    if (!is_superseded(work->state, file, match))
        return note(work, file, judgment_of(match));
    TEXT_PRINT(text,
               _("%s was closed without this game, so it no longer counts. If that is a mistake, "
                 "tell the GM."),
               file->battle);
    return note(work, file,
                (struct judgment){OUTCOME_REJECTED, "superseded", file->battle, text, NULL, false});
}

bool judge_held_again(struct work *work)
{
    /* A game that counts changes the board, and so calls for another round. */
    while (work->rejudge) {
        work->rejudge = false;
        g_autoptr(GArray) held = replay_files_held(work->store);
        for (guint i = 0; i < held->len && !work->rejudge; i++) {
            if (!judge_again(work, REPLAY_FILE_AT(held, i)))
                return false;
        }
    }
    return true;
}
