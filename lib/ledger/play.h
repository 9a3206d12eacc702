/* Orders, and the passing of phases. */
#pragma once

#include "ledger/campaign.h"

/* One order; a refused one writes nothing. `faction` is as typed. */
struct effects *campaign_order(struct campaign *campaign, const struct request *request,
                               const char *faction, const char *text, GError **error);

struct import {
    const char *file; /* for messages */
    GBytes *bytes;
    const char *encoding; /* or NULL */
    const char *thread;   /* or NULL for "main" */
    int64_t from_post;    /* earlier posts are marked as read and not run; or 0 */
    int64_t until_post;   /* later posts are left for another import; or 0 */
    bool dismiss;         /* edited and earlier posts have been seen: do not show them again */
};

struct effects *campaign_import(struct campaign *campaign, const struct request *request,
                                const struct import *import, GError **error);

struct closing {
    bool whole_turn; /* `end-turn`, else `advance` */
    int32_t turn;    /* or NONE */
    int32_t phase;   /* an enum phase, or NONE */
    bool if_due;
    bool force;
};

/* The caller first takes what lies in the drop folder. Makes a backup before a turn ends. With
 * `if_due`, having nothing to do gives neither entries nor notes. */
struct effects *campaign_advance(struct campaign *campaign, const struct request *request,
                                 const struct closing *closing, GError **error);
/* Whether this same wait was the last one seen for the present deadline. Remembers it if not. */
bool campaign_wait_repeats(struct campaign *campaign, const GError *wait);

/* Sets the present phase's deadline to `until`, or if that is 0 adds `by_s` to it (to now, if it
 * has passed or there is none). */
struct effects *campaign_extend(struct campaign *campaign, const struct request *request,
                                int64_t until, int64_t by_s, GError **error);
struct effects *campaign_pause(struct campaign *campaign, const struct request *request,
                               bool paused, GError **error);
