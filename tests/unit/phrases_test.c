/* Orders as people write them, on boards whose names are made of the grammar's own words. */
#include "base/error.h"
#include "base/text.h"
#include "config/campaign_file.h"
#include "message/refusal.h"
#include "message/sentences/orders.h"
#include "orders/order.h"
#include "support/testing.h"

enum {
    BOARDS = 300,
    ORDERS_EACH = 40,
    NAMES = 8
};

/* Territories t0, t1... in a line. NULL if the names clash. */
static struct state *board_of(const char *const *names, GError **error)
{
    g_autoptr(GString) yaml = g_string_new("name: War\nfactions: [{id: terran, commander: A}, "
                                           "{id: zerg, commander: B}]\nterritories:\n");
    for (int i = 0; names[i] != NULL; i++) {
        g_string_append_printf(yaml, "  - id: t%d\n    map: (6)Map %d\n    name: |-\n      %s\n", i,
                               i, names[i]);
        if (i < 2)
            g_string_append_printf(yaml, "    capital_of: %s\n", i == 0 ? "terran" : "zerg");
        if (i > 0)
            g_string_append_printf(yaml, "    borders: [t%d]\n", i - 1);
    }
    g_autoptr(GBytes) bytes = g_bytes_new(yaml->str, yaml->len);
    g_autoptr(CampaignFile) file = campaign_file_parse("war.yaml", bytes, NULL, 0, error);
    if (file == NULL)
        return NULL;
    struct state *state = state_new(file->setup);
    for (int32_t i = 0; names[i] != NULL; i++) {
        struct battle *battle = &state->battles[state->battle_count++];
        *battle = (struct battle){.territory = i};
        TEXT_PRINT(battle->id, "T1-t%d", (int)i);
    }
    return state;
}

#define BOARD(...) board_of((const char *const[]){__VA_ARGS__, NULL}, NULL)

/* Each case is a line, then the order with ids or, after a "?", a part of the refusal. */
static void assert_readings(struct state *board, const char *const cases[][2], size_t count)
{
    g_autoptr(State) state = board;
    assert_non_null(state);
    for (size_t i = 0; i < count; i++) {
        struct command command;
        g_autoptr(GError) error = NULL;
        const bool read = order_parse(state, 0, cases[i][0], &command, &error);
        g_autofree char *got =
            read ? order_write(state->setup, &command) : g_strdup(error->message);
        const char *expected = cases[i][1];
        if (expected[0] == '?' ? read || strstr(got, expected + 1) == NULL
                               : !g_str_equal(got, expected))
            fail_msg("%s\ngave %s\nexpected %s", cases[i][0], got, expected);
    }
}

static void everyday_phrases_are_understood(void **fixture G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"acheter une armée", "army"},
        {"J’achète une armée.", "army"},
        {"achat d'une armée", "army"},
        {"créer une armée sur Aiur", "army"},
        {"buy an army", "army"},
        {"acheter une garnison sur lotus", "garrison t1"},
        {"garnison à Lotus", "garrison t1"},
        {"placer une garnison aux Steppes", "garrison t3"},
        {"garnison sur la riviere", "garrison t4"},
        {"garnison sur Rivière", "garrison t4"},
        {"buy a garrison on the Lotus", "garrison t1"},
        {"utiliser le bouclier sur Aiur", "shield t0"},
        {"activer le bouclier auto", "shield auto"},
        {"déplacer aiur à lotus", "move t0 -> t1"},
        {"déplacer d'Aiur vers Lotus", "move t0 -> t1"},
        {"je déplace mon armée du Temple aux Steppes", "move t2 -> t3"},
        {"déplacer l'armée sur Aiur vers Lotus", "move t0 -> t1"},
        {"déplacer une armée sur Aiur depuis Lotus", "move t1 -> t0"},
        {"envoyer une armée des Steppes jusqu'au Temple", "move t3 -> t2"},
        {"attaquer Lotus depuis Aiur", "move t0 -> t1"},
        {"j'attaque le Temple à partir de la Rivière", "move t4 -> t2"},
        {"attaquer Lotus avec l'armée d'Aiur", "move t0 -> t1"},
        {"attaquer Aiur -> Lotus", "move t0 -> t1"},
        {"attack Lotus from Aiur", "move t0 -> t1"},
        {"move to Lotus from Aiur", "move t0 -> t1"},
        {"move my army from Aiur to (6)Map 1", "move t0 -> t1"},
        {"use the spaceport from Aiur to Lotus", "spaceport t0 -> t1"},
        {"utiliser Xel'Naga de Lotus à Aiur", "xelnaga t1 -> t0"},
        {"reconstituer une armée", "rebuild"},
        {"je passe", "pass"},
        {"suivre la mise", "follow"},
        {"je mise 5 crédits", "stake 5"},
        {"arène sur Triad", "arena Triad"},
        {"je concède la bataille du Temple", "concede T1-t2"},
        {"concede the battle T1-T3", "concede T1-t3"},
        {"contester la bataille de la Rivière : lag", "contest T1-t4 lag"},
    };
    assert_readings(BOARD("Aiur", "Lotus", "Le Temple", "Les Steppes", "La Rivière"), cases,
                    G_N_ELEMENTS(cases));
}

