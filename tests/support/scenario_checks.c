/* The `then` lines. */
#include <string.h>

#include "game/board.h"
#include "game/roster.h"
#include "game/words.h"
#include "ledger/queries.h"
#include "support/scenario.h"
#include "text/turn_report.h"
#include "text/writer.h"

#define ADD(facts, ...) g_ptr_array_add(facts, g_strdup_printf(__VA_ARGS__))

/* Whole words only, so that R1 is not found in R16. */
static bool mentions(const char *text, const char *part)
{
    g_autofree char *escaped = g_regex_escape_string(part, -1);
    g_autofree char *pattern = g_strdup_printf("(?<!\\w)%s(?!\\w)", escaped);
    return g_regex_match_simple(pattern, text, 0, 0);
}

/* `parts` are words, and phrases in double quotes. */
static bool check_mentions(const char *text, const char *parts, GError **error)
{
    g_auto(GStrv) wanted = NULL;
    if (!g_shell_parse_argv(parts, NULL, &wanted, error))
        return false;
    for (char **part = wanted; *part != NULL; part++)
        if (!mentions(text, *part))
            return refuse(error, "expected \"%s\" in: %s", *part, text);
    return true;
}

static bool check_refusal(struct stage *stage, enum status status, const char *parts,
                          GError **error)
{
    g_autoptr(GError) refusal = g_steal_pointer(&stage->refusal);
    if (refusal == NULL)
        return refuse(error, "the step was carried out: %s", stage->told->str);
    if (error_status(refusal) != status)
        return refuse(error, "the step failed in another way: %s", refusal->message);
    return check_mentions(refusal->message, parts, error);
}

static bool check_report(struct stage *stage, const char *parts, GError **error)
{
    if (campaign_read_begin(stage->campaign, error) == NULL)
        return false;
    g_autoptr(TurnView) view =
        campaign_view_turn(stage->campaign, campaign_state(stage->campaign)->turn, error);
    if (!campaign_read_end(stage->campaign, error))
        return false;
    g_autoptr(Document) document = document_new();
    turn_report_describe(document, view);
    g_autofree char *report = document_write(document, MARKUP_TEXT);
    return check_mentions(report, parts, error);
}

/* "r1 held", or with the reason's code too. */
static bool check_replay(struct stage *stage, char **words, GError **error)
{
    if (campaign_read_begin(stage->campaign, error) == NULL)
        return false;
    g_autoptr(ReplayView) view = campaign_view_replay(stage->campaign, words[0], error);
    if (!campaign_read_end(stage->campaign, error))
        return false;
    const struct replay_file *file = &view->file;
    if (g_strcmp0(words[1], OUTCOME_CODES[file->judgment.outcome]) == 0 &&
        (words[2] == NULL || strcmp(words[2], REASON_CODES[file->judgment.reason]) == 0))
        return true;
    g_autofree char *why = message_words(&file->judgment.message);
    return refuse(error, "it is %s %s: %s", OUTCOME_CODES[file->judgment.outcome],
                  REASON_CODES[file->judgment.reason], why);
}

static void list_holdings(const struct state *state, const char *what, int32_t faction,
                          GPtrArray *facts)
{
    const struct setup *setup = state->setup;
    if (strcmp(what, "credits") == 0)
        ADD(facts, "%d", (int)state->credits[faction]);
    for (int32_t i = 0; i < setup->territory_count && strcmp(what, "control") == 0; i++)
        if (board_controller(state, i) == faction)
            ADD(facts, "%s", setup->territories[i].id);
    for (int32_t i = 0; i < state->unit_count; i++) {
        const struct unit *unit = &state->units[i];
        if (unit->faction == faction &&
            strcmp(what, unit->kind == UNIT_ARMY ? "armies" : "garrisons") == 0)
            ADD(facts, "%s", setup->territories[unit->territory].id);
    }
}

