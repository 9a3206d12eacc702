/* The board's layout and its PNG, which need other programs: Graphviz's neato and rsvg-convert. */
#include <glib/gstdio.h>
#include <string.h>

#include "ledger/pending.h"
#include "message/sentences/actions.h"
#include "share/publish.h"

#define LAYOUT_MEMO "layout"

/* Runs `program option -o OUTPUT INPUT`, and returns the output, which a NUL follows. */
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

struct layout *publish_layout(struct campaign *campaign, GError **error)
{
    g_autofree char *memo = campaign_memo(campaign, LAYOUT_MEMO, error);
    if (memo == NULL || !campaign_refresh(campaign, error))
        return NULL;
    const struct setup *setup = campaign_state(campaign)->setup;
    g_autofree struct layout *layout = layout_recall(setup, memo);
    g_autofree char *graph = layout_graph(layout, setup);
    g_autoptr(GBytes) plain =
        graph != NULL ? convert("neato", "-Tplain", graph, strlen(graph), NULL) : NULL;
    layout_finish(layout, setup, plain != NULL ? g_bytes_get_data(plain, NULL) : "");
    /* What had to be drawn without neato is not remembered, so that installing it helps. */
    const bool makeshift = graph != NULL && (plain == NULL || g_bytes_get_size(plain) == 0);
    g_autofree char *updated = layout_memo(layout, setup);
    if (!makeshift && !g_str_equal(memo, updated) &&
        !campaign_set_memo(campaign, LAYOUT_MEMO, updated, error))
        return NULL;
    return g_steal_pointer(&layout);
}

GBytes *publish_png(GBytes *svg, GError **error)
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

GBytes *publish_board(struct campaign *campaign, int32_t turn, bool as_png, GError **error)
{
    if (!campaign_refresh(campaign, error))
        return NULL;
    g_autofree char *path = g_strdup_printf(as_png ? REPORT_BOARD_PNG : REPORT_BOARD,
                                            turn != NONE ? turn : campaign_state(campaign)->turn);
    return publish_document(campaign, path, NULL, error);
}

static bool is_installed(const char *program)
{
    g_autofree char *path = g_find_program_in_path(program);
    return path != NULL;
}

void publish_check_programs(const struct setup *setup, GArray *remarks)
{
    g_autofree struct layout *layout = layout_recall(setup, "");
    g_autofree char *graph = layout_graph(layout, setup);
    if (graph != NULL && !is_installed("neato"))
        g_array_append_vals(remarks, &(struct remark){.message = MESSAGE(MSG_NO_NEATO)}, 1);
    if (!is_installed("rsvg-convert"))
        g_array_append_vals(remarks, &(struct remark){.message = MESSAGE(MSG_NO_RSVG_CONVERT)}, 1);
}
