#include "base/options.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/i18n.h"
#include "base/log.h"

char *options_parse(const struct usage *usage, int argc, char **argv)
{
    char *folder = NULL;
    gboolean wants_version = FALSE;
    const GOptionEntry common[] = {
        {"directory", 'C', 0, G_OPTION_ARG_FILENAME, &folder,
         "The campaign folder (default: the current one)", "DIR"},
        {"version", 0, 0, G_OPTION_ARG_NONE, &wants_version, "Print the version", NULL},
        {0},
    };
    g_autoptr(GOptionContext) parser = g_option_context_new(NULL);
    g_option_context_set_summary(parser, usage->summary);
    g_option_context_set_description(parser, usage->description);
    g_option_context_add_main_entries(parser, common, NULL);
    if (usage->options != NULL)
        g_option_context_add_main_entries(parser, usage->options, NULL);
    g_autoptr(GError) cause = NULL;
    if (!g_option_context_parse(parser, &argc, &argv, &cause))
        log_line(_("%s. See `%s --help`."), cause->message, usage->program);
    else if (argc > 1)
        log_line(_("Unexpected argument \"%s\". Name the campaign folder with -C."), argv[1]);
    else if (wants_version)
        printf("%s " BWL_VERSION "\n", usage->program);
    else
        return folder != NULL ? folder : g_strdup(".");
    g_free(folder);
    exit(cause != NULL || argc > 1 ? STATUS_USAGE : STATUS_DONE);
}
