#include "text/battle_case.h"

#include "base/text.h"
#include "game/board.h"
#include "orders/order.h"
#include "text/paths.h"
#include "text/story.h"

void order_offer(struct document *document, const struct setup *setup, const struct command *order)
{
    g_autofree char *text = g_strchomp(order_write(setup, order));
    document_remedy(document,
                    REMEDY("order", OPERAND("faction", setup->factions[order->faction].id),
                           OPERAND("text", text)));
}

const struct replay_file *battle_case_awaits_loser(const struct battle_case *shown)
{
    for (guint i = 0; i < shown->files->len && shown->battle.status == BATTLE_OPEN; i++) {
        const enum reason reason = REPLAY_FILE_AT(shown->files, i)->judgment.reason;
        if (reason == REASON_UNCONFIRMED || reason == REASON_UNCLEAR_RESULT ||
            reason == REASON_DISCONNECTION || reason == REASON_TOO_SHORT ||
            reason == REASON_COPIES_DISAGREE)
            return REPLAY_FILE_AT(shown->files, i);
    }
    return NULL;
}

static void describe_head(struct document *document, const struct setup *setup,
                          const struct battle_record *battle, enum tone tone, const char *status)
{
    g_autofree char *place = story_place(setup, battle->territory, battle->map);
    g_autofree char *sides = story_seats(setup, battle->seats);
    document_card(document, TONE_PLAIN, "%s", place);
    document_link(document, PAGE_BATTLE, battle->id);
    document_words(document, TONE_QUIET, "%s", battle->id);
    document_tag(document, tone, "%s", status);
    document_line(document, TONE_QUIET, "%s", sides);
}

/* NULL for an event that is no step in the story of the battle's result. */
static char *step_words(enum voice voice, const struct setup *setup, const struct entry *entry,
                        const struct event *event)
{
    if (event->kind == EVENT_DISPUTE_CLOSED && entry->command.kind == COMMAND_UPHOLD)
        return g_strdup(_("The dispute has been ruled on: the result stands."));
    if (event->kind == EVENT_DISPUTE_OPENED && event->faction == NONE)
        return g_strdup_printf(_("Replay r%d casts doubt on this result."), (int)event->replay);
    /* The mending itself follows, with the same reason. */
    if (event->kind == EVENT_BATTLE_WON && event->cause == CAUSE_AMENDED)
        return NULL;
    const bool tells = event->kind == EVENT_BATTLE_WON || event->kind == EVENT_DISPUTE_OPENED ||
                       event->kind == EVENT_HISTORY_MENDED ||
                       (event->kind == EVENT_BATTLE_CONCEDED && event->cause == CAUSE_FORFEIT);
    return tells ? story_event(voice, setup, event) : NULL;
}

static void describe_steps(struct document *document, const struct setup *setup,
                           const struct battle_case *shown)
{
    for (guint i = 0; i < shown->entries->len; i++) {
        const struct entry *entry = shown->entries->pdata[i];
        bool told = false;
        for (guint j = 0; j < entry->events->len; j++) {
            const struct event *event = EVENT_AT(entry->events, j);
            g_autofree char *words = g_str_equal(event->battle, shown->battle.id)
                                         ? step_words(document->voice, setup, entry, event)
                                         : NULL;
            if (words != NULL)
                document_line(document, TONE_PLAIN, "%s", words);
            told |= words != NULL;
        }
        if (told && entry->reason[0] != '\0')
            document_line(document, TONE_QUIET, _("Reason: %s"), entry->reason);
    }
}

static void describe_files(struct document *document, const GArray *files)
{
    for (guint i = 0; i < files->len; i++) {
        const struct replay_file *file = REPLAY_FILE_AT(files, i);
        const bool held = file->judgment.outcome == OUTCOME_HELD;
        document_line(document, held ? TONE_WARNING : TONE_PLAIN,
                      held ? _("Replay r%d (%s) is held.") : _("Replay r%d (%s) is rejected."),
                      (int)file->id, file->name);
        if (i + 1 == files->len ||
            !message_equal(&file->judgment.message, &file[1].judgment.message))
            document_message(document, TONE_PLAIN, &file->judgment.message);
    }
}

