/* The bridge as a front end of the table of actions. It brings the share up to date itself, after
 * each round. */
#pragma once

#include "actions/run.h"

/* With no arguments yet. `actor.name` must outlive it. */
struct call act_call(struct campaign *campaign, const struct action *action, struct actor actor);
/* Hands in `files`, which holds arguments named "file". With the same `token` and files, a second
 * call only tells what became of them. `uploader` is a faction, or NONE. */
struct effects *act_submit(struct campaign *campaign, const char *actor, int32_t uploader,
                           const GArray *files, const char *token, GError **error);
