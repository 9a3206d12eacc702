#include "message/message.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "base/when.h"

struct message_value as_text(const char *text)
{
    return (struct message_value){VALUE_TEXT, .text = text};
}

struct message_value as_number(int64_t number)
{
    return (struct message_value){VALUE_NUMBER, .number = number};
}

struct message_value as_time(int64_t time, const char *zone)
{
    return (struct message_value){VALUE_TIME, .number = time, .text = zone};
}

struct message_value as_span(int64_t seconds)
{
    return (struct message_value){VALUE_SPAN, .number = seconds};
}

struct message_value as_all_of(const GPtrArray *items)
{
    return (struct message_value){VALUE_ALL_OF, .items = items};
}

struct message_value as_one_of(const GPtrArray *items)
{
    return (struct message_value){VALUE_ONE_OF, .items = items};
}

struct message_value as_it_is(struct message_value value)
{
    return value;
}

static char *packed_text(const struct message_value *value)
{
    if (value->items == NULL)
        return text_line(value->text != NULL ? value->text : "");
    GString *lines = g_string_new(NULL);
    for (guint i = 0; i < value->items->len; i++) {
        g_autofree char *item = text_line(value->items->pdata[i]);
        g_string_append_printf(lines, "%s%s", i > 0 ? "\n" : "", item);
    }
    return g_string_free(lines, FALSE);
}

static void add_value(struct message *message, enum value_type type, int64_t number,
                      const char *text)
{
    int32_t index = 0;
    while (index < MESSAGE_VALUES_MAX && message->types[index] != VALUE_NONE)
        index++;
    g_assert(index < MESSAGE_VALUES_MAX);
    message->types[index] = type;
    message->numbers[index] = number;
    /* A text that is cut short leaves room for the ends of those that follow. */
    const ptrdiff_t used = message_text(message, index) - message->texts;
    const ptrdiff_t room = MESSAGE_TEXT_BYTES - used - (MESSAGE_VALUES_MAX - 1 - index);
    text_copy(message->texts + used, (size_t)room, text);
}

struct message message_make(const struct sentence *sentence,
                            const struct message_value values[MESSAGE_VALUES_MAX])
{
    struct message message = {.sentence = sentence};
    for (size_t i = 0; i < MESSAGE_VALUES_MAX && values[i].type != VALUE_NONE; i++) {
        g_autofree char *text = packed_text(&values[i]);
        add_value(&message, values[i].type, values[i].number, text);
    }
    return message;
}

struct message message_then(struct message first, struct message second)
{
    add_value(&first, VALUE_THEN, 0, second.sentence->code);
    for (int32_t i = 0; i < MESSAGE_VALUES_MAX && second.types[i] != VALUE_NONE; i++)
        add_value(&first, second.types[i], second.numbers[i], message_text(&second, i));
    return first;
}

struct message message_without(const struct message *message,
                               const struct sentence *const *unwanted)
{
    struct message rest = {.sentence = message->sentence};
    bool wanted = true;
    for (int32_t i = 0; i < MESSAGE_VALUES_MAX && message->types[i] != VALUE_NONE; i++) {
        const char *text = message_text(message, i);
        wanted |= message->types[i] == VALUE_THEN;
        for (size_t j = 0; message->types[i] == VALUE_THEN && unwanted[j] != NULL; j++)
            wanted &= !g_str_equal(unwanted[j]->code, text);
        if (wanted)
            add_value(&rest, message->types[i], message->numbers[i], text);
    }
    return rest;
}

const char *message_text(const struct message *message, int32_t index)
{
    const char *text = message->texts;
    for (int32_t i = 0; i < index; i++)
        text += strlen(text) + 1;
    return text;
}

bool message_equal(const struct message *one, const struct message *other)
{
    bool equal = one->sentence == other->sentence;
    for (int32_t i = 0; equal && i < MESSAGE_VALUES_MAX; i++)
        equal = one->types[i] == other->types[i] && one->numbers[i] == other->numbers[i] &&
                strcmp(message_text(one, i), message_text(other, i)) == 0;
    return equal;
}

static char *value_words(const struct message *message, int32_t index)
{
    const char *text = message_text(message, index);
    const int64_t number = message->numbers[index];
    switch (message->types[index]) {
    case VALUE_NONE:
    case VALUE_TEXT:
    case VALUE_THEN:
        break;
    case VALUE_NUMBER:
        return g_strdup_printf("%" PRId64, number);
    case VALUE_TIME:
        return when_stamp(number, text);
    case VALUE_SPAN:
        return when_span(number);
    case VALUE_ALL_OF:
    case VALUE_ONE_OF: {
        g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
        const GPtrArray items = {(void **)lines, g_strv_length(lines)};
        return message->types[index] == VALUE_ALL_OF ? text_list_and(&items) : text_list_or(&items);
    }
    }
    return g_strdup(text);
}

static int64_t count_of(const struct message *message, int32_t first)
{
    int64_t items = 0;
    for (int32_t i = first; i < MESSAGE_VALUES_MAX && message->types[i] != VALUE_THEN; i++) {
        if (message->types[i] == VALUE_NUMBER)
            return message->numbers[i];
        if (items == 0 && (message->types[i] == VALUE_ALL_OF || message->types[i] == VALUE_ONE_OF))
            items = strchr(message_text(message, i), '\n') != NULL ? 2 : 1;
    }
    return items;
}

/* `first` is the index of the sentence's first value. */
static void add_words(GString *words, const struct sentence *sentence,
                      const struct message *message, int32_t first)
{
    const char *at = sentence->plural != NULL
                         ? P_(sentence->words, sentence->plural, count_of(message, first))
                         : _(sentence->words);
    for (int32_t next = 0; *at != '\0'; at++) {
        if (*at != '%' || *++at == '%') {
            g_string_append_c(words, *at);
            continue;
        }
        /* A translation may reorder the values, as in "%2$s". */
        const bool placed = g_ascii_isdigit(*at);
        const int32_t index = first + (placed ? *at - '1' : next++);
        at += placed ? 2 : 0;
        g_autofree char *value = value_words(message, MIN(index, MESSAGE_VALUES_MAX - 1));
        g_string_append(words, value);
    }
}

char *message_words(const struct message *message)
{
    GString *words = g_string_new(NULL);
    if (message->sentence != NULL)
        add_words(words, message->sentence, message, 0);
    for (int32_t i = 0; i < MESSAGE_VALUES_MAX; i++) {
        const struct sentence *then =
            message->types[i] == VALUE_THEN ? sentence_find(message_text(message, i)) : NULL;
        if (then != NULL)
            add_words(g_string_append_c(words, ' '), then, message, i + 1);
    }
    return g_string_free(words, FALSE);
}
