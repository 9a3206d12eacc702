#include "actions.h"

#include <string.h>

#include "base/times.h"
#include "ledger/desk.h"
#include "ledger/intake.h"
#include "ledger/play.h"
#include "share/closing.h"

static const char *optional(const struct exchange *exchange, const char *name)
{
    const char *value = exchange_field(exchange, name);
    return value[0] != '\0' ? value : NULL;
}

static struct effects *order(struct exchange *exchange, const struct request *request,
                             GError **error)
{
    const struct setup *setup = campaign_state(exchange->campaign)->setup;
    g_autofree char *faction = g_strdup(setup->factions[exchange->holders[ROLE_FACTION]].id);
    g_autofree char *text =
        g_strjoin(" ", exchange_field(exchange, "order"), optional(exchange, "operand"), NULL);
    return campaign_order(exchange->campaign, request, faction, text, error);
}

static struct effects *upload(struct exchange *exchange, const struct request *request,
                              GError **error)
{
    if (exchange->file == NULL || exchange->file_name == NULL || exchange->file_name[0] == '\0') {
        refuse(error, _("No file came with the form. Choose a replay, then upload it."));
        return NULL;
    }
    g_autoptr(Delivery) delivery = delivery_new(campaign_state(exchange->campaign)->setup,
                                                exchange->file_name, exchange->file);
    delivery->uploader = exchange->holders[ROLE_FACTION];
    /* A replay says for itself which battle it is for, however old the page is. */
    struct request timeless = *request;
    timeless.as_of = NULL;
    return campaign_receive(exchange->campaign, &timeless, delivery, error);
}

static struct effects *accept_replay(struct exchange *exchange, const struct request *request,
                                     GError **error)
{
    return campaign_accept(exchange->campaign, request, exchange_field(exchange, "replay"),
                           optional(exchange, "battle"), optional(exchange, "winner"), error);
}

static struct effects *reject_replay(struct exchange *exchange, const struct request *request,
                                     GError **error)
{
    return campaign_reject(exchange->campaign, request, exchange_field(exchange, "replay"), error);
}

static struct effects *alias(struct exchange *exchange, const struct request *request,
                             GError **error)
{
    return campaign_alias(exchange->campaign, request, exchange_field(exchange, "name"),
                          exchange_field(exchange, "other"), error);
}

static struct effects *pin_map(struct exchange *exchange, const struct request *request,
                               GError **error)
{
    return campaign_pin_map(exchange->campaign, request, exchange_field(exchange, "replay"),
                            optional(exchange, "battle"), error);
}

static struct effects *forfeit(struct exchange *exchange, const struct request *request,
                               GError **error)
{
    return campaign_forfeit(exchange->campaign, request, exchange_field(exchange, "battle"),
                            exchange_field(exchange, "loser"), error);
}

static struct effects *uphold(struct exchange *exchange, const struct request *request,
                              GError **error)
{
    return campaign_uphold(exchange->campaign, request, exchange_field(exchange, "battle"), error);
}

static struct effects *amend(struct exchange *exchange, const struct request *request,
                             GError **error)
{
    return campaign_amend(exchange->campaign, request, exchange_field(exchange, "battle"),
                          exchange_field(exchange, "winner"), error);
}

static struct effects *import_thread(struct exchange *exchange, const struct request *request,
                                     GError **error)
{
    const char *text = exchange_field(exchange, "text");
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    const struct import import = {.file = _("the pasted text"),
                                  .bytes = bytes,
                                  .thread = optional(exchange, "thread"),
                                  .dismiss = optional(exchange, "dismiss") != NULL};
    return campaign_import(exchange->campaign, request, &import, error);
}

/* The drop folder is taken for the preview too, as the daemon would have: else it could mislead. */
static struct effects *close_phase(struct exchange *exchange, const struct request *request,
                                   GError **error)
{
    const struct closing closing = {
        .turn = NONE, .phase = NONE, .force = optional(exchange, "force") != NULL};
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) away = NULL;
    struct request in_earnest = *request;
    in_earnest.dry_run = false;
    g_autoptr(GArray) taken =
        share_take_before(exchange->campaign, &in_earnest, &closing, warnings, &away);
    if (taken == NULL) {
        /* As a wait, so that the page offers to go on regardless. */
        error_set(error, STATUS_WAITING, "%s", away->message);
        return NULL;
    }
    if (taken->len > 0)
        service_wrote(exchange->service);
    struct effects *effects = campaign_advance(exchange->campaign, request, &closing, error);
    if (effects != NULL)
        g_ptr_array_extend_and_steal(effects->notes, g_steal_pointer(&warnings));
    return effects;
}

static struct effects *extend(struct exchange *exchange, const struct request *request,
                              GError **error)
{
    const char *delay = exchange_field(exchange, "delay");
    const char *zone = campaign_state(exchange->campaign)->setup->timezone;
    int64_t by_ms = 0;
    int64_t until = 0;
    if (!duration_parse(delay, &by_ms, NULL) && !date_time_parse(delay, zone, &until, NULL)) {
        refuse(error, _("Write a length of time, such as 12h or 2d, or a date and hour, such as "
                        "2026-11-03 23:00."));
        return NULL;
    }
    return campaign_extend(exchange->campaign, request, until, by_ms / 1000, error);
}

static const struct action ACTIONS[] = {
    {PATH_ORDER, order, NULL, NULL},
    {PATH_CONCEDE, order, N_("Concede a battle"), N_("Concede")},
    {PATH_UPLOAD, upload, NULL, NULL},
    {PATH_ACCEPT, accept_replay, NULL, NULL},
    {PATH_REJECT, reject_replay, NULL, NULL},
    {PATH_ALIAS, alias, NULL, NULL},
    {PATH_PIN, pin_map, NULL, NULL},
    {PATH_FORFEIT, forfeit, NULL, NULL},
    {PATH_UPHOLD, uphold, NULL, NULL},
    {PATH_AMEND, amend, N_("Amend a result"), N_("Amend")},
    {PATH_THREAD, import_thread, N_("Apply a forum thread"), N_("Apply")},
    {PATH_CLOSE, close_phase, N_("Close this phase"), N_("Close it")},
    {PATH_EXTEND, extend, N_("Extend the deadline"), N_("Extend")},
};

const struct action *action_at(const char *path)
{
    for (size_t i = 0; i < G_N_ELEMENTS(ACTIONS); i++) {
        if (g_str_equal(ACTIONS[i].path, path))
            return &ACTIONS[i];
    }
    return NULL;
}
