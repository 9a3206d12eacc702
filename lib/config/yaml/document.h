/* A YAML file of bounded size and depth, and the faults found in it. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <yaml.h>

struct document {
    const char *name;
    yaml_document_t yaml;
    GStringChunk *texts; /* owns the text of its fields */
    GArray *faults;
    GPtrArray *warnings;
};
typedef struct document Document;

/* `name` is the file's, for messages, and must outlive the document. */
struct document *document_load(const char *name, const char *text, GError **error);
void document_free(struct document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_free)

void document_fault(struct document *document, int32_t line, const char *sentence);
/* Whether there are more faults than anybody would read. */
bool document_is_hopeless(const struct document *document);
/* Refuses with every fault so far, one a line, in the order of the file. */
bool document_check(struct document *document, GError **error);
