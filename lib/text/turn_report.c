#include "text/turn_report.h"

#include "orders/chat.h"
#include "text/refused_orders.h"
#include "text/status.h"
#include "text/story.h"

static bool carries_orders(const struct entry *entry)
{
    const enum command_kind kind = entry->command.kind;
    return command_has(kind, TRAIT_ORDER) || (kind == COMMAND_ADVANCE && !entry_ends_turn(entry));
}

static bool is_ruling(const struct entry *entry)
{
    const enum command_kind kind = entry->command.kind;
    if (entry->events->len == 0)
        return false;
    return command_has(kind, TRAIT_NO_REASON) ||
           (entry->reason[0] != '\0' && kind != COMMAND_BEGIN && kind != COMMAND_UNREADABLE &&
            !carries_orders(entry) && !entry_ends_turn(entry));
}

/* Once a waiting purchase has run, the report shows what it did instead. */
static bool is_news(const struct turn_view *view, const struct event *event)
{
    if (event->kind == EVENT_ORDER_QUEUED)
        return !view->closed && view->closing->phase == PHASE_MOVES;
    return event->kind != EVENT_PHASE_OPENED && event->kind != EVENT_PHASE_DONE &&
           event->kind != EVENT_REPLAY_JUDGED && event->kind != EVENT_ORDER_REFUSED;
}

/* An item for each order. The closing of a phase runs many: each opens with its price. */
static void describe_orders(struct document *document, const struct turn_view *view,
                            const struct entry *entry)
{
    bool in_item = false;
    for (guint i = 0; i < entry->events->len && carries_orders(entry); i++) {
        const struct event *event = EVENT_AT(entry->events, i);
        g_autofree char *sentence = story_event(VOICE_ABOUT_GM, view->closing->setup, event);
        if (sentence == NULL || !is_news(view, event))
            continue;
        if (in_item && event->kind != EVENT_CREDITS_MOVED)
            document_words(document, TONE_PLAIN, "%s", sentence);
        else if (event->post != 0 && !post_is_from_chat(event->post))
            document_item(document, "(#%" G_GINT64_FORMAT ") %s", event->post, sentence);
        else
            document_item(document, "%s", sentence);
        in_item = true;
    }
}

static void describe_result(struct document *document, const struct turn_view *view,
                            const struct entry *entry)
{
    const struct setup *setup = view->closing->setup;
    const struct event *won = events_find(entry->events, EVENT_BATTLE_WON);
    if (won == NULL)
        return;
    g_autofree char *sides = story_seats(setup, won->seats);
    /* A ruling is told in full further down, with its reason. */
    g_autofree char *text = is_ruling(entry)
                                ? story_event(VOICE_ABOUT_GM, setup, won)
                                : story_join(story_gist(VOICE_ABOUT_GM, setup, entry), " ");
    document_item(document, _("%s: %s"), sides, text);
}

/* The report marks a ruling with no replay, and one on the GM's own game (S25). */
static void describe_ruling(struct document *document, const struct turn_view *view,
                            const struct entry *entry)
{
    if (!is_ruling(entry))
        return;
    g_autofree char *told =
        story_join(story_entry(VOICE_ABOUT_GM, view->closing->setup, entry), " ");
    document_item(document, "%s", told);
    if (entry->reason[0] != '\0')
        document_words(document, TONE_PLAIN, _("Reason: \"%s\"."), entry->reason);
    const struct event *mended = events_find(entry->events, EVENT_HISTORY_MENDED);
    g_autofree char *changes = mended != NULL ? event_words(mended) : g_strdup("");
    document_words(document, TONE_PLAIN, "%s", changes);
    const struct event *won = events_find(entry->events, EVENT_BATTLE_WON);
    if (entry->command.kind == COMMAND_FORFEIT || (won != NULL && won->replay == 0))
        document_words(document, TONE_PLAIN, _("There was no replay (S25)."));
    if (entry->gm_is_party)
        document_words(document, TONE_PLAIN, _("The GM is a party to this ruling (S25)."));
}

static void describe_end(struct document *document, const struct turn_view *view,
                         const struct entry *entry)
{
    if (!entry_ends_turn(entry))
        return;
    g_autoptr(GPtrArray) sentences = story_entry(VOICE_ABOUT_GM, view->closing->setup, entry);
    for (guint i = 0; i < sentences->len; i++)
        document_item(document, "%s", (const char *)sentences->pdata[i]);
}

