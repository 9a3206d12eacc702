/* Each command as a check, which only looks, and a run, which emits once the check has passed. */
#pragma once

#include "rules/draft.h"

typedef bool check_fn(const struct state *state, const struct command *command, GError **error);
typedef void run_fn(struct draft *draft, const struct command *command);

/* moves.c: the move of the turn, and the two bonuses that move an army. */
check_fn move_check_route; /* only what the board decides, wherever the armies are */
check_fn move_check_army;  /* that an army is free to go; `territory` may be NONE */
check_fn move_check;
run_fn move_run;

/* purchases.c. The check takes purchases to be open. */
check_fn purchase_check;
run_fn purchase_run;
check_fn purchase_check_order; /* in whichever phase it is given */
run_fn purchase_order;
bool purchase_check_means(const struct state *state, int32_t faction, enum command_kind kind,
                          GError **error);
void purchases_run_queue(struct draft *draft);

/* shield.c */
check_fn shield_check;
run_fn shield_run;
run_fn shield_set_auto;
void shields_run_auto(struct draft *draft);

/* battles.c */
check_fn ally_check, concede_check, result_check, forfeit_check;
run_fn ally_run, concede_run, result_run, forfeit_run;

/* disputes.c */
check_fn contest_check, uphold_check;
run_fn contest_run, dispute_run, uphold_run;

/* turn.c */
run_fn done_run, rebuild_run, advance_run, extend_run, pause_run;

/* elimination.c */
void eliminate_fallen(struct draft *draft);

/* arena.c */
check_fn arena_check_map, arena_check_stake, arena_check_follow, arena_check_pass;
run_fn arena_choose_map, arena_join, arena_pass;
void arena_open(struct draft *draft);
/* `seats` are those who played: anyone else who staked came late and is refunded. */
void arena_award(struct draft *draft, int32_t winner, const int32_t seats[FACTIONS_MAX]);
void arena_refund(struct draft *draft);

/* gm.c */
check_fn adjust_check, place_check, remove_check, give_check, commander_check, alias_check,
    unalias_check, unpin_check, pin_check;
run_fn adjust_run, place_run, remove_run, give_run, commander_run, alias_run, unalias_run,
    unpin_run, pin_run;