static void what_is_unclear_is_refused(void **fixture G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"attaquer Lotus", "?\"attack B from A\""},
        {"attaquer Aiur à Lotus", "?\"attack B from A\""},
        {"déplacer Lotus depuis Aiur", "?\"move A -> B\""},
        {"déplacer vers Lotus", "?\"move A -> B\""},
        {"déplacer une armée sur Aiur sur Lotus", "?no territory"},
        {"déplacer Aiur <- Lotus", "?\"move A -> B\""},
        {"déplacer Aiur à Lotus à Aiur", "?no territory"},
        {"déplacer de Aiur à Lotos", "?no territory \"Lotos\". Did you mean \"Lotus\"?"},
        {"garnison sur la Rivère", "?no territory \"la Rivère\". Did you mean \"La Rivière\"?"},
        {"contester la bataille de Lotos : lag", "?no territory \"Lotos\""},
        {"acheter 2 armées", "?one purchase on each line"},
        {"acheter une armée et une garnison", "?Nothing may follow"},
        {"acheter une armée sur Lotus", "?appears on the capital, Aiur"},
        {"utiliser une armée", "?not an order"},
        {"placer une armée sur Aiur", "?not an order"},
        {"passer la mise", "?Nothing may follow"},
    };
    assert_readings(BOARD("Aiur", "Lotus", "La Rivière"), cases, G_N_ELEMENTS(cases));
}

static void a_line_with_two_readings_gets_both(void **fixture G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"déplacer Pont à Mer à Pont",
         "?\"move Pont -> Mer à Pont\" or \"move Pont à Mer -> Pont\""},
        {"déplacer Pont à Mer -> Pont", "move t2 -> t0"},
        {"déplacer Pont à Mer", "?\"move A -> B\""},
        {"déplacer « Pont » à « Mer »", "move t0 -> t1"},
        {"garnison sur Mer", "?\"garrison \"Sur Mer\"\" or \"garrison Mer\""},
        {"garnison \"Sur Mer\"", "garrison t4"},
        {"garnison sur Sur Mer", "garrison t4"},
        {"garnison le Pont", "garrison t5"},
        {"garnison au Pont", "?\"garrison Pont\" or \"garrison Le Pont\""},
        {"contester Pont à Mer il a triché", "?the battle on Pont or the one on Pont à Mer"},
        {"contester Pont à Mer : il a triché", "contest T1-t2 il a triché"},
        {"contester Pont : à Mer il a triché", "contest T1-t0 à Mer il a triché"},
    };
    assert_readings(BOARD("Pont", "Mer", "Pont à Mer", "Mer à Pont", "Sur Mer", "Le Pont"), cases,
                    G_N_ELEMENTS(cases));
}

static void a_name_is_no_other_name_id_or_map(void **fixture G_GNUC_UNUSED)
{
    static const char *const CLASHES[] = {"RIVIERE", "T0", "map 0", "(6)Map 0"};
    for (size_t i = 0; i < G_N_ELEMENTS(CLASHES); i++) {
        g_autoptr(GError) error = NULL;
        assert_null(board_of((const char *const[]){"Rivière", CLASHES[i], NULL}, &error));
        assert_contains(error->message, "is also the id, name or map of t");
    }
    g_autoptr(State) own = BOARD("Map 0", "t1");
    assert_non_null(own);
}

#define PICK(random, array) (array)[g_rand_int_range(random, 0, G_N_ELEMENTS(array))]

