/* The `when` lines. */
#include <string.h>

#include "base/text.h"
#include "base/when.h"
#include "game/board.h"
#include "game/roster.h"
#include "game/territory_names.h"
#include "game/words.h"
#include "support/act.h"
#include "support/every_view.h"
#include "support/scenario.h"
#include "support/staged_game.h"
#include "text/story.h"

static const struct request GM = {.actor = "scenario", .reason = "the scenario says so"};
static const struct request PLAYER = {.actor = "scenario"};

static void tell_all(struct stage *stage, const GPtrArray *sentences)
{
    for (guint i = 0; i < sentences->len; i++)
        g_string_append_printf(stage->told, "%s ", (const char *)sentences->pdata[i]);
}

static void tell(struct stage *stage, const struct message *message)
{
    g_autofree char *words = message_words(message);
    g_string_append_printf(stage->told, "%s ", words);
}

void scenario_note(struct stage *stage, struct effects *effects)
{
    if (effects == NULL)
        return;
    for (guint i = 0; i < effects->entries->len; i++) {
        g_autoptr(GPtrArray) story =
            story_entry(VOICE_ABOUT_GM, effects->after->setup, effects->entries->pdata[i]);
        tell_all(stage, story);
    }
    for (guint i = 0; i < effects->files->len; i++)
        tell(stage, &g_array_index(effects->files, struct replay_file, i).judgment.message);
    for (guint i = 0; i < effects->remarks->len; i++)
        tell(stage, &g_array_index(effects->remarks, struct remark, i).message);
    every_view_of_effects(effects);
    effects_free(effects);
}

static bool read_span(const char *text, int64_t *seconds, GError **error)
{
    static const char UNITS[] = "smhd";
    static const int64_t SECONDS[] = {1, MINUTE_S, HOUR_S, DAY_S};
    char *unit = NULL;
    const int64_t count = g_ascii_strtoll(text, &unit, 10);
    if (unit == text || strlen(unit) != 1 || strchr(UNITS, *unit) == NULL)
        return refuse(error, "\"%s\" is not a time such as 90s, 10m, 2h or 1d", text);
    *seconds = count * SECONDS[strchr(UNITS, *unit) - UNITS];
    return true;
}

/* "Remora", "Remora/zerg", "Duke/drops". */
static bool add_player(const struct state *state, struct staged_game *game, const char *word,
                       int32_t side, GError **error)
{
    if (game->player_count == SLOTS_MAX)
        return refuse(error, "a game has at most %d players", SLOTS_MAX);
    g_auto(GStrv) parts = g_strsplit(word, "/", 0);
    const int32_t faction = roster_faction_of(state, parts[0], NULL);
    struct staged_player *player = &game->players[game->player_count++];
    *player = (struct staged_player){
        .side = side, .race = faction != NONE ? state->setup->factions[faction].race : RACE_TERRAN};
    TEXT_SET(player->name, parts[0]);
    for (char **trait = parts + 1; *trait != NULL; trait++) {
        if (code_value(RACE_CODES, *trait) != NONE)
            player->race = (enum race)code_value(RACE_CODES, *trait);
        else if (strcmp(*trait, "computer") == 0)
            player->computer = true;
        else if (strcmp(*trait, "drops") == 0)
            player->drops = true;
        else if (strcmp(*trait, "watches") == 0)
            player->side = NONE;
        else
            return refuse(error, "\"%s\" is not a race, computer, drops or watches", *trait);
    }
    return true;
}

static bool read_sides(const struct state *state, struct staged_game *game, const char *text,
                       GError **error)
{
    g_auto(GStrv) words = scenario_words(text);
    int32_t side = 0;
    for (char **word = words; *word != NULL; word++) {
        game->unfinished |= strcmp(*word, "versus") == 0;
        if (g_strv_contains((const char *const[]){"beat", "versus", "and", NULL}, *word))
            side++;
        else if (!add_player(state, game, *word, side, error))
            return false;
    }
    return side > 0 || refuse(error, "\"beat\" or \"versus\" must stand between the sides");
}

