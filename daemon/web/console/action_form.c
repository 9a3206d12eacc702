#include "console/action_form.h"

/* What a parameter that repeats was given stands in one field. */
static char *value_of(const struct parameter *parameter, const struct argument *values)
{
    GString *text = g_string_new(NULL);
    for (const struct argument *value = argument(values, parameter->name); value->given;
         value = argument(value + 1, parameter->name)) {
        g_string_append(text, text->len > 0 ? " " : "");
        if (value->bytes == NULL)
            g_string_append(text, value->text);
        else if (parameter->type->input == INPUT_PASTED && g_bytes_get_size(value->bytes) > 0)
            g_string_append_len(text, g_bytes_get_data(value->bytes, NULL),
                                (gssize)g_bytes_get_size(value->bytes));
    }
    g_autofree char *joined = g_string_free(text, FALSE);
    return g_utf8_make_valid(joined, -1);
}

/* A value that is not among the choices is added, so that the form shows what was asked for. */
static void put_options(GString *out, const GPtrArray *choices, const char *chosen)
{
    bool listed = chosen[0] == '\0';
    for (guint i = 0; i < choices->len; i += 2) {
        const char *value = choices->pdata[i];
        listed |= g_str_equal(value, chosen);
        html_put(out, "<option value=\"%s\"%s>%s</option>", value,
                 g_str_equal(value, chosen) ? " selected" : "",
                 (const char *)choices->pdata[i + 1]);
    }
    if (!listed)
        html_put(out, "<option value=\"%s\" selected>%s</option>", chosen, chosen);
}

static void put_input(GString *out, const struct parameter *parameter, const char *value,
                      const GPtrArray *choices, bool is_needed)
{
    const struct parameter_type *type = parameter->type;
    const char *name = parameter->name;
    const char *required = is_needed ? " required" : "";
    switch (type->input) {
    case INPUT_TEXT:
    case INPUT_WORDS:
        html_put(out, "<input name=\"%s\" value=\"%s\"%s", name, value, required);
        if (choices->len == 0) {
            g_string_append(out, ">");
            break;
        }
        html_put(out, " list=\"choices-%s\"><datalist id=\"choices-%s\">", name, name);
        put_options(out, choices, "");
        g_string_append(out, "</datalist>");
        break;
    case INPUT_NUMBER:
        html_put(out, "<input name=\"%s\" value=\"%s\" type=\"number\" min=\"%d\" max=\"%d\"%s>",
                 name, value, type->least, type->most, required);
        break;
    case INPUT_CHOICE:
        html_put(out, "<select name=\"%s\"%s>", name, required);
        form_option(out, "", _("Choose…"));
        put_options(out, choices, value);
        g_string_append(out, "</select>");
        break;
    case INPUT_SWITCH:
        html_put(out, "<input name=\"%s\" value=\"yes\" type=\"checkbox\"%s>", name,
                 value[0] != '\0' ? " checked" : "");
        break;
    case INPUT_FILE:
        html_put(out, "<input name=\"%s\" type=\"file\" multiple%s>", name, required);
        break;
    case INPUT_PASTED:
        /* A browser drops the first line break of a text area. */
        html_put(out, "<textarea name=\"%s\" rows=\"5\">\n%s</textarea>", name, value);
        break;
    }
}

bool form_is_previewed(const struct action *action)
{
    return action_has(action, ACTION_PREVIEWED) || action_has(action, ACTION_NEEDS_REASON);
}

/* What can be pasted can also be sent as files, under the same name. */
static void put_pages(GString *out, const struct console *console, const char *name)
{
    html_put(out,
             "<label class=\"wide\">%s<input name=\"%s\" type=\"file\" multiple></label>"
             "<p class=\"quiet hint\">%s</p>",
             _("Or send the topic's pages, saved from your browser"), name,
             _("Dates such as \"Yesterday at 21:14\" are read as if you had saved the pages just "
               "now. If you saved them earlier, say when in the options."));
    if (console->kept_id != NULL) {
        html_put(out, "<label class=\"tick\">");
        html_say(out, _("Keep the pages already sent: %s"), console->kept_names);
        html_put(out, "<input name=\"kept\" value=\"%s\" type=\"checkbox\" checked></label>",
                 console->kept_id);
    }
}

