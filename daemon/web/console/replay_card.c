#include "console/replay_card.h"

#include "console/remedies.h"
#include "game/board.h"
#include "site/game.h"
#include "text/desk.h"
#include "text/details.h"
#include "text/inspect.h"

static void put_game(GString *out, const struct page *page, const struct replay *replay,
                     const struct verdict *verdict)
{
    game_put(out, page, replay, verdict, NULL);
    g_autoptr(Document) chat = document_new();
    closing_chat_describe(chat, replay, DETAILS_CHAT_LINES);
    page_put(out, page, chat, NULL);
}

/* Where copies disagree, each tells its own story, as if it were the only one. */
static void put_copy(GString *out, const struct page *page, int64_t id, const struct replay *replay)
{
    g_autoptr(Verdict) verdict = verdict_of(replay);
    html_say(g_string_append(out, "<div><h3>"), _("What r%d shows by itself"), (int)id);
    put_game(g_string_append(out, "</h3>"), page, replay, verdict);
    g_string_append(out, "</div>");
}

void html_evidence(GString *out, const struct page *page, const struct replay_view *view,
                   bool unfolded)
{
    if (view->replay == NULL)
        return;
    html_put(out, "<details class=\"evidence\"%s><summary>%s</summary>", unfolded ? " open" : "",
             _("Evidence, timeline and closing chat"));
    if (view->rivals->len == 0) {
        put_game(out, page, view->replay, view->verdict);
    } else {
        put_copy(g_string_append(out, "<div class=\"copies\">"), page, view->file.id, view->replay);
        for (guint i = 0; i < view->rivals->len; i++) {
            const struct rival_copy *rival = &g_array_index(view->rivals, struct rival_copy, i);
            put_copy(out, page, rival->id, rival->replay);
        }
        g_string_append(out, "</div>");
    }
    g_autoptr(Document) checks = document_in_voice(VOICE_TO_GM);
    checks_describe(checks, view->match);
    page_put(out, page, checks, NULL);
    g_string_append(out, "</details>\n");
}

void html_replay_card(GString *out, const struct console *console, const struct replay_view *view,
                      bool unfolded)
{
    const struct state *state = console->page.state;
    html_put(out, "<article class=\"case\" id=\"r%d\">", (int)view->file.id);
    g_autoptr(Document) card = document_in_voice(VOICE_TO_GM);
    desk_file_describe(card, state, view);
    html_desk_document(out, console, card);
    if (view->match != NULL && state->battle_count > 1 &&
        board_battle(state, view->match->judgment.battle) != NULL)
        html_put(out, "<p><a href=\"%s" PATH_ACTIONS "accept?replay=r%d\">%s</a></p>",
                 page_root(&console->page), (int)view->file.id,
                 _("Count it for a battle of your choice"));
    html_evidence(out, &console->page, view, unfolded || view->rivals->len > 0);
    g_string_append(out, "</article>\n");
}
