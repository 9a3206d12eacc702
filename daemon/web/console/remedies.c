#include "console/remedies.h"

#include <string.h>

#include "console/action_form.h"

static const char *value_of(const struct remedy_argument *argument)
{
    return argument->form == ARGUMENT_SWITCH ? "yes" : argument->value;
}

static void append_query(GString *path, const struct remedy *remedy)
{
    char separator = '?';
    for (int32_t i = 0; i < remedy->argument_count; i++) {
        /* A browser has no use for the name of a file. */
        if (g_str_equal(remedy->arguments[i].name, "file"))
            continue;
        g_string_append_printf(path, "%c%s=", separator, remedy->arguments[i].name);
        g_string_append_uri_escaped(path, value_of(&remedy->arguments[i]), NULL, FALSE);
        separator = '&';
    }
}

static bool imports(const struct page *page)
{
    return g_str_equal(page->path, PATH_ACTIONS "import") || g_str_equal(page->path, PATH_THREAD);
}

static void put_link(GString *out, const struct remedy *remedy, const void *page)
{
    const struct action *action = action_find(remedy->action, NULL);
    const struct remedy_argument *first = &remedy->arguments[0];
    /* A closing that waits has a button of its own to go on with. */
    if (action == NULL || !action_allows(action, ROLE_GM) || g_str_equal(first->name, "force"))
        return;
    g_autoptr(GString) path = g_string_new(PATH_REVIEW);
    g_autoptr(GString) label = g_string_new(_(action->summary));
    /* The GM's screens show more than these three do, with the rulings at hand. */
    if (action->run == run_review || (action->run == run_show && first->value[0] == 'r')) {
        g_string_append_printf(path, "?replay=%s", first->value);
        g_string_printf(label, "%s %s", _("Review"), first->value);
    } else if (action->run == run_report) {
        if (g_str_equal(first->name, "turn"))
            g_string_append_printf(path, "?turn=%s#report", first->value);
        else
            g_string_append_printf(path, "?turn=%d#report",
                                   ((const struct page *)page)->state->turn);
        g_string_assign(label, _("Copy the report"));
    } else {
        g_string_append_printf(path, "/%s", action->name);
        append_query(path, remedy);
        if (imports(page))
            g_string_append(path, strchr(path->str, '?') != NULL ? "&resume=yes" : "?resume=yes");
        for (int32_t i = 0; i < remedy->argument_count; i++) {
            if (first[i].value[0] != '\0')
                g_string_append_printf(label, " · %s", first[i].value);
        }
    }
    html_button_link(out, page, path->str, label->str);
}

/* A link would leave the pasted text and the pages behind. */
static void put_revision(GString *out, const struct remedy *remedy, const void *page)
{
    if (!g_str_equal(remedy->action, "import") || remedy->argument_count < 2) {
        put_link(out, remedy, page);
        return;
    }
    const struct remedy_argument *last = &remedy->arguments[remedy->argument_count - 1];
    g_autoptr(GString) path = g_string_new(PATH_ACTIONS "import");
    append_query(path, remedy);
    html_put(out, "<button form=\"" OWN_FORM_ID "\" formaction=\"%s%s\">%s%s%s</button>",
             page_root(page), path->str,
             parameter_label(action_parameter(action_find("import", NULL), last->name)),
             last->value[0] != '\0' ? " · " : "", last->value);
}

void html_console_document(GString *out, const struct page *page, struct document *document)
{
    page_put(out, page, document,
             imports(page)                               ? put_revision
             : g_str_has_prefix(page->path, PATH_REVIEW) ? put_link
                                                         : NULL);
}

static void put_form(GString *out, const struct remedy *remedy, const void *console)
{
    const struct action *action = action_find(remedy->action, NULL);
    g_autoptr(GArray) values = arguments_new();
    for (int32_t i = 0; i < remedy->argument_count; i++)
        arguments_add(values, remedy->arguments[i].name, value_of(&remedy->arguments[i]), NULL);
    /* What needs no reason is what the referee suggests, and is not folded away. */
    const bool folded = form_is_previewed(action);
    g_autofree char *label = g_strconcat(action_button(action), "…", NULL);
    if (folded)
        fold_begin(out, "offer", label);
    html_action_form(out, console, action, ARGUMENTS_OF(values), FORM_OF_REMEDY);
    if (folded)
        fold_end(out);
}

void html_desk_document(GString *out, const struct console *console, struct document *document)
{
    page_put(out, &console->page, document, put_form);
}
