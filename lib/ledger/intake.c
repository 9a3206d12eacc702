#include "ledger/intake.h"

#include "base/text.h"
#include "ledger/judging.h"
#include "ledger/queries.h"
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
    if (total > limit || !replay_files_keep_bytes(store, delivery->sha256, delivery->bytes))
        return;
    g_autofree char *text = g_strdup_printf("%" G_GINT64_FORMAT, total);
    memo_write(store, budget, text);
}

static bool reject_unreadable(struct work *work, const struct replay_file *file,
                              const GError *fault)
{
    g_autofree char *text = text_line(fault->message);
    struct entry *entry = work_entry(work, &COMMAND(COMMAND_NOTE));
    entry_judge(entry, file,
                (struct judgment){OUTCOME_REJECTED,
                                  replay_error_code((enum replay_error)fault->code), "", text, NULL,
                                  false});
    return work_append(work, entry);
}

static bool receive(struct work *work, const void *arguments, GError **error)
{
    const struct delivery *delivery = arguments;
    struct replay_file file = {
        .time = work->now, .size = delivery->size, .uploader = delivery->uploader};
    TEXT_SET(file.name, delivery->file);
    TEXT_SET(file.sha256, delivery->sha256);
    TEXT_SET(file.game_key, delivery->replay != NULL ? delivery->replay->game_key : "");
    g_autoptr(Game) game = game_find(work->store, file.game_key);
    replay_files_add(work->store, &file);
    work->file = file.id;

    const bool judged = delivery->replay != NULL
                            ? judge_replay_file(work, game, &file, delivery->replay, error)
                            : reject_unreadable(work, &file, delivery->fault);
    if (!judged || !history_replay_file(work->store, file.id, &file))
        return false;
    if (delivery->bytes == NULL || file.kept)
        return true;
    if (file.outcome == OUTCOME_REJECTED)
        keep_rejected(work->store, delivery);
    else
        replay_files_keep_bytes(work->store, delivery->sha256, delivery->bytes);
    return true;
}

struct effects *campaign_receive(struct campaign *campaign, const struct request *request,
                                 const struct delivery *delivery, GError **error)
{
    return work_run(campaign, request, receive, delivery, error);
}

bool campaign_received(struct campaign *campaign, const char *token, int64_t *file, GError **error)
{
    if (!campaign_begin(campaign, ACCESS_READ, error))
        return false;
    token_used(campaign->store, token, file);
    return campaign_read_end(campaign, error);
}
