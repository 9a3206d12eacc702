/* One file's way from the drop folder into the ledger: read, claim, receive, clear away. Every step
 * can be repeated, because the file's token comes from the file itself. */
#pragma once

#include "share/archive.h"
#include "share/scan.h"

/* What a file is to wait for. */
enum wait {
    WAIT_NOT,
    WAIT_A_MOMENT, /* it may be all there, but nothing proves it */
    WAIT_FOR_REST, /* it is empty, cut short, or has holes */
    WAIT_FOR_ACCESS,
};

struct claim {
    const struct dropped_file *dropped;
    char *identity; /* of this file at this time; the claim's name carries it across a crash */
    char *name;     /* as the player gave it */
    struct incoming_file *incoming; /* one of these two is NULL */
    struct archive *archive;
    enum wait wait;
    /* The last sections of a replay that was whole without them, and has been taken. They say
     * nothing about the game, so they are removed without a receipt. */
    bool is_leftover;

    char *path;      /* once taken: where the bytes that were read now lie */
    bool look_again; /* someone wrote over it meanwhile */
    int stuck;       /* an errno, if it is judged but cannot be taken out of the folder */
    char *keep_at;   /* where it belongs, if the ledger lacks its bytes */
};
typedef struct claim Claim;

/* Whether a program on this machine is known to have it open for writing. */
bool claim_has_writer(struct share *share, const struct dropped_file *dropped);

/* NULL if it is no longer what the scan saw. */
struct claim *claim_read(struct share *share, const struct setup *setup,
                         const struct dropped_file *dropped);
void claim_free(struct claim *claim);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Claim, claim_free)

/* Moves it out of the players' way. False if the next scan is to deal with it. */
bool claim_take(struct share *share, struct claim *claim);
/* The next replay of a zip, or NULL. */
struct incoming_file *claim_unpack(const struct claim *claim, const struct setup *setup);
/* Once the ledger has it: removes it, or moves it to where it is kept. */
void claim_clear_away(struct share *share, struct claim *claim);
/* Tries again to take a stuck file out of its folder. */
void claim_clear_stuck(struct share *share, const struct dropped_file *dropped,
                       const char *keep_at);
