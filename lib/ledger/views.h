/* What the reports and pages draw. queries.c gathers these from the ledger. */
#pragma once

#include "game/records.h"
#include "referee/match.h"

struct turn_view {
    int32_t turn;
    bool closed;
    struct state *opening;
    struct state *before_closing; /* just before the turn's end; now, if it is still open */
    struct state *closing;        /* as the next turn opened; now, if it is still open */
    GPtrArray *entries;           /* oldest first; the last one closes a closed turn */
    GArray *battles;              /* of struct battle_record: those open at some time in it */
    char head[SHA256_HEX_BYTES];  /* its last entry's hash */
};
typedef struct turn_view TurnView;

/* A copy that tells another story than the file in view. */
struct rival_copy {
    int64_t id;
    const struct replay *replay;
};

struct replay_view {
    struct replay_file file;
    GArray *files;                /* of struct replay_file: every file of this game, this one too */
    struct replay *replay;        /* this file; NULL if it is no replay */
    const struct replay *fullest; /* the copy that tells most of the game; NULL likewise */
    struct verdict *verdict;      /* on all copies together; NULL likewise */
    struct match *match; /* as it would be judged now; NULL likewise, and once it has counted */
    GArray *rivals;      /* of struct rival_copy */
    GPtrArray *copies;   /* owns `replay` and `fullest` */
};
typedef struct replay_view ReplayView;

struct battle_view {
    struct battle_record battle;
    GArray *files;            /* of struct replay_file: every file handed in for it */
    GArray *seats;            /* of struct seat_record, once a replay has counted */
    GPtrArray *entries;       /* those that settled, conceded, disputed, upheld or amended it */
    struct replay_view *game; /* the replay that counted, else the last one held; or NULL */
};
typedef struct battle_view BattleView;

/* A post whose orders run only if the GM allows it. */
struct left_post {
    int64_t number;
    char author[NAME_BYTES];
    char orders[TEXT_BYTES];
    struct remedy remedy;
};

/* The GM's desk. */
struct review {
    GArray *held;       /* of struct replay_file, oldest first */
    GArray *rejected;   /* the same */
    GArray *disputed;   /* of struct battle_record; an open one if its copies disagree */
    GArray *unrecorded; /* of struct battle_record: open, and no replay is held for it */
    GArray *posts;      /* of struct left_post, from this turn and the one before */
    int64_t unrelated;  /* rejected files that are left out, having nothing to do with the war */
    /* After a backup was restored: */
    GPtrArray *lost;     /* the paths in the share of replays that the ledger lacks */
    char *lost_folder;   /* where those lie on this machine */
    bool links_restored; /* sign-in links are as they were at the backup */
    int64_t now;
};
typedef struct review Review;

/* What an imported thread's line came to. */
enum answer_kind {
    ANSWER_DONE,
    ANSWER_WAITING, /* for the purchases to open */
    ANSWER_REFUSED,
    /* These are about a whole post, none of whose orders ran. */
    ANSWER_NO_COMMAND,
    ANSWER_EDITED,
    ANSWER_EARLIER,
    ANSWER_DOUBTFUL, /* a quotation whose end cannot be told */
    ANSWER_REPEAT,   /* already played under another thread's name */
};

struct answer {
    enum answer_kind kind;
    int64_t post;
    int64_t time; /* at which the post was last written, or 0 */
    int32_t line;
    int32_t faction;
    char author[NAME_BYTES];
    char order[2 * NAME_BYTES]; /* as typed; empty for a whole post */
    struct message message;     /* why not; it has no sentence when done or waiting */
    struct remedy remedy;
    const struct entry *entry; /* what it did; may be NULL */
};

/* Something that the GM is told beside what was done. */
struct remark {
    struct message message;
    struct remedy remedy;
};

/* What a command wrote or, in a dry run, would have written. */
struct effects {
    struct state *before;
    struct state *after;
    GPtrArray *entries; /* empty when there was nothing to do */
    GArray *files;   /* of struct replay_file: files handed in, then others whose outcome changed */
    GArray *answers; /* of struct answer, for an import */
    GArray *remarks; /* of struct remark */
};
typedef struct effects Effects;

void turn_view_free(struct turn_view *view);
void replay_view_free(struct replay_view *view);
void battle_view_free(struct battle_view *view);
void review_free(struct review *review);
void effects_free(struct effects *effects);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TurnView, turn_view_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ReplayView, replay_view_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BattleView, battle_view_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Review, review_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Effects, effects_free)
