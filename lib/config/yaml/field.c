#include "config/yaml/field.h"

#include <string.h>

#include "base/i18n.h"
#include "base/pattern.h"
#include "base/text.h"
#include "game/limits.h"
#include "game/words.h"

enum {
    CANDIDATES_SHOWN_MAX = 20
};

static const char *clean_text(struct tree *tree, const char *raw)
{
    /* A word processor turns the quotes around a value into ones that YAML takes for text. */
    static struct pattern quoted = {.source = "^(?|“ *([^“”]*?) *”|‘ *([^‘]*?) *’)$"};
    g_autofree char *line = text_line(raw);
    g_autofree char *text = g_utf8_normalize(g_strstrip(line), -1, G_NORMALIZE_NFC);
    g_auto(GStrv) groups = g_str_is_ascii(text) ? NULL : pattern_groups(&quoted, text);
    return g_string_chunk_insert(tree->texts, groups != NULL ? groups[1] : text);
}

static struct field field_of(struct tree *tree, const char *key, int id)
{
    const yaml_node_t *node = yaml_document_get_node(&tree->yaml, id);
    struct field field = {.tree = tree, .key = key, .line = 1, .node = node};
    if (node != NULL)
        field.line = (int32_t)node->start_mark.line + 1;
    if (node != NULL && node->type == YAML_SCALAR_NODE)
        field.text = clean_text(tree, (const char *)node->data.scalar.value);
    return field;
}

static struct field absent_if_empty(struct field field)
{
    static const char *const nothing[] = {"~", "null", "Null", "NULL", NULL};
    if (field.text != NULL &&
        (field.text[0] == '\0' || (field.node->data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
                                   g_strv_contains(nothing, field.text)))) {
        field.node = NULL;
        field.text = NULL;
    }
    return field;
}

struct field field_root(struct tree *tree)
{
    return absent_if_empty(field_of(tree, tree->name, 1));
}

bool field_fault(struct field field, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *sentence = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    tree_fault(field.tree, field.line, sentence);
    return false;
}

void field_warn(struct field field, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *sentence = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(field.tree->warnings,
                    g_strdup_printf("%s:%d: %s", field.tree->name, (int)field.line, sentence));
}

bool field_unknown(struct field field, const char *cause, const char *typed,
                   const char *const *candidates)
{
    if (tree_is_hopeless(field.tree))
        return false;
    const char *nearest = text_nearest(typed, candidates);
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    for (; *candidates != NULL; candidates++)
        g_ptr_array_add(all, (char *)*candidates);
    g_autofree char *list = text_list_or(all);
    g_autofree char *advice = NULL;
    if (nearest != NULL)
        advice = g_strdup_printf(_("Did you mean \"%s\"?"), nearest);
    else if (all->len == 0 || all->len > CANDIDATES_SHOWN_MAX)
        advice = g_strdup(_("Check its spelling, or add it."));
    else
        advice = g_strdup_printf(_("Write %s."), list);
    return field_fault(field, "%s %s", cause, advice);
}

bool field_require(struct field field)
{
    return field.node != NULL ||
           field_fault(field, _("\"%s\" is missing or empty. Give it a value."), field.key);
}

/* "Shield cost" and "Xel'Naga" as the codes "shield_cost" and "xelnaga". */
static char *code_of(const char *text)
{
    g_autofree char *folded = text_fold(text);
    g_auto(GStrv) parts = g_strsplit(g_strdelimit(folded, " -", '_'), "'", -1);
    return g_strjoinv("", parts);
}

static bool is_mapping(struct field field)
{
    return field.node != NULL && field.node->type == YAML_MAPPING_NODE;
}

static struct field entry_of(struct tree *tree, const yaml_node_pair_t *pair)
{
    const struct field key = field_of(tree, "", pair->key);
    struct field entry = field_of(tree, key.text != NULL ? key.text : "", pair->value);
    entry.line = key.line;
    return absent_if_empty(entry);
}

static GArray *entries_by(struct field field, char *(*identity)(const char *key))
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(struct field));
    if (field.node != NULL && !is_mapping(field))
        field_fault(field,
                    _("\"%s\" needs keys and their values here. Write each as \"key: value\", with "
                      "a space after the colon."),
                    field.key);
    if (!is_mapping(field))
        return entries;
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const yaml_node_pair_t *pair = field.node->data.mapping.pairs.start;
         pair < field.node->data.mapping.pairs.top; pair++) {
        const struct field entry = entry_of(field.tree, pair);
        if (g_hash_table_add(seen, identity(entry.key)))
            g_array_append_val(entries, entry);
        else
            field_fault(entry, _("The key \"%s\" is written twice. Keep one, or merge them."),
                        entry.key);
    }
    return entries;
}

GArray *field_entries(struct field field)
{
    return entries_by(field, text_fold);
}

bool field_section(struct field field, const char *const *keys)
{
    g_autoptr(GArray) entries = entries_by(field, code_of);
    for (guint i = 0; i < entries->len; i++) {
        const struct field entry = FIELD_AT(entries, i);
        g_autofree char *code = code_of(entry.key);
        if (g_strv_contains(keys, code))
            continue;
        g_autofree char *cause = g_strdup_printf(_("The key \"%s\" is unknown here."), entry.key);
        field_unknown(entry, cause, code, keys);
    }
    return is_mapping(field);
}

