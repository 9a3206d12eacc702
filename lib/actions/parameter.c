#include "actions/parameter.h"

#include <string.h>

#include "base/text.h"
#include "base/times.h"
#include "game/roster.h"
#include "game/territory_names.h"
#include "game/words.h"
#include "ledger/copies.h"
#include "ledger/links.h"
#include "message/refusal.h"
#include "message/sentences/actions.h"
#include "store/history.h"
#include "text/writer.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

static bool parse_number(const struct lookup *at, struct argument *argument, GError **error)
{
    gint64 number = 0;
    if (!g_ascii_string_to_signed(argument->text, 10, at->type->least, at->type->most, &number,
                                  NULL))
        return FAIL(error, STATUS_USAGE, MSG_NOT_A_NUMBER, at->spelling, at->type->least,
                    at->type->most, argument->text);
    argument->number = (int32_t)number;
    return true;
}

static bool parse_word(const struct lookup *at, struct argument *argument, GError **error)
{
    g_autofree char *typed = text_fold(argument->text);
    const GPtrArray words = {(void **)at->type->words, g_strv_length((char **)at->type->words)};
    argument->number = code_value(at->type->words, typed);
    return argument->number != NONE || FAIL(error, STATUS_USAGE, MSG_NOT_A_CHOICE, at->spelling,
                                            as_one_of(&words), argument->text);
}

/* The French words are those of the orders. */
static bool parse_unit(const struct lookup *at, struct argument *argument, GError **error)
{
    static const char *const FRENCH[] = {[UNIT_ARMY] = "armee", [UNIT_GARRISON] = "garnison", NULL};
    g_autofree char *typed = text_fold(argument->text);
    argument->number = MAX(code_value(at->type->words, typed), code_value(FRENCH, typed));
    return argument->number != NONE || FAIL(error, STATUS_USAGE, MSG_NOT_A_UNIT, argument->text);
}

static bool parse_name(const struct lookup *at G_GNUC_UNUSED, struct argument *argument,
                       GError **error)
{
    g_autofree char *typed = argument->text;
    argument->text = g_strstrip(text_line(typed));
    return (argument->text[0] != '\0' && strlen(argument->text) < NAME_BYTES) ||
           REFUSE(error, MSG_NOT_A_NAME, NAME_BYTES - 1);
}

static bool resolve_delay(const struct lookup *at, struct argument *argument, GError **error)
{
    int64_t span_ms = 0;
    if (text_opens_with_date(argument->text) && !duration_parse(argument->text, &span_ms, NULL))
        return date_time_parse(argument->text, at->state->setup->timezone, &argument->time, error);
    const bool understood = duration_parse(argument->text, &span_ms, error);
    argument->span_s = span_ms / 1000;
    return understood;
}

static bool resolve_faction(const struct lookup *at, struct argument *argument, GError **error)
{
    return roster_find_faction(at->state, argument->text, &argument->number, error);
}

static bool resolve_link_holder(const struct lookup *at, struct argument *argument, GError **error)
{
    argument->number = LINK_GM;
    return text_same(argument->text, "gm") || resolve_faction(at, argument, error);
}

static bool resolve_territory(const struct lookup *at, struct argument *argument, GError **error)
{
    return territory_find(at->state->setup, argument->text, &argument->number, error);
}

static bool resolve_replay(const struct lookup *at, struct argument *argument, GError **error)
{
    argument->replay = g_realloc(argument->replay, sizeof *argument->replay);
    return find_replay_file(at->store, argument->text, argument->replay, error);
}

static bool resolve_battle(const struct lookup *at, struct argument *argument, GError **error)
{
    argument->battle = g_realloc(argument->battle, sizeof *argument->battle);
    if (!find_battle(at->store, at->state, argument->text, argument->battle, error))
        return false;
    g_free(argument->text);
    argument->text = g_strdup(argument->battle->id);
    return true;
}

static bool resolve_replay_or_battle(const struct lookup *at, struct argument *argument,
                                     GError **error)
{
    const bool of_replay = g_regex_match_simple("^r?[0-9]+$", argument->text, G_REGEX_CASELESS, 0);
    return (of_replay ? resolve_replay : resolve_battle)(at, argument, error);
}