static bool read_game_option(struct staged_game *game, const char *text, GError **error)
{
    g_auto(GStrv) words = scenario_words(text);
    const guint count = g_strv_length(words);
    int64_t seconds = 0;
    if (count >= 2 && !read_span(words[1], &seconds, error))
        return false;
    if (count == 2 && strcmp(words[0], "lasts") == 0)
        game->length_s = (int32_t)seconds;
    else if (count == 3 && strcmp(words[0], "started") == 0 && strcmp(words[2], "ago") == 0)
        game->start_time -= seconds;
    else if (count == 3 && strcmp(words[0], "started") == 0 && strcmp(words[2], "ahead") == 0)
        game->start_time += seconds;
    else
        return refuse(error, "write \"lasts 1m\", \"started 2h ago\" or \"started 2h ahead\"");
    return true;
}

/* "ridge: Raynor Remora beat Kerrigan; started 2h ago". */
static bool replay_step(struct stage *stage, const char *place, const char *text, GError **error)
{
    const struct state *state = campaign_state(stage->campaign);
    int32_t territory = NONE;
    if (strcmp(place, "arena") != 0 && !territory_find(state->setup, place, &territory, error))
        return false;
    const struct map *map =
        territory == NONE ? &state->arena.map : &state->setup->territories[territory].map;
    /* An arena that is settled has left its map with its result. */
    if (map->slots == 0 && state->result_count > 0)
        map = &state->results[state->result_count - 1].map;
    struct staged_game game = staged_game_on(stage->campaign, map);
    g_auto(GStrv) clauses = g_strsplit(text, ";", 0);
    if (!read_sides(state, &game, clauses[0] != NULL ? clauses[0] : "", error))
        return false;
    for (char **clause = clauses + 1; *clause != NULL; clause++)
        if (!read_game_option(&game, *clause, error))
            return false;
    scenario_note(stage, staged_game_hand_in(stage->campaign, &game, &stage->refusal));
    return true;
}

static bool win_step(struct stage *stage, const char *who, const char *id, GError **error)
{
    const struct state *state = campaign_state(stage->campaign);
    const struct battle *battle = board_battle(state, id);
    int32_t winner = NONE;
    if (!roster_find_faction(state, who, &winner, error))
        return false;
    if (battle == NULL || battle_lineup(state, battle).seats[winner] == 0)
        return refuse(error, "%s is in no open battle %s", who, id);
    const struct staged_game game = staged_game_of(stage->campaign, battle, winner);
    struct effects *effects = staged_game_hand_in(stage->campaign, &game, error);
    if (effects == NULL)
        return false;
    const bool counted =
        g_array_index(effects->files, struct replay_file, 0).judgment.outcome == OUTCOME_COUNTED;
    scenario_note(stage, effects);
    return counted || refuse(error, "the replay did not count: %s", stage->told->str);
}

/* "#2 Raynor: army | #1 Kerrigan: move char -> plain". */
static void import_step(struct stage *stage, const char *text)
{
    g_autoptr(GString) thread = g_string_new("== ");
    g_string_append(thread, text);
    g_string_replace(thread, " | ", "\n== ", 0);
    g_string_replace(thread, ": ", "\n!", 0);
    g_string_replace(thread, "; ", "\n!", 0);
    scenario_note(stage,
                  ACT(stage->campaign, &PLAYER, &stage->refusal, "import", "file", thread->str));
}

/* Whether the words are these, with "*" for any one. */
static bool is(char **words, const char *shape)
{
    g_auto(GStrv) wanted = g_strsplit(shape, " ", 0);
    for (guint i = 0; wanted[i] != NULL; i++)
        if (words[i] == NULL || (strcmp(wanted[i], "*") != 0 && strcmp(wanted[i], words[i]) != 0))
            return false;
    return words[g_strv_length(wanted)] == NULL;
}

