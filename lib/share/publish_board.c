#include "ledger/chores.h"
#include "share/publish.h"
#include "share/publish_tools.h"

#define LAYOUT_MEMO "layout"

struct layout *publish_layout(struct campaign *campaign, GError **error)
{
    g_autofree char *memo = campaign_memo(campaign, LAYOUT_MEMO, error);
    if (memo == NULL || !campaign_refresh(campaign, error))
        return NULL;
    const struct setup *setup = campaign_state(campaign)->setup;
    g_autofree struct layout *layout = layout_recall(setup, memo);
    g_autofree char *graph = layout_graph(layout, setup);
    g_autofree char *plain = graph != NULL ? tool_neato(graph) : g_strdup("");
    layout_finish(layout, setup, plain);
    /* What had to be drawn without neato is not remembered, so that installing it helps. */
    const bool makeshift = graph != NULL && plain[0] == '\0';
    g_autofree char *updated = layout_memo(layout, setup);
    if (!makeshift && !g_str_equal(memo, updated) &&
        !campaign_set_memo(campaign, LAYOUT_MEMO, updated, error))
        return NULL;
    return g_steal_pointer(&layout);
}

GBytes *publish_board(struct campaign *campaign, int32_t turn, bool as_png, GError **error)
{
    if (!campaign_refresh(campaign, error))
        return NULL;
    g_autofree char *path =
        g_strdup_printf(REPORT_BOARD, turn != NONE ? turn : campaign_state(campaign)->turn);
    g_autoptr(GBytes) svg = publish_document(campaign, path, NULL, error);
    return svg != NULL && as_png ? tool_svg_to_png(svg, error) : g_steal_pointer(&svg);
}
