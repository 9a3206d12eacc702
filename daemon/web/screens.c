#include "screens.h"

#include <string.h>

#include "action_routes.h"
#include "console/action_form.h"
#include "console/outcome.h"
#include "console/play.h"
#include "console/review.h"
#include "ledger/queries.h"
#include "rules/rules.h"
#include "share/publish.h"

extern const char console_css[];

/* Each file that is shown in full is parsed, while writers wait. */
enum {
    HELD_SHOWN_MAX = 12,
    REJECTED_SHOWN_MAX = 3,
};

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
    const int32_t faction = exchange->holders[ROLE_FACTION];
    g_autoptr(GArray) legal = rules_legal_orders(state, faction);
    const int32_t from = setup_territory(state->setup, exchange_query(exchange, "from"));
    struct play play = {
        .console = console,
        .turn = turn,
        .layout = layout,
        .faction = faction,
        .legal = legal,
        .from = from,
        .to = from != NONE ? setup_territory(state->setup, exchange_query(exchange, "to")) : NONE,
    };
    return page_play(&play);
}

static void free_replay_view(gpointer view)
{
    replay_view_free(view);
}

static void free_battle_view(gpointer view)
{
    battle_view_free(view);
}

/* Adds the newest of those that hold the turn up, or that do not, until `views` has `limit`. */
static void view_files(struct campaign *campaign, GPtrArray *views, guint limit,
                       const GArray *files, bool holds_up)
{
    for (guint i = files->len; i-- > 0 && views->len < limit;) {
        const struct replay_file *file = &g_array_index(files, struct replay_file, i);
        if (file->judgment.holds_up != holds_up)
            continue;
        struct replay_view *view = campaign_view_replay_file(campaign, file->id);
        if (view != NULL)
            g_ptr_array_add(views, view);
    }
}

static char *draw_review(struct exchange *exchange, const struct console *console,
                         struct store *store, GError **error)
{
    struct campaign *campaign = exchange->campaign;
    const char *wanted = exchange_query(exchange, "replay");
    if (wanted[0] != '\0') {
        g_autoptr(ReplayView) view = campaign_view_replay(campaign, wanted, error);
        return view != NULL ? page_review_replay(console, view) : NULL;
    }
    g_autoptr(Review) review = campaign_view_review(campaign);
    g_autoptr(GPtrArray) replays = g_ptr_array_new_with_free_func(free_replay_view);
    view_files(campaign, replays, HELD_SHOWN_MAX, review->held, true);
    view_files(campaign, replays, HELD_SHOWN_MAX, review->held, false);
    view_files(campaign, replays, replays->len + REJECTED_SHOWN_MAX, review->rejected, false);
    g_autoptr(GPtrArray) disputes = g_ptr_array_new_with_free_func(free_battle_view);
    for (guint i = 0; i < review->disputed->len; i++) {
        struct battle_view *view = campaign_view_battle(
            campaign, g_array_index(review->disputed, struct battle_record, i).id, error);
        if (view == NULL)
            return NULL;
        g_ptr_array_add(disputes, view);
    }
    return page_review(console, &(struct review_screen){review, replays, disputes, store});
}

/* With `values`, the form of the path's action; else the role's own screen. */
static char *draw(struct exchange *exchange, const char *notice, const struct argument *values,
                  GError **error)
{
    const bool plays = exchange->role == ROLE_FACTION;
    g_autofree struct layout *layout = plays ? publish_layout(exchange->campaign, error) : NULL;
    struct store *store =
        plays && layout == NULL ? NULL : campaign_read_begin(exchange->campaign, error);
    if (store == NULL)
        return NULL;
    g_autofree char *nonce = g_uuid_string_random();
    const struct console console = {exchange_page(exchange), exchange->csrf, nonce, notice};
    g_autofree char *html = plays ? draw_play(exchange, &console, layout, error)
                            : values != NULL
                                ? page_action_form(&console, store, exchange->action, values)
                                : draw_review(exchange, &console, store, error);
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
    reply_page(exchange, MHD_HTTP_OK, page_notice(&page, _(call->action->summary), notice));
}

void screen_action(struct exchange *exchange)
{
    g_auto(Call) call = exchange_call(exchange, true);
    g_autoptr(GError) error = NULL;
    if (action_has(call.action, ACTION_WRITES))
        screen_show(exchange, MHD_HTTP_OK, NULL, ARGUMENTS_OF(call.given));
    else if (action_run(&call, &error))
        screen_answer(exchange, &call);
    else
        reply_error(exchange, error);
}
