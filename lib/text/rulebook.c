/* No line here begins with "!": the post goes on the forum, and comes back with the next import. */
#include "text/rulebook.h"

#include "base/text.h"
#include "base/when.h"
#include "game/arena_maps.h"
#include "game/board.h"
#include "game/calendar.h"
#include "game/roster.h"
#include "text/story.h"

#define ITEM(...) document_item(document, __VA_ARGS__)

static void describe_factions(struct document *document, const struct state *state)
{
    document_heading(document, _("Factions"));
    document_table(document, "lllll", _("Faction"), _("Race"), _("Commander"), _("Deputies"),
                   _("Capital"));
    for (int32_t i = 0; i < state->setup->faction_count; i++) {
        const struct faction *faction = &state->setup->factions[i];
        if (state->factions[i].left)
            continue;
        g_autofree char *deputies =
            story_names(faction->deputies, faction->deputy_count, text_list_and);
        document_text(document, faction->name);
        document_text(document, story_race(faction->race));
        document_text(document, state_commander(state, i));
        document_text(document, deputies);
        document_text(document, setup_territory_name(state->setup, faction->capital));
    }
}

static void describe_turn(struct document *document, const struct setup *setup)
{
    static const char *const CLOSES[] = {
        [PHASE_MOVES] = N_("Moves close on %s at %02d:%02d (%s)."),
        [PHASE_PURCHASES] = N_("Purchases close on %s at %02d:%02d (%s)."),
        [PHASE_BATTLES] = N_("Battles close on %s at %02d:%02d (%s)."),
    };
    document_heading(document, _("A turn"));
    ITEM(_("Each turn has moves, then purchases, then battles. Income is paid when it "
           "ends (R1)."));
    for (size_t phase = 0; phase < G_N_ELEMENTS(CLOSES); phase++) {
        const int second = setup->schedule.closes_minute[phase] * MINUTE_S;
        const bool is_joint = setup->schedule.joint && phase != PHASE_BATTLES;
        if (setup->schedule.closes_minute[phase] != NONE && !(is_joint && phase == PHASE_MOVES))
            ITEM(is_joint ? _("Moves and purchases close on %s at %02d:%02d (%s).")
                          : _(CLOSES[phase]),
                 when_weekday(second / DAY_S + 1), second % DAY_S / HOUR_S,
                 second % HOUR_S / MINUTE_S, setup->timezone);
    }
    if (calendar_has_schedule(setup))
        ITEM(_("An order counts from when you post it, or last edit it. A move or a purchase that "
               "is written after its deadline is refused."));
    if (setup->schedule.close_early)
        ITEM(_("A phase closes early once nobody has anything left to do in it."));
    document_heading(document, _("Moves"));
    ITEM(_("Each army may move once a turn, across one border. Moves happen in the order "
           "of the posts (R3)."));
    ITEM(_("Land is yours once you enter it with no enemy there, and until an enemy does "
           "the same (R15, S6)."));
    ITEM(_("Where enemies meet, a battle opens and every army there is pinned until it "
           "is settled (R4, C9)."));
    ITEM(_("Your units may fill half the slots of a map, rounded up, and nobody enters "
           "once every seat is taken (R8, S7)."));
}

static void describe_bonus(struct document *document, const struct setup *setup, enum bonus bonus)
{
    g_autoptr(GPtrArray) sources = g_ptr_array_new();
    for (int32_t i = 0; i < setup->territory_count; i++)
        if (setup->territories[i].bonus == bonus && !setup->territories[i].retired)
            g_ptr_array_add(sources, (gpointer)setup_territory_name(setup, i));
    g_autofree char *list = text_list_or(sources);
    if (sources->len > 0)
        ITEM(_("%s: for whoever controls %s, with no enemy there (S11)."), story_bonus(bonus),
             list);
    else
        ITEM(_("%s: no territory of this board gives it."), story_bonus(bonus));
}

