#include "console/form.h"

#include "game/words.h"
#include "text/story.h"

static void begin(GString *out, const struct console *console, const char *path,
                  const char *encoding, bool is_own)
{
    const struct state *state = console->page.state;
    html_put(out, "<form method=\"post\" action=\"%s%s\" enctype=\"%s\" autocomplete=\"off\"",
             page_root(&console->page), path, encoding);
    g_string_append(out, is_own ? " id=\"" OWN_FORM_ID "\">" : ">");
    form_hidden(out, "csrf", console->csrf);
    form_hidden(out, "nonce", console->nonce);
    html_put(out, "<input type=\"hidden\" name=\"turn\" value=\"%d\">", state->turn);
    form_hidden(out, "phase", PHASE_CODES[state->phase]);
    form_hidden(out, "preview", "yes");
}

void form_begin(GString *out, const struct console *console, const char *path)
{
    begin(out, console, path, "application/x-www-form-urlencoded", false);
}

void form_begin_large(GString *out, const struct console *console, const char *path)
{
    begin(out, console, path, "multipart/form-data", false);
}

void form_begin_own(GString *out, const struct console *console)
{
    begin(out, console, console->page.path, "multipart/form-data", true);
    if (console->resumes)
        form_hidden(out, "resume", "yes");
}

void form_end(GString *out)
{
    g_string_append(out, "</form>\n");
}

void form_hidden(GString *out, const char *name, const char *value)
{
    html_put(out, "<input type=\"hidden\" name=\"%s\" value=\"%s\">", name, value);
}

void form_text(GString *out, const char *name, const char *label)
{
    html_put(out, "<label>%s<input name=\"%s\" required></label>", label, name);
}

void form_select_begin(GString *out, const char *name, const char *label)
{
    html_put(out, "<label>%s<select name=\"%s\" required>", label, name);
    form_option(out, "", _("Choose…"));
}

void form_option(GString *out, const char *value, const char *label)
{
    html_put(out, "<option value=\"%s\">%s</option>", value, label);
}

void form_select_end(GString *out)
{
    g_string_append(out, "</select></label>");
}

void form_submit(GString *out, const char *label)
{
    html_put(out, "<button>%s</button>", label);
}

void form_button(GString *out, const char *name, const char *value, const char *label)
{
    html_put(out, "<button name=\"%s\" value=\"%s\">%s</button>", name, value, label);
}

void form_upload(GString *out, const struct console *console, const char *path)
{
    form_begin_large(out, console, path);
    html_put(out,
             "<label class=\"wide\" id=\"upload\">%s<input type=\"file\" name=\"file\" multiple "
             "required></label><button class=\"primary\">%s</button>",
             _("Replays (.rep), or a zip of them"), _("Upload"));
    form_end(out);
}

void form_sign_out(GString *out, const struct console *console, const char *path)
{
    form_begin(out, console, path);
    html_put(out, "<button class=\"quiet\">%s</button>", _("Sign out of this browser"));
    form_end(out);
}

void html_button_link(GString *out, const struct page *page, const char *path, const char *label)
{
    html_put(out, "<a class=\"button\" href=\"%s%s\">%s</a>", page_root(page), path, label);
}

void html_hint(GString *out, const char *words)
{
    html_put(out, "<p class=\"quiet\">%s</p>", words);
}

void fold_begin(GString *out, const char *class, const char *label)
{
    html_put(out, "<details class=\"%s\"><summary>%s</summary>", class, label);
}

void fold_end(GString *out)
{
    g_string_append(out, "</details>\n");
}

GString *screen_begin(const struct console *console)
{
    const struct state *state = console->page.state;
    GString *body = g_string_new(console->notice);
    html_say(g_string_append(body, "<h1>"), _("Turn %d: %s"), state->turn,
             story_phase(state->phase));
    return g_string_append(body, "</h1>\n");
}
