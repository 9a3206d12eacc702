/* What the program has to say, as a code and its values. A message is a plain value: the ledger
 * stores it, and it is worded only when it is shown, in that day's language.
 *
 *     MESSAGE(MSG_NO_ARMY_THERE, faction->name, territory->id, as_all_of(places))
 */
#pragma once

#include "base/i18n.h"
#include "message/remedy.h"

/* One row of the catalogue. The code, and the order and types of its values, are part of the
 * ledger's format. The words may change. */
struct sentence {
    const char *code;
    const char *words; /* a format with %s and %d; each stands for a value of any type */
    /* Optional. The first number among the values chooses or, with none, the first list. */
    const char *plural;
};

/* The headers beside this one hold the rows, and catalogue.c gives them their bodies. */
#define SENTENCE(name, ...) extern const struct sentence name;

enum value_type {
    VALUE_NONE,
    VALUE_TEXT,
    VALUE_NUMBER,
    VALUE_TIME, /* Unix seconds, with its zone as the text */
    VALUE_SPAN, /* seconds */
    VALUE_ALL_OF,
    VALUE_ONE_OF,
    VALUE_THEN, /* the code of another sentence, whose own values follow */
};

enum {

    MESSAGE_VALUES_MAX = 14,
    MESSAGE_TEXT_BYTES = 1400, /* of all its values together */
};

struct message {
    const struct sentence *sentence; /* NULL when there is nothing to say */
    enum value_type types[MESSAGE_VALUES_MAX];
    int64_t numbers[MESSAGE_VALUES_MAX];
    char texts[MESSAGE_TEXT_BYTES]; /* one for each value; a list's has an item on each line */
};

/* A value on its way into a message, which copies it. */
struct message_value {
    enum value_type type;
    int64_t number;
    const char *text;
    const GPtrArray *items;
};

struct message_value as_text(const char *text);
struct message_value as_number(int64_t number);
struct message_value as_time(int64_t time, const char *zone);
struct message_value as_span(int64_t seconds);
/* "a, b and c" and "a, b or c". `items` holds strings. */
struct message_value as_all_of(const GPtrArray *items);
struct message_value as_one_of(const GPtrArray *items);
struct message_value as_it_is(struct message_value value);

/* Strings and numbers may be given bare. */
#define MESSAGE(...) message_make(MESSAGE_ARGUMENTS(__VA_ARGS__))
#define MESSAGE_ARGUMENTS(...)                                                                     \
    MESSAGE_PAD(__VA_ARGS__, NO_VALUE, NO_VALUE, NO_VALUE, NO_VALUE, NO_VALUE, NO_VALUE, )
#define MESSAGE_PAD(sentence, a, b, c, d, e, f, ...)                                               \
    &(sentence), ((const struct message_value[MESSAGE_VALUES_MAX]){AS(a), AS(b), AS(c), AS(d),     \
                                                                   AS(e), AS(f)})
#define NO_VALUE ((struct message_value){VALUE_NONE, 0, NULL, NULL})
// clang-format off
#define AS(x) _Generic((x), char *: as_text, const char *: as_text, \
                       struct message_value: as_it_is, default: as_number)(x)
// clang-format on
struct message message_make(const struct sentence *sentence,
                            const struct message_value values[MESSAGE_VALUES_MAX]);

/* Both, one after the other. */
struct message message_then(struct message first, struct message second);
/* Less those of its later sentences that are in `unwanted`, which ends with NULL. */
struct message message_without(const struct message *message,
                               const struct sentence *const *unwanted);

/* In the present language; "" for no message. The caller's to free. */
char *message_words(const struct message *message);
const char *message_text(const struct message *message, int32_t index);
bool message_equal(const struct message *one, const struct message *other);

/* NULL for a code that is not in the catalogue. */
const struct sentence *sentence_find(const char *code);
/* Ends with NULL. */
extern const struct sentence *const SENTENCES[];
