#include "config/yaml/tree.h"

#include <string.h>

#include "base/error.h"
#include "base/i18n.h"
#include "base/saved_text.h"

enum {
    FAULTS_MAX = 30,
    DEPTH_MAX = 16,
    ANCHORS_MAX = 1000,
    SCALAR_BYTES_MAX = 4000,
    EXPANDED_BYTES_MAX = 2 * 1024 * 1024
};

struct fault {
    int32_t line;
    const char *sentence;
};

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(yaml_parser_t, yaml_parser_delete)

void tree_fault(struct tree *tree, int32_t line, const char *sentence)
{
    if (tree_is_hopeless(tree))
        return;
    const struct fault fault = {line, g_string_chunk_insert(tree->texts, sentence)};
    g_array_append_val(tree->faults, fault);
}

bool tree_is_hopeless(const struct tree *tree)
{
    return tree->faults->len >= FAULTS_MAX;
}

static int by_line(const void *one, const void *other)
{
    return ((const struct fault *)one)->line - ((const struct fault *)other)->line;
}

bool tree_check(struct tree *tree, GError **error)
{
    if (tree->faults->len == 0)
        return true;
    g_array_sort(tree->faults, by_line);
    g_autoptr(GString) message = g_string_new("");
    for (guint i = 0; i < tree->faults->len; i++) {
        const struct fault *fault = &g_array_index(tree->faults, struct fault, i);
        g_string_append_printf(message, "%s%s:%d: %s", i > 0 ? "\n" : "", tree->name,
                               (int)fault->line, fault->sentence);
    }
    return refuse(error, "%s", message->str);
}

static bool fault_at(struct tree *tree, yaml_mark_t mark, const char *sentence)
{
    tree_fault(tree, (int32_t)mark.line + 1, sentence);
    return false;
}

static void open_parser(yaml_parser_t *parser, const char *text)
{
    if (!yaml_parser_initialize(parser))
        g_error("out of memory");
    yaml_parser_set_input_string(parser, (const unsigned char *)text, strlen(text));
}

/* libyaml's loader takes quadratic time in nesting, anchors and directives, so count them first.
 * A syntax error is left for the loader, which describes it better. */
static bool check_tokens(struct tree *tree, const char *text)
{
    g_auto(yaml_parser_t) parser;
    open_parser(&parser, text);
    int32_t depth = 0;
    int32_t anchors = 0;
    yaml_token_t token;
    while (yaml_parser_scan(&parser, &token) && token.type != YAML_NO_TOKEN) {
        const yaml_token_type_t type = token.type;
        const yaml_mark_t mark = token.start_mark;
        yaml_token_delete(&token);
        depth += type == YAML_BLOCK_SEQUENCE_START_TOKEN ||
                 type == YAML_BLOCK_MAPPING_START_TOKEN || type == YAML_FLOW_SEQUENCE_START_TOKEN ||
                 type == YAML_FLOW_MAPPING_START_TOKEN;
        depth -=
            depth > 0 && (type == YAML_BLOCK_END_TOKEN || type == YAML_FLOW_MAPPING_END_TOKEN ||
                          type == YAML_FLOW_SEQUENCE_END_TOKEN);
        anchors += type == YAML_ANCHOR_TOKEN || type == YAML_TAG_DIRECTIVE_TOKEN;
        if (depth > DEPTH_MAX)
            return fault_at(tree, mark,
                            _("Lists are nested too deeply here. Check that each [ and { above "
                              "is closed."));
        if (anchors > ANCHORS_MAX)
            return fault_at(tree, mark,
                            _("There are too many anchors (&name). Write the values out."));
    }
    return true;
}

static bool is_indented_with_tab(const char *text, size_t line)
{
    for (; line > 0 && text != NULL; line--) {
        text = strchr(text, '\n');
        text = text != NULL ? text + 1 : NULL;
    }
    return text != NULL && text[strspn(text, " ")] == '\t';
}

