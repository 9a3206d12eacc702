#include "preview.h"

#include "base/when.h"
#include "console/action_form.h"
#include "console/outcome.h"
#include "kept_files.h"
#include "ledger/foresight.h"
#include "ledger/queries.h"
#include "text/consequences.h"

static bool gives_order(const struct exchange *exchange)
{
    return exchange->action->step == step_order;
}

static bool is_asked_for(const struct exchange *exchange)
{
    return exchange_field(exchange, "preview")[0] != '\0';
}

static void remove_field(struct exchange *exchange, const char *name)
{
    const struct argument *field = argument(ARGUMENTS_OF(exchange->fields), name);
    if (field->given)
        g_array_remove_index(exchange->fields, (guint)(field - ARGUMENTS_OF(exchange->fields)));
}

void preview_revise(struct exchange *exchange)
{
    FOR_EACH_PARAMETER (parameter, exchange->action) {
        const char *value = exchange_query(exchange, parameter->name);
        if (value[0] == '\0' || !parameter_has(parameter, PARAMETER_NAMED) ||
            !action_has(exchange->action, ACTION_PREVIEWED))
            continue;
        remove_field(exchange, parameter->name);
        remove_field(exchange, "confirm");
        arguments_add(exchange->fields, parameter->name, value, NULL);
    }
}

bool preview_needs_trial(const struct exchange *exchange)
{
    return exchange_field(exchange, "confirm")[0] == '\0' &&
           !action_has(exchange->action, ACTION_PREVIEWED) &&
           (gives_order(exchange) ||
            (is_asked_for(exchange) && form_is_previewed(exchange->action)));
}

bool preview_is_called_for(const struct exchange *exchange, const struct effects *effects)
{
    return !gives_order(exchange) || consequences_are_grave(effects) ||
           g_str_equal(exchange->path, PATH_CONCEDE) ||
           (is_asked_for(exchange) && foresight_is_final(effects));
}

static void ask(struct exchange *exchange, unsigned status, struct preview preview,
                const char *field, const char *notice)
{
    const char *const renewed[] = {"csrf", "nonce",   "turn", "phase", "preview",
                                   "kept", "confirm", field,  NULL};
    kept_files_put_aside(exchange);
    g_autoptr(GArray) fields = arguments_new();
    for (const struct argument *sent = ARGUMENTS_OF(exchange->fields); sent->given; sent++) {
        if (sent->text[0] != '\0' && !g_strv_contains(renewed, sent->name))
            arguments_add(fields, sent->name, sent->text, NULL);
    }
    arguments_add(fields, field, "yes", NULL);
    preview.fields = ARGUMENTS_OF(fields);
    /* A thread took some trouble to paste or to send. */
    if (action_parameter(exchange->action, "file") == NULL)
        preview.back = role_home(exchange->role);
    const struct console console = exchange_console(exchange, notice);
    reply_page(exchange, status, page_preview(&console, &preview));
}

void preview_offer_force(struct exchange *exchange, const char *refusal)
{
    ask(exchange, MHD_HTTP_CONFLICT,
        (struct preview){_(exchange->action->summary), _("Go on anyway…"), .refused = true},
        "force", refusal);
}

/* Unless the form has given it. Takes `value`. */
static void fix_field(struct exchange *exchange, const char *name, char *value)
{
    if (action_parameter(exchange->action, name) != NULL &&
        exchange_field(exchange, name)[0] == '\0') {
        remove_field(exchange, name);
        arguments_add(exchange->fields, name, value, NULL);
    }
    g_free(value);
}

/* So that confirming does what was shown: at that price, and with the dates read as they were. */
static void fix_what_may_drift(struct exchange *exchange, const struct effects *effects)
{
    const int64_t now = campaign_now(exchange->campaign);
    const struct entry *first = effects->entries->len > 0 ? effects->entries->pdata[0] : NULL;
    if (first != NULL && command_has(first->command.kind, TRAIT_PURCHASE))
        fix_field(exchange, "price",
                  g_strdup_printf("%d", foresight_price(effects->before, &first->command, now)));
    g_autoptr(GTimeZone) zone = when_zone(effects->before->setup->timezone);
    g_autoptr(GDateTime) utc = g_date_time_new_from_unix_utc(now);
    g_autoptr(GDateTime) local = g_date_time_to_timezone(utc, zone);
    fix_field(exchange, "saved-at", g_date_time_format(local, "%F %T %:z"));
}

/* NULL, having replied, if the ledger cannot be read. */
static char *draw_warnings(struct exchange *exchange, const struct effects *effects)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Document) warnings = document_new();
    struct store *store = campaign_read_begin(exchange->campaign, &error);
    g_autoptr(GArray) held = store != NULL ? replay_files_held(store) : NULL;
    if (store == NULL || !campaign_read_end(exchange->campaign, &error)) {
        reply_error(exchange, error);
        return NULL;
    }
    consequences_describe(warnings, effects, held);
    const struct page page = exchange_page(exchange);
    return notice_of_warnings(&page, warnings);
}

void preview_show(struct exchange *exchange, const struct call *call)
{
    g_autofree char *warnings =
        call->effects != NULL ? draw_warnings(exchange, call->effects) : g_strdup("");
    if (warnings == NULL)
        return;
    if (call->effects != NULL)
        fix_what_may_drift(exchange, call->effects);
    const struct page page = exchange_page(exchange);
    g_autofree char *story = notice_of_answer(&page, call);
    g_autofree char *notice = g_strconcat(warnings, story, NULL);
    const char *title = gives_order(exchange) ? _("Confirm this order") : _(call->action->summary);
    ask(exchange, MHD_HTTP_OK,
        (struct preview){.title = title, .button = action_button(call->action)}, "confirm", notice);
}
