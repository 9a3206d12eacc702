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
