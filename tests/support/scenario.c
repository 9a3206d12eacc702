/* Reads scenario files, and makes each scenario's campaign.yaml from its `given` lines. */
#include "support/scenario.h"

#include <string.h>

#include "config/campaign_file.h"
#include "support/every_view.h"
#include "support/staged_game.h"

enum {
    START_TIME = 1700000000
};

char **scenario_words(const char *text)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    return g_regex_split_simple("\\s+", trimmed, 0, 0);
}

/* The rest of a line that starts with this word, else NULL. */
static const char *after(const char *word, const char *line)
{
    const size_t length = strlen(word);
    if (!g_str_has_prefix(line, word) || !g_ascii_isspace(line[length]))
        return NULL;
    return line + length + strspn(line + length, " \t");
}

static bool is_blank(const char *line)
{
    return line[0] == '\0' || line[0] == '#';
}

static void scenario_free(gpointer data)
{
    struct scenario *scenario = data;
    g_free(scenario->file);
    g_free(scenario->title);
    g_ptr_array_unref(scenario->lines);
    g_free(scenario);
}

GPtrArray *scenarios_new(void)
{
    return g_ptr_array_new_with_free_func(scenario_free);
}

bool scenarios_parse(GPtrArray *scenarios, const char *file, const char *text, GError **error)
{
    static const char BOM[] = "\ufeff";
    g_auto(GStrv) lines =
        g_strsplit(g_str_has_prefix(text, BOM) ? text + strlen(BOM) : text, "\n", 0);
    struct scenario *scenario = NULL;
    for (int i = 0; lines[i] != NULL; i++) {
        const char *line = g_strstrip(lines[i]);
        const char *title = after("scenario", line);
        if (title != NULL) {
            scenario = g_new(struct scenario, 1);
            *scenario = (struct scenario){g_strdup(file), i + 1, g_strdup(title),
                                          g_ptr_array_new_with_free_func(g_free)};
            g_ptr_array_add(scenarios, scenario);
        } else if (scenario != NULL) {
            g_ptr_array_add(scenario->lines, g_strdup(line));
        } else if (!is_blank(line)) {
            return refuse(error, "%s:%d: start with a line \"scenario TITLE\"", file, i + 1);
        }
    }
    return scenario != NULL || refuse(error, "%s holds no scenario", file);
}

/* Each is a mapping of campaign.yaml; the last four stand under `start:`. */
static const char *const SECTIONS[] = {"rules",   "replays", "credits",
                                       "control", "armies",  "garrisons"};
enum {
    FIRST_OF_START = 2,
    FIRST_OF_LISTS = 3,
    ARMIES = 4
};

struct givens {
    char *board;
    GString *calendar;
    GString *sections[G_N_ELEMENTS(SECTIONS)];
};

static bool add_to_section(GString *section, bool is_list, const char *text, GError **error)
{
    g_auto(GStrv) words = scenario_words(text);
    if (g_strv_length(words) < 2)
        return refuse(error, "a name and a value must follow");
    const bool none = is_list && strcmp(words[1], "none") == 0;
    g_autofree char *value = g_strjoinv(is_list ? ", " : " ", words + (none ? 2 : 1));
    g_string_append_printf(section, is_list ? "%s: [%s], " : "%s: %s, ", words[0], value);
    return true;
}

static bool read_given(struct givens *givens, const char *text, GError **error)
{
    g_auto(GStrv) words = scenario_words(text);
    if (after("board", text) != NULL) {
        g_free(givens->board);
        givens->board = g_strdup(words[1]);
        return true;
    }
    if (after("turn", text) != NULL && g_strv_length(words) == 3) {
        g_string_append_printf(givens->calendar, "turn: %s, phase: %s, ", words[1], words[2]);
        return true;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(SECTIONS); i++)
        if (after(SECTIONS[i], text) != NULL)
            return add_to_section(givens->sections[i], i >= FIRST_OF_LISTS,
                                  after(SECTIONS[i], text), error);
    return refuse(error, "this is no \"given\" line");
}

/* A scenario names only the armies that matter, where campaign.yaml wants them all. */
static bool keep_other_armies(GString *armies, const char *board, GError **error)
{
    if (armies->len == 0)
        return true;
    g_autoptr(GBytes) bytes = g_bytes_new(board, strlen(board));
    g_autoptr(CampaignFile) file = campaign_file_parse("board", bytes, NULL, START_TIME, error);
    for (int32_t i = 0; file != NULL && i < file->setup->faction_count; i++) {
        const struct faction *faction = &file->setup->factions[i];
        g_autofree char *key = g_strconcat(faction->id, ": ", NULL);
        if (strstr(armies->str, key) == NULL)
            g_string_append_printf(armies, "%s[%s], ", key,
                                   file->setup->territories[faction->capital].id);
    }
    return file != NULL;
}

