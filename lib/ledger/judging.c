#include "ledger/judging.h"

#include "base/text.h"
#include "game/board.h"
#include "game/calendar.h"
#include "ledger/sources.h"
#include "message/sentences/ledger.h"
#include "message/sentences/time.h"
#include "rules/rules.h"
#include "store/history.h"

/* Format 1 stored its sentence, which today's words for the same hold must not make news of. */
static bool is_in_force(const struct judgment *judgment, const struct judgment *stored)
{
    struct judgment reworded = *judgment;
    if (stored->message.sentence == &MSG_VERBATIM &&
        (g_str_equal(judgment->remedy.action, "accept") ||
         remedy_equal(&judgment->remedy, &stored->remedy))) {
        reworded.message = stored->message;
        reworded.remedy = stored->remedy;
    }
    return judgment_equal(&reworded, stored);
}

void entry_judge(struct entry *entry, const struct replay_file *file,
                 const struct judgment *judgment)
{
    if (!is_in_force(judgment, &file->judgment))
        entry_add(entry, event_of_judgment(file, judgment));
}

void entry_judge_held(struct entry *entry, const struct game *game,
                      const struct replay_file *spared, const struct judgment *judgment)
{
    for (guint i = 0; i < game->files->len; i++) {
        const struct replay_file *file = REPLAY_FILE_AT(game->files, i);
        if (file->judgment.outcome == OUTCOME_HELD && (spared == NULL || file->id != spared->id))
            entry_judge(entry, file, judgment);
    }
}

static struct judgment duplicate_of(int64_t lead, enum outcome leads_outcome, const char *battle)
{
    return judgment_make(OUTCOME_DUPLICATE, REASON_SAME_GAME, battle,
                         leads_outcome == OUTCOME_COUNTED
                             ? MESSAGE(MSG_COPY_OF_COUNTED, lead, battle)
                             : MESSAGE(MSG_COPY_OF_HELD, lead, lead));
}

static struct judgment duplicate_of_file(const struct replay_file *lead)
{
    return duplicate_of(lead->id, lead->judgment.outcome, lead->judgment.battle);
}

bool entry_count(struct work *work, struct entry *entry, const struct game *game,
                 const struct replay_file *counted, struct message message, GError **error)
{
    const char *battle = entry->command.battle;
    entry->command.replay = counted->id;
    if (!rules_decide(work->state, &entry->command, work->now, entry->events, error))
        return false;
    const struct judgment judgment = judgment_make(OUTCOME_COUNTED, REASON_NONE, battle, message);
    const struct judgment duplicate = duplicate_of(counted->id, OUTCOME_COUNTED, battle);
    entry_judge(entry, counted, &judgment);
    for (guint i = 0; i < game->files->len; i++) {
        const struct replay_file *copy = REPLAY_FILE_AT(game->files, i);
        if (copy->id != counted->id &&
            (copy->judgment.outcome == OUTCOME_HELD || copy->judgment.reason == REASON_UNDONE))
            entry_judge(entry, copy, &duplicate);
    }
    g_autoptr(GArray) all = replay_files_numbers(work->store, counted->game_key);
    for (guint i = 0; i < all->len; i++) {
        struct replay_file other;
        if (history_replay_file(work->store, g_array_index(all, int64_t, i), &other) &&
            other.id != counted->id && other.judgment.outcome == OUTCOME_REJECTED)
            entry_judge(entry, &other, &duplicate);
    }
    return true;
}

/* A file's first judgment is the doing of whoever handed it in. */
static bool is_new(const struct replay_file *file)
{
    return file->judgment.outcome == OUTCOME_NONE || file->judgment.reason == REASON_MORE_TO_READ;
}

static struct entry *entry_about(const struct work *work, const struct replay_file *file,
                                 const struct command *command)
{
    return is_new(file) ? work_entry(work, command) : work_referee_entry(work, command);
}

bool judge_as(struct work *work, const struct replay_file *file, const struct judgment *judgment)
{
    g_autoptr(Entry) entry = entry_about(work, file, &COMMAND(COMMAND_NOTE));
    entry_judge(entry, file, judgment);
    return entry->events->len == 0 || work_append(work, g_steal_pointer(&entry));
}

bool judge_as_disputing(struct work *work, const struct replay_file *file,
                        const struct judgment *held)
{
    struct entry *entry = entry_about(
        work, file, &COMMAND(COMMAND_DISPUTE, .replay = file->id, .message = held->message));
    TEXT_SET(entry->command.battle, held->battle);
    rules_decide(work->state, &entry->command, work->now, entry->events, NULL);
    entry_judge(entry, file, held);
    return work_append(work, entry);
}

