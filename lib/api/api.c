/* The installed API. Its replays and errors are the library's own structs under other names. */
#include <bwledger/bwledger.h>

#include <errno.h>
#include <fcntl.h>
#include <string.h>

#include "base/descriptor.h"
#include "referee/verdict.h"

G_STATIC_ASSERT(BWL_UNKNOWN == (int)GRADE_UNKNOWN && BWL_LIKELY == (int)GRADE_LIKELY &&
                BWL_CLEAR == (int)GRADE_CLEAR);

struct bwl_verdict {
    struct verdict *ruling;
    GPtrArray *sentences; /* the evidence in words */
};

static const struct replay *facts(const bwl_replay *replay)
{
    return (const struct replay *)replay;
}

static const struct verdict *ruling(const bwl_verdict *verdict)
{
    return verdict->ruling;
}

const char *bwl_version(void)
{
    return BWL_VERSION;
}

const char *bwl_error_code(const bwl_error *error)
{
    return replay_error_code((enum replay_error)((const GError *)error)->code);
}

const char *bwl_error_text(const bwl_error *error)
{
    return ((const GError *)error)->message;
}

void bwl_error_free(bwl_error *error)
{
    g_autoptr(GError) freed = (GError *)error;
}

static bwl_replay *fail(GError *cause, bwl_error **error)
{
    if (error != NULL)
        *error = (bwl_error *)cause;
    else
        g_error_free(cause);
    return NULL;
}

static bwl_replay *parse(GBytes *bytes, const char *encoding, bwl_error **error)
{
    if (encoding != NULL && !replay_encoding_is_known(encoding))
        return fail(g_error_new_literal(REPLAY_ERROR, REPLAY_UNREADABLE,
                                        "The encoding is unknown. Name one that iconv lists."),
                    error);
    GError *cause = NULL;
    struct replay *replay =
        replay_parse(bytes, encoding != NULL ? encoding : REPLAY_DEFAULT_ENCODING, &cause);
    return replay != NULL ? (bwl_replay *)replay : fail(cause, error);
}

bwl_replay *bwl_replay_parse(const void *bytes, size_t size, const char *encoding,
                             bwl_error **error)
{
    g_autoptr(GBytes) copy = g_bytes_new(bytes, MIN(size, REPLAY_BYTES_MAX + 1));
    return parse(copy, encoding, error);
}

bwl_replay *bwl_replay_open(const char *path, const char *encoding, bwl_error **error)
{
    AUTO_FD const int file = open(path, O_RDONLY | O_CLOEXEC);
    g_autoptr(GBytes) bytes = fd_read(file, REPLAY_BYTES_MAX + 1);
    if (bytes == NULL)
        return fail(g_error_new(REPLAY_ERROR, REPLAY_UNREADABLE, "The file cannot be read: %s.",
                                g_strerror(errno)),
                    error);
    return parse(bytes, encoding, error);
}

void bwl_replay_free(bwl_replay *replay)
{
    replay_free((struct replay *)replay);
}

const char *bwl_replay_format(const bwl_replay *replay)
{
    return replay_format_code(facts(replay)->format);
}

int64_t bwl_replay_start_time(const bwl_replay *replay)
{
    return facts(replay)->start_time;
}

uint32_t bwl_replay_frames(const bwl_replay *replay)
{
    return facts(replay)->frames;
}

int bwl_replay_game_type(const bwl_replay *replay)
{
    return facts(replay)->game_type;
}

const char *bwl_replay_map_title(const bwl_replay *replay)
{
    return facts(replay)->map_title;
}

int bwl_replay_map_slots(const bwl_replay *replay)
{
    return facts(replay)->map_slots;
}

const char *bwl_replay_map_sha256(const bwl_replay *replay)
{
    return facts(replay)->map_sha256;
}

const char *bwl_replay_game_key(const bwl_replay *replay)
{
    return facts(replay)->game_key;
}

int bwl_replay_saver(const bwl_replay *replay)
{
    return facts(replay)->saver;
}

unsigned bwl_replay_players(const bwl_replay *replay)
{
    unsigned slots = 0;
    for (int32_t i = 0; i < facts(replay)->player_count; i++)
        slots |= slot_bit(facts(replay)->players[i].slot);
    return slots;
}

unsigned bwl_replay_computers(const bwl_replay *replay)
{
    unsigned slots = 0;
    for (int32_t i = 0; i < facts(replay)->player_count; i++)
        slots |= facts(replay)->players[i].computer ? slot_bit(facts(replay)->players[i].slot) : 0;
    return slots;
}

unsigned bwl_replay_dropped(const bwl_replay *replay)
{
    unsigned slots = 0;
    for (int32_t i = 0; i < facts(replay)->player_count; i++)
        slots |= facts(replay)->players[i].dropped ? slot_bit(facts(replay)->players[i].slot) : 0;
    return slots;
}

const char *bwl_player_name(const bwl_replay *replay, int slot)
{
    const struct replay_player *player = replay_player(facts(replay), slot);
    return player != NULL ? player->name : NULL;
}

const char *bwl_player_race(const bwl_replay *replay, int slot)
{
    const struct replay_player *player = replay_player(facts(replay), slot);
    return player != NULL ? replay_race_code(player->race) : NULL;
}

int64_t bwl_player_left_at(const bwl_replay *replay, int slot)
{
    const struct replay_player *player = replay_player(facts(replay), slot);
    return player != NULL ? player->left_at : REPLAY_NEVER;
}

bwl_verdict *bwl_verdict_judge(bwl_replay *const *copies, size_t count)
{
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    for (size_t i = 0; i < count; i++) {
        if (strcmp(facts(copies[i])->game_key, facts(copies[0])->game_key) != 0)
            return NULL;
        g_ptr_array_add(all, copies[i]);
    }
    if (count == 0)
        return NULL;
    bwl_verdict *verdict = g_new(bwl_verdict, 1);
    *verdict = (bwl_verdict){verdict_judge(all, NULL), g_ptr_array_new_with_free_func(g_free)};
    const GArray *evidence = verdict->ruling->evidence;
    for (guint i = 0; i < evidence->len; i++)
        g_ptr_array_add(verdict->sentences,
                        message_words(&g_array_index(evidence, struct evidence, i).message));
    return verdict;
}

void bwl_verdict_free(bwl_verdict *verdict)
{
    if (verdict == NULL)
        return;
    verdict_free(verdict->ruling);
    g_ptr_array_unref(verdict->sentences);
    g_free(verdict);
}

enum bwl_grade bwl_verdict_grade(const bwl_verdict *verdict)
{
    return (enum bwl_grade)ruling(verdict)->grade;
}

unsigned bwl_verdict_winners(const bwl_verdict *verdict)
{
    return ruling(verdict)->winners;
}

unsigned bwl_verdict_watchers(const bwl_verdict *verdict)
{
    return ruling(verdict)->watchers;
}

unsigned bwl_verdict_side(const bwl_verdict *verdict, size_t index)
{
    return index < (size_t)ruling(verdict)->side_count ? ruling(verdict)->sides[index] : 0;
}

const char *bwl_verdict_evidence_code(const bwl_verdict *verdict, size_t index)
{
    const GArray *evidence = ruling(verdict)->evidence;
    return index < evidence->len ? g_array_index(evidence, struct evidence, index).code : NULL;
}

const char *bwl_verdict_evidence_text(const bwl_verdict *verdict, size_t index)
{
    return index < verdict->sentences->len ? verdict->sentences->pdata[index] : NULL;
}
