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
                      const GPtrArray *choices)
{
    const struct parameter_type *type = parameter->type;
    const char *name = parameter->name;
    const char *required = parameter_has(parameter, PARAMETER_OPTIONAL) ? "" : " required";
    switch (type->input) {
    case INPUT_TEXT:
    case INPUT_WORDS:
        html_put(out, "<input name=\"%s\" value=\"%s\" list=\"choices-%s\"%s>", name, value, name,
                 required);
        html_put(out, "<datalist id=\"choices-%s\">", name);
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
        html_put(out, "<input name=\"%s\" type=\"file\"%s>", name, required);
        break;
    case INPUT_PASTED:
        /* A browser drops the first line break of a text area. */
        html_put(out, "<textarea name=\"%s\" rows=\"6\"%s>\n%s</textarea>", name, required, value);
        break;
    }
}

void html_action_form(GString *out, const struct console *console, struct store *store,
                      const struct action *action, const struct argument *values)
{
    g_autofree char *path = g_strconcat(PATH_ACTIONS, action->name, NULL);
    (action_parameter(action, "file") != NULL ? form_begin_large : form_begin)(out, console, path);
    FOR_EACH_PARAMETER (parameter, action) {
        /* Every form already names the turn and the phase that it was shown in. */
        if (g_str_equal(parameter->name, "turn") || g_str_equal(parameter->name, "phase"))
            continue;
        g_autofree char *value = value_of(parameter, values);
        g_autoptr(GPtrArray) choices = parameter_choices(parameter, store, console->page.state);
        html_put(out, "<label class=\"%s\">%s",
                 parameter->type->input == INPUT_SWITCH ? "tick" : "wide",
                 parameter_label(parameter));
        put_input(out, parameter, value, choices);
        g_string_append(out, "</label>");
    }
    form_submit(out, action_has(action, ACTION_PREVIEWED) ? _("Preview") : action_button(action));
    form_end(out);
}

char *page_action_form(const struct console *console, struct store *store,
                       const struct action *action, const struct argument *values)
{
    g_autoptr(GString) body = g_string_new(console->notice);
    html_turn_banner(body, &console->page);
    html_panel_begin(body, "action", _(action->summary));
    html_action_form(body, console, store, action, values);
    html_panel_end(body);
    return page_frame(&console->page, _(action->summary), body->str);
}

void html_action_links(GString *out, const struct page *page)
{
    html_put(out, "<details class=\"panel\" id=\"actions\"><summary>%s</summary>",
             _("All rulings and commands"));
    for (const struct action *action = ACTIONS; action->name != NULL; action++) {
        if (action->group != NULL)
            html_put(out, "<h3>%s</h3>", _(action->group));
        /* A query that needs an argument is reached from the thing that it is about. */
        const struct parameter *first = action_next_parameter(action, NULL);
        if (action_allows(action, ROLE_GM) && (action_has(action, ACTION_WRITES) || first == NULL ||
                                               parameter_has(first, PARAMETER_OPTIONAL)))
            html_put(out, "<a href=\"%s" PATH_ACTIONS "%s\">%s</a>", page_root(page), action->name,
                     _(action->summary));
    }
    g_string_append(out, "</details>\n");
}

static void put_remedy(GString *out, const struct remedy *remedy, const void *page)
{
    const struct action *action = action_find(remedy->action, NULL);
    const struct remedy_argument *first = &remedy->arguments[0];
    /* A closing that waits has a button of its own to go on with. */
    if (action == NULL || !action_allows(action, ROLE_GM) || g_str_equal(first->name, "force"))
        return;
    /* The GM's screen and a file's card show more than these two do, with the rulings at hand. */
    if (action->run == run_review || (action->run == run_show && first->value[0] == 'r')) {
        html_put(out, "<a class=\"button\" href=\"%s" PATH_REVIEW "?replay=%s\">%s %s</a>",
                 page_root(page), first->value, _("Review"), first->value);
        return;
    }
    g_autoptr(GString) address = g_string_new(NULL);
    g_autoptr(GString) values = g_string_new(NULL);
    g_string_printf(address, "%s" PATH_ACTIONS "%s", page_root(page), action->name);
    for (int32_t i = 0; i < remedy->argument_count; i++) {
        const struct remedy_argument *given = &remedy->arguments[i];
        const bool ticked = given->form == ARGUMENT_SWITCH;
        g_string_append_printf(address, "%c%s=", i == 0 ? '?' : '&', given->name);
        g_string_append_uri_escaped(address, ticked ? "yes" : given->value, NULL, FALSE);
        if (given->value[0] != '\0')
            g_string_append_printf(values, " · %s", given->value);
    }
    html_put(out, "<a class=\"button\" href=\"%s\">%s%s</a>", address->str, _(action->summary),
             values->str);
}

void html_console_document(GString *out, const struct page *page, struct document *document)
{
    page_put(out, page, document, g_str_has_prefix(page->path, PATH_REVIEW) ? put_remedy : NULL);
}
