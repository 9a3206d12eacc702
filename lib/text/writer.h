/* A document as text. Pages have their own writer in text/html.h. */
#pragma once

#include "text/document.h"

enum markup {
    MARKUP_TEXT, /* to paste anywhere */
    MARKUP_BBCODE,
    MARKUP_MARKDOWN,
    MARKUP_CHAT, /* Discord's Markdown */
    MARKUP_TERMINAL,
    MARKUP_COLOUR,  /* a terminal that shows tones */
    MARKUP_NOTEPAD, /* a whole file, in short lines, with a byte order mark and CRLF */
    MARKUPS
};

enum {
    CHAT_MESSAGE_CHARACTERS_MAX = 2000
};

/* "text", "bbcode" and "markdown", then NULL: for code_value(). */
extern const char *const MARKUP_CODES[];

/* The caller's to free. Each line ends with a line break. */
char *document_write(struct document *document, enum markup markup);
/* A remedy as it is typed in the chat, to be freed; NULL if it cannot be. */
typedef char *chat_offer(const struct remedy *remedy);
/* MARKUP_CHAT, cut between lines into messages that Discord takes. `first_line` may be "", and is
 * not escaped. A remedy that cannot be typed is left out; with no `offers`, each is as for a
 * terminal. The array owns its strings. */
GPtrArray *document_chat_messages(struct document *document, const char *first_line,
                                  chat_offer *offers);
/* Takes `text`, and gives it the byte order mark and the CRLF that older Notepads need. */
char *text_for_notepad(char *text);
