#include "console/outcome.h"

#include "console/replay_card.h"
#include "text/effects.h"
#include "text/story.h"

static void put_sentences(GString *out, const GPtrArray *sentences)
{
    for (guint i = 0; i < sentences->len; i++)
        html_put(out, "<p>%s</p>", (const char *)sentences->pdata[i]);
}

static void put_entry(GString *out, const struct setup *setup, const struct entry *entry)
{
    g_autoptr(GPtrArray) sentences = story_entry(setup, entry);
    put_sentences(out, sentences);
    if (entry->gm_is_party)
        html_put(out, "<p class=\"bad\">%s</p>", _("The GM is a party to this ruling."));
}

static void put_answers(GString *out, const struct setup *setup, const GArray *answers)
{
    for (guint i = 0; i < answers->len; i++) {
        const struct answer *answer = &g_array_index(answers, struct answer, i);
        if (i == 0 || answer[-1].post != answer->post)
            html_put(out, "<h3>#%" G_GINT64_FORMAT " %s</h3>", answer->post, answer->author);
        g_string_append(out, "<div class=\"answer\">");
        if (answer->order[0] != '\0')
            html_put(out, "<code>%s</code>", answer->order);
        html_tag(out, answer->kind <= ANSWER_WAITING ? "good" : "bad",
                 effects_answer_word(answer->kind));
        if (answer->text[0] != '\0')
            html_put(out, "<p>%s</p>", answer->text);
        if (answer->kind == ANSWER_DONE && answer->entry != NULL)
            put_entry(out, setup, answer->entry);
        g_string_append(out, "</div>\n");
    }
}

static void put_effects(GString *out, const struct effects *effects)
{
    const gsize start = out->len;
    const struct setup *setup = effects->after->setup;
    for (guint i = 0; i < effects->files->len; i++) {
        const struct replay_file *file = &g_array_index(effects->files, struct replay_file, i);
        html_replay_file(out, file);
    }
    put_answers(out, setup, effects->answers);
    for (guint i = 0; effects->answers->len == 0 && i < effects->entries->len; i++) {
        const struct entry *entry = effects->entries->pdata[i];
        /* A note only judges files, which were told above. */
        if (entry->command.kind != COMMAND_NOTE)
            put_entry(out, setup, entry);
    }
    g_autoptr(GPtrArray) differences = effects_differences(effects);
    if (differences->len > 0)
        html_put(out, "<h3>%s</h3>", _("What changes"));
    put_sentences(out, differences);
    put_sentences(out, effects->notes);
    if (out->len == start)
        html_put(out, "<p>%s</p>",
                 effects->entries->len > 0 ? _("Done.") : _("There was nothing to do."));
}

char *notice_of_effects(const struct effects *effects)
{
    GString *out = g_string_new("<div class=\"notice outcome\" role=\"status\">");
    put_effects(out, effects);
    return g_string_free(g_string_append(out, "</div>\n"), FALSE);
}

char *notice_of_refusal(const char *sentence)
{
    return g_markup_printf_escaped("<p class=\"notice bad\" role=\"alert\">%s</p>\n", sentence);
}

static void put_field(gpointer name, gpointer text, gpointer out)
{
    form_hidden(out, name, text);
}

char *page_preview(const struct console *console, const struct preview *preview)
{
    g_autoptr(GString) body = g_string_new(NULL);
    html_put(body, "<h1>%s</h1>\n", preview->title);
    const struct state *state = console->page.state;
    g_autofree char *moment =
        g_strdup_printf(_("Turn %d: %s"), state->turn, story_phase(state->phase));
    html_panel_begin(body, "preview", moment);
    if (preview->effects != NULL) {
        html_put(body, "<p class=\"quiet\">%s</p><div class=\"outcome\">",
                 _("Nothing is changed until you confirm. This is what would happen:"));
        put_effects(body, preview->effects);
        g_string_append(body, "</div>");
    } else {
        g_string_append(body, console->notice);
    }
    form_begin_large(body, console, console->page.path);
    g_hash_table_foreach(preview->fields, put_field, body);
    html_put(body, "<button class=\"%s\">%s</button><a class=\"button\" href=\"%s%s\">%s</a>",
             preview->effects != NULL ? "primary" : "bad", preview->button,
             page_root(&console->page), preview->back, _("Cancel"));
    form_end(body);
    html_panel_end(body);
    return page_frame(&console->page, preview->title, body->str);
}

char *page_problem(const struct page *page, const char *title, const char *sentence)
{
    g_autofree char *body = g_markup_printf_escaped(
        "<h1>%s</h1>\n<p class=\"notice\" role=\"alert\">%s</p>", title, sentence);
    return page_frame(page, title, body);
}
