/* The GM's screens. They show chat, so they are for nobody else. */
#pragma once

#include "console/form.h"
#include "ledger/views.h"
#include "store/store.h"

struct review_screen {
    const struct review *review;
    const GPtrArray *replays;  /* of struct replay_view: the files that are shown in full */
    const GPtrArray *disputes; /* of struct battle_view */
    struct store *store;
};

char *page_review(const struct console *console, const struct review_screen *screen);
char *page_review_replay(const struct console *console, const struct replay_view *view);
