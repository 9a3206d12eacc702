/* Typed reading of a YAML tree. A reader that meets a fault records it and returns false; one
 * whose field is absent returns false too. Either way it leaves its result alone, so defaults stay
 * and one pass finds many faults. */
#pragma once

#include "config/yaml/tree.h"

struct field {
    struct tree *tree;
    const char *key;         /* for an item, its list's */
    int32_t line;            /* for an absent field, its parent's */
    const yaml_node_t *node; /* NULL when absent or empty */
    const char *text;        /* a single value as one trimmed line; else NULL */
};

#define FIELD_AT(fields, index) g_array_index(fields, struct field, index)

struct field field_root(struct tree *tree);

/* Returns false. */
bool field_fault(struct field field, const char *format, ...) G_GNUC_PRINTF(2, 3);
void field_warn(struct field field, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* A fault: `cause`, then the candidate that `typed` looks like, or else what is allowed. */
bool field_unknown(struct field field, const char *cause, const char *typed,
                   const char *const *candidates);
bool field_require(struct field field);

/* Whether it holds keys. Any that is repeated or not among `keys` is a fault. */
bool field_section(struct field field, const char *const *keys);
struct field field_get(struct field section, const char *key);
/* The fields of a section whose keys are the writer's own. Never NULL. */
GArray *field_entries(struct field field);
/* The fields of a list, where "a" stands for [a] and "a, b" for [a, b]. Never NULL. */
GArray *field_items(struct field field, int32_t count_max);
/* The same with empty items kept and no splitting; empty unless it is a real list. */
GArray *field_sequence(struct field field);

bool field_is_single(struct field field);
bool field_copy(struct field field, char *text, size_t size);
#define FIELD_COPY(field, array) field_copy(field, array, sizeof(array))
/* A single value exactly as written, for paths and commands; "" if it has none. */
const char *field_verbatim(struct field field);
bool field_integer(struct field field, int32_t least, int32_t most, int32_t *value);
bool field_flag(struct field field, bool *value);
/* The index of one of `codes`, in any case and some in French. */
bool field_choice(struct field field, const char *const *codes, int32_t *value);