static struct state *awkward_board(GRand *random)
{
    static const char *const NOUNS[] = {"Pont", "Mer", "Île"};
    static const char *const WORDS[] = {"à",    "de",   "sur",    "la", "le", "to",    "of",
                                        "from", "vers", "depuis", "au", "du", "armée", "auto",
                                        "Pont", "Mer",  "->",     "!",  "\"", "d'"};
    for (;;) {
        g_auto(GStrv) names = g_new0(char *, NAMES + 1);
        for (int i = 0; i < NAMES; i++) {
            const int32_t shape = g_rand_int_range(random, 0, 5);
            const char *first = shape < 2 ? PICK(random, NOUNS) : "";
            const char *word = shape != 4 ? PICK(random, WORDS) : "";
            const char *last = shape != 1 ? PICK(random, NOUNS) : "";
            names[i] = g_strstrip(g_strjoin(" ", first, word, last, NULL));
        }
        struct state *state = board_of((const char *const *)names, NULL);
        if (state != NULL)
            return state;
    }
}

static bool is_same_order(const struct command *one, const struct command *other)
{
    return one->kind == other->kind && one->from == other->from &&
           one->territory == other->territory;
}

static void assert_spelt_order_parses(const struct state *state, const struct command *meant)
{
    g_autofree char *spelt = order_spell(state->setup, meant);
    struct command read;
    g_autoptr(GError) error = NULL;
    if (!order_parse(state, 0, spelt, &read, &error) || !is_same_order(&read, meant))
        fail_msg("%s: %s", spelt, error != NULL ? error->message : "misread");
}

static void no_name_makes_an_order_mean_another(void **fixture G_GNUC_UNUSED)
{
    /* A is where the army stands, and B where the order takes effect. */
    static const struct {
        enum command_kind kind;
        const char *words;
    } PHRASES[] = {
        {COMMAND_MOVE, "déplacer A à B"},       {COMMAND_MOVE, "déplacer de A vers B"},
        {COMMAND_MOVE, "move A to B"},          {COMMAND_MOVE, "move to B from A"},
        {COMMAND_MOVE, "attaquer B depuis A"},  {COMMAND_MOVE, "attack B from A"},
        {COMMAND_MOVE, "attaquer de A vers B"}, {COMMAND_MOVE, "déplacer armée sur B depuis A"},
        {COMMAND_MOVE, "move A -> B"},          {COMMAND_SPACEPORT, "spatioport A sur B"},
        {COMMAND_GARRISON, "garnison B"},       {COMMAND_GARRISON, "acheter une garnison sur B"},
        {COMMAND_SHIELD, "bouclier à B"},
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(14);
    int understood = 0;
    int ambiguous = 0;
    for (int board = 0; board < BOARDS; board++) {
        g_autoptr(State) state = awkward_board(random);
        const struct territory *lands = state->setup->territories;
        for (int order = 0; order < ORDERS_EACH; order++) {
            const int32_t phrase = g_rand_int_range(random, 0, G_N_ELEMENTS(PHRASES));
            const int32_t from = g_rand_int_range(random, 0, NAMES);
            const int32_t to = g_rand_int_range(random, 0, NAMES);
            g_autoptr(GString) line = g_string_new(PHRASES[phrase].words);
            const bool is_route = g_string_replace(line, "A", lands[from].name, 1) > 0;
            g_string_replace(line, "B", lands[to].name, 1);
            const struct command meant =
                COMMAND(PHRASES[phrase].kind, .from = is_route ? from : NONE, .territory = to);
            struct command read;
            g_autoptr(GError) error = NULL;
            if (!order_parse(state, 0, line->str, &read, &error))
                ambiguous += error_message(error).sentence == &MSG_ORDER_AMBIGUOUS;
            else if (is_same_order(&read, &meant))
                understood++;
            else
                fail_msg("%s\nwas read as %s", line->str, order_spell(state->setup, &read));
            assert_spelt_order_parses(state, &meant);
        }
    }
    assert_true(understood > BOARDS * ORDERS_EACH * 3 / 4);
    assert_true(ambiguous > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everyday_phrases_are_understood),
        cmocka_unit_test(what_is_unclear_is_refused),
        cmocka_unit_test(a_line_with_two_readings_gets_both),
        cmocka_unit_test(a_name_is_no_other_name_id_or_map),
        cmocka_unit_test(no_name_makes_an_order_mean_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
