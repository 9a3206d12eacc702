/* One file's way from the drop folder into the ledger: read, claim, receive, clear away. Every step
 * can be repeated, because the request's token comes from the file itself. */
#pragma once

#include "ledger/intake.h"
#include "share/scan.h"

/* What a file is to wait for. */
enum wait {
    WAIT_NOT,
    WAIT_A_MOMENT, /* it may be all there, but nothing proves it */
    WAIT_FOR_REST, /* it is empty, cut short, or has holes */
    WAIT_FOR_ACCESS,
};

struct parcel {
    const struct sighting *sighting;
    char *identity; /* of this file at this time; the claim's name carries it across a crash */
    char *name;     /* as the player gave it */
    struct delivery *delivery;
    enum wait wait;
    /* The last sections of a replay that was whole without them, and has been taken. They say
     * nothing about the game, so they are removed without a receipt. */
    bool is_leftover;
};
typedef struct parcel Parcel;

/* Whether a program on this machine is known to have it open for writing. */
bool claim_has_writer(struct share *share, const struct sighting *sighting);

/* NULL if it is no longer what the scan saw. */
struct parcel *parcel_read(struct share *share, const struct setup *setup,
                           const struct sighting *sighting);
void parcel_free(struct parcel *parcel);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Parcel, parcel_free)

struct handover {
    struct effects *effects; /* the caller's to free; NULL if the ledger had this file before */
    bool look_again;         /* someone wrote over it meanwhile */
    int stuck;               /* an errno, if it is judged but cannot be taken out of the folder */
    char *keep_at;           /* for a stuck file whose bytes the ledger lacks: where it belongs */
};

/* An error means "try again": the file is then still in the share. */
bool claim_hand_over(struct campaign *campaign, struct share *share, const struct parcel *parcel,
                     struct handover *handover, GError **error);
/* Tries again to take a stuck file out of its folder. */
void claim_clear(struct share *share, const struct sighting *sighting, const char *keep_at);
