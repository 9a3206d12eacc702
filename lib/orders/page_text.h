/* The words that somebody wrote in a part of a forum page, without those that they only show. */
#pragma once

#include "orders/html.h"

/* Whether an element holds a quotation, code, struck text, a spoiler, a signature or the like. */
bool page_is_aside(const xmlNode *node);
/* The text in `root` less its asides, in lines as a browser breaks them, with single spaces. */
char *page_text(const xmlNode *root);
/* The first line of that text which has words, safe to print. */
char *page_line(const xmlNode *root);
/* The same from a text node on, through what follows it in its element. */
char *page_line_from(const xmlNode *text);
