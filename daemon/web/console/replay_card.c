#include "console/replay_card.h"

#include "base/when.h"
#include "game/board.h"
#include "site/game.h"
#include "text/desk.h"
#include "text/details.h"

static void put_game(GString *out, const struct page *page, const struct replay *replay,
                     struct verdict *verdict)
{
    const struct replay_view game = {.fullest = replay, .verdict = verdict};
    game_put(out, page, &game, NULL);
    html_closing_chat(out, &game);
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
    g_autoptr(Document) checks = document_new();
    checks_describe(checks, view->match);
    page_put(out, page, checks, NULL);
    g_string_append(out, "</details>\n");
}

static void ruling_begin(GString *out, const struct console *console, const char *path)
{
    form_begin(out, console, path);
    /* Enter in a field presses the first button, which must not be one that names a winner. */
    g_string_append(out, "<button disabled hidden></button>");
    html_put(out,
             "<label class=\"wide\">%s<input name=\"reason\" maxlength=\"280\" required></label>",
             _("Reason, which the players will read"));
}

static const struct remedy *match_remedy(const struct match *match, const char *action)
{
    for (guint i = 0; i < match->checks->len; i++) {
        const struct remedy *remedy = &g_array_index(match->checks, struct check, i).remedy;
        if (g_str_equal(remedy->action, action))
            return remedy;
    }
    return NULL;
}

/* These record a fact and let the referee judge again, so their reason is optional. */
static void put_remedies(GString *out, const struct console *console, const struct match *match)
{
    static const char BUTTON[] = "<button class=\"primary\" formnovalidate formaction=\"%s%s\">";
    const char *root = page_root(&console->page);
    const struct remedy *alias = match_remedy(match, "alias");
    if (alias != NULL) {
        form_hidden(out, "name", alias->arguments[0].value);
        form_hidden(out, "other", alias->arguments[1].value);
        html_put(out, BUTTON, root, PATH_ACTIONS "alias");
        html_say(out, _("Add the alias: %s is %s"), alias->arguments[1].value,
                 alias->arguments[0].value);
        g_string_append(out, "</button>");
    }
    const struct state *state = console->page.state;
    const struct battle *battle = board_battle(state, match->judgment.battle);
    if (battle != NULL && match_remedy(match, "pin-map") != NULL) {
        html_put(out, BUTTON, root, PATH_PIN);
        html_say(out, _("Pin this map as %s"), battle_map(state, battle)->name);
        g_string_append(out, "</button>");
    }
}

static void put_winners(GString *out, const struct state *state, const struct battle *battle,
                        int32_t likely)
{
    const struct lineup lineup = battle_lineup(state, battle);
    form_hidden(out, "battle", battle->id);
    for (int32_t i = 0; i < state->setup->faction_count; i++) {
        if (lineup.seats[i] == 0)
            continue;
        html_put(out, "<button name=\"winner\" value=\"%s\">", state->setup->factions[i].id);
        html_say(out, _("Accept: %s won"), state->setup->factions[i].name);
        if (i == likely)
            html_tag(out, "good", _("likely"));
        g_string_append(out, "</button>");
    }
}

static void put_rulings(GString *out, const struct console *console, const struct replay_view *view)
{
    const struct state *state = console->page.state;
    const struct match *match = view->match;
    const struct battle *battle =
        match != NULL ? board_battle(state, match->judgment.battle) : NULL;
    const bool held = view->file.judgment.outcome == OUTCOME_HELD;
    if (held || battle != NULL) {
        ruling_begin(out, console, PATH_ACTIONS "accept");
        form_hidden(out, "replay", replay_label(view->file.id).text);
        if (match != NULL)
            put_remedies(out, console, match);
        if (battle != NULL)
            put_winners(out, state, battle, match->result.faction);
        if (held)
            html_put(out,
                     "<button class=\"bad\" formaction=\"%s" PATH_ACTIONS "reject\">%s</button>",
                     page_root(&console->page), _("Reject"));
        form_end(out);
    }
    if (match != NULL && state->battle_count > (battle != NULL ? 1 : 0))
        html_put(out, "<p><a href=\"%s" PATH_ACTIONS "accept?replay=r%d\">%s</a></p>",
                 page_root(&console->page), (int)view->file.id,
                 _("Count it for a battle of your choice"));
}

void html_replay_card(GString *out, const struct console *console, const struct replay_view *view,
                      bool unfolded)
{
    const struct replay_file *file = &view->file;
    const struct setup *setup = console->page.state->setup;
    g_autofree char *time = when_stamp(file->time, setup->timezone);
    html_put(out, "<article class=\"case\" id=\"r%d\">", (int)file->id);
    g_autoptr(Document) outcome = document_new();
    desk_file_describe(outcome, file);
    page_put(out, &console->page, outcome, NULL);
    html_put(out, "<p class=\"row\"><time>%s</time>", time);
    if (file->uploader != NONE)
        html_faction(out, setup, file->uploader);
    if (file->judgment.battle[0] != '\0')
        page_link_battle(out, &console->page, file->judgment.battle, file->judgment.battle);
    if (file->judgment.holds_up)
        html_tag(out, "bad", _("the turn waits for it"));
    g_string_append(out, "</p>");
    html_evidence(out, &console->page, view, unfolded || view->rivals->len > 0);
    put_rulings(out, console, view);
    g_string_append(out, "</article>\n");
}
