#include "console/replay_card.h"

#include "base/when.h"
#include "game/board.h"
#include "site/game.h"

static void put_heading(GString *out, const struct replay_file *file)
{
    html_put(out, "<h3>r%d · %s", (int)file->id, file->name);
    html_outcome_tag(out, file->outcome);
    html_put(out, "</h3><p>%s</p>\n", file->text);
}

void html_evidence(GString *out, const struct page *page, const struct replay_view *view,
                   bool unfolded)
{
    if (view->fullest == NULL)
        return;
    html_put(out, "<details class=\"evidence\"%s><summary>%s</summary>", unfolded ? " open" : "",
             _("Evidence, timeline and closing chat"));
    game_put(out, page, view, NULL);
    html_closing_chat(out, view);
    if (view->match != NULL && view->match->checks->len > 0) {
        html_put(out, "<h3>%s</h3><ul class=\"checks\">", _("Checks"));
        for (guint i = 0; i < view->match->checks->len; i++) {
            const struct check *check = &g_array_index(view->match->checks, struct check, i);
            html_put(out, "<li class=\"%s\">%s %s</li>", check->passed ? "quiet" : "bad",
                     check->passed ? "✓" : "✗", check->text);
        }
        g_string_append(out, "</ul>");
    }
    g_string_append(out, "</details>\n");
}

void ruling_begin(GString *out, const struct console *console, const char *path)
{
    form_begin(out, console, path);
    /* Enter in a field presses the first button, which must not be one that names a winner. */
    g_string_append(out, "<button disabled hidden></button>");
    html_put(out,
             "<label class=\"wide\">%s<input name=\"reason\" maxlength=\"280\" required></label>",
             _("Reason, which the players will read"));
}

static void begin_replay_ruling(GString *out, const struct console *console,
                                const struct replay_file *file)
{
    ruling_begin(out, console, PATH_ACTIONS "accept");
    html_put(out, "<input type=\"hidden\" name=\"replay\" value=\"r%d\">", (int)file->id);
}

/* These teach a fact and let the referee judge again, so their reason is optional. */
static void put_remedies(GString *out, const struct console *console, const struct match *match)
{
    static const char BUTTON[] = "<button class=\"primary\" formnovalidate formaction=\"%s%s\">";
    const char *root = page_root(&console->page);
    if (match->missing_name[0] != '\0' && match->stranger_name[0] != '\0') {
        form_hidden(out, "name", match->missing_name);
        form_hidden(out, "other", match->stranger_name);
        html_put(out, BUTTON, root, PATH_ACTIONS "alias");
        html_say(out, _("Add the alias: %s is %s"), match->stranger_name, match->missing_name);
        g_string_append(out, "</button>");
    }
    if (match->map_to_pin[0] != '\0') {
        html_put(out, BUTTON, root, PATH_PIN);
        html_say(out, _("Pin this map as %s"), match->map_to_pin);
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

static void put_other_battles(GString *out, const struct console *console,
                              const struct replay_file *file)
{
    const struct state *state = console->page.state;
    html_put(out, "<details><summary>%s</summary>", _("Count it for a battle of your choice"));
    begin_replay_ruling(out, console, file);
    form_select_begin(out, "battle", _("Battle"));
    for (int32_t i = 0; i < state->battle_count; i++)
        form_option(out, state->battles[i].id, state->battles[i].id);
    form_select_end(out);
    form_select_begin(out, "winner", _("Winner"));
    for (int32_t i = 0; i < state->setup->faction_count; i++)
        form_option(out, state->setup->factions[i].id, state->setup->factions[i].name);
    form_select_end(out);
    form_submit(out, _("Accept"));
    form_end(out);
    g_string_append(out, "</details>");
}

static void put_rulings(GString *out, const struct console *console, const struct replay_view *view)
{
    const struct state *state = console->page.state;
    const struct match *match = view->match;
    const struct battle *battle = match != NULL ? board_battle(state, match->battle) : NULL;
    const bool held = view->file.outcome == OUTCOME_HELD;
    if (held || battle != NULL) {
        begin_replay_ruling(out, console, &view->file);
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
        put_other_battles(out, console, &view->file);
}

void html_replay_card(GString *out, const struct console *console, const struct replay_view *view,
                      bool unfolded)
{
    const struct replay_file *file = &view->file;
    const struct setup *setup = console->page.state->setup;
    g_autofree char *time = when_stamp(file->time, setup->timezone);
    html_put(out, "<article class=\"case\" id=\"r%d\">", (int)file->id);
    put_heading(out, file);
    html_put(out, "<p class=\"row\"><time>%s</time>", time);
    if (file->uploader != NONE)
        html_faction(out, setup, file->uploader);
    if (file->battle[0] != '\0')
        page_link_battle(out, &console->page, file->battle, file->battle);
    if (file->holds_up)
        html_tag(out, "bad", _("the turn waits for it"));
    g_string_append(out, "</p>");
    html_evidence(out, &console->page, view, unfolded);
    put_rulings(out, console, view);
    g_string_append(out, "</article>\n");
}
