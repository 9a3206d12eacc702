#include "text/inspect.h"

#include <string.h>

#include "base/i18n.h"
#include "base/text.h"
#include "base/when.h"

enum {
    CHART_COLUMNS = 48,
    CLOSING_CHAT_LINES = 8,
};

static json_t *slots_json(unsigned slots)
{
    json_t *list = json_array();
    for (int32_t slot = 0; slot < REPLAY_SLOTS; slot++) {
        if (slots_have(slots, slot))
            json_array_append_new(list, json_integer(slot));
    }
    return list;
}

/* For a slot or a frame, where -1 means none. */
static json_t *number_or_null(int64_t number)
{
    return number >= 0 ? json_integer(number) : json_null();
}

static json_t *any_bytes_json(const char *bytes)
{
    g_autofree char *valid = g_utf8_make_valid(bytes, -1);
    return json_string(valid);
}

static json_t *verdict_json(const struct verdict *verdict)
{
    json_t *sides = json_array();
    for (int32_t i = 0; i < verdict->side_count; i++)
        json_array_append_new(sides, slots_json(verdict->sides[i]));
    json_t *evidence = json_array();
    for (guint i = 0; i < verdict->evidence->len; i++) {
        const struct evidence *item = &g_array_index(verdict->evidence, struct evidence, i);
        json_array_append_new(evidence, json_pack("{ss ss so sb}", "code", item->code, "text",
                                                  item->text, "frame", number_or_null(item->frame),
                                                  "doubt", item->doubt));
    }
    return json_pack("{ss so so so}", "grade", grade_code(verdict->grade), "sides", sides,
                     "winners", slots_json(verdict->winners), "evidence", evidence);
}

static json_t *players_json(const struct replay *replay, const struct verdict *verdict)
{
    json_t *players = json_array();
    for (int32_t i = 0; i < replay->player_count; i++) {
        const struct replay_player *player = &replay->players[i];
        json_array_append_new(
            players,
            json_pack("{si ss ss sb si so sb sb}", "slot", player->slot, "name", player->name,
                      "race", replay_race_code(player->race), "computer", player->computer, "team",
                      player->team, "left_at", number_or_null(player->left_at), "dropped",
                      player->dropped, "watcher", slots_have(verdict->watchers, player->slot)));
    }
    return players;
}

static guint first_of_last(const GArray *chat, unsigned lines)
{
    return chat->len - MIN(chat->len, lines);
}

json_t *inspect_chat_json(const struct replay *replay, unsigned last_lines)
{
    json_t *lines = json_array();
    for (guint i = first_of_last(replay->chat, last_lines); i < replay->chat->len; i++) {
        const struct replay_chat *line = &g_array_index(replay->chat, struct replay_chat, i);
        json_array_append_new(lines,
                              json_pack("{sI so ss}", "frame", (json_int_t)line->frame, "slot",
                                        number_or_null(line->sender), "text", line->text));
    }
    return lines;
}

static json_t *alliances_json(const struct replay *replay)
{
    json_t *changes = json_array();
    for (guint i = 0; i < replay->alliances->len; i++) {
        const struct replay_alliance *change =
            &g_array_index(replay->alliances, struct replay_alliance, i);
        json_array_append_new(changes,
                              json_pack("{sI si so}", "frame", (json_int_t)change->frame, "slot",
                                        change->slot, "allies", slots_json(change->allies)));
    }
    return changes;
}

json_t *inspect_json(const char *file, const struct replay *replay, const struct verdict *verdict)
{
    return json_pack("{so ss sI sI si sI s{ss si ss} so so so so so}", "file", any_bytes_json(file),
                     "format", replay_format_code(replay->format), "start_time",
                     (json_int_t)replay->start_time, "frames", (json_int_t)replay->frames,
                     "game_type", replay->game_type, "commands", (json_int_t)replay->command_count,
                     "map", "title", replay->map_title, "slots", replay->map_slots, "sha256",
                     replay->map_sha256, "players", players_json(replay, verdict), "saver",
                     number_or_null(replay->saver), "verdict", verdict_json(verdict), "alliances",
                     alliances_json(replay), "chat", inspect_chat_json(replay, REPLAY_CHAT_MAX));
}

static const char *error_code(const GError *error)
{
    return replay_error_code(error->domain == REPLAY_ERROR ? (enum replay_error)error->code
                                                           : REPLAY_UNREADABLE);
}

json_t *inspect_error_json(const char *file, const GError *error)
{
    return json_pack("{so s{ss so}}", "file", any_bytes_json(file), "error", "code",
                     error_code(error), "text", any_bytes_json(error->message));
}

char *inspect_error_text(const char *file, const GError *error)
{
    g_autofree char *name = text_line(file);
    g_autofree char *cause = text_line(error->message);
    return g_strdup_printf("%s\n  %s [%s]\n", name, cause, error_code(error));
}

static void append_padded(GString *out, const char *text, size_t width)
{
    g_string_append_printf(out, "  %s%*s", text, (int)(width - MIN(width, text_width(text))), "");
}

