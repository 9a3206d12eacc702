#include "base/text.h"
#include "site/site.h"
#include "text/story.h"

enum {
    KEY_DIGITS = 16
};

char *player_key(const char *name)
{
    g_autofree char *folded = text_fold(name);
    char *key = g_compute_checksum_for_string(G_CHECKSUM_SHA256, folded, -1);
    key[KEY_DIGITS] = '\0';
    return key;
}

void page_link_player(GString *out, const struct page *page, const char *name)
{
    g_autofree char *key = player_key(name);
    html_put(out, "<a href=\"%s" PAGE_PLAYER "\">%s</a>", page_root(page), key, name);
}

static void put_record(GString *out, const struct page *page, const struct player_record *player)
{
    const int32_t games = player->wins + player->losses;
    page_link_player(g_string_append(out, "<tr><td class=\"name\">"), page, player->name);
    if (player->as_guest == games)
        html_tag(out, "quiet", _("guest"));
    g_string_append_printf(out,
                           "</td><td class=\"number\">%d</td><td class=\"number\">%d</td>"
                           "<td class=\"number\">%d</td><td class=\"number\">%d%%</td></tr>\n",
                           player->wins, player->losses, player->as_guest,
                           (100 * player->wins + games / 2) / MAX(games, 1));
}

static void put_records(GString *out, const struct page *page, const struct player_record *players,
                        guint count)
{
    static const char *const HEADINGS[] = {N_("Player"),       "#" N_("Wins"),     "#" N_("Losses"),
                                           "#" N_("As guest"), "#" N_("Win rate"), NULL};
    html_panel_begin(out, "records", _("Games that counted"));
    if (count == 0) {
        html_put(out, "<p class=\"quiet\">%s</p>", _("No game has counted yet."));
    } else {
        html_table_begin(out, HEADINGS);
        for (guint i = 0; i < count; i++)
            put_record(out, page, &players[i]);
        html_table_end(out);
    }
    html_panel_end(out);
}

char *page_players(const struct page *page, const GArray *players)
{
    g_autoptr(GString) body = g_string_new(NULL);
    html_put(body, "<h1>%s</h1>\n", _("Players"));
    put_records(body, page, (const struct player_record *)players->data, players->len);
    return page_frame(page, _("Players"), body->str);
}

static void put_game(GString *out, const struct page *page, const struct seat_record *game)
{
    page_link_battle(g_string_append(out, "<tr><td>"), page, game->battle, game->battle);
    g_string_append(out, "</td><td class=\"name\">");
    if (game->player.faction != NONE)
        html_faction(out, page->state->setup, game->player.faction);
    if (game->player.guest)
        html_tag(out, "quiet", _("guest"));
    html_put(out, "</td><td>%s</td><td class=\"%s\">%s</td></tr>\n", story_race(game->player.race),
             game->won ? "good" : "bad", game->won ? _("victory") : _("defeat"));
}

char *page_player(const struct page *page, const struct player_record *player, const GArray *games)
{
    static const char *const HEADINGS[] = {N_("Battle"), N_("Faction"), N_("Race"), N_("Result"),
                                           NULL};
    g_autoptr(GString) body = g_string_new(NULL);
    html_put(body, "<h1>%s</h1>\n", player->name);
    put_records(body, page, player, 1);
    html_panel_begin(body, "games", _("Latest games"));
    html_table_begin(body, HEADINGS);
    for (guint i = games->len; i-- > 0;)
        put_game(body, page, &g_array_index(games, struct seat_record, i));
    html_table_end(body);
    html_panel_end(body);
    return page_frame(page, player->name, body->str);
}
