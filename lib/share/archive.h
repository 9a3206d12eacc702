/* The replays inside a zip, read one at a time in memory. An entry's name is only ever shown. */
#pragma once

#include <stdio.h>

#include "ledger/intake.h"

enum {
    ARCHIVE_ENTRIES_MAX = 20000,
    ARCHIVE_UNPACKED_MIB_MAX = 2048,
};

struct archive;
typedef struct archive Archive;

/* Whether the file starts as a zip does. Leaves it at its start. */
bool archive_is_zip(FILE *file);
/* Takes `file`. If it cannot be used, returns NULL and sets `refused` to the zip as a file that is
 * rejected with the cause. */
struct archive *archive_open(FILE *file, const char *name, struct incoming_file **refused);
void archive_close(struct archive *archive);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_close)

/* NULL after the last. If `token` is not NULL, each gets one of its own that is made from it. */
struct incoming_file *archive_next(struct archive *archive, const struct setup *setup,
                                   const char *token);
