#include "text/announcement.h"

#include "game/board.h"
#include "game/roster.h"
#include "message/sentences/discord.h"
#include "text/awaited.h"
#include "text/sheet.h"
#include "text/status.h"
#include "text/story.h"
#include "text/turn_report.h"

static void add_name(GPtrArray *names, const char *name)
{
    if (name[0] != '\0' && !g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
        g_ptr_array_add(names, (char *)name);
}

GPtrArray *announcement_people(const struct state *state, const struct announcement *announcement)
{
    GPtrArray *names = g_ptr_array_new();
    for (int32_t i = 0; i < state->setup->faction_count; i++) {
        const struct faction *faction = &state->setup->factions[i];
        if (!announcement->factions[i])
            continue;
        add_name(names, state_commander(state, i));
        for (int32_t j = 0; j < faction->deputy_count; j++)
            add_name(names, faction->deputies[j]);
    }
    if (announcement->for_gm)
        add_name(names, state->setup->gm);
    return names;
}

static char *event_sentence(const struct setup *setup, const struct entry *entry,
                            const struct event *event)
{
    const char *faction = event->faction != NONE ? setup->factions[event->faction].name : NULL;
    if (event->kind == EVENT_REPLAY_JUDGED)
        return event_words(event);
    if (event->kind == EVENT_BATTLE_WON && entry->reason[0] != '\0')
        return g_strdup_printf(_("%s wins %s by the GM's ruling: %s"), faction, event->battle,
                               entry->reason);
    if (event->kind == EVENT_TURN_OPENED)
        return g_strdup_printf(
            _("Turn %d has ended and its income is paid. The moves of turn %d are open."),
            entry->turn, event->turn);
    if (event->kind != EVENT_CAMPAIGN_ENDED)
        return story_event(VOICE_ABOUT_GM, setup, event);
    return faction != NULL ? g_strdup_printf(_("The campaign is over. %s has won."), faction)
                           : g_strdup(_("The campaign is over. It is a draw."));
}

static void describe_event(struct document *document, const struct state *state,
                           const struct announcement *announcement)
{
    if (announcement->report != NULL) {
        turn_report_describe(document, announcement->report);
        return;
    }
    document_add_take(document, PIECE_LINE, TONE_PLAIN,
                      event_sentence(state->setup, announcement->entry, announcement->event));
    if (announcement->row.kind == ANNOUNCE_REWIND && state->setup->discord.channel[0] != '\0' &&
        announcement->event->cause == CAUSE_REWOUND)
        document_message(document, TONE_WARNING,
                         (struct message[]){MESSAGE(MSG_CHAT_NOT_REPLAYED)});
    if (announcement->for_gm)
        document_remedy(document, announcement->event->remedy);
}

static void describe_battle(struct document *document, const struct state *state,
                            const struct battle *battle)
{
    g_autofree char *place =
        story_place(state->setup, battle->territory, battle_map(state, battle)->name);
    g_autofree char *sides = story_seats(state->setup, battle_lineup(state, battle).seats);
    document_line(document, TONE_HEADING, _("Battle %s, on %s: %s."), battle->id, place, sides);
    if (battle->ready)
        sheet_describe(document, state, battle);
    else
        document_line(document, TONE_PLAIN,
                      _("Wait for the battles to open: until then the sides may change."));
}

void announcement_describe(struct document *document, const struct state *state,
                           const struct announcement *announcement)
{
    const struct outbox_row *row = &announcement->row;
    switch (row->kind) {
    case ANNOUNCE_VERDICT:
    case ANNOUNCE_HOLD:
    case ANNOUNCE_TURN_END:
    case ANNOUNCE_REWIND:
        describe_event(document, state, announcement);
        break;
    case ANNOUNCE_PHASE:
        phase_describe(document, state);
        break;
    case ANNOUNCE_BATTLE:
        describe_battle(document, state, board_battle(state, row->battle));
        break;
    case ANNOUNCE_ARENA:
        document_heading(document, _("Arena"));
        arena_describe(document, state);
        break;
    case ANNOUNCE_REMINDER:
        document_line(document, TONE_WARNING, _("The deadline is near."));
        phase_describe(document, state);
        awaited_describe(document, state);
        break;
    case ANNOUNCE_DISPUTE:
        document_line(document, TONE_WARNING, _("Battle %s is disputed, and waits for the GM."),
                      row->battle);
        document_remedy(document, REMEDY("show", OPERAND("id", row->battle)));
        break;
    case ANNOUNCE_TROUBLE:
    case ANNOUNCE_WAIT:
        document_message(document, TONE_WARNING, &row->words.message);
        document_remedy(document, row->words.remedy);
        break;
    }
}
