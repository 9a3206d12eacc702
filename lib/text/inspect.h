/* One replay for people. Threads may call these at once. `file` may be any bytes.
 */
#pragma once

#include "referee/verdict.h"
#include "text/document.h"
#include "json/inspect.h"

void inspect_describe(struct document *document, const char *file, const struct replay *replay,
                      const struct verdict *verdict);
void inspect_error_describe(struct document *document, const char *file, const GError *error);
/* An error of another domain than REPLAY_ERROR counts as "unreadable". */
const char *inspect_error_code(const GError *error);

/* The seats, the activity, the last lines of chat and the evidence, each under its heading. */
void game_describe(struct document *document, const struct replay *replay,
                   const struct verdict *verdict, unsigned chat_lines);
void evidence_describe(struct document *document, const struct verdict *verdict);
/* "Clear: the winner is Raynor." The caller's to free. */
char *inspect_verdict_sentence(const struct replay *replay, const struct verdict *verdict);

/* The same as text, for callers that have no document. */
char *inspect_text(const char *file, const struct replay *replay, const struct verdict *verdict);
char *inspect_error_text(const char *file, const GError *error);
char *inspect_seats_text(const struct replay *replay, const struct verdict *verdict);
char *inspect_timeline_text(const struct replay *replay);
char *inspect_evidence_text(const struct verdict *verdict);
char *inspect_chat_text(const struct replay *replay, unsigned last_lines);
