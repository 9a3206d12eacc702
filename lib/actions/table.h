/* Everything that can be asked of a campaign. The command line, its help and the console's forms
 * are all made from these rows. */
#pragma once

#include "actions/parameter.h"
#include "ledger/steps.h"

/* Who asks; in a row, who may. */
enum role {
    ROLE_PUBLIC,
    ROLE_GUEST, /* plays for a faction, and does not speak for it */
    ROLE_FACTION,
    ROLE_GM,
    ROLE_HOST, /* the GM at this machine's shell, who alone may name its files */
    ROLES
};

enum action_trait {
    ACTION_WRITES = 1 << 0, /* so a dry run means something; any action with a step does */
    ACTION_NEEDS_REASON = 1 << 1,
    ACTION_TAKES_REASON = 1 << 2,
    ACTION_PREVIEWED = 1 << 3,    /* where a front end can ask, it is shown before it is done */
    ACTION_CLOSES_PHASE = 1 << 4, /* the drop folder is taken first */
    ACTION_QUERY = 1 << 5,        /* its function runs within one read of the ledger */
    ACTION_STANDS_ALONE = 1 << 6, /* it needs no campaign to be open */
};

enum {
    PARAMETERS_MAX = 9
};

struct call;
/* For what is more than a step of the write path. It leaves its answer in the call. */
typedef bool action_function(struct call *call, const struct argument *arguments, GError **error);

struct action {
    const char *name;
    const char *summary;
    enum role role;
    unsigned traits;
    struct parameter parameters[PARAMETERS_MAX]; /* less the reason */
    action_step *step;                           /* one of these two */
    action_function *run;
    const char *example;
    const char *button; /* what carries it out, if "Confirm" will not do */
    const char *group;  /* a heading, on the first row under it */
};

/* Ends with a NULL name. */
extern const struct action ACTIONS[];

const struct action *action_find(const char *name, GError **error);
bool action_has(const struct action *action, enum action_trait trait);
bool action_allows(const struct action *action, enum role role);
/* Translated. */
const char *action_button(const struct action *action);
/* The parameter after `previous`, the reason last; the first after NULL, and NULL after the last.
 */
const struct parameter *action_next_parameter(const struct action *action,
                                              const struct parameter *previous);
// NOLINTBEGIN(bugprone-macro-parentheses): `each` is declared here.
#define FOR_EACH_PARAMETER(each, action)                                                           \
    for (const struct parameter *each = NULL; ((each) = action_next_parameter(action, each));)
// NOLINTEND(bugprone-macro-parentheses)
/* Or NULL. */
const struct parameter *action_parameter(const struct action *action, const char *name);

/* setup.c, queries.c, exports.c, maintenance.c, inspect.c, posts.c and submit.c */
action_function run_init, run_check, run_reconfigure, run_link, run_invite;
action_function run_status, run_review, run_replays, run_show, run_statement, run_log;
action_function run_report, run_rules, run_board, run_publish;
action_function run_verify, run_rebuild, run_backup, run_inspect, run_posts, run_submit;
