/* Looking after the ledger's file. */
#include "actions/call.h"
#include "share/share.h"
#include "json/values.h"

static json_t *audit_json(const struct audit *audit)
{
    json_t *faults = json_array();
    for (guint i = 0; i < audit->faults->len; i++) {
        const struct fault *fault = &g_array_index(audit->faults, struct fault, i);
        json_array_append_new(
            faults, json_pack("{s:s, s:o}", "code", fault->code, "text", json_text(fault->text)));
    }
    json_t *found = audit->found_entry == 0
                        ? json_null()
                        : json_pack("{s:I, s:i, s:b}", "entry", (json_int_t)audit->found_entry,
                                    "turn", audit->found_turn, "undone", !audit->found_on_branch);
    return json_pack("{s:b, s:I, s:I, s:o, s:o, s:o}", "ok", audit->faults->len == 0, "entries",
                     (json_int_t)audit->entries, "replays", (json_int_t)audit->replays, "head",
                     json_text(audit->head), "found", found, "faults", faults);
}

static void audit_describe(struct document *document, const struct audit *audit)
{
    for (guint i = 0; i < audit->faults->len; i++) {
        const struct fault *fault = &g_array_index(audit->faults, struct fault, i);
        document_line(document, TONE_BAD, "[%s] %s", fault->code, fault->text);
    }
    if (audit->rebuild_mends)
        document_remedy(document, REMEDY("rebuild"));
    if (audit->faults->len == 0) {
        document_line(document, TONE_GOOD, _("The ledger is sound."));
        document_table(document, "ll", NULL);
        document_text(document, _("Entries"));
        document_number(document, audit->entries);
        document_text(document, _("Replays"));
        document_number(document, audit->replays);
        document_text(document, _("Last hash"));
        document_text(document, audit->head);
    }
    if (audit->found_entry != 0 && audit->found_on_branch) {
        document_line(document, TONE_GOOD,
                      _("That hash is entry %d, of turn %d. It is part of the present history."),
                      (int)audit->found_entry, audit->found_turn);
    } else if (audit->found_entry != 0) {
        document_line(document, TONE_WARNING,
                      _("That hash is entry %d, of turn %d. A ruling has since undone it."),
                      (int)audit->found_entry, audit->found_turn);
        document_remedy(document, REMEDY("log", SWITCH("all")));
    }
}

bool run_verify(struct call *call, const struct argument *arguments, GError **error)
{
    /* A damaged ledger may not open. */
    g_autoptr(Campaign) campaign = campaign_open_in_its_language(call->folder, NULL);
    struct audit audit = {0};
    if (!campaign_verify(call->folder, argument_text(arguments, "hash"), &audit, error))
        return false;
    if (call->json)
        answer_json(call, audit_json(&audit));
    else
        audit_describe(call->document, &audit);
    call->status = audit.faults->len > 0 ? STATUS_REFUSED : STATUS_DONE;
    const char *restored =
        campaign != NULL && audit.faults->len == 0 ? share_check(campaign) : NULL;
    if (restored != NULL)
        error_set(&call->warning, STATUS_DONE, "%s", restored);
    g_array_unref(audit.faults);
    return true;
}

bool run_rebuild(struct call *call, const struct argument *arguments G_GNUC_UNUSED, GError **error)
{
    if (!campaign_rebuild(call->folder, call->request.dry_run, error))
        return false;
    campaign_close(campaign_open_in_its_language(call->folder, NULL));
    answer(call, json_pack("{s:b}", "dry_run", call->request.dry_run),
           _("The ledger's tables were worked out again from its journal."));
    return true;
}

bool run_backup(struct call *call, const struct argument *arguments, GError **error)
{
    const char *file = argument(arguments, "file")->text;
    if (!campaign_backup(call->campaign, file, call->request.dry_run, error))
        return false;
    answer(call, json_pack("{s:b, s:o}", "dry_run", call->request.dry_run, "file", json_text(file)),
           _("The copy of the ledger: %s"), file);
    return true;
}
