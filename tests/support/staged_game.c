#include "support/staged_game.h"

#include <ftw.h>
#include <stdio.h>

#include "base/text.h"
#include "base/when.h"
#include "game/board.h"
#include "game/roster.h"
#include "game/words.h"
#include "share/hand_in.h"
#include "support/replay_writer.h"

enum {
    FRAME_MS = 42,
    MELEE = 2,
    TOP_VS_BOTTOM = 15,
    FAREWELL_FRAMES = 60, /* from the losers' gg to the end of the game */
};

struct staged_game staged_game_on(const struct campaign *campaign, const struct map *map)
{
    return (struct staged_game){
        .map = *map, .start_time = campaign_now(campaign), .length_s = 6 * MINUTE_S};
}

struct staged_game staged_game_of(const struct campaign *campaign, const struct battle *battle,
                                  int32_t winner)
{
    const struct state *state = campaign_state(campaign);
    const struct lineup lineup = battle_lineup(state, battle);
    struct staged_game game = staged_game_on(campaign, battle_map(state, battle));
    int32_t side = 0;
    for (int32_t step = 0; step < FACTIONS_MAX; step++) {
        const int32_t faction = (winner + step) % FACTIONS_MAX;
        for (int32_t seat = 0; seat < lineup.seats[faction]; seat++) {
            struct staged_player *player = &game.players[game.player_count++];
            *player =
                (struct staged_player){.race = state->setup->factions[faction].race, .side = side};
            if (seat == 0)
                TEXT_SET(player->name, state_commander(state, faction));
            else
                TEXT_PRINT(player->name, "Guest%d", (int)game.player_count);
        }
        side += lineup.seats[faction] > 0;
    }
    return game;
}

static json_t *alliance_of(const struct staged_game *game, int32_t slot)
{
    json_t *allies = json_array();
    for (int32_t other = 0; other < game->player_count; other++)
        if (other != slot && game->players[other].side == game->players[slot].side)
            json_array_append_new(allies, json_integer(other));
    return json_pack("{si si so}", "frame", 10, "slot", slot, "allies", allies);
}

/* Two sides meet as lobby teams; more, or two with a watcher, ally in a melee. */
static bool has_teams(const struct staged_game *game)
{
    for (int32_t slot = 0; slot < game->player_count; slot++)
        if (game->players[slot].side != 0 && game->players[slot].side != 1)
            return false;
    return true;
}

static json_t *plan_of(const struct staged_game *game)
{
    const int32_t frames = game->length_s * 1000 / FRAME_MS;
    const bool teams = has_teams(game);
    json_t *players = json_array();
    /* Chat shows who saved the file, and so who left first if nobody else did. */
    json_t *chat = game->unfinished
                       ? json_array()
                       : json_pack("[{si si ss}]", "frame", 20, "slot", 0, "text", "gl hf");
    json_t *alliances = json_array();
    for (int32_t slot = 0; slot < game->player_count; slot++) {
        const struct staged_player *staged = &game->players[slot];
        json_t *player =
            json_pack("{ss si ss si sb sb sb}", "name", staged->name, "slot", slot, "race",
                      RACE_CODES[staged->race], "team", teams ? staged->side + 1 : 0, "computer",
                      staged->computer, "watcher", staged->side == NONE, "dropped", staged->drops);
        json_array_append_new(players, player);
        if (!teams && staged->side != NONE)
            json_array_append_new(alliances, alliance_of(game, slot));
        if (staged->drops) {
            json_object_set_new(player, "left_at", json_integer(frames / 2));
        } else if (staged->side > 0 && !game->unfinished && !staged->computer) {
            json_object_set_new(player, "left_at",
                                json_integer(frames - FAREWELL_FRAMES / 2 + slot));
            json_array_append_new(chat, json_pack("{si si ss}", "frame", frames - FAREWELL_FRAMES,
                                                  "slot", slot, "text", "gg"));
        }
    }
    return json_pack("{sI si si s{ss si} so so so si}", "start_time", (json_int_t)game->start_time,
                     "frames", frames, "game_type", teams ? TOP_VS_BOTTOM : MELEE, "map", "title",
                     map_title(&game->map), "slots", game->map.slots, "players", players, "chat",
                     chat, "alliances", alliances, "saver", 0);
}

