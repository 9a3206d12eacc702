/* What campaign.yaml says, once checked. It never changes: `reconfigure` makes another, in which
 * every faction and territory keeps its index. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/i18n.h"
#include "game/limits.h"

/* Numbered as in a replay. */
enum race {
    RACE_ZERG,
    RACE_TERRAN,
    RACE_PROTOSS
};
enum phase {
    PHASE_MOVES,
    PHASE_PURCHASES,
    PHASE_BATTLES,
    PHASE_OVER
};
enum bonus {
    BONUS_NONE,
    BONUS_SHIELD,
    BONUS_XELNAGA,
    BONUS_SPACEPORT
};
enum shield_scope {
    SHIELD_DEFENDED,
    SHIELD_ANY
};
enum xelnaga_reset {
    XELNAGA_RESET_NEVER,
    XELNAGA_RESET_TURN
};
enum unplayed {
    UNPLAYED_CARRY,
    UNPLAYED_BLOCK
};
enum dead_land {
    DEAD_LAND_NEUTRAL,
    DEAD_LAND_CONQUEROR
};
/* What the referee does with a game that is not seated to the letter. */
enum tolerance {
    TOLERANCE_HOLD,
    TOLERANCE_ALLOW
};
enum capital_garrisons {
    CAPITAL_GARRISONS_KEEP_A_SEAT,
    CAPITAL_GARRISONS_HALF
};
enum arena_until {
    ARENA_UNTIL_MOVES,
    ARENA_UNTIL_BATTLES
};
enum confirm {
    CONFIRM_ONE_COPY,
    CONFIRM_BOTH_SIDES
};

struct map {
    char name[NAME_BYTES]; /* "(5)Sandstorm": no file extension, and always the slots in front */
    int32_t slots;
};

struct faction {
    char id[ID_BYTES];
    char name[NAME_BYTES];
    enum race race;
    int32_t capital;
    char commander[NAME_BYTES]; /* state_commander() knows of a replacement */
    int32_t deputy_count;
    char deputies[DEPUTIES_MAX][NAME_BYTES];
    bool newcomer; /* added after the campaign began */
};

struct territory {
    char id[ID_BYTES];
    char name[NAME_BYTES]; /* may be empty: show setup_territory_name() */
    struct map map;
    enum bonus bonus;
    int32_t max_garrisons; /* NONE unless the board writes one */
    int32_t border_count;
    int32_t borders[BORDERS_MAX]; /* both ends list each border */
    bool placed;                  /* by `at:` */
    double x, y;
    bool retired; /* taken off the board; kept because history names it */
};

struct alias {
    char name[NAME_BYTES];
    char other[NAME_BYTES];
};

struct rules {
    int32_t army_cost;
    int32_t garrison_cost;
    int32_t spaceport_cost;
    int32_t shield_cost;
    enum shield_scope shield_scope;
    int32_t xelnaga_cost;
    int32_t xelnaga_step;
    enum xelnaga_reset xelnaga_reset;
    enum unplayed unplayed;
    enum dead_land dead_land;
    int32_t last_turn; /* or NONE */
    bool arena;
    enum tolerance short_handed;
    enum tolerance computers;
    enum capital_garrisons capital_garrisons;
    int32_t newcomer_credits;
    enum arena_until arena_until;
};

struct replay_policy {
    char legacy_encoding[ID_BYTES];
    int32_t clock_slack_s;
    int32_t min_length_s;
    enum confirm confirm;
};

struct schedule {
    /* By phase: minutes after Monday 00:00 on the local clock, or NONE. */
    int32_t closes_minute[PHASE_OVER];
    bool joint; /* moves and purchases share one deadline */
    bool close_early;
    bool wait_for_import;
    int32_t remind_s; /* how long before a deadline; 0 for no reminder */
};

struct forum_settings {
    char url[PATH_BYTES]; /* of the topic that the bridge follows; may be empty */
    int32_t every_ms;
    char cookies[PATH_BYTES]; /* absolute, or relative to the campaign folder; may be empty */
};

/* All empty without `discord:`. The players' ids are aliases: see game/accounts.h. */
struct discord_settings {
    char channel[ID_BYTES];
    char gm[ID_BYTES];           /* may be empty */
    char token_file[PATH_BYTES]; /* absolute, or relative to the campaign folder */
    int32_t every_ms;
    char api[PATH_BYTES];
};

struct folders {
    char share[PATH_BYTES]; /* absolute, or relative to the campaign folder */
    int32_t rescan_ms;
    int32_t patience_ms; /* how long an unfinished file may lie unchanged before it is refused */
    bool inotify;
};

struct setup {
    char name[NAME_BYTES];
    enum language language;
    char timezone[NAME_BYTES];
    char gm[NAME_BYTES];
    char web_url[PATH_BYTES]; /* the console's public address; may be empty */
    struct rules rules;       /* for the next turn to open: state.rules are those in force */
    struct replay_policy replays;
    struct schedule schedule;
    struct folders folders;
    struct forum_settings forum;
    struct discord_settings discord;
    bool notify_all;
    int32_t notify_count;
    char notify[NOTIFY_WORDS_MAX][PATH_BYTES];
    int32_t faction_count;
    struct faction factions[FACTIONS_MAX];
    int32_t territory_count;
    struct territory territories[TERRITORIES_MAX];
    int32_t alias_count;
    struct alias aliases[ALIASES_MAX];
    int32_t arena_map_count; /* beyond the official ones */
    struct map arena_maps[ARENA_MAPS_MAX];
};

/* The position that a campaign opens with, its defaults filled in. */
struct position {
    int32_t turn;
    enum phase phase;
    int64_t time;
    int32_t credits[FACTIONS_MAX];
    int32_t owner[TERRITORIES_MAX];
    int32_t armies[TERRITORIES_MAX][FACTIONS_MAX];
    int32_t garrisons[TERRITORIES_MAX][FACTIONS_MAX];
};

/* Holds every default, and no faction or territory. */
struct setup *setup_new(void);
const struct setup *setup_ref(const struct setup *setup);
void setup_unref(const struct setup *setup);
#define AUTO_SETUP __attribute__((cleanup(setup_release)))
void setup_release(const void *address_of_setup);

/* By exact id, retired territories included; else NONE. */
int32_t setup_faction(const struct setup *setup, const char *id);
int32_t setup_territory(const struct setup *setup, const char *id);
/* What players call it: its name, or else its map's title. A title that would also mean another
 * territory keeps its "(5)". */
const char *setup_territory_name(const struct setup *setup, int32_t territory);
/* The first faction to have had this capital, dead or alive; else NONE. */
int32_t setup_capital_of(const struct setup *setup, int32_t territory);
bool setup_borders(const struct setup *setup, int32_t one, int32_t other);

/* R8 and C5: one faction's armies and garrisons on a map. */
int32_t map_unit_limit(const struct map *map);
/* The most garrisons that one faction may have there (R7, C4 and S8). */
int32_t territory_garrison_limit(const struct rules *rules, const struct territory *territory,
                                 bool is_capital);
/* "Sandstorm" of "(5)Sandstorm". */
const char *map_title(const struct map *map);
