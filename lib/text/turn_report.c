#include "text/turn_report.h"

#include "base/text.h"
#include "base/when.h"
#include "game/arena_maps.h"
#include "game/board.h"
#include "game/calendar.h"
#include "text/story.h"

#define CELL(cells, ...) g_ptr_array_add(cells, g_strdup_printf(__VA_ARGS__))

struct report {
    struct document *document;
    const struct turn_view *view;
    const struct state *state; /* as the report leaves it */
    const struct setup *setup;
};

static const char *name_of(const struct report *report, int32_t faction)
{
    return report->setup->factions[faction].name;
}

static bool carries_orders(const struct entry *entry)
{
    const enum command_kind kind = entry->command.kind;
    return command_is_order(kind) || kind == COMMAND_UNREADABLE ||
           (kind == COMMAND_ADVANCE && !entry_ends_turn(entry));
}

static bool is_ruling(const struct entry *entry)
{
    const enum command_kind kind = entry->command.kind;
    const bool needs_no_reason = kind == COMMAND_EXTEND || kind == COMMAND_PAUSE ||
                                 kind == COMMAND_RESUME || command_teaches(kind) ||
                                 kind == COMMAND_CONFIGURE;
    if (entry->events->len == 0)
        return false;
    return needs_no_reason || (entry->reason[0] != '\0' && kind != COMMAND_BEGIN &&
                               !carries_orders(entry) && !entry_ends_turn(entry));
}

/* Once a waiting purchase has run, the report shows what it did instead. */
static bool is_news(const struct report *report, const struct event *event)
{
    if (event->kind == EVENT_ORDER_QUEUED)
        return !report->view->closed && report->state->phase == PHASE_MOVES;
    return event->kind != EVENT_PHASE_OPENED && event->kind != EVENT_PHASE_DONE &&
           event->kind != EVENT_REPLAY_JUDGED;
}

static void flush_order(const struct report *report, GString *line)
{
    if (line->len > 0)
        document_item(report->document, "%s", line->str);
    g_string_truncate(line, 0);
}

/* An item for each order. The closing of a phase runs many: each opens with its price or its
 * refusal. */
static void write_orders_of(const struct report *report, const struct entry *entry)
{
    g_autoptr(GString) line = g_string_new(NULL);
    for (guint i = 0; i < entry->events->len; i++) {
        const struct event *event = EVENT_AT(entry->events, i);
        g_autofree char *sentence = story_event(report->setup, event);
        if (sentence == NULL || !is_news(report, event))
            continue;
        if (event->kind == EVENT_CREDITS_MOVED || event->kind == EVENT_ORDER_REFUSED)
            flush_order(report, line);
        if (line->len == 0 && event->post != 0)
            g_string_append_printf(line, "(#%" G_GINT64_FORMAT ")", event->post);
        g_string_append_printf(line, " %s", sentence);
    }
    flush_order(report, line);
}

static char *entry_text(const struct report *report, const struct entry *entry)
{
    g_autoptr(GPtrArray) sentences = story_entry(report->setup, entry);
    g_ptr_array_add(sentences, NULL);
    return g_strjoinv(" ", (char **)sentences->pdata);
}

static void write_open_battle(const struct report *report, const struct battle *battle)
{
    const struct state *state = report->view->before_closing;
    const struct lineup lineup = battle_lineup(state, battle);
    g_autofree char *sides = story_seats(report->setup, lineup.seats);
    const char *map = battle_map(state, battle)->name;
    if (report->view->closed)
        document_item(report->document, _("Not played: %s on %s, %s. Its land pays nobody (S18)."),
                      battle->id, map, sides);
    else if (battle_is_stale(state, battle))
        document_item(report->document, _("Overdue since turn %d: %s on %s, %s."),
                      (int)battle->turn, battle->id, map, sides);
    else if (battle->ready)
        document_item(report->document, _("To play: %s on %s, %s."), battle->id, map, sides);
    else
        document_item(report->document, _("To play once the battles open: %s on %s, %s."),
                      battle->id, map, sides);
}

static void write_result(const struct report *report, const struct entry *entry)
{
    const struct event *won = events_find(entry->events, EVENT_BATTLE_WON);
    if (won == NULL)
        return;
    g_autofree char *sides = story_seats(report->setup, won->seats);
    /* A ruling is told in full further down, with its reason. */
    g_autofree char *text =
        is_ruling(entry) ? story_event(report->setup, won) : entry_text(report, entry);
    document_item(report->document, _("%s: %s"), sides, text);
}

static void write_battles(const struct report *report)
{
    const struct state *state = report->view->before_closing;
    document_heading(report->document, "%s", _("Battles"));
    for (guint i = 0; i < report->view->entries->len; i++)
        write_result(report, report->view->entries->pdata[i]);
    for (int32_t i = 0; i < state->battle_count; i++)
        write_open_battle(report, &state->battles[i]);
    for (int32_t i = 0; i < state->dispute_count; i++)
        document_item(report->document, _("Battle %s is disputed, and waits for the GM."),
                      state->disputes[i]);
}

