/* What the GM takes to the forum or the share. */
#include "actions/call.h"
#include "ledger/queries.h"
#include "share/publish.h"
#include "share/share.h"
#include "text/rulebook.h"
#include "text/turn_report.h"
#include "text/writer.h"
#include "json/values.h"

static void answer_in_markup(struct call *call, const struct argument *format, int32_t turn,
                             struct document *document)
{
    const enum markup markup = format->given ? (enum markup)format->number : MARKUP_TEXT;
    g_autofree char *text = document_write(document, markup);
    if (call->json)
        answer_json(call, json_pack("{s:i, s:s, s:o}", "turn", turn, "format", MARKUP_CODES[markup],
                                    "text", json_text(text)));
    else
        g_string_append(call->output, text);
}

bool run_report(struct call *call, const struct argument *arguments, GError **error)
{
    const struct argument *turn = argument(arguments, "turn");
    g_autoptr(TurnView) view = campaign_view_turn(
        call->campaign, turn->given ? turn->number : campaign_state(call->campaign)->turn, error);
    if (view == NULL)
        return false;
    g_autoptr(Document) document = document_new();
    turn_report_describe(document, view);
    answer_in_markup(call, argument(arguments, "format"), view->turn, document);
    return true;
}

bool run_rules(struct call *call, const struct argument *arguments, GError **error G_GNUC_UNUSED)
{
    const struct state *state = campaign_state(call->campaign);
    g_autoptr(Document) document = document_new();
    rulebook_describe(document, state);
    answer_in_markup(call, argument(arguments, "format"), state->turn, document);
    return true;
}

bool run_board(struct call *call, const struct argument *arguments, GError **error)
{
    const char *file = argument(arguments, "file")->text;
    g_autofree char *lower = g_ascii_strdown(file, -1);
    const bool as_png = g_str_has_suffix(lower, ".png");
    if (!as_png && !g_str_has_suffix(lower, ".svg"))
        return FAIL(error, STATUS_USAGE, MSG_NOT_A_PICTURE);
    g_autofree char *folder = g_path_get_dirname(file);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
        return REFUSE(error, MSG_NO_SUCH_FOLDER, folder);
    if (!call->request.dry_run) {
        g_autoptr(GBytes) picture =
            publish_board(call->campaign, argument(arguments, "turn")->number, as_png, error);
        if (picture == NULL || !g_file_set_contents(file, g_bytes_get_data(picture, NULL),
                                                    (gssize)g_bytes_get_size(picture), error))
            return false;
    }
    answer(call, json_pack("{s:b, s:o}", "dry_run", call->request.dry_run, "file", json_text(file)),
           _("The picture of the board: %s"), file);
    return true;
}

bool run_publish(struct call *call, const struct argument *arguments G_GNUC_UNUSED, GError **error)
{
    struct campaign *campaign = call->campaign;
    if (!call->request.dry_run && !(share_make(campaign, error) && share_update(campaign, error) &&
                                    publish(campaign, true, error)))
        return false;
    g_autofree char *share = campaign_share_folder(campaign);
    answer(call,
           json_pack("{s:b, s:o}", "dry_run", call->request.dry_run, "share", json_text(share)),
           _("The players' pages: %s/index.html"), share);
    return true;
}
