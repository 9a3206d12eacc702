#include "text/inspect.h"

#include "base/when.h"
#include "message/sentences/evidence.h"
#include "text/story.h"

enum {
    CHART_COLUMNS = 48,
    CLOSING_CHAT_LINES = 8,
};

const char *inspect_error_code(const GError *error)
{
    return replay_error_code(error->domain == REPLAY_ERROR ? (enum replay_error)error->code
                                                           : REPLAY_UNREADABLE);
}

void inspect_error_describe(struct document *document, const char *file, const GError *error)
{
    document_heading(document, "%s", file);
    document_line(document, TONE_BAD, "%s [%s]", error->message, inspect_error_code(error));
}

static void role_describe(struct document *document, const struct verdict *verdict,
                          const struct replay_player *player)
{
    for (int32_t i = 0; i < verdict->side_count; i++) {
        if (slots_have(verdict->sides[i], player->slot)) {
            document_cell(document, TONE_PLAIN,
                          player->computer ? _("side %d, computer") : _("side %d"), i + 1);
            return;
        }
    }
    document_text(document, _("watcher"));
}

static void seats_describe(struct document *document, const struct replay *replay,
                           const struct verdict *verdict)
{
    document_table(document, "rlll", NULL);
    for (int32_t i = 0; i < replay->player_count; i++) {
        const struct replay_player *player = &replay->players[i];
        document_number(document, player->slot);
        document_text(document, player->name);
        document_text(document, story_race((enum race)player->race));
        role_describe(document, verdict, player);
    }
}

static uint32_t column_actions(const struct replay_player *player, uint32_t column, uint32_t span)
{
    uint32_t actions = 0;
    for (uint32_t i = column * span; i < MIN((column + 1) * span, REPLAY_ACTIVITY_BUCKETS); i++)
        actions += player->activity[i];
    return actions;
}

