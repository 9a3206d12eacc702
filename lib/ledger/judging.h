/* Turning the referee's findings into entries: outcomes of files, results, disputes. */
#pragma once

#include "ledger/copies.h"
#include "ledger/work.h"

struct judgment {
    enum outcome outcome;
    const char *reason;
    const char *battle;
    const char *text;
    const char *remedy; /* may be NULL */
    bool holds_up;
};

void entry_judge(struct entry *entry, const struct replay_file *file, struct judgment judgment);
/* The same for each held file of the game, `spared` aside (it may be NULL). */
void entry_judge_held(struct entry *entry, const struct game *game,
                      const struct replay_file *spared, struct judgment judgment);
/* Fills an entry whose command is a result: the rules' events, `counted` as the file that counts,
 * and the game's held and undone files as its duplicates. */
bool entry_count(struct work *work, struct entry *entry, const struct game *game,
                 const struct replay_file *counted, const char *text, GError **error);

/* Appends the outcome of a replay that has just been added and is not yet among `game`'s. */
bool judge_replay_file(struct work *work, struct game *game, const struct replay_file *file,
                       struct replay *replay, GError **error);
/* Judges a held or rejected file again, and appends only what has changed. */
bool judge_again(struct work *work, const struct replay_file *file);
/* The same for all held files, if something has happened that they may wait for. */
bool judge_held_again(struct work *work);
