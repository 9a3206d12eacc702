#include "actions/table.h"

#include "base/text.h"
#include "message/refusal.h"
#include "message/sentences/actions.h"

#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

// clang-format off
#define OPTIONAL (PARAMETER_NAMED | PARAMETER_OPTIONAL)
#define ENCODING {"encoding", &TYPE_ENCODING, OPTIONAL}
#define FORMAT {"format", &TYPE_MARKUP, OPTIONAL}
#define TURN {"turn", &TYPE_TURN, OPTIONAL}
#define SAVED_AT \
    {"saved-at", &TYPE_TEXT, OPTIONAL, \
     N_("When the pages were saved; by default each file's date, or now for an upload"), "TIME"}
#define TICK(name, label) {name, &TYPE_SWITCH, OPTIONAL, label}
#define IF_DUE TICK("if-due", N_("Only once the deadline has passed; silent until then"))
#define FORCE TICK("force", N_("Wait for no held replay, dispute or shared folder"))
#define EVEN_IF_RULES_DIFFER \
    TICK("force", N_("Go on even if today's rules decide the past otherwise"))
#define EVEN_WITHOUT_SHARE \
    TICK("force", N_("Close deadlines even if the shared folder is out of reach"))
#define WHICH_BATTLE \
    {"battle", &TYPE_OPEN_BATTLE, OPTIONAL, N_("The battle, if the replay does not show which")}

