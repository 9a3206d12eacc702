/* Errors that carry a message and remedies, so that they can be stored, or shown by each front end
 * in its own way. Those that return a bool return false, so that a refusal is one statement:
 *
 *     return REFUSE(error, MSG_NO_SUCH_REPLAY, typed) || SUGGEST(error, "replays");
 */
#pragma once

#include "base/error.h"
#include "message/message.h"

enum {
    ERROR_REMEDIES_MAX = 3
};

struct error_details {
    struct message message; /* none if the error was set with a sentence alone */
    int32_t remedy_count;
    struct remedy remedies[ERROR_REMEDIES_MAX];
};

#define REFUSE(error, ...) FAIL(error, STATUS_REFUSED, __VA_ARGS__)
#define FAIL(error, status, ...) error_say(error, status, MESSAGE_ARGUMENTS(__VA_ARGS__))
bool error_say(GError **error, enum status status, const struct sentence *sentence,
               const struct message_value values[MESSAGE_VALUES_MAX]);

bool error_refuse(GError **error, struct message message);

/* Adds a remedy to an error of ours that is already set. */
#define SUGGEST(error, ...) error_suggest(error, REMEDY(__VA_ARGS__))
bool error_suggest(GError **error, struct remedy remedy);

/* Never NULL. Empty for an error that has none. */
const struct error_details *error_details(const GError *error);
/* Its message or, if it was set with a sentence alone, that sentence word for word. */
struct message error_message(const GError *error);
