/* The one write path: lock, load, decide, append, check, judge the held replays again, commit. */
#pragma once

#include "ledger/handle.h"
#include "message/refusal.h"

/* What has happened that a held replay may wait for. */
struct changes_to_judge {
    bool any;
    bool everything;    /* a phase, a name, a map or the setup */
    bool all_read;      /* no more files are to follow those that came together */
    GPtrArray *battles; /* the ids of those whose seats, concessions or status changed */
    GPtrArray *opened;
};
typedef struct changes_to_judge ChangesToJudge;
void changes_to_judge_clear(struct changes_to_judge *changes);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ChangesToJudge, changes_to_judge_clear)

struct work {
    struct campaign *campaign;
    struct store *store;
    const struct request *request;
    int64_t now;
    struct state *state; /* after what has been appended so far */
    struct effects *effects;
    int64_t parent; /* of the next entry */
    GArray *judged; /* of int64_t: files whose outcome may have changed */
    struct changes_to_judge to_judge;
    bool more_to_read; /* files are still to come, so a game for an open battle waits for them */
    bool changed;      /* the state is no longer the one that was loaded */
    bool branched;
    /* While posts are played at their own times; else NULL. */
    GHashTable *games_to_come; /* of int64_t: held replays whose time has not come */
    GArray *overturned;        /* of int64_t: the posts, or 0, whose orders a new past has undone */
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
/* For trying something out: what follows the first is undone by the second, unless it is to be
 * kept. */
struct work_mark *work_mark(struct work *work);
void work_end_mark(struct work *work, struct work_mark *mark, bool keep);
/* Continues from an older entry. */
bool work_branch_at(struct work *work, int64_t id);

/* Tells the GM something beside what was done; the second adds a remedy to the last remark. */
#define REMARK(work, ...) work_remark(work, MESSAGE(__VA_ARGS__))
#define REMARK_REMEDY(work, ...) work_remark_remedy(work, REMEDY(__VA_ARGS__))
void work_remark(struct work *work, struct message message);
void work_remark_remedy(struct work *work, struct remedy remedy);
/* Returns `to_judge`, and starts it afresh. */
struct changes_to_judge work_take_changes(struct work *work);

void entry_add(struct entry *entry, struct event event);
/* Records that the entry's order was refused. */
void entry_refuse(struct entry *entry, const GError *refusal);
/* Whether a ruling bears on the GM's own game or faction, which the report then marks (S25). */
bool work_gm_is_party(const struct work *work, const struct command *command);
