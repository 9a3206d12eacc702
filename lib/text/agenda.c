#include "text/agenda.h"

#include "base/when.h"
#include "game/board.h"
#include "game/calendar.h"
#include "text/battle_case.h"
#include "text/paths.h"
#include "text/status.h"
#include "text/story.h"

enum {
    LATEST_SHOWN_MAX = 4,
    REFUSALS_SHOWN_MAX = 10, /* of this turn, however far back they lie */
};

#define WAITING_AT(view, index)                                                                    \
    (&g_array_index((view)->foresight.waiting, struct priced_order, index))

/* An item whose words lead, on a page, to a part of the faction's screen. */
#define TASK(document, tone, anchor, ...)                                                          \
    (document_add(document, PIECE_ITEM, tone, __VA_ARGS__),                                        \
     document_link(document, PAGE_PLAY "#%s", anchor), true)

char *priced_label(enum command_kind kind, int32_t price)
{
    const char *label = _(COMMAND_TYPES[kind].label);
    return command_has(kind, TRAIT_PURCHASE)
               ? g_strdup_printf(P_("%s, %d credit", "%s, %d credits", price), label, price)
               : g_strdup(label);
}

char *order_route(const struct setup *setup, const struct command *order)
{
    const char *target = setup_territory_name(setup, command_place(setup, order));
    return order->from == NONE
               ? g_strdup(target)
               : g_strdup_printf("%s → %s", setup_territory_name(setup, order->from), target);
}

void countdown_describe(struct document *document, const struct state *state, int64_t now)
{
    const int64_t deadline = state->paused ? 0 : calendar_deadline(state, state->phase);
    g_autofree char *words = deadline_words(state, state->phase);
    g_autofree char *span = when_span(MAX(ABS(deadline - now), MINUTE_S));
    document_line(document, state->paused ? TONE_WARNING : TONE_PLAIN, "%s", words);
    if (deadline > now)
        document_tag(document, deadline - now < DAY_S ? TONE_WARNING : TONE_QUIET, _("in %s"),
                     span);
    else if (deadline != 0)
        document_tag(document, TONE_BAD, _("passed %s ago"), span);
}

static bool may(const struct faction_view *view, enum command_kind kind)
{
    return foresight_legal(&view->foresight, kind) != NULL;
}

static bool is_own_refusal(const struct faction_view *view, const struct event *event)
{
    return event->kind == EVENT_ORDER_REFUSED && event->faction == view->faction;
}

/* Returns whether a waiting purchase needs seeing to. */
static bool describe_warnings(struct document *document, const struct faction_view *view)
{
    int refused = 0;
    int doomed = 0;
    for (guint i = 0; i < view->entries->len; i++) {
        const struct entry *entry = view->entries->pdata[i];
        for (guint j = 0; entry->turn == view->state->turn && j < entry->events->len; j++)
            refused += is_own_refusal(view, EVENT_AT(entry->events, j));
    }
    for (guint i = 0; i < view->foresight.waiting->len; i++)
        doomed += WAITING_AT(view, i)->refusal.sentence != NULL;
    if (view->state->factions[view->faction].resigning)
        document_line(document, TONE_WARNING,
                      _("You have resigned, and leave the war when the turn ends."));
    if (refused > 0)
        (void)TASK(document, TONE_WARNING, "latest",
                   P_("%d of your orders was refused this turn.",
                      "%d of your orders were refused this turn.", refused),
                   refused);
    return doomed > 0 &&
           TASK(document, TONE_WARNING, "waiting",
                P_("As things stand, %d of your waiting purchases will be refused.",
                   "As things stand, %d of your waiting purchases will be refused.", doomed),
                doomed);
}

