/* A saved web page as a tree. */
#pragma once

#include <glib.h>
#include <libxml/tree.h>
#include <stdbool.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)

/* `encoding` is for bytes that are not UTF-8; NULL for the one that the page declares. Bytes that
 * fit neither become U+FFFD, and set `is_damaged`. */
xmlDoc *html_parse(const char *name, const char *bytes, size_t size, const char *encoding,
                   bool *is_damaged, GError **error);

/* The node after `node` in the page, within `root`; NULL at its end. */
const xmlNode *html_next(const xmlNode *node, const xmlNode *root, bool enters_node);
bool html_is(const xmlNode *node, const char *tag);
/* "" if the node has none. Only those that html.c lists are kept. */
const char *html_attribute(const xmlNode *node, const char *name);
const char *html_classes(const xmlNode *node);
bool html_has_class(const xmlNode *node, const char *class);
/* The words of a text node; "" for any other node. */
const char *html_words(const xmlNode *node);
