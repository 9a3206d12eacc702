#include "progress.h"

#include <stdio.h>
#include <unistd.h>

enum {
    LONG_BATCH = 20,
    BAR_COLUMNS = 30,
    LINE_COLUMNS = BAR_COLUMNS + 20,
    STEPS = 200
};

void progress_show(int done, int total)
{
    if (total < LONG_BATCH || (done < total && done % (total / STEPS + 1) != 0) ||
        !isatty(STDERR_FILENO))
        return;
    if (done == total)
        fprintf(stderr, "\r%*s\r", LINE_COLUMNS, "");
    else
        fprintf(stderr, "\r[%-*.*s] %d/%d", BAR_COLUMNS, done * BAR_COLUMNS / total,
                "##############################", done, total);
}
