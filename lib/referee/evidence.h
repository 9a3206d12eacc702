/* The facts behind a verdict, in words. */
#pragma once

#include "referee/sides.h"

struct hearing {
    struct account account;
    struct sides sides;
    struct verdict *verdict;
};

GArray *evidence_new(void);
void evidence_add(const struct hearing *hearing, const char *code, int64_t frame,
                  const char *format, ...) G_GNUC_PRINTF(4, 5);
void evidence_doubt(const struct hearing *hearing, const char *code, int64_t frame,
                    const char *format, ...) G_GNUC_PRINTF(4, 5);

/* What needs no judgement: the copies, the watchers, alliances, and who went when. */
void evidence_add_facts(const struct hearing *hearing);
/* The doubts that stand whoever won. */
void evidence_doubt_copies(const struct hearing *hearing);
void evidence_doubt_setting(const struct hearing *hearing);
void evidence_sort(GArray *evidence);
