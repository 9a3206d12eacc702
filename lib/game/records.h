/* The past, as the ledger gives it back. */
#pragma once

#include "game/state.h"

/* One command in the journal, with what came of it. */
struct entry {
    int64_t id;
    int64_t parent; /* the entry whose state it started from; 0 for the first */
    int64_t time;
    int32_t turn; /* the turn and phase in which it was given */
    enum phase phase;
    char actor[2 * NAME_BYTES]; /* "cli:alice", "cron", "folder", "forum:Raynor", "web:gm"... */
    char reason[TEXT_BYTES];    /* a ruling has one */
    bool gm_is_party;
    char hash[SHA256_HEX_BYTES]; /* covers every entry written before it, on any branch */
    struct command command;
    const struct setup *setup; /* the new one, if it brought one; else NULL */
    GArray *events;
};
typedef struct entry Entry;

struct entry *entry_new(void);
void entry_free(struct entry *entry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Entry, entry_free)
/* An array that owns its entries. */
GPtrArray *entries_new(void);
/* Its setup, then its events. */
bool entry_apply(const struct entry *entry, struct state *state, GError **error);
bool entry_ends_turn(const struct entry *entry);

/* A file that was handed in, with its present outcome. People know number 7 as "r7". */
struct replay_file {
    int64_t id;
    int64_t time;
    char name[2 * NAME_BYTES]; /* one line of valid UTF-8 */
    int64_t size;
    char sha256[SHA256_HEX_BYTES];   /* empty if it could not be read */
    char game_key[SHA256_HEX_BYTES]; /* empty if it is no replay */
    bool kept;                       /* its bytes are in the ledger */
    bool is_copy;                    /* verdicts on its game take it into account */
    int32_t uploader;                /* the faction whose link sent it, or NONE */
    int64_t started_at;              /* its game, by the host's clock */
    /* The folder or zip in which it came among others: its first file's number, or 0; its name. */
    int64_t bundle;
    char bundle_name[2 * NAME_BYTES];
    struct judgment judgment;
    int32_t turn; /* in which it got this judgment */
};

#define REPLAY_FILE_AT(files, index) (&g_array_index(files, struct replay_file, index))

/* Whether it is answered together with the other unrelated files of its folder or zip. */
bool file_shares_receipt(const struct replay_file *file);
struct event event_of_judgment(const struct replay_file *file, const struct judgment *judgment);
struct judgment judgment_of_event(const struct event *event);

/* "r7". */
struct replay_label {
    char text[24];
};
struct replay_label replay_label(int64_t id);

enum battle_status {
    BATTLE_OPEN,
    BATTLE_WON,
    BATTLE_CANCELLED
};

struct battle_record {
    char id[BATTLE_ID_BYTES];
    int32_t territory; /* NONE for the arena */
    char map[NAME_BYTES];
    int32_t turn;
    int64_t began_at;
    enum battle_status status;
    int32_t seats[FACTIONS_MAX]; /* present, or as it was fought or called off */
    bool disputed;
    /* When its result was last voided, or 0; and how many files had been handed in by then. */
    int64_t voided_at;
    int64_t files_when_voided;
    /* Once it is closed: */
    int32_t winner;
    enum cause cause;
    int64_t replay;          /* or 0 */
    int64_t game_started_at; /* that replay's */
    int64_t entry;
    int32_t closed_turn;
};

/* A line of a faction's statement. */
struct posting {
    int64_t entry;
    int64_t time;
    int32_t turn;
    int32_t faction;
    int64_t credits; /* negative when paid out */
    int64_t balance; /* after it */
    enum cause cause;
    int32_t territory;
    /* The battle that it comes from; for income, the one that won the land, if one did. */
    char battle[BATTLE_ID_BYTES];
    bool defended;  /* that battle kept the land, and did not take it */
    int64_t replay; /* that battle's, or 0 */
    int64_t post;
    char reason[TEXT_BYTES]; /* the GM's, or the order as typed */
};

/* A faction as a turn closed, its income paid. */
struct standing {
    int32_t turn;
    int32_t faction;
    int64_t credits;
    int64_t income;
};

/* One person's seat in one counted game; or, with no slot, a commander's part in a forfeit. */
struct seat_record {
    char battle[BATTLE_ID_BYTES];
    int32_t territory; /* NONE for the arena */
    int32_t turn;
    struct player player;
    bool won;
};

struct player_record {
    char name[NAME_BYTES];
    int32_t wins;
    int32_t losses;
    int32_t as_guest;
};
