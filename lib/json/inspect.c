#include "json/inspect.h"

#include "text/inspect.h"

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
        g_autofree char *words = message_words(&item->message);
        json_array_append_new(evidence,
                              json_pack("{ss ss so sb}", "code", item->code, "text", words, "frame",
                                        number_or_null(item->frame), "doubt", item->doubt));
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

json_t *inspect_chat_json(const struct replay *replay, unsigned last_lines)
{
    json_t *lines = json_array();
    for (guint i = replay->chat->len - MIN(replay->chat->len, last_lines); i < replay->chat->len;
         i++) {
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

json_t *inspect_error_json(const char *file, const GError *error)
{
    return json_pack("{so s{ss so}}", "file", any_bytes_json(file), "error", "code",
                     inspect_error_code(error), "text", any_bytes_json(error->message));
}
