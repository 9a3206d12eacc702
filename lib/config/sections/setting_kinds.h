/* How each kind of setting is read into a setup, and written back. */
#pragma once

#include "config/yaml/field.h"
#include "game/setup.h"

struct setting {
    const char *section; /* "" for the top level */
    const char *key;
    const struct setting_kind *kind;
    size_t offset, size; /* of its member of struct setup */
    int32_t most;
    const char *const *codes;
    bool also_a_rule; /* may be written under `rules` instead */
};

struct setting_kind {
    void (*read)(struct field field, const struct setting *setting, struct setup *setup);
    /* NULL for what is compared elsewhere, as accounts are among the aliases. */
    char *(*show)(const struct setting *setting, const struct setup *setup);
};

extern const struct setting_kind SETTING_TEXT, SETTING_NUMBER, SETTING_FLAG, SETTING_CHOICE,
    SETTING_SECONDS, SETTING_MILLISECONDS, SETTING_WEEKLY, SETTING_JOINT_DEADLINE, SETTING_ZONE,
    SETTING_ENCODING, SETTING_URL, SETTING_TOPIC_URL, SETTING_SHARE, SETTING_NOTIFY,
    SETTING_ARENA_MAPS, SETTING_DISCORD_ID, SETTING_TOKEN_FILE, SETTING_DISCORD_API,
    SETTING_ACCOUNTS;
