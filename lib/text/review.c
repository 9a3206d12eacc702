#include "text/review.h"

#include <inttypes.h>

#include "base/when.h"
#include "game/board.h"
#include "text/json.h"
#include "text/replay_files.h"
#include "text/status.h"

enum {
    REJECTED_SHOWN_MAX = 5,
    RECENT_S = 2 * WEEK_S
};

static bool is_stale(const struct state *state, const struct battle_record *record)
{
    const struct battle *battle = board_battle(state, record->id);
    return battle != NULL && battle_is_stale(state, battle);
}

static char *next_command(const struct battle_record *battle)
{
    if (!battle->disputed)
        return g_strdup_printf("bwledger forfeit %s --loser FACTION --reason \"...\"", battle->id);
    if (battle->status == BATTLE_WON)
        return g_strdup_printf("bwledger uphold %s --reason \"...\"", battle->id);
    return g_strdup_printf("bwledger show %s", battle->id);
}

static void show_replay_files(struct screen *screen, const GArray *files)
{
    for (guint i = 0; i < files->len; i++) {
        const struct replay_file *file = &g_array_index(files, struct replay_file, i);
        replay_file_show(screen, 1, file);
        if (file->remedy[0] == '\0')
            screen_line(screen, 2, TONE_COMMAND, "bwledger show r%" PRId64, file->id);
        if (file->outcome == OUTCOME_HELD && g_str_has_prefix(file->remedy, "bwledger accept"))
            screen_line(screen, 2, TONE_COMMAND, "bwledger reject r%" PRId64 " --reason \"...\"",
                        file->id);
        if (file->holds_up)
            screen_line(screen, 2, TONE_WARNING, _("The turn waits for this replay."));
    }
}

static void show_rejected(struct screen *screen, const struct state *state,
                          const struct review *review)
{
    g_autoptr(GArray) recent = g_array_new(FALSE, FALSE, sizeof(struct replay_file));
    for (guint i = review->rejected->len; i-- > 0 && recent->len < REJECTED_SHOWN_MAX;) {
        const struct replay_file *file = &g_array_index(review->rejected, struct replay_file, i);
        if (file->turn == state->turn || review->now - file->time < RECENT_S)
            g_array_prepend_vals(recent, file, 1);
    }
    screen_heading(screen, _("Rejected files"));
    show_replay_files(screen, recent);
    const int older = (int)(review->rejected->len - recent->len);
    if (older > 0)
        screen_line(screen, 1, TONE_PLAIN,
                    P_("%d older file is not shown: see bwledger replays.",
                       "%d older files are not shown: see bwledger replays.", older),
                    older);
}

static void show_disputed(struct screen *screen, const struct state *state,
                          const struct battle_record *battle)
{
    g_autofree char *next = next_command(battle);
    screen_line(screen, 1, TONE_WARNING, "%s  %s", battle->id, battle->map);
    if (battle->status != BATTLE_WON) {
        screen_line(screen, 2, TONE_PLAIN, _("Its replays disagree, and no result has counted."));
        screen_line(screen, 2, TONE_COMMAND, "%s", next);
        return;
    }
    screen_line(screen, 2, TONE_PLAIN,
                _("It was counted for %s. Read the dispute, then keep the result or change it."),
                state->setup->factions[battle->winner].name);
    screen_line(screen, 2, TONE_COMMAND, "bwledger show %s", battle->id);
    screen_line(screen, 2, TONE_COMMAND, "%s", next);
    screen_line(screen, 2, TONE_COMMAND, "bwledger amend %s --winner FACTION --reason \"...\"",
                battle->id);
}

static void show_unrecorded(struct screen *screen, const struct state *state,
                            const struct battle_record *battle, int64_t now)
{
    g_autofree char *span = when_span(MAX(now - battle->began_at, 0));
    g_autofree char *sides = status_sides(state, battle->seats);
    g_autofree char *next = next_command(battle);
    screen_line(screen, 1, TONE_PLAIN, "%s  %s", battle->id, battle->map);
    screen_line(screen, 2, TONE_PLAIN, _("Open for %s. %s must play."), span, sides);
    if (is_stale(state, battle))
        screen_line(screen, 2, TONE_WARNING, _("Overdue: it has been carried over since turn %d."),
                    battle->turn);
    screen_line(screen, 2, TONE_COMMAND, "%s", next);
}

void review_show(struct screen *screen, const struct state *state, const struct review *review)
{
    status_show_phase(screen, state);
    if (review->held->len + review->disputed->len == 0)
        screen_line(screen, 0, TONE_GOOD, _("Nothing waits for a ruling."));
    if (review->held->len > 0)
        screen_heading(screen, _("Held replays"));
    show_replay_files(screen, review->held);
    if (review->disputed->len > 0)
        screen_heading(screen, _("Disputed battles"));
    for (guint i = 0; i < review->disputed->len; i++)
        show_disputed(screen, state, &g_array_index(review->disputed, struct battle_record, i));
    if (review->unrecorded->len > 0)
        screen_heading(screen, _("Battles with no replay"));
    for (guint i = 0; i < review->unrecorded->len; i++)
        show_unrecorded(screen, state, &g_array_index(review->unrecorded, struct battle_record, i),
                        review->now);
    if (review->rejected->len > 0)
        show_rejected(screen, state, review);
}

static json_t *battles_json(const struct state *state, const GArray *battles)
{
    json_t *array = json_array();
    for (guint i = 0; i < battles->len; i++) {
        const struct battle_record *battle = &g_array_index(battles, struct battle_record, i);
        g_autofree char *next = next_command(battle);
        json_t *item = status_battle_json(state->setup, battle->id, battle->map, battle->seats);
        json_object_update_new(item,
                               json_pack("{s:I, s:b, s:s}", "began", (json_int_t)battle->began_at,
                                         "stale", is_stale(state, battle), "next", next));
        json_array_append_new(array, item);
    }
    return array;
}

json_t *review_json(const struct state *state, const struct review *review)
{
    return json_pack("{s:o, s:o, s:o, s:o}", "held", replay_files_json(review->held), "rejected",
                     replay_files_json(review->rejected), "disputed",
                     battles_json(state, review->disputed), "unrecorded",
                     battles_json(state, review->unrecorded));
}
