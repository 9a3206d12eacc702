#include "campaign/intake.h"

#include "base/text.h"
#include "campaign/judging.h"
#include "campaign/views.h"
#include "store/chores.h"

struct delivery *delivery_new_unread(const char *file, int64_t size, GError *fault)
{
    struct delivery *delivery = g_new(struct delivery, 1);
    *delivery = (struct delivery){.size = size, .fault = fault, .uploader = NONE};
    g_autofree char *line = text_line(file);
    TEXT_SET(delivery->file, line);
    return delivery;
}

struct delivery *delivery_new(const struct setup *setup, const char *file, GBytes *bytes)
{
    const size_t size = g_bytes_get_size(bytes);
    struct delivery *delivery = delivery_new_unread(file, (int64_t)size, NULL);
    delivery->replay = replay_parse(bytes, setup->replays.legacy_encoding, &delivery->fault);
    if (size <= REPLAY_BYTES_MAX) {
        delivery->bytes = g_bytes_ref(bytes);
        sha256_hex(g_bytes_get_data(bytes, NULL), size, delivery->sha256);
    }
    return delivery;
}

void delivery_free(struct delivery *delivery)
{
    if (delivery == NULL)
        return;
    g_clear_pointer(&delivery->bytes, g_bytes_unref);
    g_clear_pointer(&delivery->replay, replay_free);
    g_clear_error(&delivery->fault);
    g_free(delivery);
}

/* Replays and other files have a budget each, so that junk cannot crowd out a game that the GM may
 * yet accept. */
static void keep_rejected(struct store *store, const struct delivery *delivery)
{
    const char *budget =
        delivery->replay != NULL ? "rejected_replay_bytes" : "rejected_other_bytes";
    const int64_t limit =
        delivery->replay != NULL ? REJECTED_REPLAY_BYTES_MAX : REJECTED_OTHER_BYTES_MAX;
    g_autofree char *spent = memo_read(store, budget);
    const int64_t total = g_ascii_strtoll(spent, NULL, 10) + delivery->size;
    if (total > limit || !arrivals_keep_bytes(store, delivery->sha256, delivery->bytes))
        return;
    g_autofree char *text = g_strdup_printf("%" G_GINT64_FORMAT, total);
    memo_write(store, budget, text);
}

static bool reject_unreadable(struct work *work, const struct arrival *arrival, const GError *fault)
{
    g_autofree char *text = text_line(fault->message);
    struct entry *entry = work_entry(work, &COMMAND(COMMAND_NOTE));
    entry_judge(entry, arrival,
                (struct judgment){OUTCOME_REJECTED,
                                  replay_error_code((enum replay_error)fault->code), "", text, NULL,
                                  false});
    return work_append(work, entry);
}

static bool receive(struct work *work, const void *arguments, GError **error)
{
    const struct delivery *delivery = arguments;
    struct arrival arrival = {
        .time = work->now, .size = delivery->size, .uploader = delivery->uploader};
    TEXT_SET(arrival.file, delivery->file);
    TEXT_SET(arrival.sha256, delivery->sha256);
    TEXT_SET(arrival.game_key, delivery->replay != NULL ? delivery->replay->game_key : "");
    g_autoptr(Game) game = game_find(work->store, arrival.game_key);
    arrivals_add(work->store, &arrival);
    work->arrival = arrival.id;

    const bool judged = delivery->replay != NULL
                            ? judge_arrival(work, game, &arrival, delivery->replay, error)
                            : reject_unreadable(work, &arrival, delivery->fault);
    if (!judged || !history_arrival(work->store, arrival.id, &arrival))
        return false;
    if (delivery->bytes == NULL || arrival.kept)
        return true;
    if (arrival.outcome == OUTCOME_REJECTED)
        keep_rejected(work->store, delivery);
    else
        arrivals_keep_bytes(work->store, delivery->sha256, delivery->bytes);
    return true;
}

struct effects *campaign_receive(struct campaign *campaign, const struct request *request,
                                 const struct delivery *delivery, GError **error)
{
    return work_run(campaign, request, receive, delivery, error);
}

bool campaign_received(struct campaign *campaign, const char *token, int64_t *arrival,
                       GError **error)
{
    if (!campaign_begin(campaign, ACCESS_READ, error))
        return false;
    token_used(campaign->store, token, arrival);
    return campaign_read_end(campaign, error);
}
