/* A replay's decoded parts, to be put together as a file or taken from one. */
#pragma once

#include "replay/header.h"

struct replay_parts {
    enum replay_format format;
    bool stored; /* compress nothing */
    uint8_t header[HEADER_BYTES];
    uint8_t names[NAMES_BYTES];
    GByteArray *commands;
    guint last_block; /* where it starts in `commands` */
    GByteArray *map;
    char shieldbattery[16]; /* the client's version, or empty */
};
typedef struct replay_parts ReplayParts;

struct replay_parts *replay_parts_new(enum replay_format format);
/* The header, commands, map and names of a replay that has been read. */
struct replay_parts *replay_parts_of(const struct replay *replay);
void replay_parts_free(struct replay_parts *parts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ReplayParts, replay_parts_free)

/* `command` is a network id, a command id and a payload. */
void replay_parts_add_command(struct replay_parts *parts, uint32_t frame, const uint8_t *command,
                              size_t size);
GBytes *replay_parts_pack(const struct replay_parts *parts);

/* The file that the player in `slot`, who has a leave in `replay`, would have saved. */
GBytes *replay_cut_at_leave(const struct replay *replay, int32_t slot);

void put_le32(uint8_t *to, uint32_t value);
void append_le32(GByteArray *to, uint32_t value);
