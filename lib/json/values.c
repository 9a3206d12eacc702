#include "json/values.h"

#include <inttypes.h>

json_t *json_text(const char *text)
{
    if (text == NULL || text[0] == '\0')
        return json_null();
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string(valid);
}

json_t *json_nonzero(int64_t number)
{
    return number != 0 ? json_integer(number) : json_null();
}

json_t *json_faction(const struct setup *setup, int32_t faction)
{
    return json_text(faction != NONE ? setup->factions[faction].id : NULL);
}

json_t *json_territory(const struct setup *setup, int32_t territory)
{
    return json_text(territory != NONE ? setup->territories[territory].id : NULL);
}

json_t *json_replay(int64_t file)
{
    return file != 0 ? json_sprintf("r%" PRId64, file) : json_null();
}

json_t *json_texts(const GPtrArray *texts)
{
    json_t *array = json_array();
    for (guint i = 0; i < texts->len; i++)
        json_array_append_new(array, json_text(texts->pdata[i]));
    return array;
}

void json_append_line(GString *out, json_t *value)
{
    g_autofree char *line = json_dumps(value, 0);
    json_decref(value);
    for (const char *at = line; *at != '\0'; at = g_utf8_next_char(at)) {
        /* JSON allows DEL and the C1 controls as they are, and some terminals obey those. */
        const gunichar character = g_utf8_get_char(at);
        if (g_unichar_iscntrl(character))
            g_string_append_printf(out, "\\u%04x", character);
        else
            g_string_append_unichar(out, character);
    }
    g_string_append_c(out, '\n');
}
