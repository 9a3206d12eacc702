/* The commands: one table serves parsing, dispatch and help. */
#pragma once

#include "call.h"

/* False with an error, which main() prints. */
typedef bool verb_function(struct call *call, GError **error);

struct verb {
    const char *name;
    verb_function *run;
    const char *operands; /* their placeholders */
    int least, most;      /* how many */
    uint32_t required;    /* sets of flags */
    uint32_t optional;
    bool takes_files;  /* its operands may be any bytes */
    bool stands_alone; /* main() opens no campaign for it */
    bool writes;
    const char *group; /* the help's heading, on the first command under it */
    const char *summary;
    const char *example;
};

/* Ends with a NULL name. */
extern const struct verb VERBS[];

const struct verb *verb_find(const char *name, GError **error);

/* upkeep.c */
verb_function run_init, run_check, run_reconfigure, run_link, run_publish, run_verify, run_rebuild,
    run_backup;
/* looking.c */
verb_function run_status, run_review, run_replays, run_show, run_statement, run_log, run_report,
    run_rules, run_board;
/* inspect.c and submit.c */
verb_function run_inspect, run_submit;
/* playing.c */
verb_function run_order, run_import, run_advance, run_end_turn, run_extend, run_pause, run_resume;
/* rulings.c */
verb_function run_accept, run_reject, run_alias, run_unalias, run_unpin_map, run_pin_map,
    run_forfeit, run_uphold, run_adjust, run_place, run_remove, run_give, run_commander, run_amend,
    run_void, run_rewind;