static void
describe_each(struct document *document, const struct turn_view *view, const char *heading,
              void (*describe)(struct document *, const struct turn_view *, const struct entry *))
{
    document_heading(document, "%s", heading);
    for (guint i = 0; i < view->entries->len; i++)
        describe(document, view, view->entries->pdata[i]);
}

enum flow {
    FLOW_PURCHASES,
    FLOW_ARENA,
    FLOW_OTHER,
    FLOW_INCOME,
    FLOWS
};

static enum flow flow_of(enum cause cause)
{
    if (cause == CAUSE_STAKE || cause == CAUSE_REFUND || cause == CAUSE_PRIZE)
        return FLOW_ARENA;
    if (cause == CAUSE_GM || cause == CAUSE_ELIMINATION || cause == CAUSE_JOINED)
        return FLOW_OTHER;
    return cause == CAUSE_INCOME ? FLOW_INCOME : FLOW_PURCHASES;
}

static void describe_credits(struct document *document, const struct turn_view *view)
{
    int64_t flows[ACCOUNTS][FLOWS] = {{0}};
    for (guint i = 0; i < view->entries->len; i++) {
        const struct entry *entry = view->entries->pdata[i];
        for (guint j = 0; j < entry->events->len; j++) {
            const struct event *event = EVENT_AT(entry->events, j);
            if (event->kind != EVENT_CREDITS_MOVED || event->cause == CAUSE_START)
                continue;
            flows[event->payer][flow_of(event->cause)] -= event->credits;
            flows[event->payee][flow_of(event->cause)] += event->credits;
        }
    }
    const struct state *state = view->closing;
    document_heading(document, _("Credits"));
    document_table(document, "lrrrrrr", _("Faction"), _("Opening"), _("Purchases"), _("Arena"),
                   _("Other"), _("Income"), _("Balance"));
    for (int32_t faction = 0; faction < state->setup->faction_count; faction++) {
        int64_t opening = state->credits[faction];
        for (int flow = 0; flow < FLOWS; flow++)
            opening -= flows[faction][flow];
        document_text(document, state->setup->factions[faction].name);
        document_number(document, opening);
        for (int flow = 0; flow < FLOWS; flow++)
            document_change(document, flows[faction][flow]);
        document_number(document, state->credits[faction]);
    }
}

/* `news` is the view, less the entries that have been told. */
static void describe_turn(struct document *document, const struct turn_view *view,
                          const struct turn_view *news)
{
    const struct state *state = view->closing;
    if (view->closed)
        document_title(document, _("%s: turn %d"), state->setup->name, (int)view->turn);
    else
        document_title(document, _("%s: turn %d (%s)"), state->setup->name, (int)view->turn,
                       story_phase(state->phase));
    describe_each(document, news, _("Orders"), describe_orders);
    describe_each(document, news, _("Battles"), describe_result);
    for (int32_t i = 0; i < view->before_closing->dispute_count; i++)
        document_item(document, _("Battle %s is disputed, and waits for the GM."),
                      view->before_closing->disputes[i]);
    document_heading(document, view->closed ? _("Left unplayed: their land pays nobody (S18)")
                                            : _("Open battles"));
    open_battles_describe(document, view->before_closing);
    describe_each(document, news, _("Rulings"), describe_ruling);
    describe_each(document, news, _("End of the turn"), describe_end);
    describe_credits(document, view);
}

void turns_report_describe(struct document *document, const struct turn_view *const *views,
                           size_t count, int64_t told)
{
    g_autoptr(GPtrArray) all_news = g_ptr_array_new();
    for (size_t i = 0; i < count; i++) {
        struct turn_view news = *views[i];
        g_autoptr(GPtrArray) entries = news.entries = g_ptr_array_new();
        for (guint j = 0; j < views[i]->entries->len; j++) {
            struct entry *entry = views[i]->entries->pdata[j];
            if (entry->id > told)
                g_ptr_array_add(entries, entry);
        }
        describe_turn(document, views[i], &news);
        g_ptr_array_extend(all_news, entries, NULL, NULL);
    }
    const struct turn_view *view = views[count - 1];
    const struct state *state = view->closing;
    document_heading(document, _("Standings"));
    standings_describe(document, state, view->turn);
    document_heading(document, _("Forces"));
    forces_describe(document, state);
    document_heading(document, _("Arena"));
    arena_describe(document, state);
    document_heading(document, _("What comes next"));
    phase_describe(document, state);
    refused_orders_describe(document, state->setup, all_news);
    document_paragraph(document, _("Journal head: %s"), view->head);
}

void turn_report_describe(struct document *document, const struct turn_view *view)
{
    turns_report_describe(document, &view, 1, 0);
}