struct field field_get(struct field section, const char *key)
{
    const struct field absent = {.tree = section.tree, .key = key, .line = section.line};
    if (!is_mapping(section) || tree_is_hopeless(section.tree))
        return absent;
    for (const yaml_node_pair_t *pair = section.node->data.mapping.pairs.start;
         pair < section.node->data.mapping.pairs.top; pair++) {
        const yaml_node_t *name = yaml_document_get_node(&section.tree->yaml, pair->key);
        if (name->type != YAML_SCALAR_NODE)
            continue;
        const char *written = (const char *)name->data.scalar.value;
        const bool is_code = written[strspn(written, G_CSET_a_2_z "_")] == '\0';
        g_autofree char *code = is_code ? NULL : code_of(clean_text(section.tree, written));
        if (strcmp(is_code ? written : code, key) == 0)
            return entry_of(section.tree, pair);
    }
    return absent;
}

GArray *field_sequence(struct field field)
{
    GArray *items = g_array_new(FALSE, FALSE, sizeof(struct field));
    if (field.node == NULL || field.node->type != YAML_SEQUENCE_NODE)
        return items;
    for (const yaml_node_item_t *id = field.node->data.sequence.items.start;
         id < field.node->data.sequence.items.top; id++) {
        const struct field item = field_of(field.tree, field.key, *id);
        g_array_append_val(items, item);
    }
    return items;
}

GArray *field_items(struct field field, int32_t count_max)
{
    if (is_mapping(field))
        field_fault(field,
                    _("\"%s\" needs a list. Write [one, two], or start each item's line with "
                      "\"- \"."),
                    field.key);
    g_autoptr(GArray) written = field_sequence(field);
    g_auto(GStrv) parts = g_strsplit(field.text != NULL ? field.text : "", ",", -1);
    for (char **part = parts; *part != NULL; part++) {
        struct field item = field;
        item.text = clean_text(field.tree, *part);
        g_array_append_val(written, item);
    }
    GArray *items = g_array_new(FALSE, FALSE, sizeof(struct field));
    for (guint i = 0; i < written->len; i++) {
        const struct field item = absent_if_empty(FIELD_AT(written, i));
        if (item.node != NULL)
            g_array_append_val(items, item);
    }
    if (items->len > (guint)count_max) {
        field_fault(field, _("\"%s\" lists more than %d. Take some out."), field.key,
                    (int)count_max);
        g_array_set_size(items, (guint)count_max);
    }
    return items;
}

bool field_is_single(struct field field)
{
    if (field.node != NULL && field.text == NULL)
        field_fault(field,
                    _("\"%s\" needs a single value here. Put \"quotes\" around one that holds "
                      "[ ] { } or a colon."),
                    field.key);
    return field.text != NULL;
}

bool field_copy(struct field field, char *text, size_t size)
{
    if (!field_is_single(field))
        return false;
    if (strlen(field.text) >= size)
        return field_fault(field, _("A value of \"%s\" is too long. Keep it within %d bytes."),
                           field.key, (int)size - 1);
    return text_copy(text, size, field.text);
}

const char *field_verbatim(struct field field)
{
    return field.text != NULL ? (const char *)field.node->data.scalar.value : "";
}

bool field_integer(struct field field, int32_t least, int32_t most, int32_t *value)
{
    if (!field_is_single(field))
        return false;
    gint64 number = 0;
    if (!g_ascii_string_to_signed(field.text, 10, least, most, &number, NULL))
        return field_fault(field, _("\"%s\" cannot be \"%s\". Write a whole number from %d to %d."),
                           field.key, field.text, (int)least, (int)most);
    *value = (int32_t)number;
    return true;
}

bool field_choice(struct field field, const char *const *codes, int32_t *value)
{
    static const char *const synonyms[][2] = {
        {"yes", "true"},           {"on", "true"},          {"oui", "true"},
        {"vrai", "true"},          {"no", "false"},         {"off", "false"},
        {"non", "false"},          {"faux", "false"},       {"french", "fr"},
        {"francais", "fr"},        {"fr_fr", "fr"},         {"english", "en"},
        {"anglais", "en"},         {"bouclier", "shield"},  {"spatioport", "spaceport"},
        {"deplacements", "moves"}, {"achats", "purchases"}, {"batailles", "battles"},
        {"combats", "battles"},    {"xel_naga", "xelnaga"},
    };
    if (!field_is_single(field))
        return false;
    g_autofree char *code = code_of(field.text);
    int32_t found = code_value(codes, code);
    for (size_t i = 0; found == NONE && i < G_N_ELEMENTS(synonyms); i++)
        if (strcmp(code, synonyms[i][0]) == 0)
            found = code_value(codes, synonyms[i][1]);
    if (found == NONE) {
        g_autofree char *cause =
            g_strdup_printf(_("\"%s\" cannot be \"%s\"."), field.key, field.text);
        return field_unknown(field, cause, code, codes);
    }
    *value = found;
    return true;
}

bool field_flag(struct field field, bool *value)
{
    static const char *const codes[] = {"false", "true", NULL};
    int32_t index = 0;
    if (!field_choice(field, codes, &index))
        return false;
    *value = index == 1;
    return true;
}
