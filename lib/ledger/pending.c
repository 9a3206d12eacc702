#include "ledger/pending.h"

#include "ledger/handle.h"

GArray *campaign_filings_due(struct campaign *campaign, int32_t count, GError **error)
{
    if (!campaign_begin(campaign, ACCESS_READ, error))
        return NULL;
    g_autoptr(GArray) filings = filings_due(campaign->store, count);
    return store_end(campaign->store, false, error) ? g_steal_pointer(&filings) : NULL;
}

bool campaign_filings_done(struct campaign *campaign, const GArray *filings, GError **error)
{
    store_begin(campaign->store, ACCESS_WRITE);
    for (guint i = 0; i < filings->len; i++)
        filings_done(campaign->store, &g_array_index(filings, struct filing_due, i));
    return store_end(campaign->store, true, error);
}

char *campaign_memo(struct campaign *campaign, const char *name, GError **error)
{
    store_begin(campaign->store, ACCESS_READ);
    g_autofree char *text = memo_read(campaign->store, name);
    return store_end(campaign->store, false, error) ? g_steal_pointer(&text) : NULL;
}

bool campaign_set_memo(struct campaign *campaign, const char *name, const char *text,
                       GError **error)
{
    store_begin(campaign->store, ACCESS_WRITE);
    memo_write(campaign->store, name, text);
    return store_end(campaign->store, true, error);
}

int64_t campaign_memo_number(struct campaign *campaign, const char *name)
{
    store_begin(campaign->store, ACCESS_READ);
    const int64_t number = memo_number(campaign->store, name);
    return store_end(campaign->store, false, NULL) ? number : 0;
}

bool campaign_set_memo_number(struct campaign *campaign, const char *name, int64_t number,
                              GError **error)
{
    store_begin(campaign->store, ACCESS_WRITE);
    memo_set_number(campaign->store, name, number);
    return store_end(campaign->store, true, error);
}

struct store *campaign_aside_begin(struct campaign *campaign, GError **error)
{
    return campaign_begin(campaign, ACCESS_WRITE, error) ? campaign->store : NULL;
}

bool campaign_aside_end(struct campaign *campaign, bool done, GError **error)
{
    return store_end(campaign->store, done, error) && done;
}
