#include "text/consequences.h"

#include "base/when.h"
#include "game/board.h"
#include "game/calendar.h"
#include "ledger/foresight.h"
#include "text/story.h"

static const struct event *find_event(const struct effects *effects, enum event_kind kind)
{
    const struct event *found = NULL;
    for (guint i = 0; i < effects->entries->len && found == NULL; i++)
        found = events_find(((const struct entry *)effects->entries->pdata[i])->events, kind);
    return found;
}

static bool calls_arena_off(const struct effects *effects)
{
    return find_event(effects, EVENT_ARENA_PASSED) != NULL &&
           find_event(effects, EVENT_ARENA_CLOSED) != NULL && effects->before->arena.stake == 0;
}

bool consequences_are_grave(const struct effects *effects)
{
    return calls_arena_off(effects) || find_event(effects, EVENT_BATTLE_CONCEDED) != NULL ||
           find_event(effects, EVENT_RESIGNATION_GIVEN) != NULL;
}

static void describe_deadline(struct document *document, const struct state *before,
                              const struct state *after)
{
    const int64_t was = calendar_deadline(before, before->phase);
    const int64_t is = calendar_deadline(after, after->phase);
    if (was == 0 || was == is)
        return;
    g_autofree char *old = when_in_full(was, before->setup->timezone);
    g_autofree char *span = when_span(ABS(is - was));
    if (is < was)
        document_line(document, TONE_WARNING,
                      _("This brings the deadline forward by %s, and leaves the players less time. "
                        "It was %s."),
                      span, old);
    else
        document_line(document, TONE_PLAIN, _("This postpones the deadline by %s. It was %s."),
                      span, old);
}

static void describe_left_behind(struct document *document, const struct effects *effects,
                                 const GArray *held)
{
    const struct state *before = effects->before;
    const struct state *after = effects->after;
    const bool turn_ends = after->turn != before->turn || after->phase == PHASE_OVER;
    for (guint i = 0; i < held->len; i++) {
        const struct replay_file *file = REPLAY_FILE_AT(held, i);
        if (file->judgment.holds_up &&
            (turn_ends || board_battle(after, file->judgment.battle) == NULL))
            document_line(document, TONE_WARNING,
                          _("Replay r%d (%s) is held for %s. This goes on without it."),
                          (int)file->id, file->name, file->judgment.battle);
    }
    for (int32_t i = 0; turn_ends && i < after->dispute_count; i++)
        document_line(document, TONE_WARNING, _("The dispute over %s stays open."),
                      after->disputes[i]);
    for (int32_t i = 0; turn_ends && after->phase != PHASE_OVER && i < after->battle_count; i++) {
        const struct battle *battle = &after->battles[i];
        g_autofree char *sides = story_seats(after->setup, battle_lineup(after, battle).seats);
        document_line(document, TONE_WARNING,
                      _("%s, %s, has no result and carries over to the next turn."), battle->id,
                      sides);
    }
}

void consequences_describe(struct document *document, const struct effects *effects,
                           const GArray *held)
{
    if (find_event(effects, EVENT_PHASE_OPENED) != NULL ||
        find_event(effects, EVENT_CAMPAIGN_ENDED) != NULL)
        describe_left_behind(document, effects, held);
    else if (find_event(effects, EVENT_DEADLINE_SET) != NULL)
        describe_deadline(document, effects->before, effects->after);
    if (calls_arena_off(effects))
        document_line(document, TONE_WARNING, _("This calls the arena off for every faction."));
    if (effects->answers->len == 0 && foresight_is_final(effects))
        document_line(document, TONE_WARNING, _("This order cannot be cancelled afterwards."));
}