/* This and the next two return whether they found a task. */
static bool describe_battle_task(struct document *document, const struct faction_view *view,
                                 const struct battle_case *each)
{
    const struct battle *open = board_battle(view->state, each->battle.id);
    if (open == NULL || !open->ready)
        return false;
    const struct replay_file *held = battle_case_awaits_loser(each);
    const bool has_conceded = open->conceded_at[view->faction] != 0;
    if (held != NULL && !has_conceded)
        return TASK(document, TONE_WARNING, "battles",
                    _("The result of %s waits for the loser's word. If you lost, concede it."),
                    open->id);
    for (guint i = 0; i < each->files->len; i++) {
        if (REPLAY_FILE_AT(each->files, i)->judgment.holds_up)
            return TASK(document, TONE_PLAIN, "battles",
                        _("A replay of %s is held. See what it needs."), open->id);
    }
    for (int32_t i = 0; i < view->state->setup->faction_count; i++) {
        if (open->conceded_at[i] != 0)
            return TASK(document, TONE_PLAIN, "upload",
                        _("Hand in the replay of %s, which has been conceded."), open->id);
    }
    return TASK(document, TONE_PLAIN, "battles", _("Play %s on %s, then hand in its replay."),
                open->id, each->battle.map);
}

static bool describe_arena_task(struct document *document, const struct faction_view *view)
{
    const bool undecided = view->state->factions[view->faction].arena == ARENA_UNDECIDED;
    if (may(view, COMMAND_ARENA))
        return TASK(document, TONE_PLAIN, "arena", _("Choose the arena's map."));
    if (may(view, COMMAND_STAKE))
        return TASK(document, TONE_PLAIN, "arena",
                    _("Set the arena's stake, or call the arena off."));
    if (view->state->arena.open && view->state->arena.stake == 0 && undecided)
        return TASK(document, TONE_PLAIN, "arena",
                    _("Come back for the arena: it is waiting for another faction."));
    return may(view, COMMAND_FOLLOW) && undecided &&
           TASK(document, TONE_PLAIN, "arena", _("Follow the arena's stake, or sit it out."));
}

static bool describe_order_tasks(struct document *document, const struct faction_view *view)
{
    const struct state *state = view->state;
    const struct foresight *foresight = &view->foresight;
    const int credits = (int)foresight->credits_left;
    if (state->factions[view->faction].done || state->phase == PHASE_BATTLES)
        return false;
    bool any =
        may(view, COMMAND_MOVE) && TASK(document, TONE_PLAIN, "moves", _("Move your armies."));
    for (guint i = 0; i < foresight->wares->len; i++) {
        const struct priced_order *ware = &g_array_index(foresight->wares, struct priced_order, i);
        if (ware->refusal.sentence == NULL && ware->price <= credits)
            return TASK(document, TONE_PLAIN, "purchases",
                        P_("Make your purchases: you have %d credit to spend.",
                           "Make your purchases: you have %d credits to spend.", credits),
                        credits);
    }
    return any;
}

static bool may_want_to_rebuild(const struct faction_view *view)
{
    const struct faction_state *own = &view->state->factions[view->faction];
    for (guint i = 0; i < view->foresight.waiting->len; i++) {
        const struct priced_order *each = WAITING_AT(view, i);
        if (each->order.kind == COMMAND_ARMY && each->refusal.sentence == NULL)
            return false;
    }
    return !own->wants_rebuild && !own->capital_fell &&
           board_count(view->state, view->faction, NONE, UNIT_ARMY) == 0;
}

void agenda_describe(struct document *document, const struct faction_view *view)
{
    const struct state *state = view->state;
    const struct faction_state *own = &state->factions[view->faction];
    if (state->phase == PHASE_OVER) {
        phase_describe(document, state);
        return;
    }
    if (!own->alive) {
        document_line(document, TONE_PLAIN,
                      own->waiting ? _("Your faction joins the war when a turn opens.")
                                   : _("Your faction is out of the war."));
        return;
    }
    bool any = describe_warnings(document, view);
    for (guint i = 0; i < view->battles->len; i++)
        any |= describe_battle_task(document, view, view->battles->pdata[i]);
    any |= describe_order_tasks(document, view);
    any |= describe_arena_task(document, view);
    if (may_want_to_rebuild(view))
        any |= TASK(document, TONE_PLAIN, "orders",
                    _("You have no army left. You may rebuild one in place of your income."));
    const bool ordering = state->phase != PHASE_BATTLES;
    if (ordering && own->done)
        document_line(document, TONE_GOOD, _("You are done with this phase."));
    else if (!any)
        document_line(document, TONE_GOOD, _("You have nothing left to do in this phase."));
    countdown_describe(document, state, view->now);
    if (ordering && !own->done)
        order_offer(document, state->setup, &COMMAND(COMMAND_DONE, .faction = view->faction));
}