/* S25. */
static void write_ruling(const struct report *report, const struct entry *entry)
{
    const struct event *won = events_find(entry->events, EVENT_BATTLE_WON);
    g_autofree char *told = entry_text(report, entry);
    g_autoptr(GString) text = g_string_new(told);
    if (entry->reason[0] != '\0') {
        g_string_append_c(text, ' ');
        g_string_append_printf(text, _("Reason: \"%s\"."), entry->reason);
    }
    const struct event *mended = events_find(entry->events, EVENT_HISTORY_MENDED);
    if (mended != NULL && mended->text[0] != '\0')
        g_string_append_printf(text, " %s", mended->text);
    if (entry->command.kind == COMMAND_FORFEIT || (won != NULL && won->replay == 0))
        g_string_append_printf(text, " %s", _("There was no replay (S25)."));
    if (entry->gm_is_party)
        g_string_append_printf(text, " %s", _("The GM is a party to this ruling (S25)."));
    document_item(report->document, "%s", text->str);
}

static void write_history(const struct report *report)
{
    const GPtrArray *entries = report->view->entries;
    document_heading(report->document, "%s", _("Orders"));
    for (guint i = 0; i < entries->len; i++)
        if (carries_orders(entries->pdata[i]))
            write_orders_of(report, entries->pdata[i]);
    write_battles(report);
    document_heading(report->document, "%s", _("Rulings"));
    for (guint i = 0; i < entries->len; i++)
        if (is_ruling(entries->pdata[i]))
            write_ruling(report, entries->pdata[i]);
    document_heading(report->document, "%s", _("End of the turn"));
    for (guint i = 0; i < entries->len; i++) {
        if (!entry_ends_turn(entries->pdata[i]))
            continue;
        g_autoptr(GPtrArray) sentences = story_entry(report->setup, entries->pdata[i]);
        for (guint j = 0; j < sentences->len; j++)
            document_item(report->document, "%s", (const char *)sentences->pdata[j]);
    }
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
    if (cause == CAUSE_GM || cause == CAUSE_ELIMINATION)
        return FLOW_OTHER;
    return cause == CAUSE_INCOME ? FLOW_INCOME : FLOW_PURCHASES;
}

static void write_credits(const struct report *report)
{
    int64_t flows[ACCOUNTS][FLOWS] = {{0}};
    for (guint i = 0; i < report->view->entries->len; i++) {
        const struct entry *entry = report->view->entries->pdata[i];
        for (guint j = 0; j < entry->events->len; j++) {
            const struct event *event = EVENT_AT(entry->events, j);
            if (event->kind != EVENT_CREDITS_MOVED || event->cause == CAUSE_START)
                continue;
            flows[event->payer][flow_of(event->cause)] -= event->credits;
            flows[event->payee][flow_of(event->cause)] += event->credits;
        }
    }
    const char *const headings[] = {_("Faction"), _("Opening"), _("Purchases"), _("Arena"),
                                    _("Other"),   _("Income"),  _("Balance")};
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < G_N_ELEMENTS(headings); i++)
        CELL(cells, "%s", headings[i]);
    for (int32_t faction = 0; faction < report->setup->faction_count; faction++) {
        int64_t opening = report->state->credits[faction];
        for (int flow = 0; flow < FLOWS; flow++)
            opening -= flows[faction][flow];
        CELL(cells, "%s", name_of(report, faction));
        CELL(cells, "%d", (int)opening);
        for (int flow = 0; flow < FLOWS; flow++)
            CELL(cells, flows[faction][flow] == 0 ? "%d" : "%+d", (int)flows[faction][flow]);
        CELL(cells, "%d", (int)report->state->credits[faction]);
    }
    document_heading(report->document, "%s", _("Credits"));
    document_table(report->document, "lrrrrrr", NULL);
    report->document->table->headed = true;
    for (guint c = 0; c < cells->len; c++)
        document_text(report->document, cells->pdata[c]);
}

/* "char, ice ×2", in the board's order. */
static char *places_of(const struct state *state, int32_t faction, enum unit_kind kind)
{
    int counts[TERRITORIES_MAX] = {0};
    for (int32_t i = 0; i < state->unit_count; i++)
        if (state->units[i].faction == faction && state->units[i].kind == kind)
            counts[state->units[i].territory]++;
    GString *places = g_string_new(NULL);
    for (int32_t i = 0; i < state->setup->territory_count; i++) {
        if (counts[i] > 0)
            g_string_append_printf(places, "%s%s", places->len > 0 ? ", " : "",
                                   state->setup->territories[i].id);
        if (counts[i] > 1)
            g_string_append_printf(places, " ×%d", counts[i]);
    }
    return g_string_free(places, FALSE);
}