static void describe_concessions(struct document *document, const struct setup *setup,
                                 const struct battle *open, int32_t faction)
{
    for (int32_t i = 0; i < setup->faction_count; i++) {
        if (open->conceded_at[i] == 0)
            continue;
        if (i == faction)
            document_line(document, TONE_PLAIN, _("You have conceded this battle."));
        else
            document_line(document, TONE_GOOD,
                          _("%s has conceded. Hand in the replay of that game, so that it counts."),
                          setup->factions[i].name);
    }
}

static void describe_open(struct document *document, const struct state *state,
                          const struct battle_case *shown, const struct battle *open,
                          int32_t faction)
{
    bool held = false;
    bool conceded = false;
    for (guint i = 0; i < shown->files->len; i++)
        held |= REPLAY_FILE_AT(shown->files, i)->judgment.outcome == OUTCOME_HELD;
    for (int32_t i = 0; i < state->setup->faction_count; i++)
        conceded |= open->conceded_at[i] != 0;
    describe_head(document, state->setup, &shown->battle, held ? TONE_WARNING : TONE_PLAIN,
                  held       ? _("replay held")
                  : conceded ? _("conceded")
                             : _("to play"));
    describe_steps(document, state->setup, shown);
    describe_files(document, shown->files);
    describe_concessions(document, state->setup, open, faction);
    if (!open->ready) {
        document_line(document, TONE_QUIET, _("To play once the battles open."));
        return;
    }
    if (battle_is_stale(state, open))
        document_line(document, TONE_WARNING, _("Overdue: it has been carried over since turn %d."),
                      open->turn);
    /* Also after a concession, since a rematch needs one of its own. */
    struct command concession = COMMAND(COMMAND_CONCEDE, .faction = faction);
    TEXT_SET(concession.battle, open->id);
    order_offer(document, state->setup, &concession);
}

void battle_case_describe(struct document *document, const struct state *state,
                          const struct battle_case *shown, int32_t faction)
{
    const struct battle_record *battle = &shown->battle;
    const struct battle *open = board_battle(state, battle->id);
    if (open != NULL) {
        describe_open(document, state, shown, open, faction);
        return;
    }
    const bool won = battle->winner == faction;
    describe_head(document, state->setup, battle, won && !battle->disputed ? TONE_GOOD : TONE_BAD,
                  battle->disputed ? _("disputed")
                  : won            ? _("victory")
                                   : _("defeat"));
    describe_steps(document, state->setup, shown);
    describe_files(document, shown->files);
    if (battle->disputed)
        document_line(document, TONE_WARNING, _("The result stands until the GM has ruled."));
    const struct result *result = board_result(state, battle->id);
    struct command contest = COMMAND(COMMAND_CONTEST, .faction = faction);
    TEXT_SET(contest.battle, battle->id);
    if (result != NULL && !result->contested[faction] && state->phase != PHASE_OVER)
        order_offer(document, state->setup, &contest);
}

/* The only side that could have won instead; "" if there are several. */
static const char *other_side(const struct setup *setup, const struct battle_record *battle)
{
    const char *other = NULL;
    for (int32_t i = 0; i < setup->faction_count; i++) {
        if (battle->seats[i] > 0 && i != battle->winner)
            other = other == NULL ? setup->factions[i].id : "";
    }
    return other != NULL ? other : "";
}

void result_case_describe(struct document *document, const struct state *state,
                          const struct battle_case *shown)
{
    const struct battle_record *battle = &shown->battle;
    const struct remedy_argument named = OPERAND("battle", battle->id);
    g_autofree char *winner =
        g_strdup_printf(_("winner: %s"), state->setup->factions[battle->winner].name);
    describe_head(document, state->setup, battle, battle->disputed ? TONE_BAD : TONE_GOOD,
                  battle->disputed ? _("disputed") : winner);
    describe_steps(document, state->setup, shown);
    if (battle->disputed)
        document_remedy(document, REMEDY("uphold", named, OPTION("reason", "")));
    document_remedy(document,
                    REMEDY("amend", named, OPTION("winner", other_side(state->setup, battle)),
                           OPTION("reason", "")));
    document_remedy(document, REMEDY("void", named, OPTION("reason", "")));
}
