#include "base/log.h"
#include "base/options.h"
#include "service.h"
#include "text/remedy.h"

static const char DESCRIPTION[] =
    "It stays in the foreground, logs to standard error, and stops on SIGTERM or Ctrl-C.\n\n"
    "Example:\n  bwledgerd -C /var/lib/bwledger/temple\n";

int main(int argc, char **argv)
{
    const struct usage usage = {
        .program = "bwledgerd",
        .summary =
            "Judges each replay that is put in a campaign's drop folder, and writes its receipt.",
        .description = DESCRIPTION,
    };
    g_autofree char *folder = options_parse(&usage, argc, argv);
    g_autoptr(GError) error = NULL;
    if (!service_run(folder, &error)) {
        g_autofree char *cause = error_with_commands(error);
        log_line("%s", cause);
    }
    return (int)error_status(error);
}
