/* How a struct is written as JSON: a table of its fields. A field that is zero, empty or NONE is
 * left out, so adding one changes nothing that was written before. */
#pragma once

#include <stddef.h>

#include "game/records.h"

enum field_type {
    FIELD_INT32,
    FIELD_INT64,
    FIELD_BOOL,
    FIELD_REAL,
    FIELD_TEXT,
    FIELD_CODE,      /* an enum, by its code */
    FIELD_FACTION,   /* by id */
    FIELD_ACCOUNT,   /* a faction's id, "@bank" or "@pot" */
    FIELD_TERRITORY, /* by id */
    FIELD_INDEX,     /* a territory by index, inside the setup that defines the ids */
    FIELD_MESSAGE,
    FIELD_STRUCT,
};

enum field_shape {
    SHAPE_ONE,
    SHAPE_FIXED,
    SHAPE_COUNTED,
    SHAPE_BY_FACTION,
    SHAPE_BY_TERRITORY
};

struct field {
    const char *name; /* NULL ends a table */
    enum field_type type;
    enum field_shape shape;
    size_t offset;
    size_t item_bytes;
    size_t capacity;
    size_t count_offset;
    const char *const *codes;
    const struct field *fields;
    uint32_t of;   /* in an event: the enum event_field that its kind must have, or 0 for any */
    bool optional; /* a struct that is left out when its first field is empty text */
};

extern const struct field SETUP_FIELDS[];
extern const struct field STATE_FIELDS[];
extern const struct field COMMAND_FIELDS[];
extern const struct field EVENT_FIELDS[];
extern const struct field JUDGMENT_WORDS_FIELDS[];
