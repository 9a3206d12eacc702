#include "submit.h"

#include <string.h>

#include "action_routes.h"
#include "base/log.h"
#include "console/outcome.h"
#include "game/words.h"
#include "kept_files.h"
#include "message/sentences/actions.h"
#include "preview.h"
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

/* The GM gets the form again, as it was filled in. */
static void show_form_again(struct exchange *exchange, unsigned status, const char *notice)
{
    kept_files_put_aside(exchange);
    g_auto(Call) typed = exchange_call(exchange, false);
    screen_show(exchange, status, notice, ARGUMENTS_OF(typed.given));
}

static void show_refusal(struct exchange *exchange, const GError *error)
{
    const struct page page = exchange_page(exchange);
    g_autofree char *notice = notice_of_refusal(&page, error);
    if (action_parameter(exchange->action, "force") != NULL &&
        (error_status(error) == STATUS_WAITING ||
         error_message(error).sentence == &MSG_DROP_OUT_OF_REACH))
        preview_offer_force(exchange, notice);
    else if (error_status(error) == STATUS_SYSTEM)
        reply_error(exchange, error);
    else
        show_form_again(exchange, MHD_HTTP_CONFLICT, notice);
}

static char *take_notice(const struct exchange *exchange)
{
    g_autoptr(GVariant) notice =
        exchange_kept(exchange, KEPT_NOTICE, exchange_query(exchange, "done"));
    return notice != NULL ? g_variant_dup_bytestring(notice, NULL) : NULL;
}

void submit_show_sequel(struct exchange *exchange)
{
    g_autofree char *notice = take_notice(exchange);
    if (exchange->action == NULL) {
        screen_show(exchange, MHD_HTTP_OK, notice, NULL);
        return;
    }
    kept_draft_take_back(exchange);
    show_form_again(exchange, MHD_HTTP_OK, notice);
}

/* A redirect, so that reloading the page sends nothing again. */
static void show_done(struct exchange *exchange, const struct call *call)
{
    struct console next = exchange_console(exchange, NULL);
    const bool resumes = next.resumes && exchange->role == ROLE_GM;
    next.page.path = resumes ? PATH_ACTIONS "import" : role_home(exchange->role);
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *notice = notice_of_answer(&next.page, call);
    exchange_keep(exchange, KEPT_NOTICE, id, g_variant_new_bytestring(notice));
    g_autofree char *path =
        g_strdup_printf("%s?done=%s%s", next.page.path, id, resumes ? "&" DRAFT_QUERY : "");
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

/* Replies, and returns true; unless a trial shows that no preview is called for. */
static bool run(struct exchange *exchange, const struct moment *moment, bool is_trial)
{
    g_autofree char *token = token_of(exchange);
    g_auto(Call) call = exchange_call(exchange, false);
    call.unconfirmed = exchange_field(exchange, "confirm")[0] == '\0';
    call.request = (struct request){.token = token, .dry_run = is_trial, .as_of = moment};
    g_autoptr(GError) error = NULL;
    if (!action_run(&call, &error)) {
        show_refusal(exchange, error);
    } else if (is_trial && !preview_is_called_for(exchange, call.effects)) {
        return false;
    } else if (call.request.dry_run) {
        preview_show(exchange, &call);
    } else if (call.effects == NULL) {
        /* At once and not kept: it may be a new link, which has signed this browser out. */
        screen_answer(exchange, &call);
    } else {
        if (call.effects->entries->len > 0)
            log_change(exchange, call.effects);
        show_done(exchange, &call);
    }
    return true;
}

void submit(struct exchange *exchange)
{
    struct moment moment;
    g_autoptr(GError) error = NULL;
    preview_revise(exchange);
    if (!read_moment(exchange, &moment) || exchange_field(exchange, "nonce")[0] == '\0')
        reply_problem(exchange, MHD_HTTP_BAD_REQUEST, "%s",
                      _("The form arrived damaged. Go back, reload the page and send it again."));
    else if (!kept_files_take_back(exchange, &error))
        show_refusal(exchange, error);
    else if (exchange_field(exchange, "cancel")[0] != '\0')
        show_form_again(exchange, MHD_HTTP_OK, NULL);
    else if (!preview_needs_trial(exchange) || !run(exchange, &moment, true))
        run(exchange, &moment, false);
}
