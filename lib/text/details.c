#include "text/details.h"

#include "base/when.h"
#include "text/history.h"
#include "text/inspect.h"
#include "text/replay_files.h"
#include "text/status.h"
#include "text/story.h"

void checks_describe(struct document *document, const struct match *match)
{
    document_heading(document, _("Checks"));
    document_table(document, "ll", NULL);
    for (guint i = 0; match != NULL && i < match->checks->len; i++) {
        const struct check *check = &g_array_index(match->checks, struct check, i);
        g_autofree char *words = message_words(&check->message);
        document_cell(document, check->passed ? TONE_GOOD : TONE_BAD, "%s",
                      check->passed ? _("passed") : _("FAILED"));
        document_text(document, words);
    }
}

static void describe_story(struct document *document, const struct setup *setup,
                           const struct replay *replay, const struct verdict *verdict)
{
    g_autofree char *started = when_stamp(replay->start_time, setup->timezone);
    g_autofree char *sentence = inspect_verdict_sentence(replay, verdict);
    document_line(document, TONE_PLAIN, _("Played on (%d)%s. It began on %s and lasted %s."),
                  replay->map_slots, replay->map_title, started,
                  replay_clock(replay, replay->frames).text);
    document_line(document, verdict->grade == GRADE_CLEAR ? TONE_GOOD : TONE_WARNING, "%s",
                  sentence);
    game_describe(document, replay, verdict, DETAILS_CHAT_LINES);
}

/* Where copies disagree, each tells its own story, as if it were the only one. */
static void describe_copy(struct document *document, const struct setup *setup, int64_t id,
                          const struct replay *replay)
{
    g_autoptr(Verdict) verdict = verdict_of(replay);
    document_heading(document, _("What r%d shows by itself"), (int)id);
    describe_story(document, setup, replay, verdict);
}

static void describe_game(struct document *document, const struct setup *setup,
                          const struct replay_view *view, const struct replay *shown)
{
    if (shown == NULL)
        return;
    document_heading(document, _("Game"));
    if (view->rivals->len == 0) {
        describe_story(document, setup, shown, view->verdict);
    } else {
        document_message(document, TONE_WARNING, &verdict_doubt(view->verdict)->message);
        describe_copy(document, setup, view->file.id, view->replay);
    }
    for (guint i = 0; i < view->rivals->len; i++) {
        const struct rival_copy *rival = &g_array_index(view->rivals, struct rival_copy, i);
        describe_copy(document, setup, rival->id, rival->replay);
    }
    checks_describe(document, view->match);
}

void replay_view_describe(struct document *document, const struct state *state,
                          const struct replay_view *view)
{
    replay_file_describe(document, &view->file);
    describe_game(document, state->setup, view, view->replay);
    document_heading(document, _("Files handed in"));
    replay_files_tabulate(document, state->setup, view->files);
}

void battle_view_describe(struct document *document, const struct state *state,
                          const struct battle_view *view)
{
    const struct setup *setup = state->setup;
    const struct battle_record *battle = &view->battle;
    g_autofree char *began = when_stamp(battle->began_at, setup->timezone);
    g_autofree char *sides = battle->status == BATTLE_OPEN ? status_sides(state, battle->seats)
                                                           : story_seats(setup, battle->seats);
    g_autofree char *place = story_place(setup, battle->territory, battle->map);
    document_card(document, TONE_HEADING, "%s  %s", battle->id, place);
    if (sides[0] != '\0')
        document_line(document, TONE_PLAIN, "%s", sides);
    if (battle->status == BATTLE_OPEN)
        document_line(document, TONE_PLAIN, _("Open since %s."), began);
    else if (battle->status == BATTLE_WON)
        document_line(document, TONE_GOOD, _("Won by %s on turn %d."),
                      setup->factions[battle->winner].name, battle->closed_turn);
    else
        document_line(document, TONE_PLAIN, _("Called off on turn %d."), battle->closed_turn);
    if (battle->disputed)
        document_line(document, TONE_WARNING, _("It is disputed."));
    document_heading(document, _("Players"));
    document_table(document, "llll", NULL);
    for (guint i = 0; i < view->seats->len; i++) {
        const struct player *player = &g_array_index(view->seats, struct seat_record, i).player;
        document_text(document, player->name);
        document_text(document, story_race(player->race));
        document_text(document,
                      player->faction != NONE ? setup->factions[player->faction].name : "");
        document_text(document, player->guest ? _("guest") : "");
    }
    document_heading(document, _("History"));
    for (guint i = 0; i < view->entries->len; i++)
        log_describe(document, setup, view->entries->pdata[i], false);
    if (view->game != NULL)
        describe_game(document, setup, view->game, view->game->fullest);
    document_heading(document, _("Files handed in"));
    replay_files_describe(document, view->files);
}
