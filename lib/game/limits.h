/* Every size has a ceiling, so the game's values are plain structs that copy by assignment. */
#pragma once

enum {
    /* No faction, territory or slot. Factions and territories are indices into the setup. */
    NONE = -1,

    FACTIONS_MIN = 2,
    FACTIONS_MAX = 8,
    SLOTS_MAX = 8,
    TERRITORIES_MAX = 500,
    BORDERS_MAX = 64, /* of one territory */
    UNITS_MAX = TERRITORIES_MAX * SLOTS_MAX,
    BATTLES_MAX = TERRITORIES_MAX + 1,
    DEPUTIES_MAX = 16,
    ALLIES_MAX = 16,
    ALIASES_MAX = 256,
    PINS_MAX = 512,
    ARENA_MAPS_MAX = 64,
    QUEUED_MAX = 64,        /* purchases that one faction may have waiting */
    RECENT_ORDERS_MAX = 16, /* of one faction, that `cancel` remembers */
    NOTIFY_WORDS_MAX = 16,
    CREDITS_MAX = 1000000, /* in one price or adjustment */
    TURN_MAX = 100000,

    /* Sizes of text, the NUL included. */
    ID_BYTES = 33,
    BATTLE_ID_BYTES = 56,
    NAME_BYTES = 100,
    SHA256_HEX_BYTES = 65,
    PATH_BYTES = 512,
    TEXT_BYTES = 1200,
};