static bool syntax_fault(struct tree *tree, const yaml_parser_t *parser, const char *text)
{
    if (parser->error == YAML_READER_ERROR) {
        tree_fault(tree, saved_text_line(text, parser->problem_offset),
                   _("This line holds an invisible control character. Type it again."));
        return false;
    }
    if (is_indented_with_tab(text, parser->problem_mark.line))
        return fault_at(tree, parser->problem_mark,
                        _("This line is indented with a tab, which YAML forbids. Use spaces."));
    const char *problem = parser->problem != NULL ? parser->problem : "?";
    const bool began_above =
        parser->context != NULL && parser->context_mark.line < parser->problem_mark.line;
    g_autofree char *sentence =
        began_above
            ? g_strdup_printf(_("This is not valid YAML (%s). From line %d to here, check the "
                                "indentation, the colons, and that brackets and quotes are closed. "
                                "Put \"quotes\" around a name that holds [ ] { } : or #."),
                              problem, (int)parser->context_mark.line + 1)
            : g_strdup_printf(_("This is not valid YAML (%s). Check the indentation, and that a "
                                "title or remark above starts with #. Put \"quotes\" around a name "
                                "that holds [ ] { } : * or #."),
                              problem);
    return fault_at(tree, parser->problem_mark, sentence);
}

/* Follows aliases as a reader would, so that a cycle or a bomb is met here and nowhere else. */
static bool check_node(struct tree *tree, int id, int32_t depth, size_t *expanded)
{
    const yaml_node_t *node = yaml_document_get_node(&tree->yaml, id);
    const bool is_scalar = node->type == YAML_SCALAR_NODE;
    *expanded += 1 + (is_scalar ? node->data.scalar.length : 0);
    if (depth > 2 * DEPTH_MAX || *expanded > EXPANDED_BYTES_MAX)
        return fault_at(tree, node->start_mark,
                        _("An alias (*name) holds itself or repeats too much here. Write the "
                          "values out."));
    if (is_scalar && node->data.scalar.length > SCALAR_BYTES_MAX)
        return fault_at(tree, node->start_mark,
                        _("This value is far too long. Check that its quotes are closed."));
    if (is_scalar && strlen((const char *)node->data.scalar.value) != node->data.scalar.length)
        return fault_at(tree, node->start_mark, _("This value holds \\0. Take it out."));
    bool sound = true;
    if (node->type == YAML_SEQUENCE_NODE)
        for (const yaml_node_item_t *item = node->data.sequence.items.start;
             sound && item < node->data.sequence.items.top; item++)
            sound = check_node(tree, *item, depth + 1, expanded);
    if (node->type == YAML_MAPPING_NODE)
        for (const yaml_node_pair_t *pair = node->data.mapping.pairs.start;
             sound && pair < node->data.mapping.pairs.top; pair++)
            sound = check_node(tree, pair->key, depth + 1, expanded) &&
                    check_node(tree, pair->value, depth + 1, expanded);
    return sound;
}

/* What follows a second "---" would otherwise be dropped in silence. */
static bool check_rest(struct tree *tree, yaml_parser_t *parser, const char *text)
{
    for (bool ended = false; !ended;) {
        yaml_document_t next;
        if (!yaml_parser_load(parser, &next))
            return syntax_fault(tree, parser, text);
        const yaml_node_t *root = yaml_document_get_root_node(&next);
        const yaml_mark_t mark = next.start_mark;
        ended = root == NULL;
        const bool empty = ended || (root->type == YAML_SCALAR_NODE && !root->data.scalar.length);
        yaml_document_delete(&next);
        if (!empty)
            return fault_at(tree, mark,
                            _("A second YAML document starts here. Take out the line of dashes."));
    }
    return true;
}

static bool load(struct tree *tree, const char *text)
{
    g_auto(yaml_parser_t) parser;
    open_parser(&parser, text);
    if (!yaml_parser_load(&parser, &tree->yaml))
        return syntax_fault(tree, &parser, text);
    size_t expanded = 0;
    return yaml_document_get_root_node(&tree->yaml) == NULL ||
           (check_node(tree, 1, 0, &expanded) && check_rest(tree, &parser, text));
}

struct tree *tree_load(const char *name, const char *text, GError **error)
{
    g_autoptr(Tree) tree = g_new0(struct tree, 1);
    tree->name = name;
    tree->texts = g_string_chunk_new(SCALAR_BYTES_MAX);
    tree->faults = g_array_new(FALSE, FALSE, sizeof(struct fault));
    tree->warnings = g_ptr_array_new_with_free_func(g_free);
    if (check_tokens(tree, text) && load(tree, text))
        return g_steal_pointer(&tree);
    tree_check(tree, error);
    return NULL;
}

void tree_free(struct tree *tree)
{
    yaml_document_delete(&tree->yaml);
    g_string_chunk_free(tree->texts);
    g_array_unref(tree->faults);
    g_ptr_array_unref(tree->warnings);
    g_free(tree);
}
