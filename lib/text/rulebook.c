/* No line here begins with "!": the post goes on the forum, and comes back with the next import. */
#include "text/rulebook.h"

#include "base/text.h"
#include "base/when.h"
#include "game/arena_maps.h"
#include "game/roster.h"
#include "text/story.h"

#define CELL(cells, ...) g_ptr_array_add(cells, g_strdup_printf(__VA_ARGS__))

static void item(struct document *document, const char *text)
{
    document_item(document, "%s", text);
}

static GPtrArray *table_new(const char *const *headings)
{
    GPtrArray *cells = g_ptr_array_new_with_free_func(g_free);
    for (; *headings != NULL; headings++)
        CELL(cells, "%s", *headings);
    return cells;
}

static void write_factions(struct document *document, const struct state *state)
{
    g_autoptr(GPtrArray) cells = table_new((const char *const[]){
        _("Faction"), _("Race"), _("Commander"), _("Deputies"), _("Capital"), NULL});
    for (int32_t i = 0; i < state->setup->faction_count; i++) {
        const struct faction *faction = &state->setup->factions[i];
        g_autoptr(GPtrArray) deputies = g_ptr_array_new();
        for (int32_t deputy = 0; deputy < faction->deputy_count; deputy++)
            g_ptr_array_add(deputies, (gpointer)faction->deputies[deputy]);
        CELL(cells, "%s", faction->name);
        CELL(cells, "%s", story_race(faction->race));
        CELL(cells, "%s", state_commander(state, i));
        g_ptr_array_add(cells, text_list_and(deputies));
        CELL(cells, "%s", state->setup->territories[faction->capital].id);
    }
    document_heading(document, "%s", _("Factions"));
    document_table(document, "lllll", NULL);
    document->table->headed = true;
    for (guint c = 0; c < cells->len; c++)
        document_text(document, cells->pdata[c]);
}

static void write_turn(struct document *document, const struct setup *setup)
{
    static const char *const CLOSES[] = {
        [PHASE_MOVES] = N_("Moves close on %s at %02d:%02d (%s)."),
        [PHASE_PURCHASES] = N_("Purchases close on %s at %02d:%02d (%s)."),
        [PHASE_BATTLES] = N_("Battles close on %s at %02d:%02d (%s)."),
    };
    document_heading(document, "%s", _("A turn"));
    item(document, _("Each turn has moves, then purchases, then battles. Income is paid when it "
                     "ends (R1)."));
    for (int phase = PHASE_MOVES; phase < PHASE_OVER; phase++) {
        const int second = setup->schedule.closes_minute[phase] * MINUTE_S;
        if (setup->schedule.closes_minute[phase] != NONE)
            document_item(document, _(CLOSES[phase]), when_weekday(second / DAY_S + 1),
                          second % DAY_S / HOUR_S, second % HOUR_S / MINUTE_S, setup->timezone);
    }
    document_heading(document, "%s", _("Moves"));
    item(document, _("Each army may move once a turn, across one border. Moves happen in the order "
                     "of the posts (R3)."));
    item(document, _("Land is yours once you enter it with no enemy there, and until an enemy does "
                     "the same (R15, S6)."));
    item(document, _("Where enemies meet, a battle opens and every army there is pinned until it "
                     "is settled (R4, C9)."));
    item(document, _("Your units may fill half the slots of a map, rounded up, and nobody enters "
                     "once every seat is taken (R8, S7)."));
}

static void write_bonus(struct document *document, const struct setup *setup, enum bonus bonus)
{
    g_autoptr(GPtrArray) sources = g_ptr_array_new();
    for (int32_t i = 0; i < setup->territory_count; i++)
        if (setup->territories[i].bonus == bonus && !setup->territories[i].retired)
            g_ptr_array_add(sources, (gpointer)setup->territories[i].id);
    g_autofree char *list = text_list_or(sources);
    if (sources->len > 0)
        document_item(document, _("%s: for whoever controls %s, with no enemy there (S11)."),
                      story_bonus(bonus), list);
    else
        document_item(document, _("%s: no territory of this board gives it."), story_bonus(bonus));
}

static void write_prices(struct document *document, const struct rules *rules)
{
    const struct {
        enum cause cause;
        int32_t price;
    } wares[] = {{CAUSE_ARMY, rules->army_cost},
                 {CAUSE_GARRISON, rules->garrison_cost},
                 {CAUSE_SPACEPORT, rules->spaceport_cost},
                 {CAUSE_SHIELD, rules->shield_cost}};
    g_autoptr(GPtrArray) cells =
        table_new((const char *const[]){_("Purchase"), _("Credits"), NULL});
    for (size_t i = 0; i < G_N_ELEMENTS(wares); i++) {
        CELL(cells, "%s", story_cause(wares[i].cause));
        CELL(cells, "%d", (int)wares[i].price);
    }
    const int first = rules->xelnaga_cost;
    const int step = rules->xelnaga_step;
    CELL(cells, "%s", story_cause(CAUSE_XELNAGA));
    if (step == 0)
        CELL(cells, "%d", first);
    else
        CELL(cells, "%d, %d, %d...", first, first + step, first + 2 * step);
    document_table(document, "lr", NULL);
    document->table->headed = true;
    for (guint c = 0; c < cells->len; c++)
        document_text(document, cells->pdata[c]);
}

