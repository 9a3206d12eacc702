#include "ledger/sources.h"

#include "base/when.h"
#include "game/calendar.h"
#include "store/memos.h"

/* Beside the journal, since a source that is read every few seconds would swamp it. */
static const char *const MEMOS[SOURCES] = {
    [SOURCE_FORUM] = "forum_read_until", [SOURCE_DISCORD] = "discord_read_until"};
#define UNDATED_MEMO "posts_are_undated"

static bool source_is_followed(const struct setup *setup, enum source source)
{
    return (source == SOURCE_FORUM ? setup->forum.url : setup->discord.channel)[0] != '\0';
}

int64_t source_read_until(struct store *store, enum source source)
{
    return memo_number(store, MEMOS[source]);
}

void source_set_read_until(struct store *store, enum source source, int64_t time)
{
    memo_set_number(store, MEMOS[source], time);
}

int64_t sources_followed_until(struct store *store, const struct setup *setup)
{
    int64_t least = INT64_MAX;
    for (enum source source = 0; source < SOURCES; source++) {
        if (source_is_followed(setup, source))
            least = MIN(least, source_read_until(store, source));
    }
    return least;
}

int64_t sources_read_until(struct store *store, const struct setup *setup)
{
    const int64_t followed = sources_followed_until(store, setup);
    const int64_t imported = source_read_until(store, SOURCE_FORUM);
    const bool is_awaited = imported != 0 && setup->schedule.wait_for_import;
    return followed == INT64_MAX || is_awaited ? MIN(followed, imported) : followed;
}

bool sources_may_be_dated(struct store *store, const struct setup *setup)
{
    return calendar_has_schedule(setup) && (sources_followed_until(store, setup) != INT64_MAX ||
                                            memo_number(store, UNDATED_MEMO) == 0);
}

bool sources_are_dated(struct store *store, const struct setup *setup)
{
    return sources_may_be_dated(store, setup) &&
           (sources_followed_until(store, setup) != INT64_MAX ||
            source_read_until(store, SOURCE_FORUM) != 0);
}

bool sources_may_hide_orders(struct store *store, const struct state *state, int64_t time)
{
    /* A forum that nobody has imported for this long is no longer where orders are given. */
    const int64_t given_up_s = 4 * (int64_t)WEEK_S;
    const int64_t read_until = sources_read_until(store, state->setup);
    if (read_until == 0)
        return state->phase != PHASE_BATTLES && time >= state->turn_opened_at;
    /* Under `close_early`, an unread post may have ended the turn. */
    return read_until < time && time - read_until < given_up_s &&
           (state->phase != PHASE_BATTLES || state->setup->schedule.close_early ||
            read_until < state->phase_opened_at);
}

void sources_set_undated(struct store *store, bool undated)
{
    memo_set_number(store, UNDATED_MEMO, undated);
}
