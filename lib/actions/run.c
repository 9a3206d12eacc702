#include "actions/call.h"
#include "ledger/queries.h"
#include "share/share.h"

struct campaign *campaign_open_in_its_language(const char *folder, GError **error)
{
    struct campaign *campaign = campaign_open(folder, error);
    if (campaign != NULL)
        campaign_tell_language(campaign, i18n_use);
    return campaign;
}

static bool resolve(const struct call *call, struct store *store, const struct state *state,
                    GError **error)
{
    for (struct argument *each = ARGUMENTS_OF(call->arguments); each->given; each++) {
        const struct parameter_type *type = action_parameter(call->action, each->name)->type;
        const struct lookup at = {type, .store = store, .state = state};
        if (type->resolve != NULL && !type->resolve(&at, each, error))
            return false;
    }
    return true;
}

static bool resolve_and_step(struct work *work, const void *asked, GError **error)
{
    const struct call *call = asked;
    return resolve(call, work->store, work->state, error) &&
           call->action->step(work, ARGUMENTS_OF(call->arguments), error);
}

struct effects *call_step(const struct call *call, const struct request *request, GError **error)
{
    return work_run(call->campaign, request, resolve_and_step, call, error);
}

struct effects *action_run_step(struct call *call, GError **error)
{
    return call_admit(call, error) ? call_step(call, &call->request, error) : NULL;
}

/* A query that fails half-way shows nothing. */
static bool run_function(struct call *call, GError **error)
{
    const struct action *action = call->action;
    const struct argument *arguments = ARGUMENTS_OF(call->arguments);
    if (action_has(action, ACTION_STANDS_ALONE))
        return action->run(call, arguments, error);
    struct store *store = campaign_read_begin(call->campaign, error);
    if (store == NULL)
        return false;
    const bool queries = action_has(action, ACTION_QUERY);
    call->store = queries ? store : NULL;
    const bool read = resolve(call, store, campaign_state(call->campaign), error) &&
                      (!queries || action->run(call, arguments, error));
    if (campaign_read_end(call->campaign, error) && read)
        return queries || action->run(call, arguments, error);
    call_empty_answer(call);
    return false;
}

static bool carry_out(struct call *call, GError **error)
{
    if (action_has(call->action, ACTION_CLOSES_PHASE))
        return call_close_phases(call, error);
    call->request.dry_run |= call->unconfirmed && action_has(call->action, ACTION_PREVIEWED);
    if (call->action->step != NULL)
        return answer_effects(call, call_step(call, &call->request, error));
    return run_function(call, error);
}

static void update_share(struct call *call)
{
    if (call->front_end->update_share_later != NULL) {
        call->front_end->update_share_later(call);
        return;
    }
    call_flush(call);
    g_autoptr(GError) failure = NULL;
    if (!share_update(call->campaign, &failure))
        call_warn_of_share(call, failure);
}

/* A front end that updates the share later must not wait for it now, and the review is its page. */
static const char *check_share(const struct call *call)
{
    const struct action *action = call->action;
    const bool concerned =
        action->step != NULL || action_has(action, ACTION_WRITES) || action->run == run_review;
    return concerned && call->campaign != NULL && !call->request.dry_run &&
                   call->front_end->update_share_later == NULL
               ? share_check(call->campaign)
               : NULL;
}

bool action_run(struct call *call, GError **error)
{
    if (!call_admit(call, error))
        return false;
    const char *restored = check_share(call);
    const bool done = carry_out(call, error);
    /* Also after a refusal, since the drop folder may have been taken before it. */
    if (call->wrote && call->campaign != NULL)
        update_share(call);
    if (restored != NULL && call->warning == NULL)
        error_set(&call->warning, STATUS_DONE, "%s", restored);
    return done;
}
