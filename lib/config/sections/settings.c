/* The settings of campaign.yaml, as one table that is both read and compared. */
#include <stddef.h>
#include <string.h>

#include "base/when.h"
#include "config/sections/sections.h"
#include "config/sections/setting_kinds.h"
#include "game/words.h"

#define AT(member)                                                                                 \
    .offset = offsetof(struct setup, member), .size = sizeof(((struct setup *)NULL)->member)

static const struct setting SETTINGS[] = {
    {"", "name", &SETTING_TEXT, AT(name)},
    {"", "language", &SETTING_CHOICE, AT(language), .codes = LANGUAGE_CODES},
    {"", "timezone", &SETTING_ZONE, AT(timezone)},
    {"", "gm", &SETTING_TEXT, AT(gm)},
    {"", "notify", &SETTING_NOTIFY, AT(notify)},
    {"", "notify_all", &SETTING_FLAG, AT(notify_all)},
    {"web", "url", &SETTING_URL, AT(web_url)},
    {"rules", "army_cost", &SETTING_NUMBER, AT(rules.army_cost), .most = CREDITS_MAX},
    {"rules", "garrison_cost", &SETTING_NUMBER, AT(rules.garrison_cost), .most = CREDITS_MAX},
    {"rules", "spaceport_cost", &SETTING_NUMBER, AT(rules.spaceport_cost), .most = CREDITS_MAX},
    {"rules", "shield_cost", &SETTING_NUMBER, AT(rules.shield_cost), .most = CREDITS_MAX},
    {"rules", "shield_scope", &SETTING_CHOICE, AT(rules.shield_scope), .codes = SHIELD_SCOPE_CODES},
    {"rules", "xelnaga_cost", &SETTING_NUMBER, AT(rules.xelnaga_cost), .most = CREDITS_MAX},
    {"rules", "xelnaga_step", &SETTING_NUMBER, AT(rules.xelnaga_step), .most = CREDITS_MAX},
    {"rules", "xelnaga_reset", &SETTING_CHOICE, AT(rules.xelnaga_reset),
     .codes = XELNAGA_RESET_CODES},
    {"rules", "unplayed", &SETTING_CHOICE, AT(rules.unplayed), .codes = UNPLAYED_CODES},
    {"rules", "dead_land", &SETTING_CHOICE, AT(rules.dead_land), .codes = DEAD_LAND_CODES},
    {"rules", "last_turn", &SETTING_NUMBER, AT(rules.last_turn), .most = TURN_MAX},
    {"rules", "arena", &SETTING_FLAG, AT(rules.arena)},
    {"rules", "short_handed", &SETTING_CHOICE, AT(rules.short_handed), .codes = TOLERANCE_CODES},
    {"rules", "computers", &SETTING_CHOICE, AT(rules.computers), .codes = TOLERANCE_CODES},
    {"rules", "capital_garrisons", &SETTING_CHOICE, AT(rules.capital_garrisons),
     .codes = CAPITAL_GARRISONS_CODES},
    {"rules", "newcomer_credits", &SETTING_NUMBER, AT(rules.newcomer_credits), .most = CREDITS_MAX},
    {"rules", "arena_until", &SETTING_CHOICE, AT(rules.arena_until), .codes = ARENA_UNTIL_CODES},
    {"rules", "arena_maps", &SETTING_ARENA_MAPS, AT(arena_maps)},
    {"replays", "legacy_encoding", &SETTING_ENCODING, AT(replays.legacy_encoding)},
    {"replays", "clock_slack", &SETTING_SECONDS, AT(replays.clock_slack_s), .also_a_rule = true},
    {"replays", "min_length", &SETTING_SECONDS, AT(replays.min_length_s), .also_a_rule = true},
    {"replays", "confirm", &SETTING_CHOICE, AT(replays.confirm), .codes = CONFIRM_CODES,
     .also_a_rule = true},
    {"schedule", "moves", &SETTING_WEEKLY, AT(schedule.closes_minute[PHASE_MOVES])},
    {"schedule", "purchases", &SETTING_WEEKLY, AT(schedule.closes_minute[PHASE_PURCHASES])},
    {"schedule", "orders", &SETTING_JOINT_DEADLINE, AT(schedule.closes_minute[PHASE_MOVES])},
    {"schedule", "close_early", &SETTING_FLAG, AT(schedule.close_early)},
    {"schedule", "battles", &SETTING_WEEKLY, AT(schedule.closes_minute[PHASE_BATTLES])},
    {"schedule", "wait_for_import", &SETTING_FLAG, AT(schedule.wait_for_import)},
    {"schedule", "remind", &SETTING_SECONDS, AT(schedule.remind_s)},
    {"forum", "url", &SETTING_TOPIC_URL, AT(forum.url)},
    {"forum", "every", &SETTING_MILLISECONDS, AT(forum.every_ms)},
    {"forum", "cookies", &SETTING_TEXT, AT(forum.cookies)},
    {"folders", "share", &SETTING_SHARE, AT(folders.share)},
    {"folders", "rescan", &SETTING_MILLISECONDS, AT(folders.rescan_ms)},
    {"folders", "patience", &SETTING_MILLISECONDS, AT(folders.patience_ms)},
    {"folders", "inotify", &SETTING_FLAG, AT(folders.inotify)},
    {"discord", "channel", &SETTING_DISCORD_ID, AT(discord.channel)},
    {"discord", "gm", &SETTING_DISCORD_ID, AT(discord.gm)},
    {"discord", "token_file", &SETTING_TOKEN_FILE, AT(discord.token_file)},
    {"discord", "every", &SETTING_MILLISECONDS, AT(discord.every_ms)},
    {"discord", "api", &SETTING_DISCORD_API, AT(discord.api)},
    {"discord", "players", &SETTING_ACCOUNTS, AT(aliases)},
};