static void write_forces(const struct report *report)
{
    const struct state *state = report->state;
    const char *const headings[] = {_("Faction"), _("Territories"), _("Income"), _("Armies"),
                                    _("Garrisons")};
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < G_N_ELEMENTS(headings); i++)
        CELL(cells, "%s", headings[i]);
    for (int32_t faction = 0; faction < report->setup->faction_count; faction++) {
        if (!state->factions[faction].alive)
            continue;
        CELL(cells, "%s", name_of(report, faction));
        CELL(cells, "%d", (int)board_territory_count(state, faction));
        CELL(cells, "%d", (int)board_income(state, faction));
        g_ptr_array_add(cells, places_of(state, faction, UNIT_ARMY));
        g_ptr_array_add(cells, places_of(state, faction, UNIT_GARRISON));
    }
    document_heading(report->document, "%s", _("Forces"));
    document_table(report->document, "lrrll", NULL);
    report->document->table->headed = true;
    for (guint c = 0; c < cells->len; c++)
        document_text(report->document, cells->pdata[c]);
}

static void write_stakes(const struct report *report)
{
    const struct arena *arena = &report->state->arena;
    g_autoptr(GPtrArray) in = g_ptr_array_new();
    g_autoptr(GPtrArray) undecided = g_ptr_array_new();
    for (int32_t faction = 0; faction < report->setup->faction_count; faction++) {
        const struct faction_state *faction_state = &report->state->factions[faction];
        if (faction_state->alive &&
            (faction_state->arena == ARENA_IN || faction_state->arena == ARENA_UNDECIDED))
            g_ptr_array_add(faction_state->arena == ARENA_IN ? in : undecided,
                            (gpointer)name_of(report, faction));
    }
    g_autofree char *bettors = text_list_and(in);
    g_autofree char *others = text_list_and(undecided);
    document_item(report->document,
                  P_("The stake is %d credit. In the game: %s.",
                     "The stake is %d credits. In the game: %s.", arena->stake),
                  (int)arena->stake, bettors);
    if (undecided->len > 0 && (int32_t)in->len < arena->map.slots)
        document_item(report->document, _("Yet to answer \"!follow\" or \"!pass\": %s."), others);
    document_item(report->document, "%s",
                  _("Hand in the replay before the moves close, or the stakes go back (S30)."));
}

static void write_arena(const struct report *report)
{
    const struct state *state = report->state;
    const struct arena *arena = &state->arena;
    if (!arena->open)
        return;
    document_heading(report->document, "%s", _("Arena"));
    if (arena->map.slots == 0) {
        g_autofree char *maps = arena_map_suggestions(report->setup, state->turn);
        document_item(report->document, _("%s chooses the map with \"!arena MAP\", such as %s."),
                      name_of(report, arena->chooser), maps);
    } else {
        document_item(report->document, _("%s has chosen %s."), name_of(report, arena->chooser),
                      arena->map.name);
    }
    if (arena->stake > 0)
        write_stakes(report);
    else
        document_item(report->document,
                      _("%s, the poorest, sets the stake with \"!stake N\" (1 to %d) once the map "
                        "is known, or calls the arena off with \"!pass\"."),
                      name_of(report, arena->poorest), (int)state->credits[arena->poorest]);
}

static void write_next(const struct report *report)
{
    static const struct {
        const char *until;
        const char *open_ended;
    } OPEN[] = {
        [PHASE_MOVES] = {N_("The moves of turn %d are open until %s."),
                         N_("The moves of turn %d are open until the GM closes them.")},
        [PHASE_PURCHASES] = {N_("The purchases of turn %d are open until %s."),
                             N_("The purchases of turn %d are open until the GM closes them.")},
        [PHASE_BATTLES] = {N_("The battles of turn %d are open until %s."),
                           N_("The battles of turn %d are open until the GM closes them.")},
    };
    const struct state *state = report->state;
    document_heading(report->document, "%s", _("What comes next"));
    if (state->phase == PHASE_OVER && state->winner == NONE) {
        document_paragraph(report->document, "%s", _("The campaign is over, and is a draw."));
    } else if (state->phase == PHASE_OVER) {
        document_paragraph(report->document, _("The campaign is over, and %s has won it."),
                           name_of(report, state->winner));
    } else if (state->paused) {
        document_paragraph(report->document, "%s", _("The campaign is paused: no deadline runs."));
    } else if (calendar_deadline(state, state->phase) == 0) {
        document_paragraph(report->document, _(OPEN[state->phase].open_ended), (int)state->turn);
    } else {
        g_autofree char *until =
            when_in_full(calendar_deadline(state, state->phase), report->setup->timezone);
        document_paragraph(report->document, _(OPEN[state->phase].until), (int)state->turn, until);
    }
}

char *turn_report_write(const struct turn_view *view, enum markup markup)
{
    const struct report report = {.document = document_new(),
                                  .view = view,
                                  .state = view->closing,
                                  .setup = view->closing->setup};
    if (view->closed)
        document_title(report.document, _("%s: turn %d"), report.setup->name, (int)view->turn);
    else
        document_title(report.document, _("%s: turn %d (%s)"), report.setup->name, (int)view->turn,
                       story_phase(report.state->phase));
    write_history(&report);
    write_credits(&report);
    write_forces(&report);
    write_arena(&report);
    write_next(&report);
    document_paragraph(report.document, _("Journal head: %s"), view->head);
    char *text = document_write(report.document, markup);
    document_destroy(report.document);
    return text;
}
