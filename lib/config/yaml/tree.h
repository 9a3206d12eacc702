/* A YAML file of bounded size and depth, and the faults found in it. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <yaml.h>

struct tree {
    const char *name;
    yaml_document_t yaml;
    GStringChunk *texts; /* owns the text of its fields */
    GArray *faults;
    GPtrArray *warnings;
};
typedef struct tree Tree;

/* `name` is the file's, for messages, and must outlive the tree. */
struct tree *tree_load(const char *name, const char *text, GError **error);
void tree_free(struct tree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tree, tree_free)

void tree_fault(struct tree *tree, int32_t line, const char *sentence);
/* Whether there are more faults than anybody would read. */
bool tree_is_hopeless(const struct tree *tree);
/* Refuses with every fault so far, one a line, in the order of the file. */
bool tree_check(struct tree *tree, GError **error);
