/* What goes around the end of a phase: the drop folder before it, and cron's silence. */
#include <inttypes.h>

#include "actions/call.h"
#include "base/text.h"
#include "game/board.h"
#include "game/calendar.h"
#include "ledger/pending.h"
#include "message/sentences/ledger.h"
#include "share/scan.h"
#include "share/share.h"
#include "text/awaited.h"
#include "text/status.h"

#define LAST_WAIT_MEMO "last_wait"

static bool has(const struct call *call, const char *name)
{
    return argument(ARGUMENTS_OF(call->arguments), name)->given;
}

static void remark(GArray *remarks, struct message message)
{
    g_array_append_vals(remarks, &(struct remark){.message = message}, 1);
}

/* A dry run takes nothing. */
static GArray *count_drop(struct campaign *campaign, GArray *remarks, GError **error)
{
    g_autoptr(Share) share = share_open(campaign, error);
    g_autoptr(Scan) scan = share != NULL ? scan_share(share, error) : NULL;
    if (scan == NULL)
        return NULL;
    if (scan->files->len > 0)
        remark(remarks, MESSAGE(MSG_FILES_IN_DROP, scan->files->len));
    return g_array_new(FALSE, FALSE, sizeof(struct replay_file));
}

static bool closed_a_phase(const struct effects *effects)
{
    return effects->after->turn != effects->before->turn ||
           effects->after->phase != effects->before->phase;
}

/* Whether a replay that lies out of sight could change what this closing does. */
static bool needs_drop(const struct call *call)
{
    struct request rehearsal = call->request;
    rehearsal.dry_run = true;
    g_autoptr(Effects) effects = call_step(call, &rehearsal, NULL);
    return effects != NULL && closed_a_phase(effects) &&
           (effects->after->turn != effects->before->turn || effects->after->phase == PHASE_OVER ||
            board_battle_at(effects->before, NONE) != NULL);
}

/* A share that is away is only a remark, if the closing is forced or no replay could change it. */
static GArray *take_drop(struct call *call, GArray *remarks, GError **error)
{
    g_autoptr(GError) failure = NULL;
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    GArray *taken = call->request.dry_run ? count_drop(call->campaign, remarks, &failure)
                                          : share_take(call->campaign, warnings, &failure);
    for (guint i = 0; i < warnings->len; i++)
        remark(remarks, MESSAGE(MSG_VERBATIM, (const char *)warnings->pdata[i]));
    if (taken != NULL)
        return taken;
    if (!has(call, "force") && needs_drop(call)) {
        FAIL(error, STATUS_SYSTEM, MSG_DROP_OUT_OF_REACH, failure->message);
        SUGGEST(error, call->action->name, SWITCH("force"));
        return NULL;
    }
    remark(remarks, error_message(failure));
    return g_array_new(FALSE, FALSE, sizeof(struct replay_file));
}

/* A wait is known by its deadline, its code and what its remedies name. If the memo cannot be kept,
 * the wait is told again, which is the safe side. */
static bool wait_repeats(struct campaign *campaign, const GError *error)
{
    const struct error_details *wait = error_details(error);
    const struct state *state = campaign_state(campaign);
    g_autoptr(GString) key = g_string_new(error_message(error).sentence->code);
    g_string_append_printf(key, " %" PRId64, calendar_deadline(state, state->phase));
    for (int32_t i = 0; i < wait->remedy_count; i++)
        g_string_append_printf(key, " %s", wait->remedies[i].arguments[0].value);
    g_autofree char *last = campaign_memo(campaign, LAST_WAIT_MEMO, NULL);
    if (g_strcmp0(last, key->str) == 0)
        return true;
    campaign_set_memo(campaign, LAST_WAIT_MEMO, key->str, NULL);
    return false;
}

/* Cron mails all that is printed, so a wait that it has already told leaves only its exit code. */
static bool hush_repeated_wait(struct call *call, GError **error)
{
    if (!has(call, "if-due") || call->request.dry_run || !wait_repeats(call->campaign, *error))
        return false;
    call->status = error_status(*error);
    g_clear_error(error);
    return true;
}

static void tell_what_follows(const struct call *call, bool imports)
{
    const struct effects *effects = call->effects;
    document_break(call->document);
    phase_describe(call->document, effects->after);
    awaited_describe(call->document, effects->after);
    if (call->request.dry_run)
        return;
    char turn[ID_BYTES];
    TEXT_PRINT(turn, "%d", effects->before->turn);
    const struct remedy_argument format = OPTION("format", "bbcode");
    const bool spans_turns = imports && calendar_has_schedule(effects->after->setup);
    const struct remedy report =
        spans_turns ? REMEDY("report", format) : REMEDY("report", OPTION("turn", turn), format);
    document_line(call->document, TONE_PLAIN, _("For the forum:"));
    document_remedy(call->document, report);
}

bool call_close_phases(struct call *call, GError **error)
{
    g_autoptr(GArray) remarks = g_array_new(FALSE, FALSE, sizeof(struct remark));
    g_autoptr(GArray) taken = take_drop(call, remarks, error);
    /* Only now: a preview that had left the drop folder as it was could mislead. */
    call->request.dry_run |= call->unconfirmed;
    if (taken == NULL)
        return hush_repeated_wait(call, error);
    call->wrote = taken->len > 0;
    g_autoptr(Effects) effects = call_step(call, &call->request, error);
    if (effects == NULL)
        return error_status(*error) == STATUS_WAITING && hush_repeated_wait(call, error);
    if (has(call, "if-due") && effects->entries->len + effects->remarks->len == 0)
        return true;
    g_array_prepend_vals(effects->files, taken->data, taken->len);
    g_array_append_vals(effects->remarks, remarks->data, remarks->len);
    answer_effects(call, g_steal_pointer(&effects));
    if ((call->effects->entries->len > 0 || has(call, "file")) && !call->json)
        tell_what_follows(call, has(call, "file"));
    return true;
}
