#include <stdio.h>

#include "base/error.h"
#include "base/log.h"
#include "base/options.h"

int main(int argc, char **argv)
{
    const struct usage usage = {
        .program = "bwledger-bridge",
        .summary = "Follows a campaign's forum topic and Discord channel.",
    };
    g_autofree char *folder = NULL;
    bool version = false;
    g_autoptr(GError) error = NULL;
    if (!options_parse(&usage, argc, argv, &folder, &version, &error)) {
        log_line("%s", error->message);
        return STATUS_USAGE;
    }
    if (version)
        puts("bwledger-bridge " BWL_VERSION);
    return STATUS_DONE;
}
