/* Setting a campaign up, and looking after its ledger and its share. */
#include <string.h>

#include "ledger/chores.h"
#include "share/publish.h"
#include "share/share.h"
#include "text/json.h"
#include "text/status.h"
#include "verbs.h"

#define DEFAULT_WEB_URL "http://127.0.0.1:8642"

static void welcome(struct call *call)
{
    g_autofree char *share = campaign_share_folder(call->campaign);
    status_show(&call->screen, campaign_state(call->campaign));
    screen_gap(&call->screen);
    screen_line(&call->screen, 0, TONE_GOOD, _("Share this folder with the players: %s"), share);
    screen_line(&call->screen, 0, TONE_PLAIN,
                _("Then start bwledgerd, which takes their replays."));
}

static void show_notes(struct call *call, const GPtrArray *notes)
{
    for (guint i = 0; i < notes->len; i++)
        screen_line(&call->screen, 0, TONE_WARNING, "%s", (const char *)notes->pdata[i]);
}

bool run_init(struct call *call, GError **error)
{
    g_autoptr(Effects) effects =
        campaign_init(call->folder, call->flags[FLAG_EXAMPLE] != NULL,
                      g_get_real_time() / G_USEC_PER_SEC, &call->request, error);
    if (effects == NULL)
        return false;
    g_autoptr(GError) failure = NULL;
    if (!call->request.dry_run) {
        call->campaign = campaign_open(call->folder, &failure);
        call->wrote = call->campaign != NULL && share_make(call->campaign, &failure);
    }
    if (call_wants_json(call) || call->campaign == NULL) {
        call_report(call, g_steal_pointer(&effects));
    } else {
        show_notes(call, effects->notes);
        welcome(call);
    }
    if (failure != NULL) {
        call->wrote = false;
        complain(TONE_WARNING,
                 _("The ledger is made, but the shared folder is not.\n%s\n"
                   "Once that is mended, run: bwledger publish"),
                 failure->message);
    }
    return true;
}

bool run_check(struct call *call, GError **error)
{
    g_autoptr(Effects) effects = campaign_check(call->folder, call->request.encoding, error);
    if (effects == NULL)
        return false;
    const struct entry *first = effects->entries->len > 0 ? effects->entries->pdata[0] : NULL;
    const bool edited = first != NULL && first->command.kind == COMMAND_CONFIGURE;
    if (!call_wants_json(call))
        show_notes(call, effects->notes);
    call_answer(call, json_pack("{s:b, s:o}", "ok", true, "notes", json_texts(effects->notes)),
                "%s",
                edited ? _("campaign.yaml is valid. To take its edits over: bwledger reconfigure")
                       : _("campaign.yaml is valid."));
    return true;
}

bool run_reconfigure(struct call *call, GError **error)
{
    return call_report(call, campaign_reconfigure(call->campaign, &call->request, error));
}

bool run_link(struct call *call, GError **error)
{
    const bool revoke = call->flags[FLAG_REVOKE] != NULL;
    g_autofree char *secret =
        campaign_make_link(call->campaign, &call->request, call->operands[0], revoke, error);
    if (secret == NULL)
        return false;
    if (revoke || call->request.dry_run) {
        call_answer(call, json_pack("{s:n, s:n}", "path", "url"), "%s",
                    revoke ? _("The link is revoked.") : _("A link would replace the one before."));
        return true;
    }
    const char *configured = campaign_state(call->campaign)->setup->web_url;
    const char *base = configured[0] != '\0' ? configured : DEFAULT_WEB_URL;
    const int base_length = (int)strlen(base) - g_str_has_suffix(base, "/");
    g_autofree char *path = g_strconcat(LINK_PATH, secret, NULL);
    g_autofree char *url = g_strdup_printf("%.*s%s", base_length, base, path);
    call_answer(call, json_pack("{s:s, s:o}", "path", path, "url", json_text(url)), "%s", url);
    return true;
}

bool run_publish(struct call *call, GError **error)
{
    struct campaign *campaign = call->campaign;
    if (!call->request.dry_run && !(share_make(campaign, error) && share_update(campaign, error) &&
                                    publish(campaign, true, error)))
        return false;
    g_autofree char *share = campaign_share_folder(campaign);
    call_answer(
        call, json_pack("{s:b, s:o}", "dry_run", call->request.dry_run, "share", json_text(share)),
        _("The players' pages: %s/index.html"), share);
    return true;
}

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

static void show_audit(struct screen *screen, const struct audit *audit)
{
    for (guint i = 0; i < audit->faults->len; i++) {
        const struct fault *fault = &g_array_index(audit->faults, struct fault, i);
        screen_line(screen, 0, TONE_BAD, "[%s] %s", fault->code, fault->text);
    }
    if (audit->faults->len == 0) {
        screen_line(screen, 0, TONE_GOOD, _("The ledger is sound."));
        struct table *table = table_new("ll");
        table_text(table, _("Entries"));
        table_number(table, audit->entries);
        table_text(table, _("Replays"));
        table_number(table, audit->replays);
        table_text(table, _("Last hash"));
        table_text(table, audit->head);
        screen_table(screen, 1, table);
    }
    if (audit->found_entry != 0)
        screen_line(screen, 0, audit->found_on_branch ? TONE_GOOD : TONE_WARNING,
                    audit->found_on_branch
                        ? _("That hash is entry %d, of turn %d. It is part of the present history.")
                        : _("That hash is entry %d, of turn %d. A ruling has since undone it: see "
                            "bwledger log --all."),
                    (int)audit->found_entry, audit->found_turn);
}

bool run_verify(struct call *call, GError **error)
{
    struct audit audit = {0};
    if (!campaign_verify(call->folder, call->operands[0], &audit, error))
        return false;
    if (call_wants_json(call))
        call_print_json(call, audit_json(&audit));
    else
        show_audit(&call->screen, &audit);
    call->status = audit.faults->len > 0 ? STATUS_REFUSED : STATUS_DONE;
    g_array_unref(audit.faults);
    return true;
}

bool run_rebuild(struct call *call, GError **error)
{
    if (!campaign_rebuild(call->folder, call->request.dry_run, error))
        return false;
    call_answer(call, json_pack("{s:b}", "dry_run", call->request.dry_run),
                _("The ledger's tables were worked out again from its journal."));
    return true;
}

bool run_backup(struct call *call, GError **error)
{
    const char *file = call->operands[0];
    if (!campaign_backup(call->campaign, file, call->request.dry_run, error))
        return false;
    call_answer(call,
                json_pack("{s:b, s:o}", "dry_run", call->request.dry_run, "file", json_text(file)),
                _("The copy of the ledger: %s"), file);
    return true;
}
