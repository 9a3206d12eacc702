/* What lies in the drop folder. A scan opens no file. */
#pragma once

#include <sys/stat.h>

#include "share/files.h"

enum {
    DROP_DEPTH_MAX = 16
};

/* Changes whenever a file is written, replaced or given other rights. */
struct stamp {
    uint64_t inode;
    int64_t size;
    int64_t modified_ns;
    int64_t changed_ns;
};

struct stamp stamp_of(const struct stat *status);
bool stamp_equal(const struct stamp *one, const struct stamp *other);

struct dropped_file {
    struct stamp stamp;
    bool claimed; /* by a process that did not see it through */
    bool in_bulk; /* one of several in a folder of the drop folder, or part of an AutoSave */
    char path[];  /* in the share */
};

struct scan {
    GPtrArray *files;    /* of struct dropped_file: the claimed ones, then the oldest first */
    GPtrArray *folders;  /* paths of the drop folder and those in it */
    GPtrArray *warnings; /* a sentence for each thing that will never be taken as it is */
};
typedef struct scan Scan;

struct scan *scan_share(struct share *share, GError **error);
void scan_free(struct scan *scan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scan, scan_free)
