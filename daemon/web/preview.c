#include "preview.h"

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
    const char *const renewed[] = {"csrf", "nonce",  "turn",    "phase", "preview",
                                   "kept", "resume", "confirm", field,   NULL};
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

/* What the confirmation must add so that it does what was shown: at that price, or with the dates
 * read as they were. Returns its value, or NULL. */
static char *find_drifting(const struct exchange *exchange, const struct effects *effects,
                           const char **name)
{
    const int64_t now = campaign_now(exchange->campaign);
    *name = gives_order(exchange) ? "price" : "saved-at";
    if (action_parameter(exchange->action, *name) == NULL ||
        exchange_field(exchange, *name)[0] != '\0')
        return NULL;
    if (!gives_order(exchange)) {
        g_autoptr(GDateTime) utc = g_date_time_new_from_unix_utc(now);
        return g_date_time_format_iso8601(utc);
    }
    for (guint i = 0; i < effects->entries->len; i++) {
        const struct command *order = &((const struct entry *)effects->entries->pdata[i])->command;
        if (command_has(order->kind, TRAIT_PURCHASE))
            return g_strdup_printf("%d", foresight_price(effects->before, order, now));
    }
    return NULL;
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
    struct preview preview = {.button = action_button(call->action)};
    g_autofree char *value =
        call->effects != NULL ? find_drifting(exchange, call->effects, &preview.name) : NULL;
    preview.value = value;
    const struct page page = exchange_page(exchange);
    g_autofree char *story = notice_of_answer(&page, call);
    g_autofree char *notice = g_strconcat(warnings, story, NULL);
    preview.title = gives_order(exchange) ? _("Confirm this order") : _(call->action->summary);
    ask(exchange, MHD_HTTP_OK, preview, "confirm", notice);
}
