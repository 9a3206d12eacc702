#include "base/error.h"
#include "config/campaign_file.h"
#include "message/message.h"
#include "support/testing.h"

enum {
    NOW = 1700000000,
    KORHAL = 0,
    CHAR,
    ICE,
    SANDSTORM,
    TERRAN = 0,
    ZERG
};

static const char WAR[] =
    "name: Guerre d'été\n"
    "language: en\n"
    "timezone: Europe/Paris\n"
    "factions:\n"
    "  - {id: terran, name: Dominion, race: terran, commander: Raynor, deputies: [Duke]}\n"
    "  - {id: zerg, race: zerg, commander: Kerrigan}\n"
    "aliases: {Raynor: [Raynor2]}\n"
    "territories:\n"
    "  - {id: korhal, map: (6)Ground Zero, capital_of: terran, borders: [sandstorm]}\n"
    "  - {id: char, map: (8)Char Magma, capital_of: zerg, borders: [ice]}\n"
    "  - {id: ice, map: (3)Ice Mountain, bonus: shield, borders: [sandstorm]}\n"
    "  - {id: sandstorm, map: (5)Sandstorm, max_garrisons: 1, at: [40, 25]}\n"
    "start:\n"
    "  turn: 4\n"
    "  phase: battles\n"
    "  time: 2026-11-02 20:00\n"
    "  credits: {terran: 12}\n"
    "  control: {terran: [sandstorm], zerg: [ice]}\n"
    "  armies: {terran: [sandstorm, sandstorm], zerg: [sandstorm]}\n"
    "  garrisons: {zerg: [ice]}\n"
    "schedule: {moves: tue 23:00, purchases: wed 23:00, battles: sun 23:00}\n"
    "rules: {shield_cost: 7}\n"
    "replays: {legacy_encoding: CP949, clock_slack: 20m}\n"
    "folders: {share: pub, rescan: 3s, inotify: false}\n";

static struct campaign_file *parse(const char *text, const struct setup *earlier, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return campaign_file_parse("war.yaml", bytes, earlier, NOW, error);
}

static char *edited(const char *from, const char *to)
{
    GString *text = g_string_new(WAR);
    assert_true(g_string_replace(text, from, to, 0) > 0);
    return g_string_free(text, FALSE);
}

static struct campaign_file *accepted(const char *from, const char *to, const struct setup *earlier)
{
    g_autofree char *text = edited(from, to);
    g_autoptr(GError) error = NULL;
    struct campaign_file *file = parse(text, earlier, &error);
    assert_ok(file != NULL, error);
    return file;
}

static struct campaign_file *war(void)
{
    return accepted("\n", "\n", NULL);
}

static void assert_refused(const char *text, const struct setup *earlier, const char *place,
                           const char *advice)
{
    g_autoptr(GError) error = NULL;
    if (parse(text, earlier, &error) != NULL)
        fail_msg("accepted where \"%s\" was expected", advice);
    assert_int_equal(error_status(error), STATUS_REFUSED);
    assert_contains(error->message, place);
    assert_contains(error->message, advice);
}

static void every_section_is_read(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(CampaignFile) file = war();
    const struct setup *setup = file->setup;
    assert_int_equal(file->warnings->len, 0);
    assert_string_equal(setup->name, "Guerre d'été");
    assert_string_equal(setup->factions[TERRAN].deputies[0], "Duke");
    assert_string_equal(setup->factions[ZERG].name, "Zerg");
    assert_int_equal(setup->factions[TERRAN].race, RACE_TERRAN);
    assert_int_equal(setup->factions[ZERG].capital, CHAR);
    assert_string_equal(setup->aliases[0].other, "Raynor2");
    assert_true(setup_borders(setup, SANDSTORM, KORHAL) && !setup_borders(setup, ICE, KORHAL));
    assert_int_equal(setup->territories[ICE].bonus, BONUS_SHIELD);
    assert_int_equal(setup->territories[SANDSTORM].map.slots, 5);
    assert_int_equal(setup->territories[SANDSTORM].max_garrisons, 1);
    assert_true(setup->territories[SANDSTORM].y == 25 && !setup->territories[ICE].placed);
    assert_int_equal(setup->schedule.closes_minute[PHASE_PURCHASES], 71 * 60);
    assert_true(setup->rules.shield_cost == 7 && setup->rules.army_cost == 35);
    assert_string_equal(setup->replays.legacy_encoding, "CP949");
    assert_int_equal(setup->replays.clock_slack_s, 1200);
    assert_true(setup->folders.rescan_ms == 3000 && !setup->folders.inotify);

    const struct position *position = &file->position;
    assert_true(position->turn == 4 && position->phase == PHASE_BATTLES);
    assert_int_equal(position->time, 1793646000);
    assert_true(position->credits[TERRAN] == 12 && position->credits[ZERG] == 0);
    assert_true(position->owner[CHAR] == ZERG && position->owner[SANDSTORM] == TERRAN);
    assert_true(position->armies[SANDSTORM][TERRAN] == 2 && position->armies[KORHAL][TERRAN] == 0);
    assert_int_equal(position->garrisons[ICE][ZERG], 1);
}

