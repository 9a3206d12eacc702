/* Who won, from the copies of one game. docs/verdicts.md explains the procedure. */
#pragma once

#include "message/message.h"
#include "replay/replay.h"

enum grade {
    GRADE_UNKNOWN,
    GRADE_LIKELY,
    GRADE_CLEAR
};

/* Each with its code, and whether it is a doubt. */
#define EVIDENCE_KINDS(ROW)                                                                        \
    ROW(EVIDENCE_LEFT, "left", false)                                                              \
    ROW(EVIDENCE_DROPPED, "dropped", false)                                                        \
    ROW(EVIDENCE_SAVER, "saver", false)                                                            \
    ROW(EVIDENCE_OBSERVER_SAVED, "observer_saved", false)                                          \
    ROW(EVIDENCE_SIDE_LEFT, "side_left", false)                                                    \
    ROW(EVIDENCE_CONCEDED, "conceded", false)                                                      \
    ROW(EVIDENCE_ALLIANCE, "alliance", false)                                                      \
    ROW(EVIDENCE_WATCHER, "watcher", false)                                                        \
    ROW(EVIDENCE_COMPUTER_SEATED, "computer_seated", false)                                        \
    ROW(EVIDENCE_SAME_NAME, "same_name", false)                                                    \
    ROW(EVIDENCE_COPIES_AGREE, "copies_agree", false)                                              \
    ROW(EVIDENCE_CUT_OFF_COPY, "cut_off_copy", false)                                              \
    ROW(EVIDENCE_LATE_DIFFERENCE, "late_difference", false)                                        \
    ROW(DOUBT_COPIES_DISAGREE, "copies_disagree", true)                                            \
    ROW(DOUBT_NO_SIDE_LEFT, "no_side_left", true)                                                  \
    ROW(DOUBT_LEFT_TOGETHER, "left_together", true)                                                \
    ROW(DOUBT_NO_OPPONENT, "no_opponent", true)                                                    \
    ROW(DOUBT_SILENT, "silent", true)                                                              \
    ROW(DOUBT_STAYER_CONCEDED, "stayer_conceded", true)                                            \
    ROW(DOUBT_SIDE_DROPPED, "side_dropped", true)                                                  \
    ROW(DOUBT_OPPONENTS_ALLIED, "opponents_allied", true)                                          \
    ROW(DOUBT_PARTNERS_SPLIT, "partners_split", true)                                              \
    ROW(DOUBT_ALLIANCES_UNCLEAR, "alliances_unclear", true)                                        \
    ROW(DOUBT_BARELY_PLAYED, "barely_played", true)                                                \
    ROW(DOUBT_COMPUTER, "computer", true)                                                          \
    ROW(DOUBT_OTHER_GOAL, "other_goal", true)                                                      \
    ROW(DOUBT_CHEAT, "cheat", true)                                                                \
    ROW(DOUBT_UNREADABLE_COMMANDS, "unreadable_commands", true)

#define EVIDENCE_NAME(name, code, doubt) name,
enum evidence_kind {
    EVIDENCE_KINDS(EVIDENCE_NAME)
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

/* Hints that say nothing of any slot. */
struct side_hints side_hints_new(bool seats_computers);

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
