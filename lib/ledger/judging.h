/* Turning the referee's findings into entries: outcomes of files, results, disputes. */
#pragma once

#include "ledger/copies.h"
#include "ledger/work.h"

enum {
    /* Of those that hold up the turn, and as many of the others, so that neither crowds out. */
    HELD_MAX = 500
};

/* Adds nothing if the file has that judgment already. */
void entry_judge(struct entry *entry, const struct replay_file *file,
                 const struct judgment *judgment);
/* The same for each held file of the game, `spared` aside (it may be NULL). */
void entry_judge_held(struct entry *entry, const struct game *game,
                      const struct replay_file *spared, const struct judgment *judgment);
/* Fills an entry whose command is a result: the rules' events, `counted` as the file that counts,
 * and the game's held and rejected files as its duplicates. */
bool entry_count(struct work *work, struct entry *entry, const struct game *game,
                 const struct replay_file *counted, struct message message, GError **error);
/* Appends an entry with that one judgment. */
bool judge_as(struct work *work, const struct replay_file *file, const struct judgment *judgment);

/* Holds the file, and disputes the result that it speaks against. */
bool judge_as_disputing(struct work *work, const struct replay_file *file,
                        const struct judgment *held);
/* Appends the outcome of a file that has just been added and is not yet among `game`'s. Its facts
 * are then among the game's, unless it is a copy too many or of a game that the GM ruled out. */
bool judge_new(struct work *work, struct game *game, const struct replay_file *file,
               struct replay *replay);
/* Judges a held or rejected file again, and appends only what has changed. */
bool judge_again(struct work *work, struct game *game, const struct replay_file *file);

/* held.c. The same for the held files that what has happened bears on, the earliest game first. */
bool judge_held_again(struct work *work);
/* The same, with those that waited for the rest of their folder or zip. */
bool judge_waiting(struct work *work);
/* rejected.c. Judges the rejected games on which the work sheds new light, the earliest first. */
bool judge_rejected_again(struct work *work);
