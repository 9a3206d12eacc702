#include "message/refusal.h"

#include "message/sentences/ledger.h"

static struct error_details *details_of(const GError *error)
{
    void **attached = error_attachment(error);
    if (attached != NULL && *attached == NULL)
        *attached = g_rc_box_new0(struct error_details);
    return attached != NULL ? *attached : NULL;
}

static bool set(GError **error, enum status status, struct message message)
{
    g_autofree char *words = message_words(&message);
    error_set(error, status, "%s", words);
    details_of(*error)->message = message;
    return false;
}

bool error_say(GError **error, enum status status, const struct sentence *sentence,
               const struct message_value values[MESSAGE_VALUES_MAX])
{
    return error != NULL && set(error, status, message_make(sentence, values));
}

bool error_refuse(GError **error, struct message message)
{
    return error != NULL && set(error, STATUS_REFUSED, message);
}

bool error_suggest(GError **error, struct remedy remedy)
{
    struct error_details *details = error != NULL ? details_of(*error) : NULL;
    if (details != NULL && details->remedy_count < ERROR_REMEDIES_MAX)
        details->remedies[details->remedy_count++] = remedy;
    return false;
}

const struct error_details *error_details(const GError *error)
{
    static const struct error_details NOTHING;
    const struct error_details *details = details_of(error);
    return details != NULL ? details : &NOTHING;
}

struct message error_message(const GError *error)
{
    const struct message *message = &error_details(error)->message;
    return message->sentence != NULL ? *message : MESSAGE(MSG_VERBATIM, error->message);
}