static void add_choice(GPtrArray *choices, const char *value, const char *label)
{
    g_ptr_array_add(choices, g_strdup(value));
    g_ptr_array_add(choices, g_strdup(label));
}

static void list_factions(const struct lookup *at, GPtrArray *choices)
{
    for (int32_t i = 0; i < at->state->setup->faction_count; i++)
        add_choice(choices, at->state->setup->factions[i].id, at->state->setup->factions[i].name);
}

/* Every faction, until the battle is known. */
static void list_sides(const struct lookup *at, GPtrArray *choices)
{
    struct battle_record battle;
    const bool known = history_battle(at->store, argument(at->known, "battle")->text, &battle);
    for (int32_t i = 0; i < at->state->setup->faction_count; i++) {
        if (!known || battle.seats[i] > 0)
            add_choice(choices, at->state->setup->factions[i].id,
                       at->state->setup->factions[i].name);
    }
}

static void list_link_holders(const struct lookup *at, GPtrArray *choices)
{
    list_factions(at, choices);
    add_choice(choices, "gm", _("The GM"));
}

static void list_players(const struct lookup *at, GPtrArray *choices)
{
    for (int32_t i = 0; i < at->state->setup->faction_count; i++) {
        const struct faction *faction = &at->state->setup->factions[i];
        add_choice(choices, state_commander(at->state, i), faction->name);
        for (int32_t j = 0; j < faction->deputy_count; j++)
            add_choice(choices, faction->deputies[j], faction->name);
    }
}

static void list_territories(const struct lookup *at, GPtrArray *choices)
{
    for (int32_t i = 0; i < at->state->setup->territory_count; i++) {
        const struct territory *territory = &at->state->setup->territories[i];
        if (!territory->retired)
            add_choice(choices, territory->id, setup_territory_name(at->state->setup, i));
    }
}

static void list_units(const struct lookup *at G_GNUC_UNUSED, GPtrArray *choices)
{
    add_choice(choices, UNIT_KIND_CODES[UNIT_ARMY], _("Army"));
    add_choice(choices, UNIT_KIND_CODES[UNIT_GARRISON], _("Garrison"));
}

static void list_held(const struct lookup *at, GPtrArray *choices)
{
    g_autoptr(GArray) held = replay_files_held(at->store);
    for (guint i = 0; i < held->len; i++) {
        const struct replay_file *file = &g_array_index(held, struct replay_file, i);
        add_choice(choices, replay_label(file->id).text, file->name);
    }
}

static void list_open_battles(const struct lookup *at, GPtrArray *choices)
{
    for (int32_t i = 0; i < at->state->battle_count; i++)
        add_choice(choices, at->state->battles[i].id, at->state->battles[i].id);
}

static void list_won_battles(const struct lookup *at, GPtrArray *choices)
{
    g_autoptr(GArray) battles = history_battles(at->store, 0, at->state->turn);
    for (guint i = battles->len; i-- > 0;) {
        const struct battle_record *battle = &g_array_index(battles, struct battle_record, i);
        if (battle->status == BATTLE_WON)
            add_choice(choices, battle->id, battle->id);
    }
}