static void every_rule_can_leave_its_default(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(CampaignFile) file = accepted(
        "shield_cost: 7",
        "army_cost: 41, garrison_cost: 42, spaceport_cost: 43, xelnaga_cost: 44, xelnaga_step: 45, "
        "xelnaga_reset: turn, shield_scope: any, unplayed: block, dead_land: conqueror, "
        "last_turn: 46, arena: false, short_handed: allow, computers: allow, "
        "capital_garrisons: half, newcomer_credits: 47, arena_until: battles",
        NULL);
    const struct rules *rules = &file->setup->rules;
    assert_int_equal(rules->army_cost, 41);
    assert_int_equal(rules->garrison_cost, 42);
    assert_int_equal(rules->spaceport_cost, 43);
    assert_int_equal(rules->xelnaga_cost, 44);
    assert_int_equal(rules->xelnaga_step, 45);
    assert_int_equal(rules->xelnaga_reset, XELNAGA_RESET_TURN);
    assert_int_equal(rules->shield_scope, SHIELD_ANY);
    assert_int_equal(rules->unplayed, UNPLAYED_BLOCK);
    assert_int_equal(rules->dead_land, DEAD_LAND_CONQUEROR);
    assert_int_equal(rules->last_turn, 46);
    assert_false(rules->arena);
    assert_int_equal(rules->short_handed, TOLERANCE_ALLOW);
    assert_int_equal(rules->computers, TOLERANCE_ALLOW);
    assert_int_equal(rules->capital_garrisons, CAPITAL_GARRISONS_HALF);
    assert_int_equal(rules->newcomer_credits, 47);
    assert_int_equal(rules->arena_until, ARENA_UNTIL_BATTLES);
}

static void every_wait_can_leave_its_default(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(CampaignFile) replays =
        accepted("clock_slack: 20m", "min_length: 3m, confirm: both_sides", NULL);
    assert_int_equal(replays->setup->replays.min_length_s, 180);
    assert_int_equal(replays->setup->replays.confirm, CONFIRM_BOTH_SIDES);
    g_autoptr(CampaignFile) folders = accepted("rescan: 3s", "patience: 7s", NULL);
    assert_int_equal(folders->setup->folders.patience_ms, 7000);
    g_autoptr(CampaignFile) schedule = accepted("moves: tue 23:00", "wait_for_import: false", NULL);
    assert_false(schedule->setup->schedule.wait_for_import);
    g_autoptr(CampaignFile) joint =
        accepted("moves: tue 23:00, purchases: wed 23:00",
                 "orders: mon 1:00, close_early: true, remind: 24h", NULL);
    assert_int_equal(joint->setup->schedule.closes_minute[PHASE_MOVES], 60);
    assert_int_equal(joint->setup->schedule.closes_minute[PHASE_PURCHASES], 60);
    assert_true(joint->setup->schedule.close_early);
    assert_int_equal(joint->setup->schedule.remind_s, 24 * 3600);
}

static void every_key_of_the_bridge_is_read(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(CampaignFile) file = accepted(
        "folders:",
        "forum: {url: 'https://example.org/viewtopic.php?t=42', every: 20m, cookies: jar.txt}\n"
        "discord: {channel: '1234567890', token_file: secret, gm: 111, players: {Raynor: '222'},\n"
        "          every: 7s, api: 'https://example.org/api'}\n"
        "notify: tell\nnotify_all: true\nfolders:",
        NULL);
    const struct setup *setup = file->setup;
    assert_string_equal(setup->forum.url, "https://example.org/viewtopic.php?t=42");
    assert_int_equal(setup->forum.every_ms, 20 * 60 * 1000);
    assert_string_equal(setup->forum.cookies, "jar.txt");
    assert_string_equal(setup->discord.channel, "1234567890");
    assert_string_equal(setup->discord.token_file, "secret");
    assert_string_equal(setup->discord.gm, "111");
    assert_int_equal(setup->discord.every_ms, 7000);
    assert_string_equal(setup->discord.api, "https://example.org/api");
    assert_true(setup->notify_all);
}