struct effects *staged_game_hand_in(struct campaign *campaign, const struct staged_game *game,
                                    GError **error)
{
    json_t *plan = plan_of(game);
    g_autoptr(GBytes) bytes = replay_write(plan, error);
    json_decref(plan);
    if (bytes == NULL)
        return NULL;
    campaign_set_now(campaign, campaign_now(campaign) + game->length_s);
    g_autoptr(GArray) files = arguments_new();
    arguments_add(files, "file", "LastReplay.rep", bytes);
    return hand_in(campaign, &(struct request){.actor = "folder"}, ARGUMENTS_OF(files),
                   (struct sender){.faction = NONE}, NULL, error);
}

static void save(const char *path, const char *text)
{
    g_autoptr(GError) error = NULL;
    g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0644, &error);
    g_assert_no_error(error);
}

char *staged_yaml_with_newcomer(const struct setup *setup, const char *yaml, const char *id,
                                const char *commander, const char *capital)
{
    int32_t neighbour = 0;
    while (neighbour + 1 < setup->territory_count && setup_capital_of(setup, neighbour) != NONE)
        neighbour++;
    g_autofree char *land =
        setup_territory(setup, capital) != NONE
            ? g_strdup("")
            : g_strdup_printf("  - {id: %s, map: (6)Camp %s, borders: [%s]}\n", capital, capital,
                              setup->territories[neighbour].id);
    g_autofree char *lines = g_strdup_printf(
        "  - {id: %s, race: terran, commander: %s}\nterritories:\n%s", id, commander, land);
    g_autoptr(GString) text = g_string_new(yaml);
    g_string_replace(text, "territories:\n", lines, 1);
    g_autofree char *item =
        g_strdup_printf("(\\{id: %s, map: [^,}]*)(, capital_of: \\w+)?", capital);
    g_autofree char *marked = g_strdup_printf("\\1, capital_of: %s", id);
    g_autoptr(GRegex) regex = g_regex_new(item, 0, 0, NULL);
    return g_regex_replace(regex, text->str, -1, 0, marked, 0, NULL);
}

struct effects *staged_newcomer(struct campaign *campaign, const char *id, const char *commander,
                                const char *capital, GError **error)
{
    g_autofree char *path = g_build_filename(campaign_folder(campaign), "campaign.yaml", NULL);
    g_autofree char *before = NULL;
    if (!g_file_get_contents(path, &before, NULL, error))
        return NULL;
    g_autofree char *after =
        staged_yaml_with_newcomer(campaign_state(campaign)->setup, before, id, commander, capital);
    save(path, after);
    struct effects *effects =
        campaign_reconfigure(campaign, &(struct request){.actor = "gm"}, error);
    if (effects == NULL)
        save(path, before);
    return effects;
}

char *staged_folder_new(const char *yaml)
{
    g_autoptr(GError) error = NULL;
    char *folder = g_dir_make_tmp("bwledger-XXXXXX", &error);
    g_assert_no_error(error);
    g_autofree char *path = g_build_filename(folder, "campaign.yaml", NULL);
    save(path, yaml);
    return folder;
}

static int remove_entry(const char *path, const struct stat *status G_GNUC_UNUSED,
                        int type G_GNUC_UNUSED, struct FTW *place G_GNUC_UNUSED)
{
    return remove(path);
}

void staged_folder_free(char *folder)
{
    if (folder != NULL)
        nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    g_free(folder);
}

bool staged_folder_verify(const char *folder, GError **error)
{
    struct audit audit;
    if (!campaign_verify(folder, NULL, &audit, error))
        return false;
    g_autoptr(GArray) faults = audit.faults;
    return faults->len == 0 ||
           refuse(error, "verify: %s", g_array_index(faults, struct fault, 0).text);
}
