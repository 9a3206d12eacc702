#include "help.h"

#include "arguments.h"

static char *spelling(enum flag flag)
{
    const struct flag_row *row = &FLAG_TABLE[flag];
    if (flag == FLAG_FOLDER)
        return g_strdup_printf("-C %s", row->value);
    return g_strconcat("--", row->name, row->value != NULL ? " " : NULL, row->value, NULL);
}

char *help_synopsis(const struct verb *verb)
{
    GString *line = g_string_new(NULL);
    g_string_printf(line, "bwledger %s", verb->name);
    if (verb->operands != NULL)
        g_string_append_printf(line, " %s", verb->operands);
    for (enum flag flag = FLAGS_GLOBAL; flag < FLAGS; flag++) {
        g_autofree char *words = spelling(flag);
        if ((verb->required & 1U << flag) != 0)
            g_string_append_printf(line, " %s", words);
        else if ((verb->optional & 1U << flag) != 0)
            g_string_append_printf(line, " [%s]", words);
    }
    return g_string_free(line, FALSE);
}

static void show_flags(struct screen *screen, uint32_t flags)
{
    struct table *table = table_new("ll");
    for (enum flag flag = 0; flag < FLAGS; flag++) {
        if ((flags & 1U << flag) == 0)
            continue;
        g_autofree char *words = spelling(flag);
        table_cell(table, TONE_COMMAND, "%s", words);
        table_text(table, _(FLAG_TABLE[flag].summary));
    }
    screen_heading(screen, _("Options"));
    screen_table(screen, 1, table);
}

void help_show_program(struct screen *screen)
{
    screen_line(screen, 0, TONE_HEADING, _("Usage: %s"), "bwledger [-C DIR] COMMAND");
    screen_line(screen, 0, TONE_PLAIN, _("Referee and ledger for StarCraft: Brood War campaigns."));
    for (const struct verb *verb = VERBS; verb->name != NULL; verb++) {
        if (verb->group != NULL)
            screen_heading(screen, _(verb->group));
        screen_line(screen, 1, TONE_PLAIN, "%-12s %s", verb->name, _(verb->summary));
    }
    show_flags(screen, (1U << FLAGS_GLOBAL) - 1);
    screen_gap(screen);
    screen_line(screen, 0, TONE_PLAIN, _("To begin: bwledger init --example"));
    screen_line(screen, 0, TONE_PLAIN,
                _("For a command's options and an example: bwledger COMMAND --help"));
}

void help_show_verb(struct screen *screen, const struct verb *verb)
{
    g_autofree char *synopsis = help_synopsis(verb);
    screen_line(screen, 0, TONE_HEADING, _("Usage: %s"), synopsis);
    screen_line(screen, 0, TONE_PLAIN, "%s.", _(verb->summary));
    show_flags(screen, verb->required | verb->optional | 1U << FLAG_FOLDER | 1U << FLAG_JSON |
                           (verb->writes ? 1U << FLAG_DRY_RUN : 0));
    screen_heading(screen, _("Example"));
    screen_line(screen, 1, TONE_COMMAND, "bwledger %s %s", verb->name, verb->example);
}
