/* The one way to run an action. A front end fills a call, runs it, and shows what it then holds. */
#pragma once

#include "actions/table.h"
#include "text/document.h"

struct actor {
    const char *name; /* for the journal: "cli:alice", "web:gm" */
    enum role role;
    int32_t faction; /* for ROLE_FACTION */
};

/* What differs between the programs. */
struct front_end {
    /* A parameter as its users know it, for refusals. The result is freed. */
    char *(*spell)(const struct parameter *parameter);
    /* Optional: shows and empties the answer so far, when more work follows. */
    void (*flush)(struct call *call);
    /* Optional: told after each item of a batch. */
    void (*progress)(struct call *call, int done, int total);
    /* Optional: has share_update() called later, so that the answer need not wait for it. */
    void (*update_share_later)(struct call *call);
};

struct call {
    const struct front_end *front_end;
    void *context; /* the front end's */
    const struct action *action;
    GArray *given; /* from arguments_new(), as typed; those that the action lacks are dropped */
    struct actor actor;
    /* The caller may set the token, dry_run and as_of. The rest comes from the fields here. */
    struct request request;
    bool unconfirmed; /* a previewed action is then only previewed, and sets request.dry_run */
    bool json;
    bool has_own_markup; /* a text for the forum then comes as the document */
    const char *folder;
    struct campaign *campaign; /* the caller's; NULL only for an action that stands alone */

    /* The answer is `output`, which is ready to print, and then the document. */
    GString *output;
    struct document *document;
    struct effects *effects; /* of a change; or NULL */
    GError *warning;         /* the change stands, but the share is behind; or NULL */
    enum status status;      /* for an action that ends badly and has itself said why */
    bool wrote;

    /* For the action's function. */
    GArray *arguments;   /* checked, in the order of the parameters */
    struct store *store; /* during a query */
};
typedef struct call Call;

/* With nothing given and an empty answer. */
struct call call_new(const struct front_end *front_end);
void call_empty_answer(struct call *call);
void call_clear(struct call *call);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Call, call_clear)

/* Checks the role and the arguments, takes the drop folder before a phase closes, runs the action,
 * and updates the share after a change. */
bool action_run(struct call *call, GError **error);
/* Its checks alone. They fill the call's arguments and request. */
bool call_admit(struct call *call, GError **error);
/* For simulations: only the checks and the step, with no share and no answer. */
struct effects *action_run_step(struct call *call, GError **error);

/* Opens a campaign whose language the whole process then speaks, and follows if it changes. */
struct campaign *campaign_open_in_its_language(const char *folder, GError **error);