/* What stands between a game and its open battle, beyond what the referee can see. */
static void weigh_history(const struct work *work, const struct game *game,
                          const struct replay_file *file, struct judgment *judgment)
{
    struct battle_record battle;
    if (judgment->outcome == OUTCOME_REJECTED || judgment->reason == REASON_TOO_OLD ||
        !history_battle(work->store, judgment->battle, &battle) || battle.status != BATTLE_OPEN)
        return;
    const int64_t earlier = judgment->outcome == OUTCOME_COUNTED
                                ? replay_files_held_before(work->store, battle.id, file->started_at)
                                : 0;
    if (work->more_to_read && is_new(file)) {
        *judgment =
            judgment_make(OUTCOME_HELD, REASON_MORE_TO_READ, battle.id, MESSAGE(MSG_MORE_TO_READ));
        judgment->holds_up = true;
    } else if (game_is_before_void(game, file, &battle)) {
        *judgment = judgment_make(OUTCOME_HELD, REASON_BEFORE_VOID, battle.id,
                                  MESSAGE(MSG_BEFORE_VOID, battle.id));
        judgment->remedy = REMEDY("accept", OPERAND("replay", replay_label(file->id).text),
                                  OPTION("battle", battle.id), OPTION("reason", ""));
    } else if (earlier != 0) {
        *judgment = judgment_make(OUTCOME_HELD, REASON_EARLIER_GAME, battle.id,
                                  MESSAGE(MSG_EARLIER_GAME, earlier, battle.id, earlier));
        judgment->remedy =
            REMEDY("reject", OPERAND("replay", replay_label(earlier).text), OPTION("reason", ""));
    }
}

/* Whether an earlier game for this battle waits for posts that may give it its seats. */
static bool earlier_game_waits(const struct work *work, const char *battle, int64_t started_at)
{
    if (!replay_files_any_held_for(work->store, REASON_NO_BATTLE_YET))
        return false;
    g_autoptr(GArray) held = replay_files_held(work->store);
    for (guint i = 0; i < held->len && REPLAY_FILE_AT(held, i)->started_at < started_at; i++) {
        const struct replay_file *file = REPLAY_FILE_AT(held, i);
        if (file->judgment.reason != REASON_NO_BATTLE_YET)
            continue;
        g_autoptr(Game) game = game_find(work->store, file->game_key);
        g_autoptr(Match) match =
            game_read(game, work->state->setup) ? game_match(game, work->state, file, NULL) : NULL;
        if (match != NULL && g_str_equal(match->judgment.battle, battle))
            return true;
    }
    return false;
}

/* Whether the ledger has yet to reach the game's time, or posts that it has not read may yet give
 * the game its battle or its seats. */
static bool is_ahead_of_ledger(const struct work *work, const struct game *game,
                               const struct replay_file *file, const struct judgment *judgment)
{
    const struct state *state = work->state;
    const int64_t time = game_time(game, file);
    const bool past_deadline = calendar_is_due(state, time) || calendar_closes_early(state);
    if (judgment->outcome != OUTCOME_REJECTED && board_battle(state, judgment->battle) != NULL) {
        const bool turn_waits =
            state->phase == PHASE_BATTLES && state->rules.unplayed == UNPLAYED_BLOCK;
        return (past_deadline && !turn_waits && sources_are_dated(work->store, state->setup)) ||
               (judgment->outcome == OUTCOME_COUNTED &&
                earlier_game_waits(work, judgment->battle, file->started_at));
    }
    return judgment->reason != REASON_PLAYED_FIRST && judgment->reason != REASON_NO_BATTLE_YET &&
           sources_may_be_dated(work->store, state->setup) &&
           (past_deadline || sources_may_hide_orders(work->store, state, file->started_at)) &&
           match_may_come(state, game->replays->pdata[0]);
}

/* `about` is the file that remedies name. */
static struct match *match_now(const struct work *work, const struct game *game,
                               const struct replay_file *about)
{
    struct match *match = game_match(game, work->state, about, NULL);
    if (is_ahead_of_ledger(work, game, about, &match->judgment))
        match->judgment =
            judgment_make(OUTCOME_HELD, REASON_NO_BATTLE_YET, "", MESSAGE(MSG_GAME_AHEAD));
    else
        weigh_history(work, game, about, &match->judgment);
    match->result.until = game_time(game, about);
    return match;
}

static bool count(struct work *work, const struct game *game, const struct replay_file *file,
                  const struct match *match)
{
    g_autoptr(Entry) entry = entry_about(work, file, &match->result);
    g_autoptr(GError) refusal = NULL;
    if (entry_count(work, entry, game, file, match->judgment.message, &refusal))
        return work_append(work, g_steal_pointer(&entry));
    /* A refusal must not become an error, or this file would be tried again for ever. */
    struct judgment held =
        judgment_make(OUTCOME_HELD, REASON_REFUSED, match->judgment.battle, error_message(refusal));
    held.holds_up = true;
    return judge_as(work, file, &held);
}

