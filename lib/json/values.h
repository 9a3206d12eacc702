/* Values that the JSON of several commands shares. A field that does not apply is null. */
#pragma once

#include <jansson.h>

#include "game/setup.h"

/* Null for "". Bytes that are not UTF-8 are replaced, where jansson would drop the field. */
json_t *json_text(const char *text);
/* Null for 0: a time, a post or an entry. */
json_t *json_nonzero(int64_t number);
/* Ids. */
json_t *json_faction(const struct setup *setup, int32_t faction);
json_t *json_territory(const struct setup *setup, int32_t territory);
json_t *json_replay(int64_t file);
/* An array of strings. */
json_t *json_texts(const GPtrArray *texts);

/* Appends `value` as one line, and takes it. */
void json_append_line(GString *out, json_t *value);