static void describe_prices(struct document *document, const struct rules *rules)
{
    document_table(document, "lr", _("Purchase"), _("Credits"));
    for (enum command_kind kind = 0; kind < COMMAND_KINDS; kind++) {
        if (!command_has(kind, TRAIT_PURCHASE))
            continue;
        const int first = command_price(rules, kind, 0);
        const int second = command_price(rules, kind, 1);
        document_cell(document, TONE_PLAIN, "%s (%s)", _(COMMAND_TYPES[kind].label),
                      COMMAND_TYPES[kind].citation);
        if (first == second)
            document_number(document, first);
        else
            document_cell(document, TONE_PLAIN, "%d, %d, %d...", first, second,
                          command_price(rules, kind, 2));
    }
}

static void describe_purchases(struct document *document, const struct state *state)
{
    const struct rules *rules = &state->rules;
    document_heading(document, _("Purchases"));
    describe_prices(document, rules);
    ITEM(_("You may post purchases with your moves: they wait, and run in the order of "
           "the posts when purchases open (S2). Nobody buys on credit (S3)."));
    ITEM(_("A new army appears on your capital and can move from the next turn (R5)."));
    ITEM(_("A garrison never moves. It goes on land that you control, up to that land's "
           "limit, and you cannot buy more garrisons than you have territories (R6, "
           "R7)."));
    ITEM(_("The spaceport sends an army to any territory that is neither a capital nor a "
           "bonus territory (R9). The Xel'Naga moves an army across one more border "
           "(R11). Neither moves a new or pinned army (S14)."));
    if (rules->xelnaga_step != 0)
        ITEM(rules->xelnaga_reset == XELNAGA_RESET_TURN
                 ? _("Your Xel'Naga price rises with each use, and starts afresh each "
                     "turn (S13).")
                 : _("Your Xel'Naga price rises with each use, and never comes down "
                     "(S13)."));
    ITEM(rules->shield_scope == SHIELD_ANY
             ? _("Once a turn, the shield sends back the last enemy army that entered "
                 "any land you held when the turn opened (R10, S12).")
             : _("Once a turn, the shield sends back the last enemy army that entered "
                 "your capital or your garrisoned land (R10, S12)."));
    for (enum command_kind kind = 0; kind < COMMAND_KINDS; kind++) {
        if (COMMAND_TYPES[kind].bonus != BONUS_NONE)
            describe_bonus(document, state->setup, COMMAND_TYPES[kind].bonus);
    }
}

static void describe_battles(struct document *document, const struct state *state)
{
    const struct replay_policy *policy = &state->setup->replays;
    g_autofree char *shortest = when_span(policy->min_length_s);
    document_heading(document, _("Battles"));
    ITEM(_("A battle is one game on the territory's map, with a seat for each unit. The "
           "commander or a deputy takes one, playing the faction's race; guests of any "
           "race take the others (R12, S17)."));
    if (state->rules.short_handed == TOLERANCE_ALLOW)
        ITEM(_("A side may leave seats empty, as long as its commander or a deputy plays (S41)."));
    if (state->rules.computers == TOLERANCE_ALLOW)
        ITEM(_("Between two sides, computers may take the guests' seats, in Top vs Bottom. A side "
               "is out once its humans are (S42)."));
    ITEM(_("A capital has a free garrison in every battle fought there (R14)."));
    ITEM(_("A game counts only once its replay is handed in (R13). The loser should type gg and "
           "leave first."));
    if (policy->confirm == CONFIRM_BOTH_SIDES)
        ITEM(_("The loser must also concede the battle, or upload the replay through "
               "their own link (S19)."));
    ITEM(_("The GM rules on a game with no clear winner, one that a disconnection "
           "decided, or one shorter than %s (S19, S20)."),
         shortest);
    ITEM(_("The losers lose every unit that fought. The winner loses none, and takes the "
           "land (S15)."));
    ITEM(state->rules.unplayed == UNPLAYED_BLOCK
             ? _("The turn does not end until every battle is settled (S18).")
             : _("An unplayed battle carries over to the next turn, its units still "
                 "pinned (S18)."));
}

