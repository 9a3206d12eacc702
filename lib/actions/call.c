#include "actions/call.h"

#include "text/effects.h"
#include "json/history.h"

struct call call_new(const struct front_end *front_end)
{
    return (struct call){.front_end = front_end,
                         .given = arguments_new(),
                         .arguments = arguments_new(),
                         .output = g_string_new(NULL),
                         .document = document_new()};
}

void call_empty_answer(struct call *call)
{
    g_string_truncate(call->output, 0);
    g_autoptr(Document) old = call->document;
    call->document = document_in_voice(old->voice);
}

void call_clear(struct call *call)
{
    g_array_unref(call->given);
    g_array_unref(call->arguments);
    g_string_free(call->output, TRUE);
    document_destroy(call->document);
    effects_free(call->effects);
    g_clear_error(&call->warning);
}

void answer_json(struct call *call, json_t *value)
{
    json_append_line(call->output, value);
}

void answer(struct call *call, json_t *value, const char *format, ...)
{
    if (call->json) {
        answer_json(call, value);
        return;
    }
    json_decref(value);
    va_list values;
    va_start(values, format);
    g_autofree char *sentence = g_strdup_vprintf(format, values);
    va_end(values);
    document_line(call->document, TONE_PLAIN, "%s", sentence);
}

bool answer_effects(struct call *call, struct effects *effects)
{
    if (effects == NULL)
        return false;
    if (call->json)
        answer_json(call, effects_json(effects, call->request.dry_run));
    else
        effects_describe(call->document, effects);
    call->wrote |= !call->request.dry_run;
    call->effects = effects;
    return true;
}

void call_flush(struct call *call)
{
    if (call->front_end->flush != NULL)
        call->front_end->flush(call);
}

void call_progress(struct call *call, int done, int total)
{
    if (call->front_end->progress != NULL)
        call->front_end->progress(call, done, total);
}

void call_warn_of_share(struct call *call, const GError *cause)
{
    FAIL(&call->warning, STATUS_SYSTEM, MSG_SHARE_BEHIND, cause->message);
    SUGGEST(&call->warning, "publish");
}
