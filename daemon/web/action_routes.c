#include "action_routes.h"

#include <string.h>

#include "base/text.h"
#include "ledger/links.h"
#include "orders/order.h"

static const struct {
    const char *path;
    const char *action;
} FORM_PATHS[] = {
    {PATH_ORDER, "order"},         {PATH_CONCEDE, "order"}, {PATH_UPLOAD, "submit"},
    {PATH_PIN, "pin-map"},         {PATH_THREAD, "import"}, {PATH_CLOSE, "advance"},
    {PATH_GUEST_UPLOAD, "submit"}, {PATH_INVITE, "invite"},
};

/* Other names that a form may give to a parameter. An order's pieces are joined in this order. */
static const struct {
    const char *action;
    const char *field;
    const char *parameter;
} OTHER_NAMES[] = {
    {"order", "order", "text"},
    {"order", "operand", "text"},
    {"import", "text", "file"},
    {"extend", "delay", "duration"},
};

const struct action *action_at(const char *path)
{
    for (size_t i = 0; i < G_N_ELEMENTS(FORM_PATHS); i++) {
        if (g_str_equal(FORM_PATHS[i].path, path))
            return action_find(FORM_PATHS[i].action, NULL);
    }
    const struct action *action = g_str_has_prefix(path, PATH_ACTIONS)
                                      ? action_find(path + strlen(PATH_ACTIONS), NULL)
                                      : NULL;
    return action != NULL && action_allows(action, ROLE_GM) ? action : NULL;
}

bool action_has_page_at(const struct action *action, const char *path)
{
    return g_str_has_prefix(path, PATH_ACTIONS) &&
           g_str_equal(path + strlen(PATH_ACTIONS), action->name);
}

static void give_pasted(GArray *given, const char *name, const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    arguments_add(given, name, _("the pasted text"), bytes);
}

/* A browser sends a field that was left empty, which is then one that was not given. */
static void give(GArray *given, const struct parameter *parameter, const char *text, GBytes *file)
{
    const enum input input = parameter->type->input;
    if (input == INPUT_PASTED && text[0] == '\0')
        return;
    if (input == INPUT_FILE || file != NULL) {
        arguments_add(given, parameter->name, text, text[0] != '\0' ? file : NULL);
    } else if (input == INPUT_PASTED) {
        give_pasted(given, parameter->name, text);
    } else if (parameter_has(parameter, PARAMETER_REPEATS)) {
        g_auto(GStrv) words = g_strsplit_set(text, " ,", -1);
        for (char **word = words; *word != NULL; word++) {
            if (**word != '\0')
                arguments_add(given, parameter->name, *word, NULL);
        }
    } else if (text[0] != '\0' || parameter->type == &TYPE_REASON) {
        arguments_add(given, parameter->name, text, NULL);
    }
}

/* A button's order holds ids. A purchase is quoted in statements, where players must see names. */
static char *with_names(const struct exchange *exchange, const char *text)
{
    const struct state *state = campaign_state(exchange->campaign);
    struct command order;
    if (text == NULL || !g_str_equal(exchange->action->name, "order") ||
        !order_parse(state, NONE, text, &order, NULL) || !command_has(order.kind, TRAIT_PURCHASE))
        return g_strdup(text);
    g_autofree char *with_ids = order_write(state->setup, &order);
    return g_str_equal(text, with_ids) ? order_spell(state->setup, &order) : g_strdup(text);
}

static void give_field(const struct exchange *exchange, GArray *given, const char *field,
                       const struct parameter *parameter)
{
    for (const struct argument *sent = argument(ARGUMENTS_OF(exchange->fields), field); sent->given;
         sent = argument(sent + 1, field)) {
        g_autofree char *text = g_str_equal(parameter->name, "text")
                                    ? with_names(exchange, sent->text)
                                    : g_strdup(sent->text);
        give(given, parameter, text, sent->bytes);
    }
}

static char *spell(const struct parameter *parameter)
{
    return g_strdup_printf(_("\"%s\""), parameter_label(parameter));
}

static void update_share_later(struct call *call)
{
    service_wrote(call->context);
}

struct call exchange_call(struct exchange *exchange, bool from_query)
{
    static const struct front_end CONSOLE = {spell, .update_share_later = update_share_later};
    const int32_t holder = exchange->holders[exchange->role];
    g_autofree char *name = link_holder_name(campaign_state(exchange->campaign)->setup, holder);
    TEXT_PRINT(exchange->actor, "web:%s", holder == LINK_GM ? "gm" : name);
    struct call call = call_new(&CONSOLE);
    call.context = exchange->service;
    call.action = exchange->action;
    call.document->voice = exchange->role == ROLE_GM ? VOICE_TO_GM : VOICE_ABOUT_GM;
    /* A guest's upload must not pass for the faction's word on a result. */
    call.actor = (struct actor){exchange->actor, exchange->role,
                                exchange->role == ROLE_FACTION ? holder : NONE};
    call.campaign = exchange->campaign;
    call.folder = campaign_folder(exchange->campaign);
    FOR_EACH_PARAMETER (parameter, call.action) {
        if (from_query)
            give(call.given, parameter, exchange_query(exchange, parameter->name), NULL);
        else
            give_field(exchange, call.given, parameter->name, parameter);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(OTHER_NAMES); i++) {
        if (g_str_equal(OTHER_NAMES[i].action, call.action->name))
            give_field(exchange, call.given, OTHER_NAMES[i].field,
                       action_parameter(call.action, OTHER_NAMES[i].parameter));
    }
    /* A script says with an empty thread that nobody has posted, and cron waits for that. */
    if (g_str_equal(exchange->path, PATH_THREAD) &&
        !argument(ARGUMENTS_OF(call.given), "file")->given)
        give_pasted(call.given, "file", "");
    return call;
}