static void describe_income(struct document *document, const struct state *state)
{
    const struct rules *rules = &state->rules;
    document_heading(document, _("Income and victory"));
    ITEM(_("Each territory that you control pays as many credits as its map has slots. "
           "Contested land pays nobody (R15)."));
    ITEM(_("With no army left, you may rebuild one in place of all that turn's income "
           "(R16)."));
    ITEM(rules->dead_land == DEAD_LAND_CONQUEROR
             ? _("Lose your capital and you are out when the turn ends. Your land goes "
                 "to its captor (R14, S26).")
             : _("Lose your capital and you are out when the turn ends. Your other land "
                 "turns neutral (R14, S26)."));
    ITEM(_(
        "If you resign, you leave the war when the turn ends, and your land turns neutral (S35)."));
    ITEM(_("The last capital standing wins the campaign (S29)."));
    if (rules->last_turn != NONE)
        ITEM(_("Failing that, the campaign ends with turn %d: the highest income wins, "
               "then the most credits (S29)."),
             (int)rules->last_turn);
}

static void describe_arena(struct document *document, const struct state *state)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (int32_t i = 0; i < state->setup->faction_count; i++)
        if (!state->factions[i].left)
            g_ptr_array_add(names, (gpointer)state->setup->factions[i].name);
    g_autofree char *rotation = text_list_and(names);
    g_autoptr(GPtrArray) examples = arena_map_examples(state->setup, 0);
    g_autofree char *maps = text_list_or(examples);
    document_heading(document, _("Arena"));
    ITEM(_("An arena opens with each income. The factions take turns to choose its map, in this "
           "order: %s (R17)."),
         rotation);
    ITEM(_("The map is an official one with 3 or 6 slots that is not on the board, such "
           "as %s (R17)."),
         maps);
    ITEM(_("The poorest faction then sets a stake, and the others follow or pass. Each "
           "has one seat and no ally, and the winner takes all the stakes (R18)."));
    ITEM(state->rules.arena_until == ARENA_UNTIL_MOVES
             ? _("If no replay has counted when the next moves close, the stakes go back (S30).")
             : _("The stakes are placed during the next moves. If no replay has counted when that "
                 "turn ends, they go back (S30)."));
}

static void describe_orders(struct document *document, const struct rules *rules)
{
    document_heading(document, _("Giving orders"));
    document_paragraph(document,
                       _("Write each order on a line of its own, with \"!\" in front, in English "
                         "or French. Call a territory as the board does. An illegal order is "
                         "refused and costs nothing (S3). Do not edit a post: write another."));
    document_table(document, "ll", _("Effect"), _("Order"));
    for (enum command_kind kind = 0; kind < COMMAND_KINDS; kind++) {
        if (!command_has(kind, TRAIT_ORDER) || (command_has(kind, TRAIT_ARENA) && !rules->arena))
            continue;
        g_autofree char *usage = command_usage(kind);
        document_text(document, _(COMMAND_TYPES[kind].effect));
        document_cell(document, TONE_COMMAND, "!%s", usage);
    }
}

static void describe_board(struct document *document, const struct state *state)
{
    const struct setup *setup = state->setup;
    document_heading(document, _("The board"));
    document_table(document, "lllrl", _("Territory"), _("Map"), _("Bonus"), _("Garrisons"),
                   _("Borders"));
    for (int32_t i = 0; i < setup->territory_count; i++) {
        const struct territory *land = &setup->territories[i];
        if (land->retired)
            continue;
        document_text(document, setup_territory_name(setup, i));
        document_text(document, land->map.name);
        document_text(document, story_bonus(land->bonus));
        document_number(document,
                        territory_garrison_limit(&state->rules, land,
                                                 board_capital_of(state, i) != NONE ||
                                                     board_newcomer_at(state, i) != NONE));
        document_text(document, "");
        for (int32_t j = 0; j < land->border_count; j++)
            document_words(document, TONE_PLAIN, j + 1 < land->border_count ? "%s," : "%s",
                           setup_territory_name(setup, land->borders[j]));
    }
}

void rulebook_describe(struct document *document, const struct state *state)
{
    document_title(document, _("%s: the rules"), state->setup->name);
    describe_factions(document, state);
    describe_turn(document, state->setup);
    describe_purchases(document, state);
    describe_battles(document, state);
    describe_income(document, state);
    if (state->rules.arena)
        describe_arena(document, state);
    describe_orders(document, &state->rules);
    describe_board(document, state);
}
