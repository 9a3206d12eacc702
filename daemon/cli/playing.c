/* Orders and the calendar. */
#include <unistd.h>

#include "base/times.h"
#include "files.h"
#include "ledger/play.h"
#include "share/closing.h"
#include "text/status.h"
#include "verbs.h"

bool run_order(struct call *call, GError **error)
{
    g_autofree char *text = call_words(call, 1);
    if (g_str_has_suffix(text, " -"))
        return refuse(error, _("The shell took the \">\" of \"->\" as a file to write to. Put "
                               "quotes around the order."));
    return call_report(
        call, campaign_order(call->campaign, &call->request, call->operands[0], text, error));
}

bool run_import(struct call *call, GError **error)
{
    int32_t from = 0;
    int32_t until = 0;
    if (!call_number(call, FLAG_FROM, 1, INT32_MAX, &from, error) ||
        !call_number(call, FLAG_UNTIL, MAX(from, 1), INT32_MAX, &until, error))
        return false;
    const char *path = g_strcmp0(call->operands[0], "-") != 0 ? call->operands[0] : NULL;
    if (path == NULL && isatty(STDIN_FILENO))
        complain(TONE_PLAIN, _("Paste the thread, then press Ctrl+D on an empty line."));
    g_autoptr(GBytes) bytes = read_thread_file(path, error);
    g_autofree char *name = g_utf8_make_valid(path != NULL ? path : _("standard input"), -1);
    const struct import import = {.file = name,
                                  .bytes = bytes,
                                  .encoding = call->flags[FLAG_ENCODING],
                                  .thread = call->flags[FLAG_THREAD],
                                  .from_post = from,
                                  .until_post = until,
                                  .dismiss = call->flags[FLAG_DISMISS] != NULL};
    return bytes != NULL &&
           call_report(call, campaign_import(call->campaign, &call->request, &import, error));
}

static void report_closing(struct call *call, struct effects *effects)
{
    const int32_t turn = effects->before->turn;
    const bool closed = effects->entries->len > 0;
    g_autoptr(State) after = state_copy(effects->after);
    call_report(call, effects);
    if (!closed || call_wants_json(call) || call->request.dry_run)
        return;
    screen_gap(&call->screen);
    status_show_phase(&call->screen, after);
    screen_line(&call->screen, 0, TONE_PLAIN,
                _("For the forum: bwledger report --turn %d --format bbcode"), turn);
}

/* Cron mails all that is printed, so a wait that it has already told leaves only its exit code. */
static bool hush_repeated_wait(struct call *call, const struct closing *closing, GError **error)
{
    if (!closing->if_due || call->request.dry_run || !campaign_wait_repeats(call->campaign, *error))
        return false;
    call->status = error_status(*error);
    g_clear_error(error);
    return true;
}

static bool close_phases(struct call *call, bool whole_turn, GError **error)
{
    static const char *const phases[] = {"moves", "purchases", "battles", NULL};
    struct closing closing = {.whole_turn = whole_turn,
                              .turn = NONE,
                              .phase = NONE,
                              .if_due = call->flags[FLAG_IF_DUE] != NULL,
                              .force = call->flags[FLAG_FORCE] != NULL};
    if (!call_number(call, FLAG_TURN, 0, TURN_MAX, &closing.turn, error) ||
        !call_choice(call, FLAG_PHASE, phases, &closing.phase, error))
        return false;
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) taken =
        share_take_before(call->campaign, &call->request, &closing, warnings, error);
    if (taken == NULL)
        return hush_repeated_wait(call, &closing, error);
    call->wrote = taken->len > 0;
    g_autoptr(Effects) effects = campaign_advance(call->campaign, &call->request, &closing, error);
    if (effects == NULL)
        return error_status(*error) == STATUS_WAITING && hush_repeated_wait(call, &closing, error);
    if (closing.if_due && effects->entries->len + effects->notes->len == 0)
        return true;
    g_array_prepend_vals(effects->files, taken->data, taken->len);
    g_ptr_array_extend_and_steal(effects->notes, g_steal_pointer(&warnings));
    report_closing(call, g_steal_pointer(&effects));
    return true;
}

bool run_advance(struct call *call, GError **error)
{
    return close_phases(call, false, error);
}

bool run_end_turn(struct call *call, GError **error)
{
    return close_phases(call, true, error);
}

bool run_extend(struct call *call, GError **error)
{
    g_autofree char *text = call_words(call, 0);
    const char *zone = campaign_state(call->campaign)->setup->timezone;
    int64_t until = 0;
    int64_t by_ms = 0;
    const bool understood = text_opens_with_date(text) && !duration_parse(text, &by_ms, NULL)
                                ? date_time_parse(text, zone, &until, error)
                                : duration_parse(text, &by_ms, error);
    return understood && call_report(call, campaign_extend(call->campaign, &call->request, until,
                                                           by_ms / 1000, error));
}

bool run_pause(struct call *call, GError **error)
{
    return call_report(call, campaign_pause(call->campaign, &call->request, true, error));
}

bool run_resume(struct call *call, GError **error)
{
    return call_report(call, campaign_pause(call->campaign, &call->request, false, error));
}