// clang-format off
const struct parameter_type
    TYPE_SWITCH = {.input = INPUT_SWITCH},
    TYPE_TEXT = {.input = INPUT_TEXT},
    TYPE_REASON = {INPUT_TEXT, "TEXT", .label = N_("Reason, which the players will read")},
    TYPE_ORDER = {INPUT_WORDS, "TEXT", .label = N_("Any order, as on the forum")},
    TYPE_THREAD = {INPUT_PASTED, "FILE",
                   .label = N_("Paste the posts. Those already read are skipped.")},
    TYPE_THREAD_NAME = {INPUT_TEXT, "NAME",
                        .label = N_("Which forum thread this is; \"main\" by default")},
    TYPE_ENCODING = {INPUT_TEXT, "NAME", N_("The code page of the text"),
                     .words = WORDS("CP1252", "CP949", "UTF-16")},
    TYPE_FILE = {INPUT_FILE, "FILE", .label = N_("Hand in a replay (.rep)")},
    TYPE_NAME = {INPUT_TEXT, "NAME", N_("Name in the game or on the forum"), .parse = parse_name},
    TYPE_PLAYER = {INPUT_TEXT, "NAME", N_("Player"), .parse = parse_name, .list = list_players},
    TYPE_FACTION = {INPUT_CHOICE, "FACTION", N_("Faction"),
                    .resolve = resolve_faction, .list = list_factions},
    TYPE_SIDE = {INPUT_CHOICE, "FACTION", .resolve = resolve_faction, .list = list_sides},
    TYPE_LINK_HOLDER = {INPUT_CHOICE, "gm|FACTION", N_("Whose link"),
                        .resolve = resolve_link_holder, .list = list_link_holders},
    TYPE_TERRITORY = {INPUT_CHOICE, "TERRITORY", N_("Territory"),
                      .resolve = resolve_territory, .list = list_territories},
    TYPE_UNIT = {INPUT_CHOICE, "army|garrison", N_("Unit"),
                 .words = UNIT_KIND_CODES, .parse = parse_unit, .list = list_units},
    TYPE_CREDITS = {INPUT_NUMBER, "N", N_("How many to give; a negative number takes them"),
                    -CREDITS_MAX, CREDITS_MAX, .parse = parse_number},
    TYPE_TURN = {INPUT_NUMBER, "N", N_("This turn, and no other"), 0, TURN_MAX,
                 .parse = parse_number},
    TYPE_ENTRY = {INPUT_NUMBER, "ENTRY", N_("The entry, by its number in the log"), 1, INT32_MAX, .parse = parse_number},
    TYPE_POST = {INPUT_NUMBER, "POST", NULL, 1, INT32_MAX, .parse = parse_number},
    TYPE_PHASE = {INPUT_CHOICE, "PHASE", N_("This phase, and no other"),
                  .words = WORDS([PHASE_MOVES] = "moves", [PHASE_PURCHASES] = "purchases",
                                 [PHASE_BATTLES] = "battles"),
                  .parse = parse_word},
    TYPE_MARKUP = {INPUT_CHOICE, "FORMAT", N_("The markup"),
                   .words = MARKUP_CODES, .parse = parse_word},
    TYPE_DELAY = {INPUT_WORDS, "DURATION|DATE",
                  N_("Move the deadline by (12h, 2d) or to (2026-11-03 23:00)"),
                  .resolve = resolve_delay},
    TYPE_REPLAY = {INPUT_TEXT, "REPLAY", N_("Any file, by its number"),
                   .resolve = resolve_replay, .list = list_held},
    TYPE_OPEN_BATTLE = {INPUT_CHOICE, "BATTLE", N_("Battle"),
                        .resolve = resolve_battle, .list = list_open_battles},
    TYPE_WON_BATTLE = {INPUT_CHOICE, "BATTLE", N_("Battle"),
                       .resolve = resolve_battle, .list = list_won_battles},
    TYPE_REPLAY_OR_BATTLE = {INPUT_TEXT, "REPLAY|BATTLE", N_("A replay or a battle"),
                             .resolve = resolve_replay_or_battle, .list = list_held};
// clang-format on

bool parameter_has(const struct parameter *parameter, enum parameter_trait trait)
{
    return (parameter->traits & trait) != 0;
}

const char *parameter_label(const struct parameter *parameter)
{
    return _(parameter->label != NULL ? parameter->label : parameter->type->label);
}

GPtrArray *parameter_choices(const struct parameter *parameter, struct store *store,
                             const struct state *state, const struct argument *known)
{
    const struct parameter_type *type = parameter->type;
    GPtrArray *choices = g_ptr_array_new_with_free_func(g_free);
    if (type->list != NULL)
        type->list(&(struct lookup){.store = store, .state = state, .known = known}, choices);
    for (const char *const *word = type->words; type->list == NULL && word != NULL && *word; word++)
        add_choice(choices, *word, *word);
    return choices;
}