/* Returns whether the file has that section. */
static bool check_keys(struct field root, const char *section)
{
    const char *keys[G_N_ELEMENTS(SETTINGS) + 1] = {NULL};
    size_t count = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(SETTINGS); i++)
        if (strcmp(SETTINGS[i].section, section) == 0 ||
            (SETTINGS[i].also_a_rule && strcmp(section, "rules") == 0))
            keys[count++] = SETTINGS[i].key;
    return field_section(field_get(root, section), keys);
}

static struct field find(struct field root, const struct setting *setting)
{
    const struct field section =
        setting->section[0] != '\0' ? field_get(root, setting->section) : root;
    const struct field field = field_get(section, setting->key);
    if (!setting->also_a_rule)
        return field;
    const struct field rule = field_get(field_get(root, "rules"), setting->key);
    if (rule.node != NULL && field.node != NULL)
        field_fault(field, _("\"%s\" is under both \"rules\" and \"replays\". Keep one."),
                    setting->key);
    return field.node != NULL ? field : rule;
}

void settings_read(struct field root, struct setup *setup)
{
    static const char *const sections[] = {"web", "rules", "replays", "schedule", "folders"};
    for (size_t i = 0; i < G_N_ELEMENTS(sections); i++)
        check_keys(root, sections[i]);
    field_require(field_get(root, "name"));
    /* With no forum or channel their settings stay empty, as they are in the ledgers of 1.0.0. */
    if (check_keys(root, "forum")) {
        field_require(field_get(field_get(root, "forum"), "url"));
        setup->forum.every_ms = 10 * MINUTE_S * 1000;
    }
    if (check_keys(root, "discord")) {
        field_require(field_get(field_get(root, "discord"), "channel"));
        setup->discord = (struct discord_settings){
            .token_file = "discord-token", .every_ms = 5000, .api = "https://discord.com/api/v10"};
    }
    for (size_t i = 0; i < G_N_ELEMENTS(SETTINGS); i++) {
        const struct field field = find(root, &SETTINGS[i]);
        if (field.node != NULL)
            SETTINGS[i].kind->read(field, &SETTINGS[i], setup);
    }
}

void settings_compare(const struct setup *before, const struct setup *after, setting_visitor *visit,
                      void *context)
{
    for (size_t i = 0; i < G_N_ELEMENTS(SETTINGS); i++) {
        const struct setting *setting = &SETTINGS[i];
        if (setting->kind->show == NULL)
            continue;
        g_autofree char *key =
            g_strconcat(setting->section, setting->section[0] ? "." : "", setting->key, NULL);
        g_autofree char *was = setting->kind->show(setting, before);
        g_autofree char *is = setting->kind->show(setting, after);
        const bool is_rule = setting->offset >= offsetof(struct setup, rules) &&
                             setting->offset < offsetof(struct setup, rules) + sizeof(struct rules);
        visit(key, was, is, is_rule, context);
    }
}