static void write_purchases(struct document *document, const struct state *state)
{
    const struct rules *rules = &state->rules;
    document_heading(document, "%s", _("Purchases"));
    write_prices(document, rules);
    item(document, _("You may post purchases with your moves: they wait, and run in the order of "
                     "the posts when purchases open (S2). Nobody buys on credit (S3)."));
    item(document, _("A new army appears on your capital and can move from the next turn (R5)."));
    item(document, _("A garrison never moves. It goes on land that you control, up to that land's "
                     "limit, and you cannot buy more garrisons than you have territories (R6, "
                     "R7)."));
    item(document, _("The spaceport sends an army to any territory that is neither a capital nor a "
                     "bonus territory (R9). The Xel'Naga moves an army across one more border "
                     "(R11). Neither moves a new or pinned army (S14)."));
    if (rules->xelnaga_step != 0)
        item(document, rules->xelnaga_reset == XELNAGA_RESET_TURN
                           ? _("Your Xel'Naga price rises with each use, and starts afresh each "
                               "turn (S13).")
                           : _("Your Xel'Naga price rises with each use, and never comes down "
                               "(S13)."));
    item(document, rules->shield_scope == SHIELD_ANY
                       ? _("Once a turn, the shield sends back the last enemy army that entered "
                           "any land you held when the turn opened (R10, S12).")
                       : _("Once a turn, the shield sends back the last enemy army that entered "
                           "your capital or your garrisoned land (R10, S12)."));
    for (int bonus = BONUS_SHIELD; bonus <= BONUS_SPACEPORT; bonus++)
        write_bonus(document, state->setup, bonus);
}

static void write_battles(struct document *document, const struct state *state)
{
    const struct replay_policy *policy = &state->setup->replays;
    g_autofree char *shortest = when_span(policy->min_length_s);
    document_heading(document, "%s", _("Battles"));
    item(document, _("A battle is one game on the territory's map, with a seat for each unit. The "
                     "commander or a deputy takes one, playing the faction's race; guests of any "
                     "race take the others (R12, S17)."));
    item(document, _("A capital has a free garrison in every battle fought there (R14)."));
    item(document, _("A game counts only when its replay is in the drop folder (R13). The loser "
                     "should type gg and leave first."));
    if (policy->confirm == CONFIRM_BOTH_SIDES)
        item(document, _("The loser must also concede the battle, or upload the replay through "
                         "their own link (S19)."));
    document_item(document,
                  _("The GM rules on a game with no clear winner, one that a disconnection "
                    "decided, or one shorter than %s (S19, S20)."),
                  shortest);
    item(document, _("The losers lose every unit that fought. The winner loses none, and takes the "
                     "land (S15)."));
    item(document, state->rules.unplayed == UNPLAYED_BLOCK
                       ? _("The turn does not end until every battle is settled (S18).")
                       : _("An unplayed battle carries over to the next turn, its units still "
                           "pinned (S18)."));
}

static void write_income(struct document *document, const struct state *state)
{
    const struct rules *rules = &state->rules;
    document_heading(document, "%s", _("Income and victory"));
    item(document, _("Each territory that you control pays as many credits as its map has slots. "
                     "Contested land pays nobody (R15)."));
    item(document, _("With no army left, you may rebuild one in place of all that turn's income "
                     "(R16)."));
    item(document, rules->dead_land == DEAD_LAND_CONQUEROR
                       ? _("Lose your capital and you are out when the turn ends. Your land goes "
                           "to its captor (R14, S26).")
                       : _("Lose your capital and you are out when the turn ends. Your other land "
                           "turns neutral (R14, S26)."));
    item(document, _("The last capital standing wins the campaign (S29)."));
    if (rules->last_turn != NONE)
        document_item(document,
                      _("Failing that, the campaign ends with turn %d: the highest income wins, "
                        "then the most credits (S29)."),
                      (int)rules->last_turn);
}

