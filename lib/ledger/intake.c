#include "ledger/intake.h"

#include "base/text.h"
#include "game/words.h"
#include "ledger/judging.h"
#include "ledger/late_arena.h"
#include "ledger/queries.h"
#include "replay/refusal.h"
#include "store/memos.h"
#include "store/tokens.h"

struct incoming_file *incoming_refused(const char *name, int64_t size, enum reason reason,
                                       struct message message)
{
    struct incoming_file *incoming = g_new(struct incoming_file, 1);
    *incoming =
        (struct incoming_file){.file = {.size = size, .uploader = NONE},
                               .fault = judgment_make(OUTCOME_REJECTED, reason, "", message)};
    g_autofree char *line = text_line(name);
    TEXT_SET(incoming->file.name, line);
    return incoming;
}

struct incoming_file *incoming_new(const struct setup *setup, const char *name, GBytes *bytes)
{
    const size_t size = g_bytes_get_size(bytes);
    struct incoming_file *incoming =
        incoming_refused(name, (int64_t)size, REASON_NONE, (struct message){0});
    struct replay_file *file = &incoming->file;
    g_autoptr(GError) fault = NULL;
    incoming->replay = replay_parse(bytes, setup->replays.legacy_encoding, &fault);
    incoming->bytes = size <= REPLAY_BYTES_MAX ? g_bytes_ref(bytes) : NULL;
    if (incoming->replay != NULL) {
        TEXT_SET(file->sha256, incoming->replay->sha256);
        TEXT_SET(file->game_key, incoming->replay->game_key);
        file->started_at = incoming->replay->start_time;
        return incoming;
    }
    const enum replay_error code = (enum replay_error)fault->code;
    incoming->fault.reason = (enum reason)code_value(REASON_CODES, replay_error_code(code));
    incoming->fault.message = refusal_message(code, bytes);
    if (incoming->bytes != NULL)
        sha256_hex(g_bytes_get_data(bytes, NULL), size, file->sha256);
    return incoming;
}

void incoming_set_bundle(struct incoming_file *incoming, const char *name)
{
    g_autofree char *line = text_line(name);
    TEXT_SET(incoming->file.bundle_name, line);
    /* A damaged replay may be the battle's, and so has a receipt of its own. */
    incoming->fault.unrelated = incoming->fault.reason == REASON_NOT_A_REPLAY ||
                                incoming->fault.reason == REASON_UNSUPPORTED;
    incoming->fault.unrelated &= line[0] != '\0' && incoming->bytes != NULL;
}

void incoming_free(struct incoming_file *incoming)
{
    if (incoming == NULL)
        return;
    g_clear_pointer(&incoming->bytes, g_bytes_unref);
    replay_free(incoming->replay);
    g_free(incoming->token);
    g_free(incoming);
}

/* Replays and other files have a budget each, so that junk cannot crowd out a game that the GM may
 * yet accept. */
static bool keep_rejected(struct work *work, const struct incoming_file *incoming)
{
    const struct replay_file *file = &incoming->file;
    const bool is_replay = incoming->replay != NULL;
    if (is_replay ? !match_is_worth_keeping(work->state, incoming->replay, file->bundle != 0,
                                            history_began_at(work->store))
                  : file->judgment.unrelated)
        return false;
    const char *budget = is_replay ? "rejected_replay_bytes" : "rejected_other_bytes";
    const int64_t total = memo_number(work->store, budget) + file->size;
    if (total > (is_replay ? REJECTED_REPLAY_BYTES_MAX : REJECTED_OTHER_BYTES_MAX))
        return false;
    memo_set_number(work->store, budget, total);
    return true;
}

static bool is_known_copy(const struct game *game, const struct replay_file *file)
{
    for (guint i = 0; i < game->files->len; i++) {
        const struct replay_file *known = REPLAY_FILE_AT(game->files, i);
        if (known->id != file->id && known->is_copy && known->uploader == file->uploader &&
            g_str_equal(known->sha256, file->sha256))
            return true;
    }
    return false;
}

static bool receive(struct work *work, struct incoming_file *incoming)
{
    struct replay_file *file = &incoming->file;
    incoming->is_repeat =
        incoming->token != NULL && token_used(work->store, incoming->token, &file->id);
    if (incoming->is_repeat)
        return true;
    g_autoptr(Game) game = game_find(work->store, file->game_key);
    file->time = work->now;
    replay_files_add(work->store, file);
    if (incoming->token != NULL)
        token_use(work->store, incoming->token, file->id);
    if (!(incoming->replay != NULL ? judge_new(work, game, file, incoming->replay)
                                   : judge_as(work, file, &incoming->fault)) ||
        !history_replay_file(work->store, file->id, file))
        return false;
    const struct replay *facts = game_copy(game, file->sha256);
    if (incoming->bytes == NULL || (incoming->replay != NULL && facts == NULL) ||
        (!file->kept && file->judgment.outcome == OUTCOME_REJECTED &&
         !keep_rejected(work, incoming)))
        return true;
    if (!file->kept)
        replay_files_keep_bytes(work->store, file->sha256, incoming->bytes);
    if (facts != NULL && !is_known_copy(game, file)) {
        g_autoptr(GBytes) packed = replay_pack(facts);
        copies_put(work->store, file, work->state->setup->replays.legacy_encoding, packed);
    }
    return true;
}

struct reception {
    GPtrArray *batch;
    bool more_to_read;
};

static bool receive_all(struct work *work, const void *arguments, GError **error G_GNUC_UNUSED)
{
    const struct reception *reception = arguments;
    const GPtrArray *batch = reception->batch;
    work->more_to_read = reception->more_to_read || batch->len > 1;
    for (guint i = 0; i < batch->len; i++) {
        if (!receive(work, batch->pdata[i]))
            return false;
    }
    work->more_to_read = reception->more_to_read;
    if (!(work->more_to_read ? judge_held_again(work) : judge_waiting(work)) ||
        !late_arena_judge(work))
        return false;
    for (guint i = 0; i < batch->len; i++) {
        struct replay_file *file = &((struct incoming_file *)batch->pdata[i])->file;
        history_replay_file(work->store, file->id, file);
    }
    return true;
}

struct effects *campaign_receive_all(struct campaign *campaign, const struct request *request,
                                     GPtrArray *batch, bool more_to_read, GError **error)
{
    return work_run(campaign, request, receive_all, &(struct reception){batch, more_to_read},
                    error);
}
