#include "text/replay_files.h"

#include <inttypes.h>

#include "base/when.h"
#include "game/words.h"
#include "text/json.h"

static const struct {
    const char *word;
    enum tone tone;
} OUTCOMES[] = {
    [OUTCOME_NONE] = {"", TONE_PLAIN},
    [OUTCOME_COUNTED] = {N_("counted"), TONE_GOOD},
    [OUTCOME_HELD] = {N_("held"), TONE_WARNING},
    [OUTCOME_DUPLICATE] = {N_("duplicate"), TONE_PLAIN},
    [OUTCOME_REJECTED] = {N_("rejected"), TONE_BAD},
};

void replay_file_show(struct screen *screen, int depth, const struct replay_file *file)
{
    screen_line(screen, depth, OUTCOMES[file->outcome].tone, "r%" PRId64 "  %s  %s  %s", file->id,
                _(OUTCOMES[file->outcome].word), file->name, file->battle);
    screen_lines(screen, depth + 1, TONE_PLAIN, file->text);
    screen_lines(screen, depth + 1, TONE_COMMAND, file->remedy);
}

void replay_files_show(struct screen *screen, int depth, const GArray *files)
{
    for (guint i = 0; i < files->len; i++)
        replay_file_show(screen, depth, &g_array_index(files, struct replay_file, i));
}

void replay_files_show_table(struct screen *screen, int depth, const struct setup *setup,
                             const GArray *files)
{
    struct table *table = table_new("llllll");
    table_headings(table, _("Replay"), _("Received"), _("File"), _("Outcome"), _("Battle"),
                   _("Why"), NULL);
    for (guint i = 0; i < files->len; i++) {
        const struct replay_file *file = &g_array_index(files, struct replay_file, i);
        g_autofree char *received = when_stamp(file->time, setup->timezone);
        table_cell(table, TONE_PLAIN, "r%" PRId64, file->id);
        table_text(table, received);
        table_text(table, file->name);
        table_cell(table, OUTCOMES[file->outcome].tone, "%s", _(OUTCOMES[file->outcome].word));
        table_text(table, file->battle);
        table_text(table, file->reason);
    }
    screen_table(screen, depth, table);
}

json_t *replay_file_json(const struct replay_file *file)
{
    g_autofree char *text = file->remedy[0] != '\0'
                                ? g_strdup_printf(_("%s For the GM: %s"), file->text, file->remedy)
                                : g_strdup(file->text);
    return json_pack("{s:o, s:o, s:s, s:o, s:o, s:o, s:o, s:I}", "id", json_replay(file->id),
                     "file", json_text(file->name), "outcome", OUTCOME_CODES[file->outcome],
                     "reason", json_text(file->reason), "battle", json_text(file->battle), "text",
                     json_text(text), "next", json_text(file->remedy), "time",
                     (json_int_t)file->time);
}

json_t *replay_files_json(const GArray *files)
{
    json_t *array = json_array();
    for (guint i = 0; i < files->len; i++)
        json_array_append_new(array,
                              replay_file_json(&g_array_index(files, struct replay_file, i)));
    return array;
}