const struct action ACTIONS[] = {
    {"init", N_("Make the ledger and the shared folder from campaign.yaml"),
     ROLE_HOST, ACTION_WRITES | ACTION_STANDS_ALONE,
     {TICK("example", N_("Write the example campaign.yaml first")), ENCODING},
     .run = run_init, .example = "--example", .group = N_("Setting up")},
    {"check", N_("Look for mistakes in campaign.yaml"),
     ROLE_GM, ACTION_STANDS_ALONE, {ENCODING},
     .run = run_check, .example = ""},
    {"reconfigure", N_("Apply the edits made to campaign.yaml"),
     ROLE_GM, ACTION_WRITES | ACTION_TAKES_REASON | ACTION_PREVIEWED, {ENCODING},
     .run = run_reconfigure, .example = "--dry-run"},
    {"link", N_("Make a sign-in link to the console, and revoke the one before"),
     ROLE_GM, ACTION_WRITES,
     {{"faction", &TYPE_LINK_HOLDER}, TICK("revoke", N_("Revoke the link, and make no other"))},
     .run = run_link, .example = "gm"},
    {"invite", N_("Make a link with which a faction's guests can only hand in replays"),
     ROLE_FACTION, ACTION_WRITES,
     {{"faction", &TYPE_FACTION}, TICK("revoke", N_("Revoke the link, and make no other"))},
     .run = run_invite, .example = "terran"},

    {"status", N_("Show the turn, the standings and the open battles"),
     ROLE_PUBLIC, ACTION_QUERY,
     .run = run_status, .example = "--json", .group = N_("Looking")},
    {"review", N_("Show what waits for the GM, and what to type next"),
     ROLE_GM, ACTION_QUERY,
     .run = run_review, .example = ""},
    {"replays", N_("List every file handed in, with its outcome"),
     ROLE_GM,
     .run = run_replays, .example = ""},
    {"show", N_("Show the seats, timeline, checks and chat of a replay or a battle"),
     ROLE_GM, ACTION_QUERY, {{"id", &TYPE_REPLAY_OR_BATTLE}},
     .run = run_show, .example = "r7"},
    {"statement", N_("List a faction's gains and expenses, with their causes"),
     ROLE_PUBLIC, ACTION_QUERY,
     {{"faction", &TYPE_FACTION}, TICK("csv", N_("Print a file for a spreadsheet"))},
     .run = run_statement, .example = "terran"},
    {"log", N_("Show who did what, when and why"),
     ROLE_GM, ACTION_QUERY, {TURN, TICK("all", N_("Also show what was undone"))},
     .run = run_log, .example = "--turn 4"},
    {"inspect", N_("Read replays, with no campaign"),
     ROLE_HOST, ACTION_STANDS_ALONE, {{"file", &TYPE_FILE, PARAMETER_REPEATS}, ENCODING},
     .run = run_inspect, .example = "LastReplay.rep"},
    {"posts", N_("Read forum pages and threads, with no campaign"),
     ROLE_HOST, ACTION_STANDS_ALONE,
     {{"file", &TYPE_FILE, PARAMETER_REPEATS},
      {"timezone", &TYPE_TEXT, OPTIONAL,
       N_("The zone of dates that state none; by default this machine's"), "ZONE"},
      SAVED_AT, ENCODING},
     .run = run_posts, .example = "page-1.html page-2.html"},

    {"order", N_("Give one order"),
     ROLE_FACTION, 0,
     {{"faction", &TYPE_FACTION}, {"text", &TYPE_ORDER},
      {"price", &TYPE_CREDITS, OPTIONAL, N_("Refuse a purchase unless it costs this many credits")}},
     step_order, .example = "terran 'move korhal -> sandstorm'", .group = N_("Playing")},
    {"import", N_("Run the orders of saved forum pages, or of a pasted thread"),
     ROLE_GM, ACTION_PREVIEWED | ACTION_CLOSES_PHASE,
     {{"file", &TYPE_THREAD, PARAMETER_REPEATS}, SAVED_AT,
      {"thread", &TYPE_THREAD_NAME, OPTIONAL}, ENCODING,
      {"from", &TYPE_POST, OPTIONAL, N_("Mark earlier posts as read, without running their orders")},
      {"until", &TYPE_POST, OPTIONAL, N_("Leave later posts for another import")},
      TICK("dismiss", N_("Stop showing the posts that were left for you, or a gap in the pages")),
      EVEN_WITHOUT_SHARE},
     step_import, .example = "page-3.html page-4.html --dry-run", .button = N_("Apply")},
    {"allow", N_("Run a post that was left for you to decide"),
     ROLE_GM, ACTION_PREVIEWED | ACTION_CLOSES_PHASE,
     {{"post", &TYPE_TEXT, 0, N_("The post, by its number"), "POST"}, EVEN_WITHOUT_SHARE},
     step_allow, .example = "212"},
    {"submit", N_("Hand replays in, and leave the files where they are"),
     ROLE_GUEST, ACTION_WRITES, {{"file", &TYPE_FILE, PARAMETER_REPEATS}},
     .run = run_submit, .example = "LastReplay.rep"},
    {"advance", N_("Close the current phase"),
     ROLE_GM, ACTION_CLOSES_PHASE | ACTION_TAKES_REASON | ACTION_PREVIEWED,
     {TURN, {"phase", &TYPE_PHASE, OPTIONAL}, IF_DUE, FORCE},
     step_advance, .example = "--if-due", .button = N_("Close it")},
    {"end-turn", N_("Close the remaining phases, pay income and open the next turn"),
     ROLE_GM, ACTION_CLOSES_PHASE | ACTION_TAKES_REASON | ACTION_PREVIEWED, {TURN, IF_DUE, FORCE},
     step_end_turn, .example = "--turn 4"},
    {"extend", N_("Move the current phase's deadline"),
     ROLE_GM, ACTION_TAKES_REASON | ACTION_PREVIEWED, {{"duration", &TYPE_DELAY}},
     step_extend, .example = "2d", .button = N_("Move the deadline")},
    {"pause", N_("Stop the deadlines"),
     ROLE_GM, ACTION_TAKES_REASON,
     .step = step_pause, .example = "--reason 'Summer break'"},
    {"resume", N_("Let the deadlines run again"),
     ROLE_GM, ACTION_TAKES_REASON,
     .step = step_resume, .example = ""},

    {"accept", N_("Count a held or rejected replay"),
     ROLE_GM, ACTION_NEEDS_REASON,
     {{"replay", &TYPE_REPLAY}, WHICH_BATTLE,
      {"winner", &TYPE_SIDE, OPTIONAL, N_("The faction that won")}},
     step_accept, .example = "r7 --winner zerg --reason 'Raynor conceded on the forum'",
     .button = N_("Accept"), .group = N_("Ruling")},
    {"reject", N_("Turn held replays down"),
     ROLE_GM, ACTION_NEEDS_REASON,
     {{"replay", &TYPE_REPLAY, PARAMETER_REPEATS, N_("The files, by their numbers: r7 r8")}},
     step_reject, .example = "r7 r8 --reason 'Practice games'", .button = N_("Reject")},
    {"alias", N_("Add another name for a player"),
     ROLE_GM, ACTION_TAKES_REASON,
     {{"name", &TYPE_PLAYER}, {"other", &TYPE_NAME, .placeholder = "OTHER"}},
     step_command, .example = "Raynor Raynor2", .button = N_("Add the alias")},
    {"pin-map", N_("Take a replay's map as an edition of the battle's map"),
     ROLE_GM, ACTION_TAKES_REASON, {{"replay", &TYPE_REPLAY}, WHICH_BATTLE},
     step_pin_map, .example = "r7", .button = N_("Pin this map")},
    {"unalias", N_("Take back an alias"),
     ROLE_GM, ACTION_TAKES_REASON, {{"other", &TYPE_NAME, .placeholder = "OTHER"}},
     step_command, .example = "Raynor2"},
    {"unpin-map", N_("Take back the pin of a replay's map"),
     ROLE_GM, ACTION_TAKES_REASON, {{"replay", &TYPE_REPLAY}},
     step_unpin_map, .example = "r7"},
    {"forfeit", N_("Settle a battle without a game"),
     ROLE_GM, ACTION_NEEDS_REASON,
     {{"battle", &TYPE_OPEN_BATTLE},
      {"loser", &TYPE_SIDE, PARAMETER_NAMED, N_("The faction that gives the battle up")}},
     step_command, .example = "T4-sandstorm --loser zerg --reason 'Away for three weeks'",
     .button = N_("Declare a forfeit")},
    {"uphold", N_("Close a dispute and keep the result"),
     ROLE_GM, ACTION_NEEDS_REASON, {{"battle", &TYPE_WON_BATTLE}},
     step_command, .example = "T4-sandstorm --reason 'The replay is clear'",
     .button = N_("Keep the result")},
    {"adjust", N_("Give or take credits"),
     ROLE_GM, ACTION_NEEDS_REASON,
     {{"faction", &TYPE_FACTION}, {"credits", &TYPE_CREDITS, PARAMETER_NAMED}},
     step_command, .example = "terran --credits -5 --reason 'Late orders'"},
    {"place", N_("Put a unit on the board"),
     ROLE_GM, ACTION_NEEDS_REASON,
     {{"faction", &TYPE_FACTION}, {"unit", &TYPE_UNIT}, {"territory", &TYPE_TERRITORY}},
     step_command, .example = "terran army korhal --reason 'Left out at the start'"},
    {"remove", N_("Take a unit off the board"),
     ROLE_GM, ACTION_NEEDS_REASON,
     {{"faction", &TYPE_FACTION}, {"unit", &TYPE_UNIT}, {"territory", &TYPE_TERRITORY}},
     step_command, .example = "zerg garrison ice --reason 'Counted twice'"},
    {"give", N_("Hand a territory to a faction, or to nobody"),
     ROLE_GM, ACTION_NEEDS_REASON,
     {{"territory", &TYPE_TERRITORY},
      {"faction", &TYPE_FACTION, PARAMETER_OPTIONAL | PARAMETER_EITHER},
      {"neutral", &TYPE_SWITCH, OPTIONAL | PARAMETER_EITHER, N_("Give it to nobody")}},
     step_command, .example = "ice zerg --reason 'Agreed on the forum'"},
    {"commander", N_("Replace a faction's commander"),
     ROLE_GM, ACTION_NEEDS_REASON, {{"faction", &TYPE_FACTION}, {"name", &TYPE_NAME}},
     step_command, .example = "terran Duke --reason 'Raynor has moved abroad'"},
    {"retire", N_("Take a faction out of the war, at once"),
     ROLE_GM, ACTION_NEEDS_REASON | ACTION_PREVIEWED | ACTION_CLOSES_PHASE,
     {{"faction", &TYPE_FACTION}, TICK("force", N_("Wait for no held replay or shared folder"))},
     step_retire, .example = "zerg --reason 'No news for a month' --dry-run"},

    {"amend", N_("Change a result, and run what followed again"),
     ROLE_GM, ACTION_NEEDS_REASON | ACTION_PREVIEWED,
     {{"battle", &TYPE_WON_BATTLE},
      {"winner", &TYPE_SIDE, PARAMETER_NAMED, N_("The faction that won")}, EVEN_IF_RULES_DIFFER},
     step_amend, .example = "T4-sandstorm --winner zerg --reason 'Names mixed up' --dry-run",
     .button = N_("Amend"), .group = N_("Correcting the past")},
    {"void", N_("Take a result back, so that the battle is played again"),
     ROLE_GM, ACTION_NEEDS_REASON | ACTION_PREVIEWED,
     {{"battle", &TYPE_WON_BATTLE}, EVEN_IF_RULES_DIFFER},
     step_amend, .example = "T4-sandstorm --reason 'Both sides ask for a rematch'",
     .button = N_("Void the result")},
    {"strike", N_("Take an order or a ruling back, and run what followed again"),
     ROLE_GM, ACTION_NEEDS_REASON | ACTION_PREVIEWED, {{"entry", &TYPE_ENTRY}, EVEN_IF_RULES_DIFFER},
     step_strike, .example = "42 --reason 'Posted after the deadline' --dry-run",
     .button = N_("Strike")},
    {"rewind", N_("Go back to the opening of a turn, deleting nothing"),
     ROLE_GM, ACTION_NEEDS_REASON | ACTION_PREVIEWED,
     {{"to-turn", &TYPE_TURN, OPTIONAL | PARAMETER_EITHER, N_("Go back to the opening of this turn")},
      {"undo", &TYPE_SWITCH, OPTIONAL | PARAMETER_EITHER, N_("Take the last rewind back")}},
     step_rewind, .example = "--to-turn 4 --reason 'Wrong topic imported'"},

    {"report", N_("Print the report of a turn, or of all since the last one"),
     ROLE_PUBLIC, 0, {TURN, FORMAT},
     .run = run_report, .example = "--turn 4 --format bbcode", .group = N_("For the forum")},
    {"rules", N_("Print the rules in force, with this campaign's prices"),
     ROLE_PUBLIC, ACTION_QUERY, {FORMAT},
     .run = run_rules, .example = "--format bbcode"},
    {"board", N_("Draw the board in a .png or .svg file"),
     ROLE_HOST, ACTION_WRITES, {{"file", &TYPE_FILE}, TURN},
     .run = run_board, .example = "board.png"},
    {"publish", N_("Write the pages of the shared folder again"),
     ROLE_GM, ACTION_WRITES,
     .run = run_publish, .example = ""},

    {"verify", N_("Audit the whole ledger, and look up the hash that a report gave"),
     ROLE_GM, ACTION_STANDS_ALONE,
     {{"hash", &TYPE_TEXT, PARAMETER_OPTIONAL, N_("The hash that a report gave"), "HASH"}},
     .run = run_verify, .example = "", .group = N_("Upkeep")},
    {"rebuild", N_("Work the ledger's tables out again from its journal"),
     ROLE_GM, ACTION_WRITES | ACTION_STANDS_ALONE,
     .run = run_rebuild, .example = ""},
    {"backup", N_("Write a copy that can serve as ledger.db"),
     ROLE_HOST, ACTION_WRITES, {{"file", &TYPE_FILE}},
     .run = run_backup, .example = "copy.db"},
    {NULL},
};
// clang-format on

