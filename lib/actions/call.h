/* What the actions' functions share, for this folder only. */
#pragma once

#include <jansson.h>

#include "actions/run.h"
#include "message/refusal.h"
#include "message/sentences/actions.h"

/* Runs the action's step in one transaction. */
struct effects *call_step(const struct call *call, const struct request *request, GError **error);
/* The same for a step that closes phases, with the drop folder first. It also answers. */
bool call_close_phases(struct call *call, GError **error);

/* These take `value`. */
void answer_json(struct call *call, json_t *value);
/* The value or the sentence, whichever was asked for. */
void answer(struct call *call, json_t *value, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Takes and tells what a use case returned. False if that was NULL. */
bool answer_effects(struct call *call, struct effects *effects);

void call_flush(struct call *call);
void call_progress(struct call *call, int done, int total);
/* Notes that a change could not reach the share. */
void call_warn_of_share(struct call *call, const GError *cause);
