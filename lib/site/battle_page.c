#include "base/when.h"
#include "game/board.h"
#include "game/calendar.h"
#include "site/game.h"
#include "site/pages.h"
#include "text/history.h"
#include "text/replay_files.h"
#include "text/sheet.h"
#include "text/status.h"
#include "text/story.h"

enum {
    DOWNLOADS_MAX = 24
};

static const char *why_called_off(enum cause cause)
{
    switch (cause) {
    case CAUSE_SHIELD:
        return _("This battle was called off: the shield sent the attacker back (R10).");
    case CAUSE_ELIMINATION:
        return _("This battle was called off: one side is out of the war.");
    case CAUSE_REFUND:
        return _("This battle was called off: the arena closed without a game, and the stakes went "
                 "back (S30).");
    case CAUSE_GM:
        return _("This battle was called off: the GM removed one side's last unit.");
    default:
        return _("This battle was called off: only one side stayed on the territory.");
    }
}

static void put_banner(GString *out, const struct page *page, const struct battle_record *battle)
{
    g_autoptr(Document) document = document_new();
    g_autofree char *place = story_place(page->state->setup, battle->territory, battle->map);
    document_title(document, "%s", place);
    document_line(document, TONE_QUIET, "%s ·", battle->id);
    document_words(document, TONE_PLAIN, _("Turn %d"), battle->turn);
    document_link(document, PAGE_TURN, battle->turn);
    if (battle->status == BATTLE_WON) {
        document_notice(document, TONE_GOOD,
                        battle->cause == CAUSE_BATTLE    ? _("Victory for %s.")
                        : battle->cause == CAUSE_FORFEIT ? _("Victory for %s, by forfeit.")
                                                         : _("Victory for %s, by the GM's ruling."),
                        page->state->setup->factions[battle->winner].name);
        document_emblem(document, battle->winner);
    } else {
        document_notice(document, TONE_PLAIN, "%s",
                        battle->status == BATTLE_OPEN ? _("This battle is open.")
                                                      : why_called_off(battle->cause));
    }
    page_put(g_string_append(out, "<header class=\"banner\">"), page, document, NULL);
    if (battle->status == BATTLE_OPEN)
        html_freshness(out, page);
    g_string_append(out, "</header>\n");
}

/* Those of a faction, or with NONE those whom the replay puts on no side. */
static void describe_players(struct document *document, const struct state *state,
                             const GArray *seats, int32_t faction)
{
    for (guint i = 0; i < seats->len; i++) {
        const struct player *player = &g_array_index(seats, struct seat_record, i).player;
        if (player->faction != faction)
            continue;
        player_describe(document, faction != NONE ? PIECE_LINE : PIECE_PARAGRAPH, state,
                        player->name);
        document_words(document, TONE_QUIET, "%s", story_race(player->race));
        if (player->guest)
            document_tag(document, TONE_QUIET, _("guest"));
    }
}

static void describe_sides(struct document *document, const struct state *state,
                           const struct battle_view *view)
{
    const struct setup *setup = state->setup;
    document_panel(document, "sides", _("Sides"));
    for (int32_t i = 0; i < setup->faction_count; i++) {
        const int32_t seats = view->battle.seats[i];
        if (seats == 0)
            continue;
        faction_describe(document, PIECE_CARD, setup, i);
        if (i == view->battle.winner)
            document_tag(document, TONE_GOOD, _("victory"));
        document_line(document, TONE_QUIET, P_("%d seat", "%d seats", seats), seats);
        describe_players(document, state, view->seats, i);
    }
    describe_players(document, state, view->seats, NONE);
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
            struct replay_file *file = REPLAY_FILE_AT(view->files, j);
            if (file->judgment.outcome == ORDER[i] && file->kept && file->game_key[0] != '\0' &&
                !g_ptr_array_find_with_equal_func(files, file, have_same_bytes, NULL))
                g_ptr_array_add(files, file);
        }
    }
    return files;
}

static void describe_downloads(struct document *document, const struct setup *setup,
                               const struct battle_view *view)
{
    g_autoptr(GPtrArray) files = page_battle_downloads(view);
    document_panel(document, "replays", _("Replays"));
    if (files->len == 0)
        document_line(document, TONE_QUIET, _("No replay has been handed in."));
    for (guint i = 0; i < files->len; i++) {
        const struct replay_file *file = files->pdata[i];
        g_autofree char *time = when_stamp(file->time, setup->timezone);
        document_card(document, TONE_PLAIN, "%s", file->name);
        document_link(document, PAGE_DOWNLOAD, view->battle.id, (int)file->id);
        outcome_tag(document, file->judgment.outcome);
        document_line(document, TONE_QUIET, "r%d · %s", (int)file->id, time);
        if (file->judgment.outcome != OUTCOME_COUNTED)
            document_message(document, TONE_PLAIN, &file->judgment.message);
    }
}

char *page_battle(const struct page *page, const struct battle_view *view)
{
    const struct setup *setup = page->state->setup;
    const struct battle *open = board_battle(page->state, view->battle.id);
    g_autoptr(GString) body = g_string_new(NULL);
    put_banner(body, page, &view->battle);

    g_autoptr(Document) above = document_new();
    if (view->battle.disputed)
        document_notice(above, TONE_BAD, _("This battle is disputed: the GM will rule on it."));
    if (open != NULL) {
        lateness_describe(above, page, calendar_last_phase(page->state, open));
        document_panel(above, "sheet", _("Battle sheet"));
        sheet_describe(above, page->state, open);
        document_buttons(above);
        document_aside(above, _("This sheet as text"));
        document_link(above, SHEET_BATTLE, open->id);
    } else {
        describe_sides(above, page->state, view);
    }
    page_put(body, page, above, NULL);

    /* A held game is read with today's roster, so it has no place on the page of a closed battle.
     */
    if (view->game != NULL && view->game->fullest != NULL &&
        (open != NULL || view->battle.replay != 0)) {
        html_panel_begin(body, "game",
                         view->battle.replay != 0 ? _("The game")
                                                  : _("A game that has not counted"));
        game_put(body, page, view->game->fullest, view->game->verdict,
                 open != NULL ? NULL : view->seats);
        html_panel_end(body);
    }

    g_autoptr(Document) below = document_new();
    describe_downloads(below, setup, view);
    document_panel(below, "history", _("History"));
    history_describe(below, setup, view->entries);
    page_put(body, page, below, NULL);
    return page_frame(page, view->battle.id, body->str);
}