static struct judgment superseded(const char *battle)
{
    return judgment_make(OUTCOME_REJECTED, REASON_SUPERSEDED, battle,
                         MESSAGE(MSG_SUPERSEDED, battle));
}

static bool was_superseded(const struct game *game)
{
    for (guint i = 0; i < game->files->len; i++) {
        if (REPLAY_FILE_AT(game->files, i)->judgment.reason == REASON_SUPERSEDED)
            return true;
    }
    return false;
}

/* For a game that has no outcome in force: it is new, or all its files were rejected. */
static bool judge_afresh(struct work *work, const struct game *game, const struct replay_file *file)
{
    g_autoptr(Match) match = match_now(work, game, file);
    struct judgment *judgment = &match->judgment;
    if (judgment->outcome == OUTCOME_COUNTED)
        return count(work, game, file, match);
    if (judgment->reason == REASON_PLAYED_FIRST && !was_superseded(game))
        return judge_as_disputing(work, file, judgment);
    if (judgment->reason == REASON_PLAYED_FIRST)
        *judgment = superseded(match->result.battle);
    else if (judgment->outcome == OUTCOME_HELD && judgment->reason != REASON_MORE_TO_READ &&
             replay_files_count_held(work->store, judgment->holds_up) >= HELD_MAX)
        *judgment = judgment_make(OUTCOME_REJECTED, REASON_TOO_MANY_HELD, match->result.battle,
                                  MESSAGE(MSG_TOO_MANY_HELD, HELD_MAX));
    return judge_as(work, file, judgment);
}

static bool names_another_winner(const struct verdict *verdict, const struct side_hints *hints,
                                 int32_t winner)
{
    for (int32_t slot = 0; slot < REPLAY_SLOTS; slot++) {
        if (slots_have(verdict->winners, slot) && hints->camp[slot] != REPLAY_NOBODY &&
            hints->camp[slot] != winner)
            return true;
    }
    return false;
}

/* What a new copy does to the verdict on the others. */
struct news {
    bool disagrees;   /* it is the first to */
    bool changes;     /* the grade or the winners */
    bool contradicts; /* the result that the game has given */
};

/* Only what is news contradicts: the GM may have ruled against the copies that were known. */
static struct news add_copy(const struct work *work, struct game *game, struct replay *replay,
                            const struct replay_file *lead)
{
    struct battle_record battle = {.winner = NONE};
    const bool counted = lead != NULL && lead->judgment.outcome == OUTCOME_COUNTED &&
                         history_battle(work->store, lead->judgment.battle, &battle);
    const struct side_hints hints = hints_of_battle(work->store, battle.id);
    g_autoptr(Verdict) without = verdict_judge(game->replays, &hints);
    if (without->copies_disagree && game->replays->len >= COPIES_MAX)
        return (struct news){0};
    game_add(game, replay);
    g_autoptr(Verdict) with = verdict_judge(game->replays, &hints);
    struct news news = {.disagrees = with->copies_disagree && !without->copies_disagree,
                        .changes =
                            with->winners != without->winners || with->grade != without->grade};
    news.contradicts =
        counted &&
        (news.disagrees || (names_another_winner(with, &hints, battle.winner)
                                ? with->winners != without->winners || with->grade > without->grade
                                : with->grade == GRADE_UNKNOWN && without->grade == GRADE_CLEAR));
    const guint limit = news.changes ? 2 * COPIES_MAX : COPIES_MAX;
    if (game->replays->len > limit && !news.disagrees && !news.contradicts)
        g_ptr_array_remove_index(game->replays, game->replays->len - 1);
    return news;
}

static bool judge_copy_of_held(struct work *work, struct game *game, const struct replay_file *file,
                               const struct replay_file *lead, bool disagrees)
{
    g_array_append_vals(game->files, file, 1);
    g_autoptr(Match) match = match_now(work, game, lead);
    const struct judgment *judgment = &match->judgment;
    if (judgment->outcome == OUTCOME_COUNTED)
        return count(work, game, file, match);
    const struct judgment duplicate = duplicate_of_file(lead);
    struct entry *entry = work_entry(work, &COMMAND(COMMAND_NOTE));
    entry_judge(entry, file,
                disagrees || judgment->outcome == OUTCOME_REJECTED ? judgment : &duplicate);
    entry_judge_held(entry, game, NULL, judgment);
    return work_append(work, entry);
}

static struct judgment contradiction(const struct replay_file *file,
                                     const struct replay_file *counted)
{
    const char *battle = counted->judgment.battle;
    struct judgment held = judgment_make(OUTCOME_HELD, REASON_CONTRADICTS_RESULT, battle,
                                         MESSAGE(MSG_CONTRADICTS, file->id, counted->id, battle));
    held.remedy = REMEDY("uphold", OPERAND("battle", battle), OPTION("reason", ""));
    return held;
}

