#include "base/text.h"
#include "game/roster.h"
#include "site/pages.h"
#include "text/status.h"
#include "text/story.h"

enum {
    KEY_DIGITS = 16
};

char *player_key(const struct state *state, const char *name)
{
    g_autofree char *folded = text_fold(roster_real_name(state, name));
    char *key = g_compute_checksum_for_string(G_CHECKSUM_SHA256, folded, -1);
    key[KEY_DIGITS] = '\0';
    return key;
}

void player_describe(struct document *document, enum piece_kind kind, const struct state *state,
                     const char *name)
{
    g_autofree char *key = player_key(state, name);
    document_add(document, kind, TONE_PLAIN, "%s", name);
    document_link(document, PAGE_PLAYER, key);
}

static void describe_records(struct document *document, const struct state *state,
                             const struct player_record *players, guint count)
{
    document_panel(document, "records", _("Games and forfeits"));
    document_table(document, "lrrrr", _("Player"), _("Wins"), _("Losses"), _("As guest"),
                   _("Win rate"));
    for (guint i = 0; i < count; i++) {
        const struct player_record *player = &players[i];
        const int32_t games = player->wins + player->losses;
        player_describe(document, PIECE_CELL, state, player->name);
        if (player->as_guest == games)
            document_tag(document, TONE_QUIET, _("guest"));
        document_number(document, player->wins);
        document_number(document, player->losses);
        document_number(document, player->as_guest);
        document_cell(document, TONE_PLAIN, _("%d%%"),
                      (100 * player->wins + games / 2) / MAX(games, 1));
    }
    if (count == 0)
        document_line(document, TONE_QUIET, _("No game has counted yet."));
}

char *page_players(const struct page *page, const GArray *players)
{
    g_autoptr(Document) document = document_new();
    document_title(document, _("Players"));
    describe_records(document, page->state, (const struct player_record *)players->data,
                     players->len);
    return page_of(page, _("Players"), document);
}

char *page_player(const struct page *page, const struct player_record *player, const GArray *games)
{
    g_autoptr(Document) document = document_new();
    document_title(document, "%s", player->name);
    describe_records(document, page->state, player, 1);
    document_panel(document, "games", _("Latest games"));
    document_table(document, "llll", _("Battle"), _("Faction"), _("Race"), _("Result"));
    for (guint i = games->len; i-- > 0;) {
        const struct seat_record *game = &g_array_index(games, struct seat_record, i);
        document_text(document, game->territory != NONE
                                    ? setup_territory_name(page->state->setup, game->territory)
                                    : _("Arena"));
        document_link(document, PAGE_BATTLE, game->battle);
        document_words(document, TONE_QUIET, _("turn %d"), game->turn);
        if (game->player.faction != NONE)
            faction_describe(document, PIECE_CELL, page->state->setup, game->player.faction);
        else
            document_text(document, "");
        if (game->player.guest)
            document_tag(document, TONE_QUIET, _("guest"));
        document_text(document, story_race(game->player.race));
        document_cell(document, game->won ? TONE_GOOD : TONE_BAD,
                      game->won ? _("victory") : _("defeat"));
        if (game->player.slot == NONE)
            document_tag(document, TONE_QUIET, _("by forfeit"));
    }
    return page_of(page, player->name, document);
}
