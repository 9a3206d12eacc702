/* Files handed in. */
#pragma once

#include "ledger/campaign.h"

enum {
    /* What files that were rejected on arrival may take up in the ledger. */
    REJECTED_REPLAY_BYTES_MAX = 256 * 1024 * 1024,
    REJECTED_OTHER_BYTES_MAX = 32 * 1024 * 1024,
    /* One transaction takes this many files, or fewer once they have this many bytes. */
    BATCH_FILES = 64,
    BATCH_BYTES = 8 * 1024 * 1024,
};

/* A file on its way in, read and parsed. Making one needs no ledger, so it holds no lock. */
struct incoming_file {
    struct replay_file file; /* once received, as the ledger has it */
    GBytes *bytes;           /* NULL if it could not be read, or is too large */
    struct replay *replay;   /* or NULL, and then `fault` says why */
    struct judgment fault;
    char *token;    /* optional; as a request's, for this file alone */
    bool is_repeat; /* its token had been used */
};
typedef struct incoming_file IncomingFile;

/* `name` is the one to show, any bytes. */
struct incoming_file *incoming_new(const struct setup *setup, const char *name, GBytes *bytes);
/* For a file whose bytes were not read. */
struct incoming_file *incoming_refused(const char *name, int64_t size, enum reason reason,
                                       struct message message);
/* Marks it as one of the many files of a folder or a zip. */
void incoming_set_bundle(struct incoming_file *incoming, const char *name);
void incoming_free(struct incoming_file *incoming);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(IncomingFile, incoming_free)

/* Keeps, matches, judges and applies a batch of them. While there is `more_to_read`, a game for an
 * open battle is only held, since an earlier game or another copy may follow; the next call without
 * it judges those, even if its own batch is empty. An error always means "try again". */
struct effects *campaign_receive_all(struct campaign *campaign, const struct request *request,
                                     GPtrArray *batch, bool more_to_read, GError **error);
