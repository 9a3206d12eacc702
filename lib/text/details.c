#include "text/details.h"

#include "base/when.h"
#include "game/words.h"
#include "text/inspect.h"
#include "text/json.h"
#include "text/log.h"
#include "text/replay_files.h"
#include "text/status.h"
#include "text/story.h"

enum {
    CHAT_LINES = 10
};

/* Takes `lines`. */
static void show_section(struct screen *screen, const char *title, char *lines)
{
    if (lines[0] != '\0')
        screen_heading(screen, title);
    screen_lines(screen, 0, TONE_PLAIN, lines);
    g_free(lines);
}

static void show_checks(struct screen *screen, const GArray *checks)
{
    struct table *table = table_new("ll");
    for (guint i = 0; i < checks->len; i++) {
        const struct check *check = &g_array_index(checks, struct check, i);
        table_cell(table, check->passed ? TONE_GOOD : TONE_BAD, "%s",
                   check->passed ? _("passed") : _("FAILED"));
        table_text(table, check->text);
    }
    if (checks->len > 0)
        screen_heading(screen, _("Checks"));
    screen_table(screen, 1, table);
}

static void show_game(struct screen *screen, const struct setup *setup,
                      const struct replay_view *view)
{
    const struct replay *game = view->fullest;
    if (game == NULL)
        return;
    g_autofree char *started = when_stamp(game->start_time, setup->timezone);
    g_autofree char *verdict = inspect_verdict_sentence(game, view->verdict);
    screen_heading(screen, _("Game"));
    screen_line(screen, 1, TONE_PLAIN, _("Played on (%d)%s. It began on %s and lasted %s."),
                game->map_slots, game->map_title, started, replay_clock(game, game->frames).text);
    screen_line(screen, 1, view->verdict->grade == GRADE_CLEAR ? TONE_GOOD : TONE_WARNING, "%s",
                verdict);
    show_section(screen, _("Seats"), inspect_seats_text(game, view->verdict));
    show_section(screen, _("Timeline"), inspect_timeline_text(game));
    show_section(screen, _("Evidence"), inspect_evidence_text(view->verdict));
    if (view->match != NULL)
        show_checks(screen, view->match->checks);
    show_section(screen, _("Last lines of chat"), inspect_chat_text(game, CHAT_LINES));
}

void replay_view_show(struct screen *screen, const struct state *state,
                      const struct replay_view *view)
{
    replay_file_show(screen, 0, &view->file);
    show_game(screen, state->setup, view);
    screen_heading(screen, _("Files handed in"));
    replay_files_show_table(screen, 1, state->setup, view->files);
}

static json_t *checks_json(const struct match *match)
{
    json_t *array = json_array();
    for (guint i = 0; match != NULL && i < match->checks->len; i++) {
        const struct check *check = &g_array_index(match->checks, struct check, i);
        json_array_append_new(array, json_pack("{s:s, s:b, s:o}", "code", check->code, "passed",
                                               check->passed, "text", json_text(check->text)));
    }
    return array;
}

json_t *replay_view_json(const struct replay_view *view)
{
    const struct replay *game = view->fullest;
    json_t *json = replay_file_json(&view->file);
    json_object_update_new(
        json,
        json_pack("{s:o, s:o?, s:o, s:o, s:o}", "sha256", json_text(view->file.sha256), "game",
                  game != NULL ? inspect_json(view->file.name, game, view->verdict) : NULL,
                  "checks", checks_json(view->match), "chat",
                  game != NULL ? inspect_chat_json(game, CHAT_LINES) : json_array(), "copies",
                  replay_files_json(view->files)));
    return json;
}

static void show_players(struct screen *screen, const struct setup *setup, const GArray *seats)
{
    struct table *table = table_new("llll");
    for (guint i = 0; i < seats->len; i++) {
        const struct player *player = &g_array_index(seats, struct seat_record, i).player;
        table_text(table, player->name);
        table_text(table, story_race(player->race));
        table_text(table, player->faction != NONE ? setup->factions[player->faction].name : "");
        table_text(table, player->guest ? _("guest") : "");
    }
    if (seats->len > 0)
        screen_heading(screen, _("Players"));
    screen_table(screen, 1, table);
}

void battle_view_show(struct screen *screen, const struct state *state,
                      const struct battle_view *view)
{
    const struct setup *setup = state->setup;
    const struct battle_record *battle = &view->battle;
    g_autofree char *began = when_stamp(battle->began_at, setup->timezone);
    g_autofree char *sides = battle->status == BATTLE_OPEN ? status_sides(state, battle->seats)
                                                           : story_seats(setup, battle->seats);
    screen_line(screen, 0, TONE_HEADING, "%s  %s", battle->id, battle->map);
    screen_lines(screen, 1, TONE_PLAIN, sides);
    if (battle->status == BATTLE_OPEN)
        screen_line(screen, 1, TONE_PLAIN, _("Open since %s."), began);
    else if (battle->status == BATTLE_WON)
        screen_line(screen, 1, TONE_GOOD, _("Won by %s on turn %d."),
                    setup->factions[battle->winner].name, battle->closed_turn);
    else
        screen_line(screen, 1, TONE_PLAIN, _("Called off on turn %d."), battle->closed_turn);
    if (battle->disputed)
        screen_line(screen, 1, TONE_WARNING, _("It is disputed."));
    show_players(screen, setup, view->seats);
    if (view->entries->len > 0)
        screen_heading(screen, _("History"));
    for (guint i = 0; i < view->entries->len; i++)
        log_show(screen, 1, setup, view->entries->pdata[i], false);
    if (view->game != NULL)
        show_game(screen, setup, view->game);
    if (view->files->len > 0)
        screen_heading(screen, _("Files handed in"));
    replay_files_show(screen, 1, view->files);
}

static json_t *players_json(const struct setup *setup, const GArray *seats)
{
    json_t *array = json_array();
    for (guint i = 0; i < seats->len; i++) {
        const struct player *player = &g_array_index(seats, struct seat_record, i).player;
        json_array_append_new(array,
                              json_pack("{s:o, s:o, s:s, s:b}", "name", json_text(player->name),
                                        "faction", json_faction(setup, player->faction), "race",
                                        RACE_CODES[player->race], "guest", player->guest));
    }
    return array;
}

json_t *battle_view_json(const struct state *state, const struct battle_view *view)
{
    static const char *const statuses[] = {
        [BATTLE_OPEN] = "open", [BATTLE_WON] = "won", [BATTLE_CANCELLED] = "cancelled"};
    const struct setup *setup = state->setup;
    const struct battle_record *battle = &view->battle;
    const int32_t winner = battle->status == BATTLE_WON ? battle->winner : NONE;
    json_t *json = status_battle_json(setup, battle->id, battle->map, battle->seats);
    json_object_update_new(json, json_pack("{s:o, s:I, s:s, s:b, s:o, s:o?, s:o, s:o, s:o}",
                                           "territory", json_territory(setup, battle->territory),
                                           "began", (json_int_t)battle->began_at, "status",
                                           statuses[battle->status], "disputed", battle->disputed,
                                           "winner", json_faction(setup, winner), "replay",
                                           view->game != NULL ? replay_view_json(view->game) : NULL,
                                           "players", players_json(setup, view->seats), "replays",
                                           replay_files_json(view->files), "entries",
                                           log_array_json(setup, view->entries)));
    return json;
}
