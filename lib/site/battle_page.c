#include "base/when.h"
#include "game/board.h"
#include "site/dispatches.h"
#include "site/game.h"
#include "site/glyphs.h"
#include "site/site.h"
#include "text/sheet.h"
#include "text/story.h"

enum {
    DOWNLOADS_MAX = 24
};

static void put_outcome(GString *out, const struct setup *setup, const struct battle_record *battle)
{
    if (battle->status != BATTLE_WON) {
        html_put(out, "<p class=\"notice\">%s</p>",
                 battle->status == BATTLE_OPEN ? _("This battle is open.")
                                               : _("This battle was called off."));
        return;
    }
    html_emblem(g_string_append(out, "<p class=\"notice good\">"), battle->winner);
    html_say(out,
             battle->cause == CAUSE_BATTLE    ? _("Victory for %s.")
             : battle->cause == CAUSE_FORFEIT ? _("Victory for %s, by forfeit.")
                                              : _("Victory for %s, by the GM's ruling."),
             setup->factions[battle->winner].name);
    g_string_append(out, "</p>");
}

static void put_banner(GString *out, const struct page *page, const struct battle_record *battle)
{
    html_put(out, "<header class=\"banner\"><div><h1>%s</h1><p class=\"quiet\">%s · ", battle->map,
             battle->id);
    html_put(out, "<a href=\"%s" PAGE_TURN "\">", page_root(page), battle->turn);
    html_say(out, _("Turn %d"), battle->turn);
    g_string_append(out, "</a></p></div>");
    put_outcome(out, page->state->setup, battle);
    g_string_append(out, "</header>\n");
    if (battle->disputed)
        html_put(out, "<p class=\"notice bad\">%s</p>\n",
                 _("This battle is disputed: the GM will rule on it."));
}

/* Those of a faction, or with NONE those whom the replay puts on no side. */
static void put_players(GString *out, const struct page *page, const GArray *seats, int32_t faction)
{
    for (guint i = 0; i < seats->len; i++) {
        const struct player *player = &g_array_index(seats, struct seat_record, i).player;
        if (player->faction != faction)
            continue;
        page_link_player(g_string_append(out, "<p>"), page, player->name);
        html_put(out, " <span class=\"quiet\">%s</span>", story_race(player->race));
        if (player->guest)
            html_tag(out, "quiet", _("guest"));
        g_string_append(out, "</p>");
    }
}

static void put_sides(GString *out, const struct page *page, const struct battle_view *view)
{
    const struct setup *setup = page->state->setup;
    html_panel_begin(out, "sides", _("Sides"));
    g_string_append(out, "<ul class=\"cards\">\n");
    for (int32_t i = 0; i < setup->faction_count; i++) {
        const int32_t seats = view->battle.seats[i];
        if (seats == 0)
            continue;
        html_faction(g_string_append(out, "<li><h3>"), setup, i);
        if (i == view->battle.winner)
            html_tag(out, "good", _("victory"));
        html_say(g_string_append(out, "</h3><p class=\"quiet\">"), P_("%d seat", "%d seats", seats),
                 seats);
        put_players(g_string_append(out, "</p>"), page, view->seats, i);
        g_string_append(out, "</li>\n");
    }
    put_players(g_string_append(out, "</ul>"), page, view->seats, NONE);
    html_panel_end(out);
}

static void put_sheet(GString *out, const struct page *page, const struct battle *battle)
{
    html_panel_begin(out, "sheet", _("Battle sheet"));
    for (enum sheet_part part = 0; part < SHEET_PARTS; part++) {
        g_autoptr(GPtrArray) lines = sheet_lines(page->state, battle, part);
        html_put(out, "<h3>%s</h3><ul>\n", sheet_heading(part));
        for (guint i = 0; i < lines->len; i++)
            html_put(out, "<li>%s</li>\n", (const char *)lines->pdata[i]);
        g_string_append(out, "</ul>");
    }
    html_put(out, "<p><a class=\"button\" href=\"%s" SHEET_BATTLE "\">%s</a></p>", page_root(page),
             battle->id, _("This sheet as text"));
    html_panel_end(out);
}

static gboolean have_same_bytes(gconstpointer one, gconstpointer other)
{
    return g_str_equal(((const struct replay_file *)one)->sha256,
                       ((const struct replay_file *)other)->sha256);
}

GPtrArray *page_battle_downloads(const struct battle_view *view)
{
    static const enum outcome ORDER[] = {OUTCOME_COUNTED, OUTCOME_HELD, OUTCOME_DUPLICATE,
                                         OUTCOME_REJECTED};
    GPtrArray *files = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(ORDER); i++) {
        for (guint j = 0; j < view->files->len && files->len < DOWNLOADS_MAX; j++) {
            struct replay_file *file = &g_array_index(view->files, struct replay_file, j);
            if (file->outcome == ORDER[i] && file->kept && file->game_key[0] != '\0' &&
                !g_ptr_array_find_with_equal_func(files, file, have_same_bytes, NULL))
                g_ptr_array_add(files, file);
        }
    }
    return files;
}

static void put_downloads(GString *out, const struct page *page, const struct battle_view *view)
{
    g_autoptr(GPtrArray) files = page_battle_downloads(view);
    html_panel_begin(out, "replays", _("Replays"));
    if (files->len == 0)
        html_put(out, "<p class=\"quiet\">%s</p>", _("No replay has been handed in."));
    g_string_append(out, "<ul class=\"cards\">\n");
    for (guint i = 0; i < files->len; i++) {
        const struct replay_file *file = files->pdata[i];
        g_autofree char *time = when_stamp(file->time, page->state->setup->timezone);
        html_put(out, "<li><h3><a download href=\"%s" PAGE_REPLAY "\">%s</a>", page_root(page),
                 (int)file->id, file->name);
        html_outcome_tag(out, file->outcome);
        html_put(out, "</h3><p class=\"quiet\">r%d · %s</p>", (int)file->id, time);
        if (file->outcome != OUTCOME_COUNTED)
            html_put(out, "<p>%s</p>", file->text);
        g_string_append(out, "</li>\n");
    }
    g_string_append(out, "</ul>");
    html_panel_end(out);
}

char *page_battle(const struct page *page, const struct battle_view *view)
{
    g_autoptr(GString) body = g_string_new(NULL);
    put_banner(body, page, &view->battle);
    const struct battle *open = board_battle(page->state, view->battle.id);
    if (open != NULL)
        put_sheet(body, page, open);
    else if (view->battle.status == BATTLE_WON)
        put_sides(body, page, view);
    if (view->game != NULL && view->game->fullest != NULL) {
        html_panel_begin(body, "game",
                         view->battle.replay != 0 ? _("The game")
                                                  : _("A game that has not counted"));
        html_game(body, page->state, view->game);
        html_panel_end(body);
    }
    put_downloads(body, page, view);
    g_autoptr(GString) story = g_string_new(NULL);
    if (html_dispatches(story, page->state->setup, view->entries)) {
        html_panel_begin(body, "dispatches", _("Dispatches"));
        g_string_append(body, story->str);
        html_panel_end(body);
    }
    return page_frame(page, view->battle.id, body->str);
}
