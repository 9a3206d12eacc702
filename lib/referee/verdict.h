/* Who won, from the copies of one game. */
#pragma once

#include "replay/replay.h"

enum grade {
    GRADE_UNKNOWN,
    GRADE_LIKELY,
    GRADE_CLEAR
};

struct evidence {
    const char *code;
    int64_t frame; /* or -1 */
    char *text;    /* a sentence, with its game time */
};

/* Sets of slots have bit i set for slot i. */
struct verdict {
    enum grade grade;
    int32_t side_count;
    uint8_t sides[REPLAY_SLOTS];
    uint8_t winners; /* none when the grade is unknown */
    uint8_t watchers;
    bool copies_disagree;
    GArray *evidence; /* of struct evidence */
};
typedef struct verdict Verdict;

/* What a battle's line-up says: slots with the same number fight together, slots with different
 * numbers are opponents, and REPLAY_NOBODY says nothing. */
struct side_hints {
    int32_t camp[REPLAY_SLOTS];
};

/* `copies` holds one struct replay or more, all of one game, in any order. `hints` may be NULL. */
struct verdict *verdict_judge(const GPtrArray *copies, const struct side_hints *hints);
void verdict_free(struct verdict *verdict);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Verdict, verdict_free)

const char *grade_code(enum grade grade);
