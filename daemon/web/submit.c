#include "submit.h"

#include <string.h>

#include "action_routes.h"
#include "base/log.h"
#include "console/outcome.h"
#include "game/words.h"
#include "message/sentences/actions.h"
#include "screens.h"

static void add_text(GChecksum *sum, const char *text)
{
    g_checksum_update(sum, (const guchar *)text, (gssize)strlen(text) + 1);
}

/* The same form from the same showing of a page gives the same token, and any other another. */
static char *token_of(const struct exchange *exchange)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    add_text(sum, exchange->path);
    for (const struct argument *field = ARGUMENTS_OF(exchange->fields); field->given; field++) {
        add_text(sum, field->name);
        add_text(sum, field->text);
        if (field->bytes != NULL)
            g_checksum_update(sum, g_bytes_get_data(field->bytes, NULL),
                              (gssize)g_bytes_get_size(field->bytes));
    }
    return g_strconcat("web:", g_checksum_get_string(sum), NULL);
}

static bool read_moment(const struct exchange *exchange, struct moment *moment)
{
    gint64 turn = 0;
    const int32_t phase = code_value(PHASE_CODES, exchange_field(exchange, "phase"));
    if (phase == NONE ||
        !g_ascii_string_to_signed(exchange_field(exchange, "turn"), 10, 0, INT32_MAX, &turn, NULL))
        return false;
    *moment = (struct moment){(int32_t)turn, (enum phase)phase};
    return true;
}

/* Shows `preview`, whose form is the one received with `field` set. */
static void ask(struct exchange *exchange, unsigned status, struct preview preview,
                const char *field, const char *notice)
{
    const char *const renewed[] = {"csrf", "nonce", "turn", "phase", "confirm", field, NULL};
    g_autoptr(GArray) fields = arguments_new();
    for (const struct argument *sent = ARGUMENTS_OF(exchange->fields); sent->given; sent++) {
        if (sent->bytes == NULL && !g_strv_contains(renewed, sent->name))
            arguments_add(fields, sent->name, sent->text, NULL);
    }
    arguments_add(fields, field, "yes", NULL);
    preview.fields = ARGUMENTS_OF(fields);
    preview.back = role_home(exchange->role);
    g_autofree char *nonce = g_uuid_string_random();
    const struct console console = {exchange_page(exchange), exchange->csrf, nonce, notice};
    reply_page(exchange, status, page_preview(&console, &preview));
}

static void show_refusal(struct exchange *exchange, const struct call *call, const GError *error)
{
    const struct page page = exchange_page(exchange);
    g_autofree char *notice = notice_of_refusal(&page, error);
    if (action_parameter(call->action, "force") != NULL &&
        (error_status(error) == STATUS_WAITING ||
         error_message(error).sentence == &MSG_DROP_OUT_OF_REACH))
        ask(exchange, MHD_HTTP_CONFLICT,
            (struct preview){_(call->action->summary), _("Go on anyway…"), .refused = true},
            "force", notice);
    else if (error_status(error) == STATUS_SYSTEM)
        reply_error(exchange, error);
    else
        screen_show(exchange, MHD_HTTP_CONFLICT, notice, ARGUMENTS_OF(call->given));
}

static void show_preview(struct exchange *exchange, const struct call *call, bool concedes)
{
    const struct page page = exchange_page(exchange);
    g_autofree char *notice = notice_of_answer(&page, call);
    ask(exchange, MHD_HTTP_OK,
        (struct preview){.title = concedes ? _("Concede a battle") : _(call->action->summary),
                         .button = concedes ? _("Concede") : action_button(call->action)},
        "confirm", notice);
}

/* Only the link that sent the form finds its notice. */
static char *notice_key(const struct exchange *exchange, const char *id)
{
    return g_strconcat(exchange->csrf, id, NULL);
}

char *submit_notice(const struct exchange *exchange)
{
    g_autofree char *key = notice_key(exchange, exchange_query(exchange, "done"));
    return service_notice(exchange->service, key);
}

/* A redirect, so that reloading the page sends nothing again. */
static void show_done(struct exchange *exchange, const struct call *call)
{
    struct page home = exchange_page(exchange);
    home.path = role_home(exchange->role);
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *key = notice_key(exchange, id);
    g_autofree char *notice = notice_of_answer(&home, call);
    service_keep_notice(exchange->service, key, notice);
    g_autofree char *path = g_strdup_printf("%s?done=%s", home.path, id);
    reply_redirect(exchange, path);
}

static void log_change(const struct exchange *exchange, const struct effects *effects)
{
    const struct entry *entry = effects->entries->pdata[0];
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, "%s /%s #%" G_GINT64_FORMAT, exchange->actor, exchange->path, entry->id);
    if (effects->answers->len == 0 && entry->command.typed[0] != '\0')
        g_string_append_printf(line, " %s", entry->command.typed);
    if (effects->files->len > 0) {
        const struct replay_file *file = &g_array_index(effects->files, struct replay_file, 0);
        g_string_append_printf(line, " r%" G_GINT64_FORMAT " %s", file->id,
                               OUTCOME_CODES[file->judgment.outcome]);
    }
    log_line("%s", line->str);
}

void submit(struct exchange *exchange)
{
    struct moment moment;
    if (!read_moment(exchange, &moment) || exchange_field(exchange, "nonce")[0] == '\0') {
        reply_problem(exchange, MHD_HTTP_BAD_REQUEST, "%s",
                      _("The form arrived damaged. Go back, reload the page and send it again."));
        return;
    }
    g_autofree char *token = token_of(exchange);
    const bool concedes = g_str_equal(exchange->path, PATH_CONCEDE);
    g_auto(Call) call = exchange_call(exchange, false);
    call.unconfirmed = exchange_field(exchange, "confirm")[0] == '\0';
    call.request =
        (struct request){.token = token, .dry_run = concedes && call.unconfirmed, .as_of = &moment};
    g_autoptr(GError) error = NULL;
    if (!action_run(&call, &error)) {
        show_refusal(exchange, &call, error);
    } else if (call.request.dry_run) {
        show_preview(exchange, &call, concedes);
    } else if (call.effects == NULL) {
        /* At once and not kept: it may be a new link, which has signed this browser out. */
        screen_answer(exchange, &call);
    } else {
        if (call.effects->entries->len > 0)
            log_change(exchange, call.effects);
        show_done(exchange, &call);
    }
}