static void the_example_has_a_battle_and_no_warning(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(CampaignFile) file = parse(campaign_file_example(), NULL, &error);
    assert_ok(file != NULL, error);
    assert_int_equal(file->warnings->len, 0);
    assert_int_equal(file->position.time, NOW);
    assert_true(file->setup->territory_count >= 15);
    const int32_t *armies = file->position.armies[setup_territory(file->setup, "gemini")];
    assert_true(armies[0] == 1 && armies[1] == 0 && armies[2] == 1);
}

static void a_start_has_defaults(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(CampaignFile) file = accepted(
        "control: {terran: [sandstorm], zerg: [ice]}\n  armies: {terran: [sandstorm, sandstorm], "
        "zerg: [sandstorm]}",
        "armies: {terran: sandstorm}", NULL);
    assert_int_equal(file->position.armies[CHAR][ZERG], 0);
    assert_contains((const char *)file->warnings->pdata[0], "zerg is not listed under armies");
    assert_int_equal(file->position.owner[SANDSTORM], TERRAN);
    assert_int_equal(file->position.owner[ICE], ZERG);
    g_autoptr(CampaignFile) contested = accepted("terran: [sandstorm], ", "", NULL);
    assert_int_equal(contested->position.owner[SANDSTORM], NONE);
}

static void an_official_file_has_its_true_slots(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(CampaignFile) file = accepted("(5)Sandstorm", "(2)Zerg Soccer", NULL);
    assert_int_equal(file->setup->territories[SANDSTORM].map.slots, 5);
    assert_int_equal(file->warnings->len, 0);
}

static void other_ways_of_writing_it_change_nothing(void **fixture G_GNUC_UNUSED)
{
    static const char *const edits[][2] = {
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"\n", "  \n\n"},
        {" ", "\u00a0"},
        {": ", "\u202f: "},
        {"name: Guerre", "\ufeff# Titre\n---\nName: Guerre"},
        {"name: Guerre", "```yaml\nname: Guerre"},
        {"été", "e\u0301te\u0301"},
        {"sandstorm", "SandStorm"},
        {"commander: Raynor", "commander: “Raynor”"},
        {"language: en", "language: English"},
        {"Europe/Paris", "europe/paris"},
        {"race: zerg, ", ""},
        {"[Duke]", "Duke"},
        {"[sandstorm, sandstorm]", "'sandstorm, sandstorm'"},
        {"(5)Sandstorm", "(5) Sandstorm.SCX"},
        {"(5)Sandstorm", "Sandstorm"},
        {"(5)Sandstorm", "Sandstorm (5)"},
        {"bonus: shield", "bonus: Bouclier"},
        {"max_garrisons: 1", "Max Garrisons: '1', borders: [ice, korhal]"},
        {"wed 23:00", "mercredi 23h00"},
        {"2026-11-02 20:00", "2 novembre 2026 à 20h"},
        {"inotify: false}", "inotify: non}\nweb:\n---\n"},
        {"7}\nreplays: {legacy_encoding: CP949, clock_slack: 20m}",
         "7, clock_slack: 20 min}\nreplays: {legacy_encoding: CP949}"},
    };
    g_autoptr(CampaignFile) clean = war();
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autoptr(CampaignFile) file = accepted(edits[i][0], edits[i][1], NULL);
        g_autoptr(GPtrArray) changes = setup_changes(clean->setup, file->setup);
        if (changes->len > 0)
            fail_msg("%s", message_words(changes->pdata[0]));
        assert_true(memcmp(&file->position, &clean->position, sizeof file->position) == 0);
    }
}

