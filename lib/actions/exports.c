/* What the GM takes to the forum or the share. */
#include "actions/call.h"
#include "ledger/queries.h"
#include "ledger/reported.h"
#include "share/publish.h"
#include "share/share.h"
#include "text/rulebook.h"
#include "text/turn_report.h"
#include "text/writer.h"
#include "json/values.h"

static void answer_in_markup(struct call *call, const struct argument *format, json_t *fields,
                             struct document *document)
{
    if (call->has_own_markup && !format->given) {
        const struct document empty = *call->document;
        *call->document = *document;
        *document = empty;
        json_decref(fields);
        return;
    }
    const enum markup markup = format->given ? (enum markup)format->number : MARKUP_TEXT;
    g_autofree char *text = document_write(document, markup);
    json_object_update_new(
        fields, json_pack("{s:s, s:o}", "format", MARKUP_CODES[markup], "text", json_text(text)));
    if (call->json) {
        answer_json(call, fields);
        return;
    }
    json_decref(fields);
    g_string_append(call->output, text);
}

static bool write_board(struct campaign *campaign, int32_t turn, bool as_png, const char *file,
                        GError **error)
{
    g_autoptr(GBytes) picture = publish_board(campaign, turn, as_png, error);
    return picture != NULL && g_file_set_contents(file, g_bytes_get_data(picture, NULL),
                                                  (gssize)g_bytes_get_size(picture), error);
}

/* What fails here is only a warning, beside the report itself. */
static void add_picture(struct call *call, json_t *fields)
{
    g_autofree char *file = g_build_filename(campaign_folder(call->campaign), "report.png", NULL);
    if (call->warning != NULL || !write_board(call->campaign, NONE, true, file, &call->warning))
        return;
    json_object_set_new(fields, "picture", json_text(file));
    if (!call->json)
        error_set(&call->warning, STATUS_DONE, _("The picture of the board: %s"), file);
}

bool run_report(struct call *call, const struct argument *arguments, GError **error)
{
    const struct argument *named = argument(arguments, "turn");
    struct reported reported = {.turn = NONE};
    if (call->actor.role >= ROLE_GM && !campaign_reported(call->campaign, &reported, error))
        return false;
    const bool goes_on = reported.turn != NONE && !named->given;
    const int32_t last = named->given ? named->number : campaign_state(call->campaign)->turn;
    g_autoptr(GPtrArray) views = g_ptr_array_new_with_free_func((GDestroyNotify)turn_view_free);
    for (int32_t turn = goes_on ? reported.turn : last; turn <= last; turn++) {
        struct turn_view *view = campaign_view_turn(call->campaign, turn, error);
        if (view == NULL)
            return false;
        g_ptr_array_add(views, view);
    }
    for (guint i = 0; i < views->len && reported.turn != NONE && call->warning == NULL; i++)
        campaign_mark_reported(call->campaign, views->pdata[i], &call->warning);
    g_autoptr(Document) document = document_new();
    turns_report_describe(document, (const struct turn_view *const *)views->pdata, views->len,
                          goes_on ? reported.entry : 0);
    json_t *fields = json_pack("{s:i}", "turn", last);
    if (goes_on && call->actor.role == ROLE_HOST)
        add_picture(call, fields);
    answer_in_markup(call, argument(arguments, "format"), fields, document);
    return true;
}

bool run_rules(struct call *call, const struct argument *arguments, GError **error G_GNUC_UNUSED)
{
    const struct state *state = campaign_state(call->campaign);
    g_autoptr(Document) document = document_new();
    rulebook_describe(document, state);
    answer_in_markup(call, argument(arguments, "format"), json_pack("{s:i}", "turn", state->turn),
                     document);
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
    if (!call->request.dry_run &&
        !write_board(call->campaign, argument(arguments, "turn")->number, as_png, file, error))
        return false;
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
