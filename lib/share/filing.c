#include "share/filing.h"

#include <string.h>

#include "base/text.h"
#include "campaign/chores.h"
#include "campaign/views.h"
#include "report/receipt.h"
#include "share/lock.h"
#include "share/names.h"

/* The evidence costs reading the game again, so it is given only where a battle turns on it. */
static bool needs_evidence(const struct arrival *arrival)
{
    return arrival->battle[0] != '\0' && arrival->kept &&
           (arrival->outcome == OUTCOME_COUNTED || arrival->outcome == OUTCOME_HELD);
}

/* `bytes` stays NULL if the ledger did not keep them. */
static char *read_receipt(struct campaign *campaign, const struct arrival *arrival, GBytes **bytes,
                          GError **error)
{
    struct store *store = campaign_read_begin(campaign, error);
    if (store == NULL)
        return NULL;
    *bytes = history_arrival_bytes(store, arrival->id);
    g_autoptr(ReplayView) view =
        needs_evidence(arrival) ? campaign_view_arrival(campaign, arrival->id) : NULL;
    if (!campaign_read_end(campaign, error))
        return NULL;
    return receipt_text(campaign_state(campaign)->setup, arrival,
                        view != NULL ? view->verdict : NULL);
}

static bool remove_unless(struct share *share, const char *path, const char *current,
                          GError **error)
{
    return path[0] == '\0' || strcmp(path, current) == 0 || share_remove(share, path, error);
}

/* A crash may have left copies that the ledger has no note of, under an earlier outcome. */
static bool remove_other_outcomes(struct share *share, const struct arrival *arrival,
                                  GError **error)
{
    struct arrival other = *arrival;
    for (other.outcome = OUTCOME_COUNTED; other.outcome <= OUTCOME_REJECTED; other.outcome++) {
        if (other.outcome == arrival->outcome)
            continue;
        g_autofree char *receipt = name_of_receipt(&other);
        g_autofree char *replay = name_of_replay(&other);
        if (!share_remove(share, receipt, error) ||
            (arrival->kept && !share_remove(share, replay, error)))
            return false;
    }
    return true;
}

static bool file_one(struct campaign *campaign, struct share *share, struct filing_due *due,
                     GError **error)
{
    g_autoptr(GBytes) bytes = NULL;
    g_autofree char *text = read_receipt(campaign, &due->arrival, &bytes, error);
    if (text == NULL)
        return false;
    g_autofree char *replay = name_of_replay(&due->arrival);
    g_autofree char *receipt = name_of_receipt(&due->arrival);
    if (bytes != NULL) {
        if (!share_write(share, replay, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                         error) ||
            !remove_unless(share, due->replay_path, replay, error))
            return false;
    } else if (share_has(share, due->replay_path)) {
        /* The only copy. Should the move fail, it is still kept, under its former outcome. */
        share_move(share, due->replay_path, replay);
    }
    /* The old receipt goes first, so that nobody ever sees two. */
    if (!remove_unless(share, due->receipt_path, receipt, error) ||
        (due->revision > 1 && !remove_other_outcomes(share, &due->arrival, error)) ||
        !share_write(share, receipt, text, strlen(text), error))
        return false;
    TEXT_SET(due->replay_path, replay);
    TEXT_SET(due->receipt_path, receipt);
    return true;
}

bool filing_step(struct campaign *campaign, struct share *share, bool *more, GError **error)
{
    g_autoptr(Lock) lock = lock_take(campaign, LOCK_FILING, error);
    g_autoptr(GArray) owed =
        lock != NULL ? campaign_filings_due(campaign, FILING_BATCH, error) : NULL;
    if (owed == NULL)
        return false;
    *more = owed->len == FILING_BATCH;
    g_autoptr(GArray) done = g_array_new(FALSE, FALSE, sizeof(struct filing_due));
    g_autoptr(GPtrArray) written = g_ptr_array_new();
    g_autoptr(GError) first_failure = NULL;
    for (guint i = 0; i < owed->len; i++) {
        struct filing_due *due = &g_array_index(owed, struct filing_due, i);
        /* A receipt that someone holds open must not keep the others waiting. */
        if (!file_one(campaign, share, due, first_failure == NULL ? &first_failure : NULL))
            continue;
        g_array_append_vals(done, due, 1);
        g_ptr_array_add(written, due->replay_path);
        g_ptr_array_add(written, due->receipt_path);
    }
    if (done->len > 0 &&
        !(share_sync(share, written, error) && campaign_filings_done(campaign, done, error)))
        return false;
    if (first_failure == NULL)
        return true;
    g_propagate_error(error, g_steal_pointer(&first_failure));
    return false;
}
