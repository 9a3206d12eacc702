/* The facts behind a verdict. */
#pragma once

#include "referee/sides.h"

struct hearing {
    struct account account;
    struct sides sides;
    struct verdict *verdict;
    GPtrArray *name_lists; /* what `as_players` has lent */
};

void evidence_add(const struct hearing *hearing, enum evidence_kind kind, int64_t frame,
                  struct message message);
/* Their names as a value for a message. It lasts as long as the hearing. */
struct message_value as_players(const struct hearing *hearing, unsigned slots);

/* What needs no judgement: the copies, the watchers, alliances, and who went when. */
void evidence_add_facts(const struct hearing *hearing);
/* The doubts that stand whoever won. */
void evidence_doubt_setting(const struct hearing *hearing);
void evidence_sort(GArray *evidence);
