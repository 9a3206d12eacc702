#include "share/filing.h"

#include <string.h>

#include "base/text.h"
#include "ledger/chores.h"
#include "ledger/queries.h"
#include "share/lock.h"
#include "share/names.h"
#include "text/receipt.h"

/* The evidence costs reading the game again, so it is given only where a battle turns on it. */
static bool needs_evidence(const struct replay_file *file)
{
    return file->battle[0] != '\0' && file->kept &&
           (file->outcome == OUTCOME_COUNTED || file->outcome == OUTCOME_HELD);
}

/* `bytes` stays NULL if the ledger did not keep them. */
static char *read_receipt(struct campaign *campaign, const struct replay_file *file, GBytes **bytes,
                          GError **error)
{
    struct store *store = campaign_read_begin(campaign, error);
    if (store == NULL)
        return NULL;
    *bytes = history_replay_file_bytes(store, file->id);
    g_autoptr(ReplayView) view =
        needs_evidence(file) ? campaign_view_replay_file(campaign, file->id) : NULL;
    if (!campaign_read_end(campaign, error))
        return NULL;
    return receipt_text(campaign_state(campaign)->setup, file, view != NULL ? view->verdict : NULL);
}

static bool remove_unless(struct share *share, const char *path, const char *current,
                          GError **error)
{
    return path[0] == '\0' || strcmp(path, current) == 0 || share_remove(share, path, error);
}

/* A crash may have left copies that the ledger has no note of, under an earlier outcome. */
static bool remove_other_outcomes(struct share *share, const struct replay_file *file,
                                  GError **error)
{
    struct replay_file other = *file;
    for (other.outcome = OUTCOME_COUNTED; other.outcome <= OUTCOME_REJECTED; other.outcome++) {
        if (other.outcome == file->outcome)
            continue;
        g_autofree char *receipt = name_of_receipt(&other);
        g_autofree char *replay = name_of_replay(&other);
        if (!share_remove(share, receipt, error) ||
            (file->kept && !share_remove(share, replay, error)))
            return false;
    }
    return true;
}

static bool file_one(struct campaign *campaign, struct share *share, struct filing_due *due,
                     GError **error)
{
    g_autoptr(GBytes) bytes = NULL;
    g_autofree char *text = read_receipt(campaign, &due->file, &bytes, error);
    if (text == NULL)
        return false;
    g_autofree char *replay = name_of_replay(&due->file);
    g_autofree char *receipt = name_of_receipt(&due->file);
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
        (due->revision > 1 && !remove_other_outcomes(share, &due->file, error)) ||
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
