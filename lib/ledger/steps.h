/* The use cases that change the ledger. Each is named by a row of lib/actions/table.c, which lists
 * its arguments, and runs in one transaction of the write path. */
#pragma once

#include "ledger/arguments.h"
#include "ledger/work.h"

/* Returning false rolls everything back. A reason has been given, if the row needs one. */
typedef bool action_step(struct work *work, const struct argument *arguments, GError **error);

/* orders.c, import.c, left_posts.c, advance.c and deadlines.c */
action_step step_order, step_import, step_allow;
action_step step_advance, step_end_turn, step_extend, step_pause, step_resume;
/* rulings.c. The first asks the rules for the game's command that has the action's name. */
action_step step_command, step_retire;
/* replay_rulings.c, mend.c and rewind.c */
action_step step_accept, step_reject, step_pin_map, step_unpin_map;
action_step step_amend, step_strike, step_rewind;
