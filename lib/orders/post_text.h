/* Which lines of a post's text are its author's own orders. */
#pragma once

#include "orders/reading.h"

/* Opens a line that stands where a quotation was taken out. It is white space to all else. */
#define QUOTATION_MARK '\f'

/* What follows the "!" of an order line; NULL for any other line, such as "!!! Attention". */
const char *post_text_order(const char *line);
/* Notes a line like "1. !army", or a move without its "!": its author believes it was an order. */
void post_text_note_near_miss(struct reading *reading, const struct post *post, int32_t number,
                              const char *line);
/* Fills the post's orders or its doubtful orders. `text` starts on the line after `post->line`. */
bool post_text_read(struct reading *reading, struct post *post, const char *text, GError **error);
/* `text` with blanks for its quotations, code blocks and struck text. Each line keeps its place. */
char *post_text_own(const char *text);
/* Blanks from each run of `mark` whose length is in the range to the next run as long. */
void post_text_blank_between(char *text, char mark, size_t shortest, size_t longest);