/* The file that speaks for the game: the one that counted, else the first one held; or NULL. */
static const struct replay_file *lead_of(struct game *game, struct replay_file *room)
{
    const struct replay_file *counted = game_file(game, OUTCOME_COUNTED);
    const struct replay_file *lead = counted != NULL ? counted : game_file(game, OUTCOME_HELD);
    if (lead == NULL)
        return NULL;
    *room = *lead;
    /* Nobody has weighed the result against a copy that a rewind undid. */
    for (guint i = game->files->len; counted != NULL && i > 0; i--) {
        if (REPLAY_FILE_AT(game->files, i - 1)->judgment.reason == REASON_UNDONE)
            g_array_remove_index(game->files, i - 1);
    }
    return room;
}

bool judge_new(struct work *work, struct game *game, const struct replay_file *file,
               struct replay *replay)
{
    struct replay_file room;
    const struct replay_file *ruled = game_ruled_out(game);
    const struct replay_file *lead = ruled == NULL ? lead_of(game, &room) : NULL;
    struct news news = {0};
    const bool is_first = !game_read(game, work->state->setup);
    const bool is_repeat = game_copy(game, file->sha256) != NULL;
    if (is_first)
        game_add(game, replay);
    else if (!is_repeat)
        news = add_copy(work, game, replay, lead);

    struct judgment judgment;
    if (ruled != NULL) {
        judgment = ruled->judgment;
    } else if (game_copy(game, file->sha256) == NULL) {
        judgment = judgment_make(lead != NULL ? OUTCOME_DUPLICATE : OUTCOME_REJECTED,
                                 REASON_TOO_MANY_COPIES, lead != NULL ? lead->judgment.battle : "",
                                 MESSAGE(MSG_TOO_MANY_COPIES, game->replays->len));
    } else if (lead == NULL) {
        return judge_afresh(work, game, file);
    } else if (news.contradicts) {
        judgment = contradiction(file, lead);
        return judge_as_disputing(work, file, &judgment);
    } else if (lead->judgment.outcome == OUTCOME_HELD && (!is_repeat || file->uploader != NONE)) {
        return judge_copy_of_held(work, game, file, lead, news.disagrees);
    } else {
        judgment = duplicate_of_file(lead);
    }
    judgment.unrelated = is_repeat && file->bundle != 0;
    return judge_as(work, file, &judgment);
}

/* Whether its battle has been closed without it (S21). A game that came after the result stays in
 * view until the turn ends, and one that disputes it until the GM has ruled. */
static bool is_superseded(const struct state *state, const struct judgment *was,
                          const struct judgment *now)
{
    if (was->outcome != OUTCOME_HELD || was->battle[0] == '\0' ||
        board_battle(state, was->battle) != NULL ||
        (now->holds_up && was->reason != REASON_PLAYED_FIRST))
        return false;
    if (was->reason == REASON_PLAYED_FIRST)
        return !board_is_disputed(state, was->battle);
    return was->reason != REASON_BATTLE_SETTLED || now->reason != REASON_BATTLE_SETTLED;
}

bool judge_again(struct work *work, struct game *game, const struct replay_file *file)
{
    const struct replay_file *counted = game_file(game, OUTCOME_COUNTED);
    if (counted != NULL) {
        const struct judgment duplicate = duplicate_of_file(counted);
        return board_is_disputed(work->state, counted->judgment.battle) ||
               file->id == counted->id || judge_as(work, file, &duplicate);
    }
    if (game_ruled_out(game) != NULL)
        return judge_as(work, file, &game_ruled_out(game)->judgment);
    if (!game_read(game, work->state->setup))
        return true;
    if (file->judgment.outcome != OUTCOME_HELD || is_new(file))
        return judge_afresh(work, game, file);
    g_autoptr(Match) match = match_now(work, game, game_file(game, OUTCOME_HELD));
    struct judgment *judgment = &match->judgment;
    if (judgment->outcome == OUTCOME_COUNTED)
        return count(work, game, file, match);
    /* If the GM chose the later game with this one in view, there is nothing to dispute. */
    struct battle_record settled = {0};
    const bool came_first =
        judgment->reason == REASON_PLAYED_FIRST && file->judgment.reason != REASON_PLAYED_FIRST;
    if (came_first && history_battle(work->store, judgment->battle, &settled) &&
        settled.cause == CAUSE_BATTLE)
        return judge_as_disputing(work, file, judgment);
    /* A stray game of a folder was never meant for that battle, so its owner is told nothing. */
    if (!(judgment->unrelated && file->bundle != 0) &&
        is_superseded(work->state, &file->judgment, judgment))
        *judgment = superseded(file->judgment.battle);
    else if (came_first)
        return judge_as_disputing(work, file, judgment);
    return judge_as(work, file, judgment);
}
