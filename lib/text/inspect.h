/* One replay for people. Threads may call these at once. `file` may be any bytes.
 */
#pragma once

#include "referee/verdict.h"
#include "text/document.h"

void inspect_describe(struct document *document, const char *file, const struct replay *replay,
                      const struct verdict *verdict);
void inspect_error_describe(struct document *document, const char *file, const GError *error);
/* An error of another domain than REPLAY_ERROR counts as "unreadable". */
const char *inspect_error_code(const GError *error);

/* The seats, the activity, the last lines of chat and the evidence, each under its heading. */
void game_describe(struct document *document, const struct replay *replay,
                   const struct verdict *verdict, unsigned chat_lines);
/* With its heading. Never for a public page. */
void closing_chat_describe(struct document *document, const struct replay *replay,
                           unsigned last_lines);
void evidence_describe(struct document *document, const struct verdict *verdict);
/* "Clear: the winner is Raynor." The caller's to free. */
char *inspect_verdict_sentence(const struct replay *replay, const struct verdict *verdict);
