#include "console/form.h"

#include "game/words.h"

static void begin(GString *out, const struct console *console, const char *path,
                  const char *encoding)
{
    const struct state *state = console->page.state;
    html_put(out, "<form method=\"post\" action=\"%s%s\" enctype=\"%s\" autocomplete=\"off\">",
             page_root(&console->page), path, encoding);
    form_hidden(out, "csrf", console->csrf);
    form_hidden(out, "nonce", console->nonce);
    html_put(out, "<input type=\"hidden\" name=\"turn\" value=\"%d\">", state->turn);
    form_hidden(out, "phase", PHASE_CODES[state->phase]);
}

void form_begin(GString *out, const struct console *console, const char *path)
{
    begin(out, console, path, "application/x-www-form-urlencoded");
}

void form_begin_large(GString *out, const struct console *console, const char *path)
{
    begin(out, console, path, "multipart/form-data");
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

void form_sign_out(GString *out, const struct console *console, const char *path)
{
    form_begin(out, console, path);
    html_put(out, "<button class=\"quiet\">%s</button>", _("Sign out of this browser"));
    form_end(out);
}
