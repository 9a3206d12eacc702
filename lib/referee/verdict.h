/* Who won, from the copies of one game. docs/verdicts.md explains the procedure. */
#pragma once

#include "message/message.h"
#include "replay/replay.h"

enum grade {
    GRADE_UNKNOWN,
    GRADE_LIKELY,
    GRADE_CLEAR
};

enum evidence_kind {
    EVIDENCE_LEFT,
    EVIDENCE_DROPPED,
    EVIDENCE_SAVER,
    EVIDENCE_OBSERVER_SAVED,
    EVIDENCE_SIDE_LEFT,
    EVIDENCE_CONCEDED,
    EVIDENCE_ALLIANCE,
    EVIDENCE_WATCHER,
    EVIDENCE_COMPUTER_SEATED,
    EVIDENCE_SAME_NAME,
    EVIDENCE_COPIES_AGREE,
    EVIDENCE_CUT_OFF_COPY,
    EVIDENCE_LATE_DIFFERENCE,
    DOUBT_COPIES_DISAGREE,
    DOUBT_NO_SIDE_LEFT,
    DOUBT_LEFT_TOGETHER,
    DOUBT_NO_OPPONENT,
    DOUBT_SILENT,
    DOUBT_STAYER_CONCEDED,
    DOUBT_SIDE_DROPPED,
    DOUBT_OPPONENTS_ALLIED,
    DOUBT_PARTNERS_SPLIT,
    DOUBT_ALLIANCES_UNCLEAR,
    DOUBT_BARELY_PLAYED,
    DOUBT_COMPUTER,
    DOUBT_OTHER_GOAL,
    DOUBT_CHEAT,
    DOUBT_UNREADABLE_COMMANDS,
};

struct evidence {
    enum evidence_kind kind;
    const char *code; /* the kind's name in JSON and in the C API */
    bool doubt;       /* it keeps the verdict from being clear */
    int64_t frame;    /* or REPLAY_NEVER */
    struct message message;
};

/* Sets of slots have bit i set for slot i. */
struct verdict {
    enum grade grade;
    int32_t side_count;
    uint8_t sides[REPLAY_SLOTS]; /* in the order of their first slots */
    uint8_t winners;             /* none when the grade is unknown */
    uint8_t watchers;
    uint8_t seated_computers;
    int64_t decided_at; /* the frame at which the last loser went, or else the last frame */
    bool copies_disagree;
    uint8_t awaited_copies; /* the players whose own copy could settle the doubt */
    GArray *evidence; /* of struct evidence: the setting, the game in order, then the doubts */
};
typedef struct verdict Verdict;

/* What a battle's line-up says: slots with the same number fight together, slots with different
 * numbers are opponents, and REPLAY_NOBODY says nothing. */
struct side_hints {
    int32_t camp[REPLAY_SLOTS];
    bool seats_computers; /* one may fill a seat in a human's team, and is then no doubt (S42) */
};

/* `copies` holds one struct replay or more, all of one game, in any order. `hints` may be NULL. */
struct verdict *verdict_judge(const GPtrArray *copies, const struct side_hints *hints);
/* The same for one copy and no hints. */
struct verdict *verdict_of(const struct replay *replay);
void verdict_free(struct verdict *verdict);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Verdict, verdict_free)

/* The weightiest doubt; NULL exactly when the verdict is clear. */
const struct evidence *verdict_doubt(const struct verdict *verdict);
bool verdict_has(const struct verdict *verdict, enum evidence_kind kind);
/* The copy that shows most of the game, whatever their order. */
const struct replay *verdict_main_copy(const GPtrArray *copies);

const char *grade_code(enum grade grade);

/* The empty set for REPLAY_NOBODY. */
static inline uint8_t slot_bit(int32_t slot)
{
    return (uint8_t)(slot >= 0 ? 1U << slot : 0);
}

static inline bool slots_have(unsigned slots, int32_t slot)
{
    return (slots & slot_bit(slot)) != 0;
}

static inline int32_t slots_count(unsigned slots)
{
    return __builtin_popcount(slots);
}

/* "Raynor and Duke". Players who share a name are told apart by their slots. Free the result. */
char *slots_names(const struct replay *replay, unsigned slots);
/* The same names one by one, for `as_all_of` and `as_one_of`. */
GPtrArray *slots_name_list(const struct replay *replay, unsigned slots);
