/* Setting a campaign up: campaign.yaml, and the console's links. */
#include <string.h>

#include "actions/call.h"
#include "ledger/links.h"
#include "share/publish.h"
#include "share/share.h"
#include "text/status.h"
#include "json/history.h"

#define DEFAULT_WEB_URL "http://127.0.0.1:8642"

/* So that the faults of campaign.yaml are told in its own language, which the ledger may not know.
 */
static void speak_as_the_file(const struct call *call)
{
    i18n_use(campaign_yaml_language(call->folder, &call->request, i18n_language()));
}

static void tell_remarks(struct document *document, const GArray *remarks)
{
    for (guint i = 0; i < remarks->len; i++)
        document_message(document, TONE_WARNING, &g_array_index(remarks, struct remark, i).message);
}

static void welcome(struct document *document, const struct campaign *campaign)
{
    g_autofree char *share = campaign_share_folder(campaign);
    status_describe(document, campaign_state(campaign));
    document_notice(document, TONE_GOOD, _("Share this folder with the players: %s"), share);
    document_line(document, TONE_PLAIN, _("Then start bwledgerd, which takes their replays."));
}

bool run_init(struct call *call, const struct argument *arguments, GError **error)
{
    speak_as_the_file(call);
    g_autoptr(Effects) effects =
        campaign_init(call->folder, argument(arguments, "example")->given,
                      g_get_real_time() / G_USEC_PER_SEC, &call->request, error);
    if (effects == NULL)
        return false;
    i18n_use(effects->after->setup->language);
    publish_check_programs(effects->after->setup, effects->remarks);
    if (call->request.dry_run)
        return answer_effects(call, g_steal_pointer(&effects));
    g_autoptr(GError) failure = NULL;
    g_autoptr(Campaign) campaign = campaign_open(call->folder, &failure);
    if (campaign == NULL || !share_make(campaign, &failure) || !share_update(campaign, &failure))
        call_warn_of_share(call, failure);
    call->wrote = true;
    if (call->json || campaign == NULL)
        return answer_effects(call, g_steal_pointer(&effects));
    tell_remarks(call->document, effects->remarks);
    welcome(call->document, campaign);
    return true;
}

bool run_check(struct call *call, const struct argument *arguments G_GNUC_UNUSED, GError **error)
{
    campaign_close(campaign_open_in_its_language(call->folder, NULL));
    speak_as_the_file(call);
    g_autoptr(Effects) effects = campaign_check(call->folder, &call->request, error);
    if (effects == NULL)
        return false;
    i18n_use(effects->after->setup->language);
    publish_check_programs(effects->after->setup, effects->remarks);
    if (call->json) {
        json_auto_t *all = effects_json(effects, true);
        answer_json(call,
                    json_pack("{s:b, s:O}", "ok", true, "notes", json_object_get(all, "notes")));
        return true;
    }
    const struct entry *first = effects->entries->len > 0 ? effects->entries->pdata[0] : NULL;
    tell_remarks(call->document, effects->remarks);
    document_line(call->document, TONE_PLAIN, _("campaign.yaml is valid."));
    if (first != NULL && first->command.kind == COMMAND_CONFIGURE) {
        document_words(call->document, TONE_PLAIN, _("To take its edits over:"));
        document_remedy(call->document, REMEDY("reconfigure"));
    }
    return true;
}

bool run_reconfigure(struct call *call, const struct argument *arguments G_GNUC_UNUSED,
                     GError **error)
{
    campaign_tell_language(call->campaign, NULL);
    speak_as_the_file(call);
    struct effects *effects = campaign_reconfigure(call->campaign, &call->request, error);
    campaign_tell_language(call->campaign, i18n_use);
    return answer_effects(call, effects);
}

static bool make_link(struct call *call, int32_t holder, bool revoke, GError **error)
{
    g_autofree char *secret =
        campaign_make_link(call->campaign, &call->request, holder, revoke, error);
    if (secret == NULL)
        return false;
    if (secret[0] == '\0') {
        answer(call, json_pack("{s:n, s:n}", "path", "url"), "%s",
               revoke ? _("The link is revoked.")
               : call->request.dry_run
                   ? _("A link would replace the one before.")
                   : _("A link is shown only once. Make another if it is lost."));
        return true;
    }
    const char *configured = campaign_state(call->campaign)->setup->web_url;
    const char *base = configured[0] != '\0' ? configured : DEFAULT_WEB_URL;
    const int base_length = (int)strlen(base) - g_str_has_suffix(base, "/");
    g_autofree char *path = g_strconcat(LINK_PATH, secret, NULL);
    g_autofree char *url = g_strdup_printf("%.*s%s", base_length, base, path);
    answer(call, json_pack("{s:s, s:o}", "path", path, "url", json_text(url)), "%s", url);
    return true;
}

bool run_link(struct call *call, const struct argument *arguments, GError **error)
{
    return make_link(call, argument(arguments, "faction")->number,
                     argument(arguments, "revoke")->given, error);
}

bool run_invite(struct call *call, const struct argument *arguments, GError **error)
{
    return make_link(call, LINK_GUESTS + argument(arguments, "faction")->number,
                     argument(arguments, "revoke")->given, error);
}