static void activity_describe(struct document *document, const struct replay *replay)
{
    static const char *const bars[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇"};
    const uint32_t buckets = replay->frames / replay->bucket_frames + 1;
    const uint32_t span = (buckets + CHART_COLUMNS - 1) / CHART_COLUMNS;
    const uint32_t columns = (buckets + span - 1) / span;
    uint32_t peak = 1;
    for (int32_t i = 0; i < replay->player_count; i++) {
        for (uint32_t column = 0; column < columns; column++)
            peak = MAX(peak, column_actions(&replay->players[i], column, span));
    }
    document_table(document, "ll", NULL);
    for (int32_t i = 0; i < replay->player_count; i++) {
        const struct replay_player *player = &replay->players[i];
        if (player->computer)
            continue;
        g_autoptr(GString) chart = g_string_new(NULL);
        for (uint32_t column = 0; column < columns; column++) {
            const size_t actions = column_actions(player, column, span);
            g_string_append(chart, bars[(actions * (G_N_ELEMENTS(bars) - 1) + peak - 1) / peak]);
        }
        document_text(document, player->name);
        document_cell(document, TONE_PLAIN, "|%s|", chart->str);
        if (player->left_at != REPLAY_NEVER)
            document_words(document, TONE_PLAIN,
                           player->dropped ? _("dropped at %s") : _("left at %s"),
                           replay_clock(replay, player->left_at).text);
    }
}

void evidence_describe(struct document *document, const struct verdict *verdict)
{
    for (guint i = 0; i < verdict->evidence->len; i++) {
        const struct evidence *item = &g_array_index(verdict->evidence, struct evidence, i);
        g_autofree char *words = message_words(&item->message);
        document_line(document, item->doubt ? TONE_WARNING : TONE_PLAIN, "%c %s",
                      item->doubt ? '?' : '-', words);
    }
}

void closing_chat_describe(struct document *document, const struct replay *replay,
                           unsigned last_lines)
{
    const GArray *chat = replay->chat;
    document_heading(document, _("Last lines of chat"));
    for (guint i = chat->len - MIN(chat->len, last_lines); i < chat->len; i++) {
        const struct replay_chat *line = &g_array_index(chat, struct replay_chat, i);
        g_autofree char *speaker = line->sender != REPLAY_NOBODY
                                       ? slots_names(replay, slot_bit(line->sender))
                                       : g_strdup(_("(observer)"));
        document_line(document, TONE_PLAIN, "%s  %s: %s", replay_clock(replay, line->frame).text,
                      speaker, line->text);
    }
}

void game_describe(struct document *document, const struct replay *replay,
                   const struct verdict *verdict, unsigned chat_lines)
{
    document_heading(document, _("Seats"));
    seats_describe(document, replay, verdict);
    document_heading(document, _("Activity"));
    activity_describe(document, replay);
    closing_chat_describe(document, replay, chat_lines);
    document_heading(document, _("Evidence"));
    evidence_describe(document, verdict);
}

char *inspect_verdict_sentence(const struct replay *replay, const struct verdict *verdict)
{
    g_autofree char *names = slots_names(replay, verdict->winners);
    const int count = slots_count(verdict->winners);
    if (verdict->grade == GRADE_CLEAR)
        return g_strdup_printf(P_("Clear: the winner is %s.", "Clear: the winners are %s.", count),
                               names);
    if (verdict->grade == GRADE_LIKELY)
        return g_strdup_printf(P_("Likely, but not certain: the winner is %s.",
                                  "Likely, but not certain: the winners are %s.", count),
                               names);
    return g_strdup(_("Unknown: the replay does not show who won."));
}

static const char *game_type_name(uint16_t type)
{
    static const char *const names[] = {
        [GAME_MELEE] = N_("Melee"),
        [GAME_FREE_FOR_ALL] = N_("Free For All"),
        [GAME_ONE_ON_ONE] = N_("One on One"),
        [GAME_CAPTURE_THE_FLAG] = N_("Capture the Flag"),
        [GAME_GREED] = N_("Greed"),
        [GAME_SLAUGHTER] = N_("Slaughter"),
        [GAME_USE_MAP_SETTINGS] = N_("Use Map Settings"),
        [GAME_TEAM_MELEE] = N_("Team Melee"),
        [GAME_TEAM_FREE_FOR_ALL] = N_("Team Free For All"),
        [GAME_TEAM_CAPTURE_THE_FLAG] = N_("Team Capture the Flag"),
        [GAME_TOP_VS_BOTTOM] = N_("Top vs Bottom"),
    };
    return type < G_N_ELEMENTS(names) && names[type] != NULL ? _(names[type]) : _("Special game");
}

void inspect_describe(struct document *document, const char *file, const struct replay *replay,
                      const struct verdict *verdict)
{
    g_autofree char *start = when_stamp(replay->start_time, "");
    g_autofree char *sentence = inspect_verdict_sentence(replay, verdict);
    document_heading(document, "%s", file);
    document_line(document, TONE_PLAIN, _("%s on (%d)%s, started %s UTC, length %s"),
                  game_type_name(replay->game_type), replay->map_slots, replay->map_title, start,
                  replay_clock(replay, replay->frames).text);
    document_line(document, TONE_PLAIN, _("Format %s, commands %d, map SHA-256 %s"),
                  replay_format_code(replay->format), (int)replay->command_count,
                  replay->map_sha256);
    game_describe(document, replay, verdict, CLOSING_CHAT_LINES);
    document_notice(document, verdict->grade == GRADE_CLEAR ? TONE_GOOD : TONE_WARNING, "%s",
                    sentence);
    if (verdict->grade == GRADE_CLEAR)
        return;
    g_autoptr(GPtrArray) awaited = slots_name_list(replay, verdict->awaited_copies);
    const struct message help = awaited->len > 0
                                    ? MESSAGE(MSG_GAME_COPY_COULD_SETTLE, as_one_of(awaited))
                                    : MESSAGE(MSG_GAME_NO_COPY_SETTLES);
    document_message(document, TONE_PLAIN, &help);
}