static char *yaml_of(const struct givens *givens, GError **error)
{
    g_autofree char *path = g_strdup_printf(SCENARIO_FOLDER "/boards/%s.yaml", givens->board);
    g_autofree char *board = NULL;
    if (!g_file_get_contents(path, &board, NULL, error) ||
        !keep_other_armies(givens->sections[ARMIES], board, error))
        return NULL;
    GString *yaml = g_string_new(board);
    g_autoptr(GString) start = g_string_new(givens->calendar->str);
    for (size_t i = 0; i < G_N_ELEMENTS(SECTIONS); i++)
        if (givens->sections[i]->len > 0)
            g_string_append_printf(i < FIRST_OF_START ? yaml : start,
                                   i < FIRST_OF_START ? "%s: {%s}\n" : "%s: {%s}, ", SECTIONS[i],
                                   givens->sections[i]->str);
    if (start->len > 0)
        g_string_append_printf(yaml, "start: {%s}\n", start->str);
    return g_string_free(yaml, FALSE);
}

/* Leaves `*index` on the first line that is no `given`, or on the one at fault. */
static char *read_givens(const struct scenario *scenario, guint *index, GError **error)
{
    struct givens givens = {.board = g_strdup("temple"), .calendar = g_string_new(NULL)};
    for (size_t i = 0; i < G_N_ELEMENTS(SECTIONS); i++)
        givens.sections[i] = g_string_new(NULL);
    bool good = true;
    for (; *index < scenario->lines->len; (*index)++) {
        const char *line = scenario->lines->pdata[*index];
        if (is_blank(line))
            continue;
        if (after("given", line) == NULL)
            break;
        good = read_given(&givens, after("given", line), error);
        if (!good)
            break;
    }
    char *yaml = good ? yaml_of(&givens, error) : NULL;
    g_free(givens.board);
    g_string_free(givens.calendar, TRUE);
    for (size_t i = 0; i < G_N_ELEMENTS(SECTIONS); i++)
        g_string_free(givens.sections[i], TRUE);
    return yaml;
}

bool scenario_open(struct stage *stage, const char *folder, GError **error)
{
    const struct request request = {.actor = "scenario"};
    scenario_note(stage, campaign_init(folder, false, START_TIME, &request, &stage->refusal));
    if (stage->refusal != NULL)
        return true;
    stage->campaign = campaign_open(folder, error);
    if (stage->campaign != NULL)
        campaign_set_now(stage->campaign, START_TIME);
    return stage->campaign != NULL && campaign_refresh(stage->campaign, error);
}

static bool check_no_refusal(const struct stage *stage, GError **error)
{
    return stage->refusal == NULL ||
           refuse(error, "the step before was refused: %s", stage->refusal->message);
}

static bool run_line(struct stage *stage, const char *line, GError **error)
{
    const char *check = after("then", line);
    const bool expects_refusal =
        check != NULL && (after("refused", check) != NULL || after("waiting", check) != NULL);
    if (expects_refusal)
        return scenario_check(stage, check, error);
    if (!check_no_refusal(stage, error))
        return false;
    if (stage->campaign == NULL)
        return refuse(error, "there is no campaign to go on with");
    if (check != NULL)
        return scenario_check(stage, check, error);
    if (after("when", line) != NULL)
        return scenario_step(stage, after("when", line), error);
    return refuse(error, "expected \"when\" or \"then\"; \"given\" lines come first");
}

static bool run_lines(struct stage *stage, const struct scenario *scenario, guint *index,
                      GError **error)
{
    bool checked = false;
    for (; *index < scenario->lines->len; (*index)++) {
        const char *line = scenario->lines->pdata[*index];
        if (is_blank(line))
            continue;
        if (!run_line(stage, line, error))
            return false;
        checked = after("then", line) != NULL;
        if (!checked)
            every_view_of_campaign(stage->campaign);
        if (stage->refusal != NULL && stage->campaign != NULL)
            every_view_of_refusal(campaign_state(stage->campaign)->setup, stage->refusal);
    }
    return checked || refuse(error, "a scenario must end with a \"then\" line");
}

bool scenario_run(const struct scenario *scenario, GError **error)
{
    guint index = 0;
    g_autofree char *yaml = read_givens(scenario, &index, error);
    char *folder = yaml != NULL ? staged_folder_new(yaml) : NULL;
    g_autoptr(GString) told = g_string_new(NULL);
    struct stage stage = {.told = told};
    const bool passed = folder != NULL && scenario_open(&stage, folder, error) &&
                        run_lines(&stage, scenario, &index, error) &&
                        (stage.campaign == NULL || staged_folder_verify(folder, error));
    if (stage.campaign != NULL)
        campaign_close(stage.campaign);
    g_clear_error(&stage.refusal);
    staged_folder_free(folder);
    const int offset = index < scenario->lines->len ? (int)index + 1 : 0;
    g_prefix_error(error, "%s:%d: ", scenario->file, scenario->line + offset);
    return passed;
}
