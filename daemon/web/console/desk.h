/* The GM's screens. They show chat, so they are for nobody else. */
#pragma once

#include "console/form.h"
#include "ledger/views.h"

struct desk {
    const struct review *review;
    const GPtrArray *replays;  /* of struct replay_view: the files that are shown in full */
    const GPtrArray *disputes; /* of struct battle_view */
    const char *thread;        /* a pasted text to show again, and its name; or "" */
    const char *thread_name;
};

char *page_desk(const struct console *console, const struct desk *desk);
char *page_desk_replay(const struct console *console, const struct replay_view *view);
