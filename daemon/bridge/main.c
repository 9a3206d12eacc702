#include "base/log.h"
#include "base/options.h"
#include "service.h"
#include "text/remedy.h"

static const char DESCRIPTION[] =
    "It stays in the foreground, logs to standard error, and stops on SIGTERM or Ctrl-C.\n\n"
    "Example:\n  bwledger-bridge -C /var/lib/bwledger/temple\n";

int main(int argc, char **argv)
{
    gboolean once = FALSE;
    const GOptionEntry options[] = {
        {"once", 0, 0, G_OPTION_ARG_NONE, &once, "Do one round and exit, for cron", NULL}, {0}};
    const struct usage usage = {
        .program = "bwledger-bridge",
        .summary = "Follows a campaign's Discord channel and forum topic.",
        .description = DESCRIPTION,
        .options = options,
    };
    g_autofree char *folder = options_parse(&usage, argc, argv);
    g_autoptr(GError) error = NULL;
    if (!service_run(folder, once, &error)) {
        if (error == NULL)
            return STATUS_SYSTEM;
        g_autofree char *cause = error_with_commands(error);
        log_line("%s", cause);
    }
    return (int)error_status(error);
}