static const struct {
    const char *from, *to;
    int line;
    const char *advice;
} FAULTS[] = {
    {"name: Guerre d'été\n", "", 1, "\"name\" is missing"},
    {"name: G", "Ma campagne\nname: G", 2, "starts with #"},
    {"language: en", "langage: en", 2, "Did you mean \"language\"?"},
    {"language: en", "language: klingon", 2, "Write en or fr."},
    {"language: en", "NAME: Twice", 2, "written twice"},
    {"language: en", "language: f\033r", 2, "control character"},
    {"language: en", "gm: Zo\xe9", 2, "not UTF-8"},
    {"language: en", "gm: [GG]Raynor", 2, "Put \"quotes\""},
    {"language: en", "gm: [GG]", 2, "single value"},
    {"language: en", "gm: \"a\\0b\"", 2, "Take it out"},
    {"language: en", "gm: &loop [*loop]", 2, "holds itself"},
    {"language: en", "web: {url: example.org}", 2, "https://"},
    {"language: en", "notify: tell 'all", 2, "unclosed quote"},
    {"Europe/Paris", "Europe/Pariss", 3, "no time zone"},
    {"Europe/Paris", "UTC+1", 3, "no time zone"},
    {"  - {id: zerg, race: zerg, commander: Kerrigan}\n", "", 4, "at least two"},
    {"  turn: 4", "\tturn: 4", 14, "tab"},
    {"id: zerg", "id: Terran", 6, "Two factions"},
    {"race: zerg", "race: zreg", 6, "Did you mean \"zerg\"?"},
    {"commander: Kerrigan", "commander: DUKE", 6, "already plays for terran"},
    {", commander: Kerrigan", "", 6, "\"commander\" is missing"},
    {"[Raynor2]", "[kerrigan]", 7, "plays for zerg"},
    {"[Raynor2]", "[Jim], Kerrigan: [Jim]", 7, "already another name of Raynor"},
    {", capital_of: zerg", "", 8, "zerg has no capital"},
    {"capital_of: zerg", "capital_of: terran", 10, "already has a capital"},
    {"capital_of: zerg", "capital_of: zergs", 10, "Did you mean \"zerg\"?"},
    {"(8)Char Magma", "(3)Triad", 10, "S34"},
    {"(8)Char Magma", "Qqqq", 10, "(4)Qqqq"},
    {"(8)Char Magma", "Lost Tempel", 10, "Did you mean (4)Lost Temple?"},
    {"(8)Char Magma", "(9)Hive", 10, "from 2 to 8"},
    {"borders: [ice]", "borders: [icy]", 10, "Did you mean \"ice\"?"},
    {"borders: [ice]", "borders: [ice, char]", 10, "border itself"},
    {", borders: [ice]", "", 10, "char is unreachable"},
    {"id: ice", "id: char", 11, "already used on line 10"},
    {"id: ice", "id: arena", 11, "kept for the arena"},
    {"id: ice", "id: ice floe", 11, "cannot be an id"},
    {"(3)Ice Mountain", "(5)SANDSTORM", 12, "already the map of ice"},
    {"max_garrisons: 1", "max_garrisons: 3", 12, "from 0 to 2"},
    {"[40, 25]", "[40,5, 25]", 12, "two numbers"},
    {"[40, 25]", "[nan, 25]", 12, "two numbers"},
    {"phase: battles", "phase: over", 15, "moves"},
    {"2026-11-02", "02/11/2026", 16, "either way round"},
    {"terran: 12", "terran: -1", 17, "whole number"},
    {"terran: 12", "terran: 1.200", 17, "whole number"},
    {"terran: 12", "terran: 12, Terran: 3", 17, "written twice"},
    {"{terran: 12}", "{terran:12}", 17, "terran"},
    {"[sandstorm], zerg: [ice]", "[char]", 18, "already belongs to zerg"},
    {"[sandstorm, sandstorm]", "[sandstorm, sandstorm, sandstorm, sandstorm]", 19, "R8"},
    {"[sandstorm, sandstorm]", "[]", 19, "zerg stands alone on sandstorm"},
    {"sandstorm], zerg: [sandstorm]",
     "sandstorm, sandstorm], zerg: 'sandstorm,sandstorm,sandstorm'", 19, "needs 6 seats"},
    {"sandstorm], zerg: [sandstorm]", "korhal, korhal, korhal], zerg: [korhal, korhal, korhal]", 19,
     "needs 7 seats"},
    {"garrisons: {zerg: [ice]", "garrisons: {zerg: [ice, ice]", 20, "R7"},
    {"garrisons: {zerg: [ice]", "garrisons: {zerg: [sandstorm]", 20, "R6"},
    {"tue 23:00", "23:00", 21, "tue 23:00"},
    {"shield_cost: 7", "arena_maps: [(4)Quad]", 22, "3 or 6 slots"},
    {"shield_cost: 7", "last_turn: 3", 14, "from 0 to 3"},
    {"shield_cost: 7", "clock_slack: 1m", 23, "under both"},
    {"CP949", "UTF-16", 23, "CP1252"},
    {"20m", "20", 23, "its unit"},
    {"share: pub", "share: ./", 24, "would hold the ledger"},
    {"share: pub", "share: ~/war", 24, "in full"},
    {"rescan: 3s", "rescan: 0", 24, "10ms"},
    {"folders:", "---\nfolders:", 24, "second YAML document"},
};

