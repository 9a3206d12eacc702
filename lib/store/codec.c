#include "store/codec.h"

#include <jansson.h>
#include <string.h>

#include "base/text.h"
#include "game/words.h"
#include "store/fields.h"
#include "store/format_1.h"
#include "store/message_json.h"

/* Enums are read and written through this type. */
G_STATIC_ASSERT(sizeof(enum event_kind) == sizeof(int32_t));

static const char *const OTHER_ACCOUNTS[] = {"@bank", "@pot", NULL};

static json_t *encode_struct(const struct setup *setup, const struct field *fields,
                             const char *base);
static bool decode_struct(const struct setup *setup, const struct field *fields,
                          const json_t *object, char *base);

static bool is_reference(const struct field *field)
{
    return field->type == FIELD_FACTION || field->type == FIELD_ACCOUNT ||
           field->type == FIELD_TERRITORY;
}

/* An event's kind comes first among its fields, so it has been read by the time this is asked. */
static bool belongs(const struct field *field, const char *base)
{
    return field->of == 0 ||
           (EVENT_TYPES[((const struct event *)base)->kind].fields & field->of) != 0;
}

static size_t item_count(const struct setup *setup, const struct field *field, const char *base)
{
    switch (field->shape) {
    case SHAPE_ONE:
        return 1;
    case SHAPE_COUNTED:
        return (size_t) * (const int32_t *)(base + field->count_offset);
    case SHAPE_BY_FACTION:
    case SHAPE_BY_TERRITORY:
        g_assert(setup != NULL);
        return (size_t)(field->shape == SHAPE_BY_FACTION ? setup->faction_count
                                                         : setup->territory_count);
    case SHAPE_FIXED:
        break;
    }
    return field->capacity;
}

static bool is_blank(const struct field *field, const char *items, size_t count)
{
    if (field->shape == SHAPE_COUNTED)
        return count == 0;
    if (is_reference(field))
        return *(const int32_t *)items == NONE;
    if (field->type == FIELD_MESSAGE)
        return ((const struct message *)items)->sentence == NULL;
    if (field->type == FIELD_TEXT || field->optional)
        return items[0] == '\0';
    if (field->type == FIELD_STRUCT || strcmp(field->name, "kind") == 0)
        return false;
    for (size_t i = 0; i < count * field->item_bytes; i++) {
        if (items[i] != 0)
            return false;
    }
    return true;
}

static const char *word_of(const struct setup *setup, const struct field *field, int32_t value)
{
    if (field->type == FIELD_CODE)
        return field->codes[value];
    if (field->type == FIELD_TERRITORY)
        return setup->territories[value].id;
    return value >= ACCOUNT_BANK ? OTHER_ACCOUNTS[value - ACCOUNT_BANK] : setup->factions[value].id;
}

static int32_t value_of(const struct setup *setup, const struct field *field, const char *word)
{
    if (field->type == FIELD_CODE)
        return code_value(field->codes, word);
    if (field->type == FIELD_TERRITORY)
        return setup_territory(setup, word);
    const int32_t other = field->type == FIELD_ACCOUNT ? code_value(OTHER_ACCOUNTS, word) : NONE;
    return other != NONE ? ACCOUNT_BANK + other : setup_faction(setup, word);
}

static json_t *encode_item(const struct setup *setup, const struct field *field, const char *item)
{
    switch (field->type) {
    case FIELD_INT32:
    case FIELD_INDEX:
        return json_integer(*(const int32_t *)item);
    case FIELD_INT64:
        return json_integer(*(const int64_t *)item);
    case FIELD_BOOL:
        return json_boolean(*(const bool *)item);
    case FIELD_REAL:
        return json_real(*(const double *)item);
    case FIELD_TEXT:
        return json_string(item);
    case FIELD_MESSAGE:
        return message_to_json((const struct message *)item);
    case FIELD_STRUCT:
        return encode_struct(setup, field->fields, item);
    case FIELD_CODE:
    case FIELD_FACTION:
    case FIELD_ACCOUNT:
    case FIELD_TERRITORY:
        break;
    }
    return json_string(word_of(setup, field, *(const int32_t *)item));
}

static json_t *encode_items(const struct setup *setup, const struct field *field, const char *items,
                            size_t count)
{
    json_auto_t *array = json_array();
    for (size_t i = 0; i < count; i++) {
        if (json_array_append_new(array, encode_item(setup, field, items + i * field->item_bytes)))
            return NULL;
    }
    return g_steal_pointer(&array);
}

static json_t *encode_struct(const struct setup *setup, const struct field *fields,
                             const char *base)
{
    json_auto_t *object = json_object();
    for (const struct field *field = fields; field->name != NULL; field++) {
        const char *items = base + field->offset;
        const size_t count = item_count(setup, field, base);
        if (!belongs(field, base) || is_blank(field, items, count))
            continue;
        json_t *value = field->shape == SHAPE_ONE ? encode_item(setup, field, items)
                                                  : encode_items(setup, field, items, count);
        if (json_object_set_new_nocheck(object, field->name, value))
            return NULL;
    }
    return g_steal_pointer(&object);
}

