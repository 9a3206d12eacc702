/* The one write path: lock, load, decide, append, check, judge the held replays again, commit. */
#pragma once

#include "ledger/handle.h"

struct work {
    struct campaign *campaign;
    struct store *store;
    const struct request *request;
    int64_t now;
    struct state *state; /* after what has been appended so far */
    struct effects *effects;
    int64_t parent; /* of the next entry */
    int64_t file;   /* the file that this request brought, or 0 */
    GArray *judged; /* of int64_t: arrivals whose outcome may have changed */
    bool changed;   /* the state is no longer the one that was loaded */
    bool rejudge;   /* something happened that a held replay may wait for */
    bool branched;
};

/* A use case. Returning false rolls everything back. */
typedef bool work_step(struct work *work, const void *arguments, GError **error);

struct effects *work_run(struct campaign *campaign, const struct request *request, work_step *step,
                         const void *arguments, GError **error);
/* Holds `state` as both its before and its after. */
struct effects *effects_new(const struct state *state);

/* An entry with no events yet, by the request's actor and with its reason. */
struct entry *work_entry(const struct work *work, const struct command *command);
/* The same for what follows by itself, which is nobody's ruling. */
struct entry *work_referee_entry(const struct work *work, const struct command *command);
/* Takes the entry, and lists it among the effects. False if the ledger has failed. */
bool work_append(struct work *work, struct entry *entry);
/* For history that is run again: it is neither listed nor announced. */
bool work_append_again(struct work *work, struct entry *entry);
/* Asks the rules, and appends what they decide unless it is nothing. */
bool work_decide(struct work *work, const struct command *command, GError **error);
/* Continues from an older entry. */
bool work_branch_at(struct work *work, int64_t id);

void work_note(struct work *work, const char *format, ...) G_GNUC_PRINTF(2, 3);
void entry_add(struct entry *entry, struct event event);
/* Records that the entry's order was refused. */
void entry_refuse(struct entry *entry, const GError *refusal);
/* Refuses a request that gives no reason. */
bool work_needs_reason(const struct work *work, GError **error);
/* S25. */
bool work_gm_is_party(const struct work *work, const struct command *command);