/* Neither effects nor a refusal means that the words are no command. */
static struct effects *gm_step(struct campaign *campaign, char **words, GError **refusal)
{
    g_autofree char *turn = g_strdup_printf("%d", campaign_state(campaign)->turn);
    if (is(words, "advance") || is(words, "end-turn") || is(words, "advance by force") ||
        is(words, "end-turn by force"))
        return ACT(campaign, &PLAYER, refusal, words[0], "turn", turn, "force", words[1]);
    if (is(words, "accept *") || is(words, "accept * for *"))
        return ACT(campaign, &GM, refusal, "accept", "replay", words[1], "winner",
                   words[2] != NULL ? words[3] : NULL);
    if (is(words, "reject *"))
        return ACT(campaign, &GM, refusal, "reject", "replay", words[1]);
    if (is(words, "pin-map *"))
        return ACT(campaign, &PLAYER, refusal, "pin-map", "replay", words[1]);
    if (is(words, "alias * *"))
        return ACT(campaign, &PLAYER, refusal, "alias", "name", words[1], "other", words[2]);
    if (is(words, "* forfeits *"))
        return ACT(campaign, &GM, refusal, "forfeit", "battle", words[2], "loser", words[0]);
    if (is(words, "uphold *"))
        return ACT(campaign, &GM, refusal, "uphold", "battle", words[1]);
    if (is(words, "amend * for *"))
        return ACT(campaign, &GM, refusal, "amend", "battle", words[1], "winner", words[3]);
    if (is(words, "rewind to *"))
        return ACT(campaign, &GM, refusal, "rewind", "to-turn", words[2]);
    if (is(words, "strike *"))
        return ACT(campaign, &GM, refusal, "strike", "entry", words[1]);
    if (is(words, "retire *") || is(words, "retire * by force"))
        return ACT(campaign, &GM, refusal, "retire", "faction", words[1], "force", words[2]);
    if (is(words, "join * * on *"))
        return staged_newcomer(campaign, words[1], words[2], words[4], refusal);
    if (is(words, "adjust * *"))
        return ACT(campaign, &GM, refusal, "adjust", "faction", words[1], "credits", words[2]);
    if (is(words, "give * to *"))
        return ACT(campaign, &GM, refusal, "give", "territory", words[1],
                   strcmp(words[3], "nobody") != 0 ? "faction" : "neutral", words[3]);
    if (is(words, "commander * *"))
        return ACT(campaign, &GM, refusal, "commander", "faction", words[1], "name", words[2]);
    if (is(words, "place * * *") || is(words, "remove * * *"))
        return ACT(campaign, &GM, refusal, words[0], "faction", words[1], "unit", words[2],
                   "territory", words[3]);
    return NULL;
}

static bool run_step(struct stage *stage, const char *text, GError **error)
{
    struct campaign *campaign = stage->campaign;
    g_auto(GStrv) halves = g_strsplit(text, ":", 2);
    g_auto(GStrv) words = scenario_words(halves[0]);
    if (halves[1] != NULL && is(words, "replay *"))
        return replay_step(stage, words[1], halves[1], error);
    if (is(words, "* wins *"))
        return win_step(stage, words[0], words[2], error);
    if (is(words, "wait *")) {
        int64_t seconds = 0;
        const bool understood = read_span(words[1], &seconds, error);
        campaign_set_now(campaign, campaign_now(campaign) + seconds);
        return understood;
    }
    if (halves[1] != NULL && is(words, "import * *")) {
        import_step(stage, strchr(text, '#') != NULL ? strchr(text, '#') : text);
        return true;
    }
    struct effects *effects = halves[1] != NULL && is(words, "*")
                                  ? ACT(campaign, &PLAYER, &stage->refusal, "order", "faction",
                                        words[0], "text", g_strstrip(halves[1]))
                                  : gm_step(campaign, words, &stage->refusal);
    const bool understood = effects != NULL || stage->refusal != NULL;
    scenario_note(stage, effects);
    return understood || refuse(error, "this is no \"when\" line");
}

bool scenario_step(struct stage *stage, const char *text, GError **error)
{
    const int64_t head = campaign_head(stage->campaign);
    g_string_truncate(stage->told, 0);
    campaign_set_now(stage->campaign, campaign_now(stage->campaign) + MINUTE_S);
    if (!run_step(stage, text, error) || !campaign_refresh(stage->campaign, error))
        return false;
    return stage->refusal == NULL || campaign_head(stage->campaign) == head ||
           refuse(error, "the step was refused, yet it wrote to the journal");
}