static bool decode_item(const struct setup *setup, const struct field *field, const json_t *value,
                        char *item)
{
    const json_int_t number = json_integer_value(value);
    switch (field->type) {
    case FIELD_INDEX:
        *(int32_t *)item = (int32_t)number;
        return json_is_integer(value) && number >= 0 && number < TERRITORIES_MAX;
    case FIELD_INT32:
        *(int32_t *)item = (int32_t)number;
        return json_is_integer(value) && number >= INT32_MIN && number <= INT32_MAX;
    case FIELD_INT64:
        *(int64_t *)item = number;
        return json_is_integer(value);
    case FIELD_BOOL:
        *(bool *)item = json_is_true(value);
        return json_is_boolean(value);
    case FIELD_REAL:
        *(double *)item = json_number_value(value);
        return json_is_number(value);
    case FIELD_TEXT:
        return json_is_string(value) &&
               text_copy(item, field->item_bytes, json_string_value(value));
    case FIELD_MESSAGE:
        return message_from_json(value, (struct message *)item);
    case FIELD_STRUCT:
        return decode_struct(setup, field->fields, value, item);
    case FIELD_CODE:
    case FIELD_FACTION:
    case FIELD_ACCOUNT:
    case FIELD_TERRITORY:
        break;
    }
    *(int32_t *)item =
        json_is_string(value) ? value_of(setup, field, json_string_value(value)) : NONE;
    return *(int32_t *)item != NONE;
}

static bool decode_items(const struct setup *setup, const struct field *field, const json_t *array,
                         char *base)
{
    const size_t count = json_array_size(array);
    if (!json_is_array(array) || count > field->capacity)
        return false;
    if (field->shape == SHAPE_COUNTED)
        *(int32_t *)(base + field->count_offset) = (int32_t)count;
    char *items = base + field->offset;
    for (size_t i = 0; i < count; i++) {
        if (!decode_item(setup, field, json_array_get(array, i), items + i * field->item_bytes))
            return false;
    }
    return true;
}

static bool decode_struct(const struct setup *setup, const struct field *fields,
                          const json_t *object, char *base)
{
    size_t known = 0;
    for (const struct field *field = fields; field->name != NULL; field++) {
        if (!belongs(field, base))
            continue;
        const json_t *value = json_object_get(object, field->name);
        char *item = base + field->offset;
        known += value != NULL;
        if (value == NULL && is_reference(field))
            *(int32_t *)item = NONE;
        else if (value == NULL && field->shape == SHAPE_ONE)
            memset(item, 0, field->item_bytes);
        else if (value != NULL &&
                 !(field->shape == SHAPE_ONE ? decode_item(setup, field, value, item)
                                             : decode_items(setup, field, value, base)))
            return false;
    }
    return json_is_object(object) && known == json_object_size(object);
}

static char *dump(json_t *taken)
{
    json_auto_t *json = taken;
    return json_dumps(json, JSON_COMPACT);
}

static bool load(const struct setup *setup, const struct field *fields, const char *text,
                 void *value)
{
    json_auto_t *json = json_loads(text, 0, NULL);
    return decode_struct(setup, fields, json, value);
}

char *setup_encode(const struct setup *setup)
{
    return dump(encode_struct(setup, SETUP_FIELDS, (const char *)setup));
}

struct setup *setup_decode(const char *json)
{
    AUTO_SETUP struct setup *setup = setup_new();
    return load(setup, SETUP_FIELDS, json, setup) && setup->faction_count >= FACTIONS_MIN
               ? g_steal_pointer(&setup)
               : NULL;
}

char *state_encode(const struct state *state)
{
    return dump(encode_struct(state->setup, STATE_FIELDS, (const char *)state));
}

struct state *state_decode(const struct setup *setup, const char *json)
{
    g_autoptr(State) state = state_new(setup);
    return load(setup, STATE_FIELDS, json, state) ? g_steal_pointer(&state) : NULL;
}

char *command_encode(const struct setup *setup, const struct command *command)
{
    return dump(encode_struct(setup, COMMAND_FIELDS, (const char *)command));
}

bool command_decode(const struct setup *setup, const char *json, int32_t format,
                    struct command *command)
{
    *command = COMMAND(COMMAND_NOTE);
    json_auto_t *object = json_loads(json, 0, NULL);
    if (format == 1)
        format_1_upgrade_command(object);
    return decode_struct(setup, COMMAND_FIELDS, object, (char *)command);
}

char *events_encode(const struct setup *setup, const GArray *events)
{
    const struct field each = {
        .type = FIELD_STRUCT, .item_bytes = sizeof(struct event), .fields = EVENT_FIELDS};
    return dump(encode_items(setup, &each, events->data, events->len));
}

bool events_decode(const struct setup *setup, const char *json, int32_t format, GArray *events)
{
    json_auto_t *array = json_loads(json, 0, NULL);
    for (size_t i = 0; i < json_array_size(array); i++) {
        struct event event = EVENT(EVENT_TURN_OPENED);
        if (format == 1)
            format_1_upgrade_event(json_array_get(array, i));
        if (!decode_struct(setup, EVENT_FIELDS, json_array_get(array, i), (char *)&event))
            return false;
        g_array_append_val(events, event);
    }
    return json_is_array(array);
}

char *judgment_words_encode(const struct judgment *judgment)
{
    return dump(encode_struct(NULL, JUDGMENT_WORDS_FIELDS, (const char *)judgment));
}

bool judgment_words_decode(const char *json, struct judgment *judgment)
{
    return load(NULL, JUDGMENT_WORDS_FIELDS, json, judgment);
}
