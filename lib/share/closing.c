#include "share/closing.h"

#include "game/board.h"
#include "share/scan.h"
#include "share/share.h"

/* A dry run takes nothing. */
static GArray *look_at_drop(struct campaign *campaign, GPtrArray *warnings, GError **error)
{
    g_autoptr(Share) share = share_open(campaign, error);
    g_autoptr(Scan) scan = share != NULL ? scan_share(share, error) : NULL;
    if (scan == NULL)
        return NULL;
    const int count = (int)scan->files->len;
    if (count > 0)
        g_ptr_array_add(
            warnings,
            g_strdup_printf(P_("%d file lies in the drop folder. A real run would take it first.",
                               "%d files lie in the drop folder. A real run would take them first.",
                               count),
                            count));
    return g_array_new(FALSE, FALSE, sizeof(struct replay_file));
}

/* Whether a replay that lies out of sight could change what this closing does. */
static bool needs_drop(struct campaign *campaign, const struct request *request,
                       const struct closing *closing)
{
    struct request rehearsal = *request;
    rehearsal.dry_run = true;
    g_autoptr(Effects) effects = campaign_advance(campaign, &rehearsal, closing, NULL);
    if (effects == NULL || effects->entries->len == 0)
        return false;
    return closing->whole_turn || effects->before->phase == PHASE_BATTLES ||
           board_battle_at(effects->before, NONE) != NULL;
}

GArray *share_take_before(struct campaign *campaign, const struct request *request,
                          const struct closing *closing, GPtrArray *warnings, GError **error)
{
    g_autoptr(GError) failure = NULL;
    GArray *taken = request->dry_run ? look_at_drop(campaign, warnings, &failure)
                                     : share_take(campaign, warnings, &failure);
    if (taken != NULL)
        return taken;
    if (!closing->force && needs_drop(campaign, request, closing)) {
        error_set(error, STATUS_SYSTEM,
                  _("%s\nReplays may be lying in the drop folder, so nothing was closed. Try again "
                    "once it is back, or add --force."),
                  failure->message);
        return NULL;
    }
    g_ptr_array_add(warnings, g_strdup(failure->message));
    return g_array_new(FALSE, FALSE, sizeof(struct replay_file));
}
