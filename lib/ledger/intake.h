/* Files handed in. */
#pragma once

#include "ledger/campaign.h"

enum {
    /* What files that were rejected on arrival may take up in the ledger. */
    REJECTED_REPLAY_BYTES_MAX = 256 * 1024 * 1024,
    REJECTED_OTHER_BYTES_MAX = 32 * 1024 * 1024,
};

/* A file, read and parsed. Making one needs no ledger, so it holds no lock. */
struct delivery {
    char file[2 * NAME_BYTES];
    GBytes *bytes; /* NULL if it could not be read, or is too large */
    int64_t size;
    char sha256[SHA256_HEX_BYTES];
    struct replay *replay; /* or NULL, and then `fault` says why, in REPLAY_ERROR */
    GError *fault;
    int32_t uploader; /* NONE unless the caller sets it */
};
typedef struct delivery Delivery;

/* `file` is the name to show, any bytes. */
struct delivery *delivery_new(const struct setup *setup, const char *file, GBytes *bytes);
/* For a file whose bytes were not read. Takes `fault`. */
struct delivery *delivery_new_unread(const char *file, int64_t size, GError *fault);
void delivery_free(struct delivery *delivery);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Delivery, delivery_free)

/* Keeps, matches, judges and applies it. The first of the effects' arrivals is this file's, also
 * when the request's token was used before. An error always means "try again". */
struct effects *campaign_receive(struct campaign *campaign, const struct request *request,
                                 const struct delivery *delivery, GError **error);

/* `arrival` gets the number of the file that was received under this token, or 0. */
bool campaign_received(struct campaign *campaign, const char *token, int64_t *file, GError **error);
