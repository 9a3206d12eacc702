/* The announcements that each reader is still owed. */
#pragma once

#include "game/records.h"

struct store;

enum reader {
    READER_NOTIFY, /* the `notify:` command */
    READER_CHAT,
};

enum announcement_kind {
    /* Something has happened. */
    ANNOUNCE_VERDICT,
    ANNOUNCE_HOLD,
    ANNOUNCE_TURN_END,
    ANNOUNCE_REWIND,
    ANNOUNCE_TROUBLE, /* with a source of posts */
    /* Something stands, and is announced once for as long as it does. */
    ANNOUNCE_PHASE,
    ANNOUNCE_BATTLE,
    ANNOUNCE_ARENA,
    ANNOUNCE_REMINDER,
    ANNOUNCE_DISPUTE,
    ANNOUNCE_WAIT, /* a deadline has passed, and cannot close */
};

/* Indexed by kind; ends with NULL. They are stored, and are the `event` of a notification. */
extern const char *const ANNOUNCEMENT_CODES[];

struct outbox_row {
    int64_t id; /* never used again */
    int32_t attempts;
    enum announcement_kind kind;
    int32_t turn;
    char battle[BATTLE_ID_BYTES]; /* may be empty */
    /* A reader is never given two with one key, unless it is empty. */
    char key[TEXT_BYTES];
    int64_t entry; /* with the event to announce at `position`; or 0 */
    guint position;
    struct judgment words; /* only its message and remedy, for what has no event */
    char *json;            /* the line that format 1 had ready to send; else NULL */
};

/* One that is `told` already only takes its key. */
void outbox_add(struct store *store, enum reader reader, const struct outbox_row *row, bool told);
bool outbox_has(struct store *store, enum reader reader, const char *key);
/* The oldest that is owed, with an id above `after`. The caller frees its `json`. */
bool outbox_next(struct store *store, enum reader reader, int64_t after, struct outbox_row *row);
/* Notes that it is `over`, or counts a failed attempt. */
void outbox_done(struct store *store, int64_t id, bool over);

/* The keys of what stands begin with this. */
#define STANDING_KEY "standing "
/* Removes what stood, owed or told, unless its key is among these lines, which begin and end with a
 * line break. */
void outbox_keep_standing(struct store *store, const char *keys);
/* Lets all that was announced of a battle, or of anything if it is "", be announced again. */
void outbox_forget(struct store *store, const char *battle);
