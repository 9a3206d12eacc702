#include "share/publish_tools.h"

#include <glib/gstdio.h>
#include <string.h>

#include "base/error.h"
#include "base/i18n.h"

/* Runs `program option -o OUTPUT INPUT`, and returns the output. */
static GBytes *convert(const char *program, const char *option, const char *input, size_t size,
                       GError **error)
{
    g_autofree char *folder = g_dir_make_tmp("bwledger-XXXXXX", error);
    if (folder == NULL)
        return NULL;
    g_autofree char *from = g_build_filename(folder, "input", NULL);
    g_autofree char *to = g_build_filename(folder, "output", NULL);
    const char *words[] = {program, option, "-o", to, from, NULL};
    int status = 0;
    char *output = NULL;
    gsize length = 0;
    const bool done =
        g_file_set_contents_full(from, input, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600,
                                 error) &&
        g_spawn_sync(NULL, (char **)words, NULL,
                     G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL,
                     NULL, NULL, NULL, NULL, &status, error) &&
        g_spawn_check_wait_status(status, error) &&
        g_file_get_contents(to, &output, &length, error);
    g_remove(from);
    g_remove(to);
    g_rmdir(folder);
    return done ? g_bytes_new_take(output, length) : NULL;
}

char *tool_neato(const char *graph)
{
    g_autoptr(GBytes) plain = convert("neato", "-Tplain", graph, strlen(graph), NULL);
    /* g_file_get_contents() put a NUL after the bytes. */
    return g_strdup(plain != NULL ? g_bytes_get_data(plain, NULL) : "");
}

GBytes *tool_svg_to_png(GBytes *svg, GError **error)
{
    g_autoptr(GError) cause = NULL;
    GBytes *png = convert("rsvg-convert", "--format=png", g_bytes_get_data(svg, NULL),
                          g_bytes_get_size(svg), &cause);
    if (png == NULL)
        error_set(error, STATUS_SYSTEM,
                  _("Cannot make a PNG picture with rsvg-convert: %s. Install the package "
                    "librsvg2-bin, or ask for an .svg file."),
                  cause->message);
    return png;
}
