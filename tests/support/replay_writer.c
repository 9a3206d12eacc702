#include "support/replay_writer.h"

#include <string.h>

#include "base/error.h"
#include "support/replay_parts.h"

enum {
    OBSERVER_ID = 128
};

struct plan {
    const json_t *json;
    const char *encoding;
    uint32_t frames;
    uint32_t pace;
    uint8_t saver_id;
    const json_t *players[REPLAY_SLOTS];
    struct replay_parts *parts;
};

static int64_t number(const json_t *object, const char *key, int64_t otherwise)
{
    const json_t *value = json_object_get(object, key);
    return json_is_integer(value) ? json_integer_value(value) : otherwise;
}

static const char *string(const json_t *object, const char *key, const char *otherwise)
{
    const char *value = json_string_value(json_object_get(object, key));
    return value != NULL ? value : otherwise;
}

static bool flag(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

/* Never the slot itself, so that a reader that mixes the two up fails. */
static uint8_t network_id(int64_t slot)
{
    return (uint8_t)((slot + 3) % REPLAY_SLOTS);
}

/* Cuts at a byte count, as the game does. */
static void put_text(uint8_t *field, size_t size, const char *text, const char *encoding)
{
    g_autofree char *encoded =
        g_convert_with_fallback(text, -1, encoding, "UTF-8", "?", NULL, NULL, NULL);
    memcpy(field, encoded, strnlen(encoded, size));
}

static void write_slot(const struct plan *plan, size_t slot)
{
    uint8_t *record = plan->parts->header + 0xA1 + 36 * slot;
    const json_t *player = slot < REPLAY_SLOTS ? plan->players[slot] : NULL;
    const bool human = player != NULL && !flag(player, "computer");
    put_le32(record, (uint32_t)slot);
    put_le32(record + 4, human ? network_id((int64_t)slot) : UINT32_MAX);
    if (player == NULL)
        return;
    record[8] = human ? 2 : 1;
    for (uint8_t race = 0; race < 3; race++) {
        if (strcmp(string(player, "race", "terran"), replay_race_code(race)) == 0)
            record[9] = race;
    }
    record[10] = (uint8_t)number(player, "team", 0);
    put_text(record + 11, 24, string(player, "name", ""), plan->encoding);
    put_text(plan->parts->names + 96 * slot, 95, string(player, "name", ""), "UTF-8");
}

static void write_header(const struct plan *plan, const json_t *map)
{
    uint8_t *header = plan->parts->header;
    const uint32_t type_and_subtype = (uint32_t)number(plan->json, "game_type", 2) | 1U << 16;
    header[0x00] = 1;
    put_le32(header + 0x01, plan->frames);
    header[0x07] = 0x48;
    put_le32(header + 0x08, (uint32_t)number(plan->json, "start_time", 1700000000));
    memset(header + 0x0C, 8, 8);
    put_text(header + 0x18, 24, "generated", plan->encoding);
    put_le32(header + 0x34, 128 << 16 | 128);
    header[0x39] = (uint8_t)number(map, "slots", 4);
    header[0x3A] = 6;
    put_le32(header + 0x3C, type_and_subtype);
    header[0x46] = 1;
    put_text(header + 0x61, 32, string(map, "title", "Proving Ground"), plan->encoding);
    put_le32(header + 0x81, type_and_subtype);
    memcpy(header + 0x89, (const uint8_t[]){1, 1, 1, 2, 2, 0, 3, 1, 0, 1}, 10);
    put_le32(header + 0x98, 50);
    for (size_t slot = 0; slot < 12; slot++)
        write_slot(plan, slot);
}

static uint8_t *add_map_block(GByteArray *map, const char *tag, size_t size)
{
    g_byte_array_append(map, (const uint8_t *)tag, 4);
    append_le32(map, (uint32_t)size);
    g_byte_array_set_size(map, map->len + (guint)size);
    return memset(map->data + map->len - size, 0, size);
}

static void write_map(GByteArray *chk, const json_t *map)
{
    const size_t slots = (size_t)CLAMP(number(map, "slots", 4), 0, REPLAY_SLOTS);
    const char *title = string(map, "title", "Proving Ground");
    add_map_block(chk, "VER ", 2)[0] = 205;
    add_map_block(chk, "ERA ", 2);
    put_le32(add_map_block(chk, "DIM ", 4), 128 << 16 | 128);
    memset(add_map_block(chk, "OWNR", 12), 6, slots);
    uint8_t *units = add_map_block(chk, "UNIT", 36 * slots);
    for (size_t slot = 0; slot < slots; slot++) {
        put_le32(units + 36 * slot, (uint32_t)number(map, "edition", 0));
        units[36 * slot + 8] = 214;
        units[36 * slot + 16] = (uint8_t)slot;
    }
    uint8_t *strings = add_map_block(chk, "STR ", 4 + strlen(title) + 1);
    put_le32(strings, 4 << 16 | 1);
    memcpy(strings + 4, title, strlen(title) + 1);
    add_map_block(chk, "SPRP", 4)[0] = 1;

    /* Scattered tiles, which compress about as well as a real map. */
    const size_t padding = (size_t)number(map, "bytes", 0);
    uint8_t *tiles = add_map_block(chk, "MTXM", padding);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (size_t at = 0; at < padding; at += (size_t)g_rand_int_range(random, 1, 32))
        tiles[at] = (uint8_t)g_rand_int(random);
    if (json_object_get(map, "blank_bytes") != NULL)
        add_map_block(chk, "TILE", (size_t)number(map, "blank_bytes", 0));
}

/* Depends on nothing that differs between copies. */
static void write_action(const struct plan *plan, int32_t slot, uint32_t frame)
{
    const json_t *player = plan->players[slot];
    const uint32_t turn = frame / plan->pace;
    const bool builds =
        !flag(player, "watcher") && !json_is_false(json_object_get(player, "builds"));
    const bool wide = plan->parts->format == REPLAY_1_21;
    const uint32_t noise = (frame + (uint32_t)slot) * 2654435761U >> 8;
    uint8_t command[16] = {network_id(slot)};
    put_le32(command + 3, noise & 0x0F0FFF);
    size_t size = 0;
    if (builds && turn % 8 == 0) {
        command[1] = 0x0C;
        size = 9;
    } else if (builds && turn % 4 == 0) {
        command[1] = 0x1F;
        size = 4;
    } else if (turn % 2 == 0 || flag(player, "watcher")) {
        command[1] = wide ? 0x63 : 0x09;
        command[2] = 1;
        size = wide ? 7 : 5;
    } else {
        command[1] = wide ? 0x60 : 0x14;
        size = wide ? 13 : 11;
    }
    replay_parts_add_command(plan->parts, frame, command, size);
}

static void write_player(const struct plan *plan, int32_t slot, uint32_t frame)
{
    const json_t *player = plan->players[slot];
    const int64_t left_at = number(player, "left_at", INT64_MAX);
    if (frame < MIN(left_at, number(player, "silent_from", INT64_MAX)))
        write_action(plan, slot, frame);
}

/* An entry of "chat", "alliances" or "commands", or a player's leave. */
static void write_event(const struct plan *plan, const json_t *event, uint32_t frame)
{
    const int64_t slot = number(event, "slot", OBSERVER_ID);
    uint8_t command[UINT8_MAX] = {network_id(slot)};
    size_t size = 1;
    size_t i = 0;
    const json_t *item = NULL;
    if (json_object_get(event, "text") != NULL) {
        memcpy(command,
               (const uint8_t[]){(uint8_t)number(plan->json, "chat_id", plan->saver_id), 0x5C,
                                 (uint8_t)slot},
               3);
        put_text(command + 3, 80, string(event, "text", ""), plan->encoding);
        size = 83;
    } else if (json_object_get(event, "allies") != NULL) {
        uint32_t stances = 2U << 2 * (slot % REPLAY_SLOTS);
        json_array_foreach (json_object_get(event, "allies"), i, item)
            stances |= 2U << 2 * (json_integer_value(item) % REPLAY_SLOTS);
        command[1] = 0x0E;
        put_le32(command + 2, stances);
        size = 6;
    }
    json_array_foreach (json_object_get(event, "bytes"), i, item) {
        if (size < sizeof command)
            command[size++] = (uint8_t)json_integer_value(item);
    }
    replay_parts_add_command(plan->parts, frame, command, size);
}

static int by_frame(const void *one, const void *other)
{
    const int64_t gap =
        number(*(json_t *const *)one, "frame", 0) - number(*(json_t *const *)other, "frame", 0);
    return (gap > 0) - (gap < 0);
}

static void release(void *json)
{
    json_decref(json);
}

static GPtrArray *events_in_order(const struct plan *plan)
{
    static const char *const lists[] = {"alliances", "commands", "chat"};
    GPtrArray *events = g_ptr_array_new_with_free_func(release);
    for (size_t list = 0; list < G_N_ELEMENTS(lists); list++) {
        size_t i = 0;
        json_t *event = NULL;
        json_array_foreach (json_object_get(plan->json, lists[list]), i, event)
            g_ptr_array_add(events, json_incref(event));
    }
    for (int32_t slot = 0; slot < REPLAY_SLOTS; slot++) {
        const json_int_t left_at = number(plan->players[slot], "left_at", REPLAY_NEVER);
        if (left_at != REPLAY_NEVER && network_id(slot) != plan->saver_id)
            g_ptr_array_add(events,
                            json_pack("{sI si s[ii]}", "frame", left_at, "slot", slot, "bytes",
                                      0x57, flag(plan->players[slot], "dropped") ? 6 : 1));
    }
    g_ptr_array_sort(events, by_frame);
    return events;
}

static void write_commands(const struct plan *plan)
{
    g_autoptr(GPtrArray) events = events_in_order(plan);
    guint next = 0;
    for (uint32_t frame = 0; frame <= plan->frames; frame++) {
        for (uint32_t slot = frame % plan->pace; slot < REPLAY_SLOTS; slot += plan->pace) {
            if (plan->players[slot] != NULL && !flag(plan->players[slot], "computer"))
                write_player(plan, (int32_t)slot, frame);
        }
        while (next < events->len && number(events->pdata[next], "frame", 0) <= frame)
            write_event(plan, events->pdata[next++], frame);
    }
}

/* With no saver named, it is the first human who has no leave. */
static bool seat_players(struct plan *plan, GError **error)
{
    int64_t saver = number(plan->json, "saver", REPLAY_NOBODY);
    size_t i = 0;
    const json_t *player = NULL;
    json_array_foreach (json_object_get(plan->json, "players"), i, player) {
        const int64_t slot = number(player, "slot", (int64_t)i);
        if (slot < 0 || slot >= REPLAY_SLOTS || plan->players[slot] != NULL)
            return refuse(error, "slot %d is taken or does not exist", (int)slot);
        plan->players[slot] = player;
        if (saver == REPLAY_NOBODY && !flag(player, "computer") &&
            number(player, "left_at", -1) < 0)
            saver = slot;
    }
    const bool observer = saver == REPLAY_NOBODY || string(plan->json, "saver", NULL) != NULL;
    plan->saver_id = observer ? OBSERVER_ID : network_id(saver);
    return i > 0 || refuse(error, "the plan has no players");
}

GBytes *replay_write(const json_t *json, GError **error)
{
    enum replay_format format = REPLAY_LEGACY;
    while (strcmp(string(json, "format", "1.21"), replay_format_code(format)) != 0) {
        if (format++ == REPLAY_1_21) {
            refuse(error, "the format is legacy, 1.18 or 1.21");
            return NULL;
        }
    }
    g_autoptr(ReplayParts) parts = replay_parts_new(format);
    parts->stored = flag(json, "stored");
    g_strlcpy(parts->shieldbattery, string(json, "shieldbattery", ""), sizeof parts->shieldbattery);
    struct plan plan = {
        .json = json,
        .encoding = string(json, "encoding", format == REPLAY_LEGACY ? "CP1252" : "UTF-8"),
        .frames = (uint32_t)number(json, "frames", 20000),
        .pace = (uint32_t)MAX(1, number(json, "pace", 48)),
        .parts = parts,
    };
    if (!seat_players(&plan, error))
        return NULL;
    write_header(&plan, json_object_get(json, "map"));
    write_map(parts->map, json_object_get(json, "map"));
    write_commands(&plan);
    return replay_parts_pack(parts);
}

G_GNUC_PRINTF(1, 0) static GBytes *generate(const char *format, va_list arguments)
{
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    json_error_t syntax;
    json_t *plan = json_loads(g_strdelimit(text, "'", '"'), 0, &syntax);
    g_autoptr(GError) error = NULL;
    GBytes *bytes = plan != NULL ? replay_write(plan, &error) : NULL;
    if (bytes == NULL)
        g_error("%s: %s", error != NULL ? error->message : syntax.text, text);
    json_decref(plan);
    return bytes;
}

GBytes *replay_generate(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    GBytes *bytes = generate(format, arguments);
    va_end(arguments);
    return bytes;
}

struct replay *replay_generate_parsed(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autoptr(GBytes) bytes = generate(format, arguments);
    va_end(arguments);
    g_autoptr(GError) error = NULL;
    struct replay *replay = replay_parse(bytes, REPLAY_DEFAULT_ENCODING, &error);
    g_assert_no_error(error);
    return replay;
}
