/* Runs the campaign's `notify:` command on each event in the outbox, one at a time, and never waits
 * for it. */
#pragma once

#include "ledger/campaign.h"

struct notifier;

/* `wake` is called from the main context when a command has ended. */
struct notifier *notifier_new(struct campaign *campaign, void (*wake)(void *context),
                              void *context);
/* Returns how many milliseconds may pass before the next step if nothing happens, or -1 after a
 * failure of the ledger, which it has logged. */
int64_t notifier_step(struct notifier *notifier, int64_t now_ms);
/* Gives a running command a moment, then ends it: its event stays in the outbox. */
void notifier_free(struct notifier *notifier);
