#include "share/filing.h"

#include <string.h>

#include "base/text.h"
#include "ledger/intake.h"
#include "ledger/pending.h"
#include "ledger/queries.h"
#include "share/lock.h"
#include "share/names.h"
#include "share/restore.h"
#include "text/receipt.h"
#include "text/writer.h"

/* The evidence is given only where a battle turns on it. */
static bool needs_evidence(const struct replay_file *file)
{
    return file->judgment.battle[0] != '\0' && file->kept &&
           (file->judgment.outcome == OUTCOME_COUNTED || file->judgment.outcome == OUTCOME_HELD);
}

/* `bytes` stays NULL if the ledger did not keep them, and `text` unless it is `wanted`. */
static bool read_filing(struct campaign *campaign, const struct replay_file *file, bool wanted,
                        GBytes **bytes, char **text, GError **error)
{
    if (!file->kept && !wanted)
        return true;
    struct store *store = campaign_read_begin(campaign, error);
    if (store == NULL)
        return false;
    const struct setup *setup = campaign_state(campaign)->setup;
    *bytes = history_replay_file_bytes(store, file->id);
    g_autoptr(Document) document = document_new();
    if (wanted && file_shares_receipt(file)) {
        int64_t unrelated = 0;
        g_autoptr(GArray) others = replay_files_of_bundle(store, file->bundle, &unrelated);
        bundle_receipt_describe(document, setup, file, unrelated, others);
    } else if (wanted) {
        g_autoptr(ReplayView) view =
            needs_evidence(file) ? campaign_view_replay_file(campaign, file->id) : NULL;
        receipt_describe(document, setup, file, view != NULL ? view->verdict : NULL);
    }
    *text = wanted ? document_write(document, MARKUP_NOTEPAD) : NULL;
    return campaign_read_end(campaign, error);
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
    static const enum outcome OUTCOMES[] = {OUTCOME_COUNTED, OUTCOME_HELD, OUTCOME_DUPLICATE,
                                            OUTCOME_REJECTED};
    struct replay_file other = *file;
    other.judgment.unrelated = false;
    for (size_t i = 0; i < G_N_ELEMENTS(OUTCOMES); i++) {
        other.judgment.outcome = OUTCOMES[i];
        if (OUTCOMES[i] == file->judgment.outcome)
            continue;
        g_autofree char *receipt = name_of_receipt(&other);
        g_autofree char *replay = name_of_replay(&other);
        if (!share_remove(share, receipt, error) ||
            (file->kept && !share_remove(share, replay, error)))
            return false;
    }
    return true;
}

/* `written` holds the paths that this batch has written so far. */
static bool file_one(struct campaign *campaign, struct share *share, struct filing_due *due,
                     GPtrArray *written, GError **error)
{
    const struct replay_file *file = &due->file;
    g_autofree char *replay = name_of_replay(file);
    g_autofree char *receipt = name_of_receipt(file);
    const bool wanted = !g_ptr_array_find_with_equal_func(written, receipt, g_str_equal, NULL);
    g_autoptr(GBytes) bytes = NULL;
    g_autofree char *text = NULL;
    if (!read_filing(campaign, file, wanted, &bytes, &text, error))
        return false;
    if (bytes != NULL) {
        if (!share_write(share, replay, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                         error) ||
            !remove_unless(share, due->replay_path, replay, error))
            return false;
        g_ptr_array_add(written, g_strdup(replay));
    } else if (share_has(share, due->replay_path)) {
        /* The only copy. Should the move fail, it is still kept, under its former outcome. */
        share_move(share, due->replay_path, replay);
    }
    /* The old receipt goes first, so that nobody ever sees two. One that others share stays. */
    g_autofree char *shared = name_of_shared_receipt(file);
    if ((!g_str_equal(due->receipt_path, shared) &&
         !remove_unless(share, due->receipt_path, receipt, error)) ||
        (due->revision > 1 && !remove_other_outcomes(share, file, error)) ||
        (wanted && !share_write(share, receipt, text, strlen(text), error)))
        return false;
    if (wanted)
        g_ptr_array_add(written, g_strdup(receipt));
    TEXT_SET(due->replay_path, replay);
    TEXT_SET(due->receipt_path, receipt);
    return true;
}

/* The receipt that a folder's unrelated files share also lists what became of its other files. */
static bool refresh_shared_receipt(struct campaign *campaign, struct share *share,
                                   const struct replay_file *file, GError **error)
{
    struct replay_file stand_in = *file;
    stand_in.judgment.unrelated = true;
    stand_in.kept = false;
    g_autofree char *path = name_of_shared_receipt(file);
    g_autoptr(GBytes) bytes = NULL;
    g_autofree char *text = NULL;
    return file->bundle == 0 || file->judgment.unrelated || !share_has(share, path) ||
           (read_filing(campaign, &stand_in, true, &bytes, &text, error) &&
            share_write(share, path, text, strlen(text), error));
}

bool filing_step(struct campaign *campaign, struct share *share, bool *more, GError **error)
{
    g_autoptr(Lock) lock = lock_take(campaign, LOCK_FILING, error);
    g_autoptr(GArray) owed = lock != NULL && restore_check(campaign, share, NULL, error)
                                 ? campaign_filings_due(campaign, BATCH_FILES, error)
                                 : NULL;
    if (owed == NULL)
        return false;
    *more = owed->len == BATCH_FILES;
    g_autoptr(GArray) done = g_array_new(FALSE, FALSE, sizeof(struct filing_due));
    g_autoptr(GPtrArray) written = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) first_failure = NULL;
    for (guint i = 0; i < owed->len; i++) {
        struct filing_due *due = &g_array_index(owed, struct filing_due, i);
        GError **failure = first_failure == NULL ? &first_failure : NULL;
        /* A receipt that someone holds open must not keep the others waiting. */
        if (file_one(campaign, share, due, written, failure) &&
            refresh_shared_receipt(campaign, share, &due->file, failure))
            g_array_append_vals(done, due, 1);
    }
    if (done->len > 0 &&
        !(share_sync(share, written, error) && campaign_filings_done(campaign, done, error)))
        return false;
    if (first_failure == NULL)
        return true;
    g_propagate_error(error, g_steal_pointer(&first_failure));
    return false;
}