static size_t widest_name(const struct replay *replay)
{
    size_t width = 0;
    for (int32_t i = 0; i < replay->player_count; i++)
        width = MAX(width, text_width(replay->players[i].name));
    return width;
}

static char *role_text(const struct verdict *verdict, const struct replay_player *player)
{
    for (int32_t i = 0; i < verdict->side_count; i++) {
        if (slots_have(verdict->sides[i], player->slot))
            return g_strdup_printf(player->computer ? _("side %d, computer") : _("side %d"), i + 1);
    }
    return g_strdup(_("watcher"));
}

char *inspect_seats_text(const struct replay *replay, const struct verdict *verdict)
{
    static const char *const races[] = {"Zerg", "Terran", "Protoss", "?"};
    GString *out = g_string_new(NULL);
    for (int32_t i = 0; i < replay->player_count; i++) {
        const struct replay_player *player = &replay->players[i];
        g_autofree char *role = role_text(verdict, player);
        g_string_append_printf(out, "  %d", player->slot);
        append_padded(out, player->name, widest_name(replay));
        append_padded(out, races[MIN(player->race, G_N_ELEMENTS(races) - 1)], strlen("Protoss"));
        g_string_append_printf(out, "  %s\n", role);
    }
    return g_string_free(out, FALSE);
}

static uint32_t column_actions(const struct replay_player *player, uint32_t column, uint32_t span)
{
    uint32_t actions = 0;
    for (uint32_t i = column * span; i < MIN((column + 1) * span, REPLAY_ACTIVITY_BUCKETS); i++)
        actions += player->activity[i];
    return actions;
}

char *inspect_timeline_text(const struct replay *replay)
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
    GString *out = g_string_new(NULL);
    for (int32_t i = 0; i < replay->player_count; i++) {
        const struct replay_player *player = &replay->players[i];
        if (player->computer)
            continue;
        append_padded(out, player->name, widest_name(replay));
        g_string_append(out, "  |");
        for (uint32_t column = 0; column < columns; column++) {
            const size_t actions = column_actions(player, column, span);
            g_string_append(out, bars[(actions * (G_N_ELEMENTS(bars) - 1) + peak - 1) / peak]);
        }
        g_string_append(out, "|");
        if (player->left_at != REPLAY_NEVER) {
            g_string_append_c(out, ' ');
            g_string_append_printf(out, player->dropped ? _("dropped at %s") : _("left at %s"),
                                   replay_clock(replay, player->left_at).text);
        }
        g_string_append_c(out, '\n');
    }
    return g_string_free(out, FALSE);
}

char *inspect_evidence_text(const struct verdict *verdict)
{
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < verdict->evidence->len; i++) {
        const struct evidence *item = &g_array_index(verdict->evidence, struct evidence, i);
        g_string_append_printf(out, "  %c %s\n", item->doubt ? '?' : '-', item->text);
    }
    return g_string_free(out, FALSE);
}

char *inspect_chat_text(const struct replay *replay, unsigned last_lines)
{
    GString *out = g_string_new(NULL);
    for (guint i = first_of_last(replay->chat, last_lines); i < replay->chat->len; i++) {
        const struct replay_chat *line = &g_array_index(replay->chat, struct replay_chat, i);
        g_autofree char *speaker = line->sender != REPLAY_NOBODY
                                       ? slots_names(replay, slot_bit(line->sender))
                                       : g_strdup(_("(observer)"));
        g_string_append_printf(out, "  %5s  %s: %s\n", replay_clock(replay, line->frame).text,
                               speaker, line->text);
    }
    return g_string_free(out, FALSE);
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

/* Frees `body`. */
static void append_part(GString *out, const char *heading, char *body)
{
    if (body[0] != '\0')
        g_string_append_printf(out, "%s\n%s", heading, body);
    g_free(body);
}

char *inspect_text(const char *file, const struct replay *replay, const struct verdict *verdict)
{
    g_autofree char *name = text_line(file);
    g_autofree char *start = when_stamp(replay->start_time, "");
    g_autofree char *sentence = inspect_verdict_sentence(replay, verdict);
    GString *out = g_string_new(NULL);
    g_string_append_printf(out, "%s\n  ", name);
    g_string_append_printf(out, _("%s on (%d)%s, started %s UTC, length %s"),
                           game_type_name(replay->game_type), replay->map_slots, replay->map_title,
                           start, replay_clock(replay, replay->frames).text);
    g_string_append(out, "\n  ");
    g_string_append_printf(out, _("Format %s, commands %d, map SHA-256 %s"),
                           replay_format_code(replay->format), (int)replay->command_count,
                           replay->map_sha256);
    g_string_append_c(out, '\n');
    append_part(out, _("Seats"), inspect_seats_text(replay, verdict));
    append_part(out, _("Activity"), inspect_timeline_text(replay));
    append_part(out, _("Last chat lines"), inspect_chat_text(replay, CLOSING_CHAT_LINES));
    append_part(out, _("Evidence"), inspect_evidence_text(verdict));
    g_string_append_printf(out, "%s\n", sentence);
    return g_string_free(out, FALSE);
}