const struct action *action_find(const char *name, GError **error)
{
    const char *names[G_N_ELEMENTS(ACTIONS)] = {NULL};
    for (size_t i = 0; ACTIONS[i].name != NULL; i++) {
        if (g_str_equal(ACTIONS[i].name, name))
            return &ACTIONS[i];
        names[i] = ACTIONS[i].name;
    }
    const char *nearest = error != NULL ? text_nearest(name, names) : NULL;
    if (nearest != NULL)
        FAIL(error, STATUS_USAGE, MSG_MISSPELT_ACTION, name, nearest);
    else
        FAIL(error, STATUS_USAGE, MSG_NO_SUCH_ACTION, name);
    return NULL;
}

bool action_has(const struct action *action, enum action_trait trait)
{
    return ((action->traits | (action->step != NULL ? ACTION_WRITES : 0U)) & trait) != 0;
}

bool action_allows(const struct action *action, enum role role)
{
    switch (action->role) {
    case ROLE_PUBLIC:
        return true;
    case ROLE_GUEST:
        return role != ROLE_PUBLIC;
    case ROLE_FACTION:
        return role != ROLE_PUBLIC && role != ROLE_GUEST;
    case ROLE_GM:
        return role == ROLE_GM || role == ROLE_HOST;
    case ROLE_HOST:
    case ROLES:
        break;
    }
    return role == ROLE_HOST;
}

const char *action_button(const struct action *action)
{
    return action->button != NULL ? _(action->button) : _("Confirm");
}

const struct parameter *action_next_parameter(const struct action *action,
                                              const struct parameter *previous)
{
    static const struct parameter NEEDED = {"reason", &TYPE_REASON, PARAMETER_NAMED};
    static const struct parameter TAKEN = {"reason", &TYPE_REASON, OPTIONAL};
    if (previous == &NEEDED || previous == &TAKEN)
        return NULL;
    const struct parameter *next = previous != NULL ? previous + 1 : action->parameters;
    if (next < action->parameters + PARAMETERS_MAX && next->name != NULL)
        return next;
    if (action_has(action, ACTION_NEEDS_REASON))
        return &NEEDED;
    return action_has(action, ACTION_TAKES_REASON) ? &TAKEN : NULL;
}

const struct parameter *action_parameter(const struct action *action, const char *name)
{
    FOR_EACH_PARAMETER (parameter, action) {
        if (g_str_equal(parameter->name, name))
            return parameter;
    }
    return NULL;
}
