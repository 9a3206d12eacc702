#include "routes.h"

#include <string.h>

#include "access.h"
#include "action_routes.h"
#include "body.h"
#include "ledger/links.h"
#include "orders/thread.h"
#include "replay/replay.h"
#include "screens.h"
#include "submit.h"

enum {
    FORM_BYTES_MAX = 16 * 1024
};

static bool only_reads(const char *method)
{
    return g_str_equal(method, MHD_HTTP_METHOD_GET) || g_str_equal(method, MHD_HTTP_METHOD_HEAD);
}

static bool signs_out(const struct exchange *exchange)
{
    return g_str_equal(exchange->path, PATH_PLAY_SIGN_OUT) ||
           g_str_equal(exchange->path, PATH_GUEST_SIGN_OUT) ||
           g_str_equal(exchange->path, PATH_REVIEW_SIGN_OUT);
}

static bool check_method(struct exchange *exchange, const char *method)
{
    const struct action *action = exchange->action;
    const bool takes_form =
        signs_out(exchange) || (action != NULL && action_has(action, ACTION_WRITES));
    const bool has_page =
        !takes_form || (action != NULL && action_has_page_at(action, exchange->path));
    if (only_reads(method) ? has_page : takes_form && g_str_equal(method, MHD_HTTP_METHOD_POST))
        return true;
    exchange->reply.allow = !has_page ? "POST" : takes_form ? "GET, HEAD, POST" : "GET, HEAD";
    return reply_problem(exchange, MHD_HTTP_METHOD_NOT_ALLOWED, "%s",
                         takes_form ? _("This address only takes a form. Start again from one of "
                                        "the links above.")
                                    : _("This address can only be read."));
}

bool routes_check_size(struct exchange *exchange, uint64_t bytes)
{
    /* A large form's limit is that of its file or text, and the other fields come on top. */
    const size_t large = exchange->body_max;
    if (bytes <= large + FORM_BYTES_MAX)
        return true;
    if (large == 0)
        return reply_problem(exchange, MHD_HTTP_CONTENT_TOO_LARGE,
                             _("This form is over %d KiB. Go back and shorten it."),
                             FORM_BYTES_MAX / 1024);
    return reply_problem(exchange, MHD_HTTP_CONTENT_TOO_LARGE,
                         _("This is over %d MiB, the most that a form takes. Go back, and send "
                           "fewer files at once."),
                         (int)(large / 1024 / 1024));
}

static void admit_form(struct exchange *exchange, uint64_t announced_bytes)
{
    const struct parameter *file =
        exchange->action != NULL ? action_parameter(exchange->action, "file") : NULL;
    if (file != NULL)
        exchange->body_max = file->type->input == INPUT_FILE ? REPLAY_BYTES_MAX : THREAD_BYTES_MAX;
    if (!routes_check_size(exchange, announced_bytes) || file == NULL || exchange->role == ROLE_GM)
        return;
    g_autoptr(GError) error = NULL;
    if (service_upload_begin(exchange->service, exchange->holders[exchange->role], &error))
        exchange->uploader = exchange->holders[exchange->role];
    else
        reply_problem(exchange, MHD_HTTP_TOO_MANY_REQUESTS, "%s", error->message);
}

void routes_admit(struct exchange *exchange, const char *method, uint64_t announced_bytes)
{
    if (only_reads(method)) {
        routes_check_size(exchange, announced_bytes);
        return;
    }
    exchange->campaign = service_borrow(exchange->service);
    if (access_check(exchange) && check_method(exchange, method))
        admit_form(exchange, announced_bytes);
    service_give_back(exchange->service, g_steal_pointer(&exchange->campaign));
}

void routes_release(struct exchange *exchange)
{
    if (exchange->uploader != NONE)
        service_upload_end(exchange->service, exchange->uploader);
    exchange->uploader = NONE;
}

static void answer_form(struct exchange *exchange)
{
    if (!body_parse(exchange) || !access_check_form(exchange))
        return;
    if (signs_out(exchange))
        access_sign_out(exchange);
    else
        submit(exchange);
}

static bool shows_draft(const struct exchange *exchange)
{
    return g_str_equal(exchange->path, PATH_ACTIONS "import") &&
           exchange_query(exchange, "draft")[0] != '\0';
}

static void answer_read(struct exchange *exchange)
{
    const char *link_path = &LINK_PATH[1];
    if (g_str_has_prefix(exchange->path, link_path)) {
        access_sign_in(exchange, exchange->path + strlen(link_path));
    } else if (exchange->role == ROLE_PUBLIC) {
        screen_public(exchange);
    } else if (g_str_equal(exchange->path, role_home(exchange->role)) || shows_draft(exchange)) {
        submit_show_sequel(exchange);
    } else if (exchange->action != NULL) {
        screen_action(exchange);
    } else {
        /* Such as "play/", typed by hand. */
        reply_redirect(exchange, role_home(exchange->role));
    }
}

void routes_answer(struct exchange *exchange, const char *method)
{
    g_autoptr(GMutexLocker) turn = exchange->uploader != NONE
                                       ? service_upload_wait(exchange->service, exchange->uploader)
                                       : NULL;
    exchange->campaign = service_borrow(exchange->service);
    /* A form's link is checked again, since it may have been revoked while the body came in. */
    if (access_check(exchange) && check_method(exchange, method))
        (only_reads(method) ? answer_read : answer_form)(exchange);
    service_give_back(exchange->service, g_steal_pointer(&exchange->campaign));
}
