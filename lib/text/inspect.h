/* One replay for people and for scripts. Results are the caller's to free; texts end in a newline
 * unless they are empty. Threads may call these at once. */
#pragma once

#include <jansson.h>

#include "referee/verdict.h"

/* `file` may be any bytes. */
json_t *inspect_json(const char *file, const struct replay *replay, const struct verdict *verdict);
char *inspect_text(const char *file, const struct replay *replay, const struct verdict *verdict);
/* An error of another domain than REPLAY_ERROR counts as "unreadable". */
json_t *inspect_error_json(const char *file, const GError *error);
char *inspect_error_text(const char *file, const GError *error);

/* The pieces. Each line of a text is indented by two spaces, to stand under a heading. */
json_t *inspect_chat_json(const struct replay *replay, unsigned last_lines);
char *inspect_seats_text(const struct replay *replay, const struct verdict *verdict);
char *inspect_timeline_text(const struct replay *replay);
char *inspect_evidence_text(const struct verdict *verdict);
char *inspect_chat_text(const struct replay *replay, unsigned last_lines);
/* "Clear: Raynor won.", with no indent and no newline. */
char *inspect_verdict_sentence(const struct replay *replay, const struct verdict *verdict);
