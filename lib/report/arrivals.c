#include "report/arrivals.h"

#include <inttypes.h>

#include "base/when.h"
#include "game/words.h"
#include "report/json.h"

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

void arrival_show(struct screen *screen, int depth, const struct arrival *arrival)
{
    screen_line(screen, depth, OUTCOMES[arrival->outcome].tone, "r%" PRId64 "  %s  %s  %s",
                arrival->id, _(OUTCOMES[arrival->outcome].word), arrival->file, arrival->battle);
    screen_lines(screen, depth + 1, TONE_PLAIN, arrival->text);
    screen_lines(screen, depth + 1, TONE_COMMAND, arrival->remedy);
}

void arrivals_show(struct screen *screen, int depth, const GArray *arrivals)
{
    for (guint i = 0; i < arrivals->len; i++)
        arrival_show(screen, depth, &g_array_index(arrivals, struct arrival, i));
}

void arrivals_show_table(struct screen *screen, int depth, const struct setup *setup,
                         const GArray *arrivals)
{
    struct table *table = table_new("llllll");
    table_headings(table, _("Replay"), _("Received"), _("File"), _("Outcome"), _("Battle"),
                   _("Why"), NULL);
    for (guint i = 0; i < arrivals->len; i++) {
        const struct arrival *arrival = &g_array_index(arrivals, struct arrival, i);
        g_autofree char *received = when_stamp(arrival->time, setup->timezone);
        table_cell(table, TONE_PLAIN, "r%" PRId64, arrival->id);
        table_text(table, received);
        table_text(table, arrival->file);
        table_cell(table, OUTCOMES[arrival->outcome].tone, "%s",
                   _(OUTCOMES[arrival->outcome].word));
        table_text(table, arrival->battle);
        table_text(table, arrival->reason);
    }
    screen_table(screen, depth, table);
}

json_t *arrival_json(const struct arrival *arrival)
{
    g_autofree char *text =
        arrival->remedy[0] != '\0'
            ? g_strdup_printf(_("%s For the GM: %s"), arrival->text, arrival->remedy)
            : g_strdup(arrival->text);
    return json_pack("{s:o, s:o, s:s, s:o, s:o, s:o, s:o, s:I}", "id", json_replay(arrival->id),
                     "file", json_text(arrival->file), "outcome", OUTCOME_CODES[arrival->outcome],
                     "reason", json_text(arrival->reason), "battle", json_text(arrival->battle),
                     "text", json_text(text), "next", json_text(arrival->remedy), "time",
                     (json_int_t)arrival->time);
}

json_t *arrivals_json(const GArray *arrivals)
{
    json_t *array = json_array();
    for (guint i = 0; i < arrivals->len; i++)
        json_array_append_new(array, arrival_json(&g_array_index(arrivals, struct arrival, i)));
    return array;
}