/* Whether an event tells what became of one of this faction's orders. A waiting purchase is told
 * when it runs; until then it is among the waiting ones. */
static bool is_news(const struct faction_view *view, const struct entry *entry,
                    const struct event *event)
{
    const struct command *command = &entry->command;
    if (command_has(command->kind, TRAIT_ORDER) && command->faction == view->faction)
        return event->kind != EVENT_ORDER_QUEUED && event->kind != EVENT_PHASE_DONE &&
               event->kind != EVENT_DISPUTE_OPENED && event->kind != EVENT_BATTLE_CONCEDED;
    if (event->kind == EVENT_CREDITS_MOVED)
        return command->kind == COMMAND_ADVANCE && event->payer == view->faction;
    return event->faction == view->faction &&
           (event->kind == EVENT_ORDER_REFUSED || event->kind == EVENT_UNIT_RAISED ||
            event->kind == EVENT_UNIT_MOVED || event->kind == EVENT_BONUS_USED ||
            event->cause == CAUSE_STRUCK);
}

/* Returns whether it told anything. */
static bool describe_entry(struct document *document, const struct faction_view *view,
                           const struct entry *entry, bool only_refusals)
{
    const struct setup *setup = view->state->setup;
    bool told = false;
    for (guint i = 0; i < entry->events->len; i++) {
        const struct event *event = EVENT_AT(entry->events, i);
        const bool refused = is_own_refusal(view, event);
        g_autofree char *words = refused || (!only_refusals && is_news(view, entry, event))
                                     ? story_event(document->voice, setup, event)
                                     : NULL;
        if (words == NULL)
            continue;
        if (!told) {
            g_autofree char *time = when_stamp(entry->time, setup->timezone);
            document_card(document, TONE_QUIET, "%s", time)->name = "history";
        }
        document_line(document, refused ? TONE_BAD : TONE_PLAIN, "%s", words);
        told = true;
    }
    if (told && entry->reason[0] != '\0')
        document_line(document, TONE_QUIET, _("Reason: %s"), entry->reason);
    return told;
}

void latest_orders_describe(struct document *document, const struct faction_view *view)
{
    int shown = 0;
    for (guint i = view->entries->len; i-- > 0 && shown < LATEST_SHOWN_MAX + REFUSALS_SHOWN_MAX;) {
        const struct entry *entry = view->entries->pdata[i];
        if (shown < LATEST_SHOWN_MAX || entry->turn == view->state->turn)
            shown += describe_entry(document, view, entry, shown >= LATEST_SHOWN_MAX);
    }
    const struct foresight *foresight = &view->foresight;
    /* A waiting purchase has its own way to be cancelled. */
    if (foresight->can_cancel && !command_has(foresight->cancel.order, TRAIT_PURCHASE)) {
        document_break(document);
        order_offer(document, view->state->setup, &foresight->cancel);
    }
}

void waiting_purchases_describe(struct document *document, const struct faction_view *view)
{
    const struct setup *setup = view->state->setup;
    const GArray *waiting = view->foresight.waiting;
    int total = 0;
    int paid = 0;
    for (guint i = 0; i < waiting->len; i++) {
        const struct priced_order *each = WAITING_AT(view, i);
        const struct command cancel = command_cancelling(&each->order);
        g_autofree char *label = priced_label(each->order.kind, each->price);
        g_autofree char *route = order_route(setup, &each->order);
        document_card(document, TONE_PLAIN, "%s", label);
        document_words(document, TONE_QUIET, "%s", route);
        if (each->refusal.sentence != NULL)
            document_tag(document, TONE_BAD, _("will be refused"));
        document_message(document, TONE_WARNING, &each->refusal);
        order_offer(document, setup, &cancel);
        total += each->price;
        paid += each->refusal.sentence == NULL ? each->price : 0;
    }
    if (waiting->len == 0)
        return;
    const int left = (int)view->foresight.credits_left;
    document_add(document, PIECE_PARAGRAPH, total > paid + left ? TONE_WARNING : TONE_PLAIN,
                 P_("Total: %d credit, of the %d that you can spend.",
                    "Total: %d credits, of the %d that you can spend.", total),
                 total, paid + left);
}
