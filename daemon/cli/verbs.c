#include "verbs.h"

#include <limits.h>
#include <string.h>

#include "base/text.h"

#define WITH(name) (1U << FLAG_##name)
#define RULING(flags) .writes = true, .required = (WITH(REASON) | (flags))
#define MANY INT_MAX

const struct verb VERBS[] = {
    {"init", run_init, .optional = WITH(EXAMPLE) | WITH(ENCODING), .stands_alone = true,
     .writes = true, .group = N_("Setting up"),
     .summary = N_("Make the ledger and the shared folder from campaign.yaml"),
     .example = "--example"},
    {"check", run_check, .optional = WITH(ENCODING), .stands_alone = true,
     .summary = N_("Look for mistakes in campaign.yaml"), .example = ""},
    {"reconfigure", run_reconfigure, .optional = WITH(ENCODING) | WITH(REASON), .writes = true,
     .summary = N_("Take over the edits made to campaign.yaml"), .example = "--dry-run"},
    {"link", run_link, "gm|FACTION", 1, 1, .optional = WITH(REVOKE), .writes = true,
     .summary = N_("Make a sign-in link to the console, and revoke the one before"),
     .example = "gm"},

    {"status", run_status, .group = N_("Looking"),
     .summary = N_("Show the turn, the standings and the open battles"), .example = "--json"},
    {"review", run_review, .summary = N_("Show what waits for the GM, and what to type next"),
     .example = ""},
    {"replays", run_replays, .summary = N_("List every file handed in, with its outcome"),
     .example = ""},
    {"show", run_show, "REPLAY|BATTLE", 1, 1,
     .summary = N_("Show the seats, timeline, checks and chat of a replay or a battle"),
     .example = "r7"},
    {"statement", run_statement, "FACTION", 1, 1, .optional = WITH(CSV),
     .summary = N_("Lead each of a faction's credits back to its cause"), .example = "terran"},
    {"log", run_log, .optional = WITH(TURN) | WITH(ALL),
     .summary = N_("Show who did what, when and why"), .example = "--turn 4"},
    {"inspect", run_inspect, "FILE...", 1, MANY, .optional = WITH(ENCODING), .takes_files = true,
     .stands_alone = true, .summary = N_("Read replays, with no campaign"),
     .example = "LastReplay.rep"},

    {"order", run_order, "FACTION TEXT", 2, MANY, .writes = true, .group = N_("Playing"),
     .summary = N_("Give one order"), .example = "terran 'move korhal -> sandstorm'"},
    {"import", run_import, "[THREAD]", 0, 1,
     .optional = WITH(THREAD) | WITH(ENCODING) | WITH(FROM) | WITH(UNTIL) | WITH(DISMISS),
     .takes_files = true, .writes = true,
     .summary = N_("Run the orders of a pasted forum thread, from a file or standard input"),
     .example = "thread.txt --dry-run"},
    {"submit", run_submit, "FILE...", 1, MANY, .takes_files = true, .writes = true,
     .summary = N_("Hand replays in, and leave the files where they are"),
     .example = "LastReplay.rep"},
    {"advance", run_advance,
     .optional = WITH(TURN) | WITH(PHASE) | WITH(IF_DUE) | WITH(FORCE) | WITH(REASON),
     .writes = true, .summary = N_("Close the current phase"), .example = "--if-due"},
    {"end-turn", run_end_turn, .optional = WITH(TURN) | WITH(IF_DUE) | WITH(FORCE) | WITH(REASON),
     .writes = true, .summary = N_("Close the remaining phases, pay income and open the next turn"),
     .example = "--turn 4"},
    {"extend", run_extend, "DURATION|DATE", 1, MANY, .optional = WITH(REASON), .writes = true,
     .summary = N_("Move the current phase's deadline"), .example = "2d"},
    {"pause", run_pause, .optional = WITH(REASON), .writes = true,
     .summary = N_("Stop the deadlines"), .example = "--reason 'Summer break'"},
    {"resume", run_resume, .optional = WITH(REASON), .writes = true,
     .summary = N_("Let the deadlines run again"), .example = ""},

    {"accept", run_accept, "REPLAY", 1, 1, RULING(0), .optional = WITH(BATTLE) | WITH(WINNER),
     .group = N_("Ruling"), .summary = N_("Count a held or rejected replay"),
     .example = "r7 --winner zerg --reason 'Raynor conceded on the forum'"},
    {"reject", run_reject, "REPLAY", 1, 1, RULING(0), .summary = N_("Turn a held replay down"),
     .example = "r7 --reason 'A practice game'"},
    {"alias", run_alias, "NAME OTHER", 2, 2, .optional = WITH(REASON), .writes = true,
     .summary = N_("Teach it a player's other name"), .example = "Raynor Raynor2"},
    {"pin-map", run_pin_map, "REPLAY", 1, 1, .optional = WITH(BATTLE) | WITH(REASON),
     .writes = true, .summary = N_("Take a replay's map as an edition of the battle's map"),
     .example = "r7"},
    {"unalias", run_unalias, "OTHER", 1, 1, .optional = WITH(REASON), .writes = true,
     .summary = N_("Take back an alias"), .example = "Raynor2"},
    {"unpin-map", run_unpin_map, "REPLAY", 1, 1, .optional = WITH(REASON), .writes = true,
     .summary = N_("Take back the pin of a replay's map"), .example = "r7"},
    {"forfeit", run_forfeit, "BATTLE", 1, 1, RULING(WITH(LOSER)),
     .summary = N_("Settle a battle without a game"),
     .example = "T4-sandstorm --loser zerg --reason 'Away for three weeks'"},
    {"uphold", run_uphold, "BATTLE", 1, 1, RULING(0),
     .summary = N_("Close a dispute and keep the result"),
     .example = "T4-sandstorm --reason 'The replay is clear'"},
    {"adjust", run_adjust, "FACTION", 1, 1, RULING(WITH(CREDITS)),
     .summary = N_("Give or take credits"),
     .example = "terran --credits -5 --reason 'Late orders'"},
    {"place", run_place, "FACTION army|garrison TERRITORY", 3, 3, RULING(0),
     .summary = N_("Put a unit on the board"),
     .example = "terran army korhal --reason 'Left out at the start'"},
    {"remove", run_remove, "FACTION army|garrison TERRITORY", 3, 3, RULING(0),
     .summary = N_("Take a unit off the board"),
     .example = "zerg garrison ice --reason 'Counted twice'"},
    {"give", run_give, "TERRITORY [FACTION]", 1, 2, RULING(0), .optional = WITH(NEUTRAL),
     .summary = N_("Hand a territory to a faction, or to nobody"),
     .example = "ice zerg --reason 'Agreed on the forum'"},
    {"commander", run_commander, "FACTION NAME", 2, 2, RULING(0),
     .summary = N_("Replace a faction's commander"),
     .example = "terran Duke --reason 'Raynor has moved abroad'"},

    {"amend", run_amend, "BATTLE", 1, 1, RULING(WITH(WINNER)), .group = N_("Mending the past"),
     .summary = N_("Change a result, and run what followed again"),
     .example = "T4-sandstorm --winner zerg --reason 'Names mixed up' --dry-run"},
    {"void", run_void, "BATTLE", 1, 1, RULING(0),
     .summary = N_("Take a result back, so that the battle is played again"),
     .example = "T4-sandstorm --reason 'Both sides ask for a rematch'"},
    {"rewind", run_rewind, RULING(0), .optional = WITH(TO_TURN) | WITH(UNDO),
     .summary = N_("Go back to the opening of a turn, deleting nothing"),
     .example = "--to-turn 4 --reason 'Wrong thread imported'"},

    {"report", run_report, .optional = WITH(TURN) | WITH(FORMAT), .group = N_("For the forum"),
     .summary = N_("Print a turn's report"), .example = "--turn 4 --format bbcode"},
    {"rules", run_rules, .optional = WITH(FORMAT),
     .summary = N_("Print the rules in force, with this campaign's prices"),
     .example = "--format bbcode"},
    {"board", run_board, "FILE", 1, 1, .optional = WITH(TURN), .takes_files = true, .writes = true,
     .summary = N_("Draw the board in a .png or .svg file"), .example = "board.png"},
    {"publish", run_publish, .writes = true,
     .summary = N_("Write the pages of the shared folder again"), .example = ""},

    {"verify", run_verify, "[HASH]", 0, 1, .stands_alone = true, .group = N_("Upkeep"),
     .summary = N_("Audit the whole ledger, and look up the hash that a report gave"),
     .example = ""},
    {"rebuild", run_rebuild, .stands_alone = true, .writes = true,
     .summary = N_("Work the ledger's tables out again from its journal"), .example = ""},
    {"backup", run_backup, "FILE", 1, 1, .takes_files = true, .writes = true,
     .summary = N_("Write a copy that can serve as ledger.db"), .example = "copy.db"},
    {NULL},
};

const struct verb *verb_find(const char *name, GError **error)
{
    const char *names[G_N_ELEMENTS(VERBS)] = {NULL};
    for (size_t i = 0; VERBS[i].name != NULL; i++) {
        if (strcmp(VERBS[i].name, name) == 0)
            return &VERBS[i];
        names[i] = VERBS[i].name;
    }
    const char *nearest = text_nearest(name, names);
    if (nearest != NULL)
        error_set(error, STATUS_USAGE, _("There is no command \"%s\". Did you mean \"%s\"?"), name,
                  nearest);
    else
        error_set(error, STATUS_USAGE, _("There is no command \"%s\"."), name);
    return NULL;
}
