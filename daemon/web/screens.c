#include "screens.h"

#include <string.h>

#include "action_routes.h"
#include "console/action_form.h"
#include "console/outcome.h"
#include "console/play.h"
#include "console/review.h"
#include "ledger/queries.h"
#include "share/publish.h"

extern const char console_css[];

void screen_public(struct exchange *exchange)
{
    g_autoptr(GError) error = NULL;
    const struct page page = exchange_page(exchange);
    GBytes *body = g_str_equal(exchange->path, CONSOLE_STYLESHEET)
                       ? g_bytes_new_static(console_css, strlen(console_css))
                       : publish_document(exchange->campaign, page.path, page.extras, &error);
    if (body == NULL)
        reply_error(exchange, error);
    else
        exchange->reply =
            (struct reply){MHD_HTTP_OK, body, .media_type = publish_media_type(exchange->path)};
}

static char *draw_play(struct exchange *exchange, const struct console *console,
                       const struct layout *layout, GError **error)
{
    const struct state *state = console->page.state;
    g_autoptr(TurnView) turn = campaign_view_turn(exchange->campaign, state->turn, error);
    if (turn == NULL)
        return NULL;
    g_autoptr(FactionView) view =
        campaign_view_faction(exchange->campaign, exchange->holders[ROLE_FACTION]);
    const int32_t from = setup_territory(state->setup, exchange_query(exchange, "from"));
    struct play play = {
        .console = console,
        .turn = turn,
        .layout = layout,
        .view = view,
        .from = from,
        .to = from != NONE ? setup_territory(state->setup, exchange_query(exchange, "to")) : NONE,
    };
    return page_play(&play);
}

static char *draw_review(struct exchange *exchange, const struct console *console, GError **error)
{
    const char *replay = exchange_query(exchange, "replay");
    gint64 turn = 0;
    if (replay[0] != '\0')
        return page_review_replay(console, exchange->campaign, replay, error);
    if (g_ascii_string_to_signed(exchange_query(exchange, "turn"), 10, 0, INT32_MAX, &turn, NULL))
        return page_review_turn(console, exchange->campaign, (int32_t)turn, error);
    return page_review(console, exchange->campaign, error);
}

/* For the GM and with `values`, the form of the path's action; else the role's own screen. */
static char *draw(struct exchange *exchange, const char *notice, const struct argument *values,
                  GError **error)
{
    const bool plays = exchange->role == ROLE_FACTION;
    g_autofree struct layout *layout = plays ? publish_layout(exchange->campaign, error) : NULL;
    struct store *store =
        plays && layout == NULL ? NULL : campaign_read_begin(exchange->campaign, error);
    if (store == NULL)
        return NULL;
    struct console console = exchange_console(exchange, notice);
    console.store = store;
    g_autofree char *html = plays ? draw_play(exchange, &console, layout, error)
                            : exchange->role == ROLE_GUEST ? page_guest(&console)
                            : values != NULL ? page_action_form(&console, exchange->action, values)
                                             : draw_review(exchange, &console, error);
    return campaign_read_end(exchange->campaign, error) ? g_steal_pointer(&html) : NULL;
}

void screen_show(struct exchange *exchange, unsigned status, const char *notice,
                 const struct argument *values)
{
    g_autoptr(GError) error = NULL;
    char *html = draw(exchange, notice, values, &error);
    if (html != NULL)
        reply_page(exchange, status, html);
    else
        reply_error(exchange, error);
}

void screen_answer(struct exchange *exchange, const struct call *call)
{
    const struct page page = exchange_page(exchange);
    g_autofree char *notice = notice_of_answer(&page, call);
    g_autoptr(GString) body = g_string_new(notice);
    if (action_parameter(call->action, "revoke") != NULL &&
        exchange_field(exchange, "revoke")[0] == '\0')
        html_hint(body,
                  _("Copy this link now, since it is shown only once, and send it in private."));
    html_button_link(body, &page, role_home(exchange->role), _("Back"));
    reply_page(exchange, MHD_HTTP_OK, page_notice(&page, _(call->action->summary), body->str));
}

void screen_action(struct exchange *exchange)
{
    g_auto(Call) call = exchange_call(exchange, true);
    const struct parameter *first = action_next_parameter(call.action, NULL);
    const bool is_blank =
        call.given->len == 0 && first != NULL && !parameter_has(first, PARAMETER_OPTIONAL);
    if (action_has(call.action, ACTION_WRITES) || is_blank) {
        screen_show(exchange, MHD_HTTP_OK, NULL, ARGUMENTS_OF(call.given));
        return;
    }
    g_autoptr(GError) error = NULL;
    if (!action_run(&call, &error)) {
        reply_error(exchange, error);
    } else if (first == NULL || action_has(call.action, ACTION_STANDS_ALONE)) {
        screen_answer(exchange, &call);
    } else {
        const struct page page = exchange_page(exchange);
        g_autofree char *notice = notice_of_answer(&page, &call);
        screen_show(exchange, MHD_HTTP_OK, notice, ARGUMENTS_OF(call.given));
    }
}
