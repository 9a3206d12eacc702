/* The bridge as a front end of the table of actions. It brings the share up to date itself, after
 * each round. */
#pragma once

#include "actions/run.h"
#include "base/when.h"
#include "http.h"

enum {
    ZIP_MIB_MAX = 25,
    /* A replay is read whole, and the ledger copies it. A long game makes a fraction of this. */
    REP_MIB_MAX = 4,
    /* A deadline waits for a download, so that must not fail for ever. */
    FILE_PATIENCE_S = HOUR_S,
};

/* With no arguments yet. `actor.name` must outlive it. */
struct call act_call(struct campaign *campaign, const struct action *action, struct actor actor);
/* How large an attachment of this name may be; 0 if it is not worth fetching. */
size_t act_file_bytes_max(const char *name);
/* Adds a reply that went to disk to `files`, from arguments_new(). The reply must outlive them. */
void act_add_file(GArray *files, const char *name, const struct http_reply *reply);
/* Hands in `files`. With the same `token` and files, a second
 * call only tells what became of them. `uploader` is a faction, or NONE. */
struct effects *act_submit(struct campaign *campaign, const char *actor, int32_t uploader,
                           GArray *files, const char *token, GError **error);
