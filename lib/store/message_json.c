#include "store/message_json.h"

static json_t *value_to_json(enum value_type type, json_int_t number, const char *text)
{
    switch (type) {
    case VALUE_NONE:
    case VALUE_TEXT:
        break;
    case VALUE_NUMBER:
        return json_integer(number);
    case VALUE_TIME:
        return json_pack("{sI ss}", "time", number, "text", text);
    case VALUE_THEN:
        return json_pack("{ss}", "then", text);
    case VALUE_SPAN:
        return json_pack("{sI}", "span", number);
    case VALUE_ALL_OF:
    case VALUE_ONE_OF: {
        g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
        json_t *items = json_array();
        for (char **line = lines; *line != NULL; line++)
            json_array_append_new(items, json_string(*line));
        return json_pack("{so}", type == VALUE_ALL_OF ? "all_of" : "one_of", items);
    }
    }
    return json_string(text);
}

json_t *message_to_json(const struct message *message)
{
    json_t *json = json_pack("[s]", message->sentence->code);
    for (int32_t i = 0; i < MESSAGE_VALUES_MAX && message->types[i] != VALUE_NONE; i++)
        json_array_append_new(
            json, value_to_json(message->types[i], message->numbers[i], message_text(message, i)));
    return json;
}

/* `items` is the caller's room for a list. */
static struct message_value value_from_json(json_t *json, GPtrArray *items)
{
    json_int_t number = 0;
    const char *text = NULL;
    json_t *list = NULL;
    if (json_is_string(json))
        return as_text(json_string_value(json));
    if (json_is_integer(json))
        return as_number(json_integer_value(json));
    if (json_unpack(json, "{sI ss!}", "time", &number, "text", &text) == 0)
        return as_time(number, text);
    if (json_unpack(json, "{sI!}", "span", &number) == 0)
        return as_span(number);
    if (json_unpack(json, "{ss!}", "then", &text) == 0)
        return (struct message_value){VALUE_THEN, .text = text};
    const bool is_all = json_unpack(json, "{so!}", "all_of", &list) == 0;
    if (!is_all && json_unpack(json, "{so!}", "one_of", &list) != 0)
        return NO_VALUE;
    for (size_t i = 0; json_is_string(json_array_get(list, i)); i++)
        g_ptr_array_add(items, (char *)json_string_value(json_array_get(list, i)));
    return is_all ? as_all_of(items) : as_one_of(items);
}

bool message_from_json(const json_t *json, struct message *message)
{
    const char *code = json_string_value(json_array_get(json, 0));
    const struct sentence *sentence = code != NULL ? sentence_find(code) : NULL;
    if (sentence == NULL || json_array_size(json) > 1 + MESSAGE_VALUES_MAX)
        return false;
    struct message_value values[MESSAGE_VALUES_MAX] = {0};
    g_autoptr(GPtrArray) lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (size_t i = 0; i + 1 < json_array_size(json); i++) {
        g_ptr_array_add(lists, g_ptr_array_new());
        values[i] = value_from_json(json_array_get(json, i + 1), lists->pdata[i]);
        if (values[i].type == VALUE_NONE)
            return false;
    }
    *message = message_make(sentence, values);
    return true;
}
