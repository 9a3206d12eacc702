#include <stdio.h>

#include "log.h"
#include "service.h"

static const char DESCRIPTION[] =
    "It stays in the foreground, logs to standard error, and stops on SIGTERM or Ctrl-C.\n\n"
    "Example:\n  bwledgerd -C /var/lib/bwledger/temple\n";

int main(int argc, char **argv)
{
    g_autofree char *folder = NULL;
    gboolean version = FALSE;
    const GOptionEntry options[] = {
        {"directory", 'C', 0, G_OPTION_ARG_FILENAME, &folder,
         "The campaign folder (default: the current one)", "DIR"},
        {"version", 0, 0, G_OPTION_ARG_NONE, &version, "Print the version", NULL},
        {0},
    };
    g_autoptr(GOptionContext) parser = g_option_context_new(NULL);
    g_option_context_set_summary(parser, "Judges each replay that is put in a campaign's drop "
                                         "folder, and writes its receipt.");
    g_option_context_set_description(parser, DESCRIPTION);
    g_option_context_add_main_entries(parser, options, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(parser, &argc, &argv, &error)) {
        log_line(_("%s. See `bwledgerd --help`."), error->message);
        return STATUS_USAGE;
    }
    if (argc > 1) {
        log_line(_("Unexpected argument \"%s\". Name the campaign folder with -C."), argv[1]);
        return STATUS_USAGE;
    }
    if (version)
        puts("bwledgerd " BWL_VERSION);
    else if (!service_run(folder != NULL ? folder : ".", &error))
        log_line("%s", error->message);
    return (int)error_status(error);
}
