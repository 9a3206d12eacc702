#include "support/real_replays.h"

#include "referee/verdict.h"

#define FOLDER SOURCE_DIR "/../shared/replays"

json_t *real_replays(void)
{
    g_autofree char *text = NULL;
    if (!g_file_get_contents(FOLDER "/expected.jsonl", &text, NULL, NULL))
        return NULL;
    g_auto(GStrv) rows = g_strsplit(g_strchomp(text), "\n", -1);
    json_t *lines = json_array();
    for (char **row = rows; *row != NULL; row++) {
        if (json_array_append_new(lines, json_loads(*row, 0, NULL)) != 0)
            g_error("not JSON: %s", *row);
    }
    return lines;
}

GBytes *real_replay_bytes(const json_t *line)
{
    g_autofree char *path =
        g_build_filename(FOLDER, json_string_value(json_object_get(line, "file")), NULL);
    char *data = NULL;
    size_t size = 0;
    if (!g_file_get_contents(path, &data, &size, NULL))
        g_error("cannot read %s", path);
    return g_bytes_new_take(data, size);
}

struct replay *real_replay(const json_t *line)
{
    g_autoptr(GBytes) bytes = real_replay_bytes(line);
    return replay_parse(bytes, REPLAY_DEFAULT_ENCODING, NULL);
}

struct accuracy real_replays_accuracy(const json_t *lines)
{
    struct accuracy figures = {0};
    for (size_t i = 0; i < json_array_size(lines); i++) {
        const json_t *line = json_array_get(lines, i);
        const json_t *known = json_object_get(line, "known_winners");
        const bool is_duel = json_is_true(json_object_get(line, "duel"));
        if (known == NULL && !is_duel)
            continue;
        g_autoptr(Replay) replay = real_replay(line);
        g_autoptr(Verdict) verdict = verdict_of(replay);
        figures.duels += is_duel;
        figures.duels_clear += is_duel && verdict->grade == GRADE_CLEAR;
        if (known == NULL)
            continue;
        uint8_t winners = 0;
        for (size_t w = 0; w < json_array_size(known); w++)
            winners |= slot_bit((int32_t)json_integer_value(json_array_get(known, w)));
        figures.known++;
        figures.known_clear += verdict->grade == GRADE_CLEAR;
        figures.clear_wrong += verdict->grade == GRADE_CLEAR && verdict->winners != winners;
        figures.known_likely += verdict->grade == GRADE_LIKELY;
        figures.likely_wrong += verdict->grade == GRADE_LIKELY && verdict->winners != winners;
    }
    return figures;
}