static void a_fault_gives_its_line_and_the_next_step(void **fixture G_GNUC_UNUSED)
{
    for (size_t i = 0; i < G_N_ELEMENTS(FAULTS); i++) {
        g_autofree char *text = edited(FAULTS[i].from, FAULTS[i].to);
        g_autofree char *place = g_strdup_printf("war.yaml:%d: ", FAULTS[i].line);
        assert_refused(text, NULL, place, FAULTS[i].advice);
    }
    assert_refused("# nothing yet\n", NULL, "war.yaml:1: ", "The example is one to start from");
    assert_refused("nam: x\nlanguage: de\n", NULL, "war.yaml:1: ", "\nwar.yaml:2: ");
}

static void doubtful_things_are_warned_of(void **fixture G_GNUC_UNUSED)
{
    static const char *const edits[][3] = {
        {"(8)Char Magma", "(5)Hive", "war.yaml:10: The capital char"},
        {"capital_of: zerg", "capital_of: zerg, max_garrisons: 4", "capital_garrisons: half"},
        {"(5)Sandstorm", "(5)Sandstrom", "but (5)Sandstorm is"},
        {"(5)Sandstorm", "(6)Sandstorm", "but (5)Sandstorm is"},
        {"{Raynor: ", "{Rainor: ", "neither a commander"},
        {"language: en", "notify: cat >> log", "without a shell"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autoptr(CampaignFile) file = accepted(edits[i][0], edits[i][1], NULL);
        assert_int_equal(file->warnings->len, 1);
        assert_contains((const char *)file->warnings->pdata[0], edits[i][2]);
    }
}

static void a_file_names_its_language_and_parsing_sets_none(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(CampaignFile) file = accepted("language: en", "language: Français", NULL);
    assert_int_equal(file->setup->language, LANGUAGE_FRENCH);
    g_autoptr(GBytes) faulty = g_bytes_new_static("language: fr", strlen("language: fr"));
    assert_int_equal(campaign_file_language(faulty, LANGUAGE_ENGLISH), LANGUAGE_FRENCH);
    assert_null(parse("language: fr", NULL, NULL));
    assert_int_equal(i18n_language(), LANGUAGE_ENGLISH);
}

static void notify_is_a_list_or_a_line(void **fixture G_GNUC_UNUSED)
{
    static const char *const forms[] = {"notify: [tell, \"a,  b\", '']", "notify: tell 'a,  b' ''"};
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autoptr(CampaignFile) file = accepted("language: en", forms[i], NULL);
        assert_int_equal(file->setup->notify_count, 3);
        assert_string_equal(file->setup->notify[1], "a,  b");
    }
}

static void size_depth_and_aliases_are_bounded(void **fixture G_GNUC_UNUSED)
{
    g_autofree char *huge = g_strnfill(CAMPAIGN_FILE_BYTES_MAX + 1, '#');
    assert_refused(huge, NULL, "war.yaml", "over 1 MiB");
    g_autofree char *deep = g_strnfill(CAMPAIGN_FILE_BYTES_MAX, '[');
    assert_refused(deep, NULL, "war.yaml:1: ", "nested too deeply");
    g_autoptr(GString) bomb = g_string_new("a0: &a0 [x, x, x, x, x, x]\n");
    for (int i = 0; i < 20; i++)
        g_string_append_printf(bomb, "a%d: &a%d [*a%d, *a%d, *a%d]\n", i + 1, i + 1, i, i, i);
    assert_refused(bomb->str, NULL, "war.yaml:", "repeats too much");
}

static void assert_says(const struct message *message, const char *expected)
{
    g_autofree char *words = message_words(message);
    assert_string_equal(words, expected);
}

