#include "ledger/reported.h"

#include "ledger/pending.h"
#include "ledger/queries.h"
#include "store/history.h"
#include "store/memos.h"

/* Turns are kept plus one, since an absent memo reads as 0. */
#define TOLD_TURN "reported_turn"
#define TOLD_ENTRY "reported_entry"
#define FIXED_TURN "report_from_turn"
#define FIXED_ENTRY "report_after_entry"

void reported_fix(struct store *store, int32_t turn)
{
    /* With no report on record, the last one is taken to have come before cron ended a turn. */
    if (memo_number(store, TOLD_TURN) == 0)
        memo_set_number(store, TOLD_TURN, MAX(turn - 1, history_first_turn(store)) + 1);
    memo_set_number(store, FIXED_TURN, memo_number(store, TOLD_TURN));
    memo_set_number(store, FIXED_ENTRY, memo_number(store, TOLD_ENTRY));
}

bool campaign_reported(struct campaign *campaign, struct reported *reported, GError **error)
{
    struct store *store = campaign_read_begin(campaign, error);
    if (store == NULL)
        return false;
    const int32_t turn = (int32_t)memo_number(store, FIXED_TURN) - 1;
    *reported = (struct reported){MIN(turn, campaign_state(campaign)->turn),
                                  memo_number(store, FIXED_ENTRY)};
    return campaign_read_end(campaign, error);
}

bool campaign_mark_reported(struct campaign *campaign, const struct turn_view *view, GError **error)
{
    struct store *store = campaign_aside_begin(campaign, error);
    if (store == NULL)
        return false;
    const GPtrArray *entries = view->entries;
    const int64_t last =
        entries->len > 0 ? ((const struct entry *)entries->pdata[entries->len - 1])->id : 0;
    /* One that skips a turn leaves that turn for the next. */
    if (last > memo_number(store, TOLD_ENTRY) && view->turn < memo_number(store, TOLD_TURN)) {
        memo_set_number(store, TOLD_TURN, view->turn + view->closed + 1);
        memo_set_number(store, TOLD_ENTRY, last);
    }
    return campaign_aside_end(campaign, true, error);
}
