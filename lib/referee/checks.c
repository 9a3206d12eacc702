#include "referee/checks.h"

struct match *match_new(int64_t replay)
{
    struct match *match = g_new0(struct match, 1);
    match->judgment.outcome = OUTCOME_COUNTED;
    match->result = COMMAND(COMMAND_RESULT, .cause = CAUSE_BATTLE, .replay = replay);
    match->checks = g_array_new(FALSE, FALSE, sizeof(struct check));
    return match;
}

void match_free(struct match *match)
{
    if (match == NULL)
        return;
    verdict_free(match->verdict);
    g_array_unref(match->checks);
    g_free(match);
}

void check_pass(struct match *match, const char *code, struct message message)
{
    g_array_append_vals(match->checks, (&(struct check){code, true, .message = message}), 1);
}

void check_fail(struct match *match, const char *code, const struct failure *failure)
{
    g_array_append_vals(match->checks,
                        (&(struct check){code, false, failure->cause, failure->remedy}), 1);
    match->misfit |= reason_has(failure->reason, REASON_IS_MISFIT);
    struct judgment *judgment = &match->judgment;
    if (judgment->outcome != OUTCOME_COUNTED)
        return;
    judgment->outcome = failure->rejects ? OUTCOME_REJECTED : OUTCOME_HELD;
    judgment->reason = failure->reason;
    judgment->message =
        message_then(failure->cause, failure->next_step.sentence != NULL ? failure->next_step
                                                                         : MESSAGE(MSG_GM_DECIDES));
    judgment->remedy = failure->remedy;
}

const char *trial_faction_name(const struct trial *trial, int32_t faction)
{
    return trial->state->setup->factions[faction].name;
}