static bool list_seats(const struct state *state, const char *id, GPtrArray *facts, GError **error)
{
    const struct battle *battle = board_battle(state, id);
    if (battle == NULL)
        return refuse(error, "there is no open battle %s", id);
    const struct lineup lineup = battle_lineup(state, battle);
    for (int32_t faction = 0; faction < state->setup->faction_count; faction++)
        if (lineup.seats[faction] > 0)
            ADD(facts, "%s=%d", state->setup->factions[faction].id, (int)lineup.seats[faction]);
    return true;
}

static bool list_campaign(const struct state *state, const char *what, GPtrArray *facts)
{
    const struct faction *factions = state->setup->factions;
    if (strcmp(what, "turn") == 0) {
        ADD(facts, "%d", (int)state->turn);
        ADD(facts, "%s", PHASE_CODES[state->phase]);
    } else if (strcmp(what, "battles") == 0) {
        for (int32_t i = 0; i < state->battle_count; i++)
            ADD(facts, "%s", state->battles[i].id);
    } else if (strcmp(what, "disputed") == 0) {
        for (int32_t i = 0; i < state->dispute_count; i++)
            ADD(facts, "%s", state->disputes[i]);
    } else if (strcmp(what, "alive") == 0) {
        for (int32_t i = 0; i < state->setup->faction_count; i++)
            if (state->factions[i].alive)
                ADD(facts, "%s", factions[i].id);
    } else if (strcmp(what, "winner") == 0) {
        if (state->winner != NONE)
            ADD(facts, "%s", factions[state->winner].id);
    } else if (strcmp(what, "pot") == 0) {
        ADD(facts, "%d", (int)state->credits[ACCOUNT_POT]);
    } else if (strcmp(what, "arena") == 0) {
        if (state->arena.open) {
            ADD(facts, "chooser=%s", factions[state->arena.chooser].id);
            ADD(facts, "poorest=%s", factions[state->arena.poorest].id);
        }
    } else {
        return false;
    }
    return true;
}

static int compare_words(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

static char *sorted(char **words)
{
    qsort(words, g_strv_length(words), sizeof *words, compare_words);
    return words[0] != NULL ? g_strjoinv(" ", words) : g_strdup("none");
}

/* The line must list all the facts, in any order. */
static bool check_position(const struct state *state, char **words, GError **error)
{
    static const char *const HOLDINGS[] = {"credits", "control", "armies", "garrisons", NULL};
    g_autoptr(GPtrArray) facts = g_ptr_array_new_with_free_func(g_free);
    char **expected = words + 2;
    int32_t faction = NONE;
    if (g_strv_contains(HOLDINGS, words[0])) {
        if (!roster_find_faction(state, words[1], &faction, error))
            return false;
        list_holdings(state, words[0], faction, facts);
    } else if (strcmp(words[0], "seats") == 0) {
        if (!list_seats(state, words[1], facts, error))
            return false;
    } else if (list_campaign(state, words[0], facts)) {
        expected = words + 1;
    } else {
        return refuse(error, "this is no \"then\" line");
    }
    g_ptr_array_add(facts, NULL);
    g_autofree char *wanted = sorted(expected);
    g_autofree char *found = sorted((char **)facts->pdata);
    return strcmp(wanted, found) == 0 || refuse(error, "expected %s, found %s", wanted, found);
}

bool scenario_check(struct stage *stage, const char *text, GError **error)
{
    g_auto(GStrv) words = scenario_words(text);
    if (g_strv_length(words) < 2)
        return refuse(error, "say what is expected");
    const char *rest = text + strlen(words[0]);
    if (strcmp(words[0], "refused") == 0)
        return check_refusal(stage, STATUS_REFUSED, rest, error);
    if (strcmp(words[0], "waiting") == 0)
        return check_refusal(stage, STATUS_WAITING, rest, error);
    if (strcmp(words[0], "told") == 0)
        return check_mentions(stage->told->str, rest, error);
    if (strcmp(words[0], "report") == 0)
        return check_report(stage, rest, error);
    if (strcmp(words[0], "replay") == 0)
        return check_replay(stage, words + 1, error);
    return check_position(campaign_state(stage->campaign), words, error);
}