static void an_edit_keeps_indices_and_says_what_changes(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(CampaignFile) first = war();
    g_autoptr(CampaignFile) second =
        accepted("[ice]}\n  - {id: ice, map: (3)Ice Mountain, bonus: shield,",
                 "[moon]}\n  - {id: moon, map: (2)Moon,", first->setup);
    assert_true(second->setup->territories[ICE].retired);
    assert_int_equal(setup_territory(second->setup, "sandstorm"), SANDSTORM);
    g_autoptr(CampaignFile) third = accepted("\n", "\n", second->setup);
    assert_true(!third->setup->territories[ICE].retired && third->setup->territories[4].retired);

    static const char *const edits[][3] = {
        {"cost: 7", "cost: 8", "rules.shield_cost changes from 7 to 8 when the next turn opens."},
        {"moves: tue 23:00, ", "", "schedule.moves changes from tue 23:00 to \"\" at once."},
        {"20m", "1h", "replays.clock_slack changes from 20m to 1h at once."},
        {"[Duke]", "[Duke, Zoé]", "deputies (Dominion) changes from Duke to Duke, Zoé at once."},
        {"[Raynor2]", "[]", "Raynor2 stops being another name of Raynor at once."},
        {"bonus: shield", "bonus: Xel’Naga",
         "bonus (Ice Mountain) changes from shield to xelnaga at once."},
        {"borders: [ice]", "borders: [ice, korhal]",
         "The border between Ground Zero and Char Magma opens at once."},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autoptr(CampaignFile) file = accepted(edits[i][0], edits[i][1], first->setup);
        g_autoptr(GPtrArray) changes = setup_changes(first->setup, file->setup);
        assert_int_equal(changes->len, 1);
        assert_says(changes->pdata[0], edits[i][2]);
    }
    g_autoptr(GPtrArray) changes = setup_changes(first->setup, second->setup);
    assert_says(changes->pdata[0], "Ice Mountain leaves the board at once.");
    assert_says(changes->pdata[1], "Moon, on (2)Moon, joins the board at once.");
}

static void factions_and_capitals_are_for_life(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(CampaignFile) first = war();
    g_autofree char *renamed = edited("{id: zerg,", "{id: swarm,");
    assert_refused(renamed, first->setup, "war.yaml:4: ", "Keep terran and zerg, in that order.");
    g_autofree char *homeless =
        edited("factions:\n", "factions:\n  - {id: protoss, commander: T}\n");
    assert_refused(homeless, first->setup, "war.yaml:9: ", "protoss has no capital");
    g_autofree char *moved = edited("id: char", "id: hive");
    assert_refused(moved, first->setup, "war.yaml:10: ", "Keep \"capital_of: zerg\" on char.");
}

static void a_newcomer_comes_last_wherever_it_is_listed(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(CampaignFile) first = war();
    g_autofree char *listed = edited("factions:\n", "factions:\n  - {id: protoss, commander: T}\n");
    g_autoptr(GString) text = g_string_new(listed);
    g_string_replace(
        text, "territories:\n",
        "territories:\n  - {id: aiur, map: (6)Aiur, capital_of: protoss, borders: [ice]}\n", 1);
    g_autoptr(GError) error = NULL;
    g_autoptr(CampaignFile) second = parse(text->str, first->setup, &error);
    assert_ok(second != NULL, error);
    assert_int_equal(setup_faction(second->setup, "terran"), 0);
    assert_int_equal(setup_faction(second->setup, "protoss"), 2);
    g_autoptr(CampaignFile) third = parse(text->str, second->setup, &error);
    assert_ok(third != NULL, error);
    g_autoptr(GPtrArray) changes = setup_changes(second->setup, third->setup);
    assert_int_equal(changes->len, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_section_is_read),
        cmocka_unit_test(every_rule_can_leave_its_default),
        cmocka_unit_test(every_wait_can_leave_its_default),
        cmocka_unit_test(every_key_of_the_bridge_is_read),
        cmocka_unit_test(the_example_has_a_battle_and_no_warning),
        cmocka_unit_test(a_start_has_defaults),
        cmocka_unit_test(an_official_file_has_its_true_slots),
        cmocka_unit_test(other_ways_of_writing_it_change_nothing),
        cmocka_unit_test(a_fault_gives_its_line_and_the_next_step),
        cmocka_unit_test(doubtful_things_are_warned_of),
        cmocka_unit_test(a_file_names_its_language_and_parsing_sets_none),
        cmocka_unit_test(notify_is_a_list_or_a_line),
        cmocka_unit_test(size_depth_and_aliases_are_bounded),
        cmocka_unit_test(an_edit_keeps_indices_and_says_what_changes),
        cmocka_unit_test(factions_and_capitals_are_for_life),
        cmocka_unit_test(a_newcomer_comes_last_wherever_it_is_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