/* A remedy asks for nothing that may be left out. */
static void put_field(GString *out, const struct console *console,
                      const struct parameter *parameter, const struct argument *values,
                      enum form_style style)
{
    g_autofree char *value = value_of(parameter, values);
    g_autoptr(GPtrArray) choices =
        parameter_choices(parameter, console->store, console->page.state, values);
    html_put(out, "<label class=\"%s\">%s",
             parameter->type->input == INPUT_SWITCH ? "tick" : "wide", parameter_label(parameter));
    const bool is_needed = style == FORM_OF_REMEDY || !parameter_has(parameter, PARAMETER_OPTIONAL);
    if (!is_needed && parameter->type == &TYPE_REASON)
        html_put(out, " %s", _("(optional)"));
    put_input(out, parameter, value, choices, is_needed);
    g_string_append(out, "</label>");
    if (parameter->type->input == INPUT_PASTED)
        put_pages(out, console, parameter->name);
}

/* What a card is about, and so needs no field on that card. */
static bool is_subject(const struct parameter_type *type)
{
    return type == &TYPE_REPLAY || type == &TYPE_OPEN_BATTLE || type == &TYPE_WON_BATTLE ||
           type == &TYPE_ENTRY;
}

void html_action_form(GString *out, const struct console *console, const struct action *action,
                      const struct argument *values, enum form_style style)
{
    const bool writes = action_has(action, ACTION_WRITES);
    const bool is_large = action_parameter(action, "file") != NULL;
    g_autofree char *path = g_strconcat(PATH_ACTIONS, action->name, NULL);
    g_autoptr(GString) folded = g_string_new(NULL);
    if (!writes)
        html_put(out, "<form action=\"%s%s\">", page_root(&console->page), path);
    else if (style == FORM_WHOLE)
        form_begin_own(out, console);
    else
        (is_large ? form_begin_large : form_begin)(out, console, path);
    FOR_EACH_PARAMETER (parameter, action) {
        const struct argument *given = argument(values, parameter->name);
        /* A form that is posted already names the turn and the phase that it was shown in. */
        const bool is_stamp = writes && (g_str_equal(parameter->name, "turn") ||
                                         g_str_equal(parameter->name, "phase"));
        if (is_stamp || (style == FORM_OF_REMEDY && !given->given))
            continue;
        const bool is_unused = !given->given && parameter_has(parameter, PARAMETER_OPTIONAL) &&
                               parameter_has(parameter, PARAMETER_NAMED);
        if (style == FORM_OF_REMEDY && given->text[0] != '\0' && is_subject(parameter->type))
            form_hidden(out, parameter->name, given->text);
        else
            put_field(is_unused && (style == FORM_BRIEF || is_large) ? folded : out, console,
                      parameter, values, style);
    }
    if (folded->len > 0) {
        fold_begin(out, "options", _("Options"));
        fold_end(g_string_append(out, folded->str));
    }
    form_submit(out, !writes                     ? _("Show")
                     : form_is_previewed(action) ? _("Preview")
                                                 : action_button(action));
    form_end(out);
}

char *page_action_form(const struct console *console, const struct action *action,
                       const struct argument *values)
{
    /* A query's answer may be long, so it comes after its form. */
    const bool writes = action_has(action, ACTION_WRITES);
    const char *notice = console->notice != NULL ? console->notice : "";
    g_autoptr(GString) body = g_string_new(writes ? notice : "");
    html_put(body, "<h1>%s</h1>\n<section class=\"panel\" id=\"action\">", _(action->summary));
    html_action_form(body, console, action, values, FORM_WHOLE);
    html_panel_end(body);
    if (console->resumes)
        html_button_link(body, &console->page, PATH_ACTIONS "import?" DRAFT_QUERY,
                         _("Back to the posts"));
    return page_frame(&console->page, _(action->summary),
                      g_string_append(body, writes ? "" : notice)->str);
}

void html_action_links(GString *out, const struct page *page)
{
    html_put(out, "<details class=\"panel\" id=\"actions\"><summary>%s</summary>",
             _("All rulings and commands"));
    for (const struct action *action = ACTIONS; action->name != NULL; action++) {
        if (action->group != NULL)
            html_put(out, "<h3>%s</h3>", _(action->group));
        /* The list stands on the review itself. */
        if (action_allows(action, ROLE_GM) && action->run != run_review)
            html_put(out, "<a href=\"%s" PATH_ACTIONS "%s\">%s</a>", page_root(page), action->name,
                     _(action->summary));
    }
    g_string_append(out, "</details>\n");
}