static void write_arena(struct document *document, const struct state *state)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (int32_t i = 0; i < state->setup->faction_count; i++)
        g_ptr_array_add(names, (gpointer)state->setup->factions[i].name);
    g_autofree char *rotation = text_list_and(names);
    g_autofree char *maps = arena_map_suggestions(state->setup, 0);
    document_heading(document, "%s", _("Arena"));
    document_item(document,
                  _("An arena opens with each income. From turn 0, %s take turns to choose its map "
                    "(R17)."),
                  rotation);
    document_item(document,
                  _("The map is an official one with 3 or 6 slots that is not on the board, such "
                    "as %s (R17)."),
                  maps);
    item(document, _("The poorest faction then sets a stake, and the others follow or pass. Each "
                     "has one seat and no ally, and the winner takes all the stakes (R18)."));
    item(document, _("If no replay has counted when the next moves close, the stakes go back "
                     "(S30)."));
}

static void write_orders(struct document *document, const struct rules *rules)
{
    static const struct {
        const char *order;
        const char *effect;
        bool of_arena;
    } ORDERS[] = {
        {N_("!move A -> B"), N_("Take an army across one border"), false},
        {N_("!army"), N_("Buy an army"), false},
        {N_("!garrison A"), N_("Buy a garrison"), false},
        {N_("!spaceport A -> B"), N_("Send an army by the spaceport"), false},
        {N_("!xelnaga A -> B"), N_("Take an army across one more border"), false},
        {N_("!shield A"), N_("Send back the last attacker"), false},
        {N_("!shield auto"), N_("Use the shield whenever it helps, turn after turn"), false},
        {N_("!shield off"), N_("End that standing order"), false},
        {N_("!rebuild"), N_("Take an army in place of income"), false},
        {N_("!ally NAME"), N_("Name a guest for your battles"), false},
        {N_("!arena MAP"), N_("Choose the arena's map"), true},
        {N_("!stake N"), N_("Set the arena's stake"), true},
        {N_("!follow"), N_("Match the stake"), true},
        {N_("!pass"), N_("Sit the arena out"), true},
        {N_("!concede BATTLE"), N_("Admit that you lost a game"), false},
        {N_("!contest BATTLE WHY"), N_("Ask the GM to look at a result of this turn"), false},
        {N_("!done"), N_("Say that you have finished this phase"), false},
    };
    g_autoptr(GPtrArray) cells = table_new((const char *const[]){_("Effect"), _("Order"), NULL});
    for (size_t i = 0; i < G_N_ELEMENTS(ORDERS); i++) {
        if (ORDERS[i].of_arena && !rules->arena)
            continue;
        CELL(cells, "%s", _(ORDERS[i].effect));
        CELL(cells, "%s", _(ORDERS[i].order));
    }
    document_heading(document, "%s", _("Giving orders"));
    document_paragraph(document, "%s",
                       _("Write each order on a line of its own, with \"!\" in front, in English "
                         "or French. Name a territory by its id or its map. An illegal order is "
                         "refused and costs nothing (S3). Do not edit a post: write another."));
    document_table(document, "ll", NULL);
    document->table->headed = true;
    for (guint c = 0; c < cells->len; c++)
        document_text(document, cells->pdata[c]);
}

static void write_board(struct document *document, const struct setup *setup)
{
    g_autoptr(GPtrArray) cells = table_new((const char *const[]){
        _("Territory"), _("Map"), _("Bonus"), _("Garrisons"), _("Borders"), NULL});
    for (int32_t i = 0; i < setup->territory_count; i++) {
        const struct territory *territory = &setup->territories[i];
        if (territory->retired)
            continue;
        GString *borders = g_string_new(NULL);
        for (int32_t j = 0; j < territory->border_count; j++)
            g_string_append_printf(borders, "%s%s", j > 0 ? ", " : "",
                                   setup->territories[territory->borders[j]].id);
        CELL(cells, "%s", territory->id);
        CELL(cells, "%s", territory->map.name);
        CELL(cells, "%s", story_bonus(territory->bonus));
        CELL(cells, "%d",
             (int)territory_garrison_limit(territory, setup_capital_of(setup, i) != NONE));
        g_ptr_array_add(cells, g_string_free(borders, FALSE));
    }
    document_heading(document, "%s", _("The board"));
    document_table(document, "lllrl", NULL);
    document->table->headed = true;
    for (guint c = 0; c < cells->len; c++)
        document_text(document, cells->pdata[c]);
}

char *rulebook_write(const struct state *state, enum markup markup)
{
    struct document *document = document_new();
    document_title(document, _("%s: the rules"), state->setup->name);
    write_factions(document, state);
    write_turn(document, state->setup);
    write_purchases(document, state);
    write_battles(document, state);
    write_income(document, state);
    if (state->rules.arena)
        write_arena(document, state);
    write_orders(document, &state->rules);
    write_board(document, state->setup);
    char *text = document_write(document, markup);
    document_destroy(document);
    return text;
}
