/* These names are the ledger's format: add to them, and never rename one. */
#include "store/fields.h"

#include "game/words.h"

#define MEMBER(owner, member) (((struct owner *)NULL)->member)
#define PLACE(owner, member) .name = #member, .offset = offsetof(struct owner, member)
#define ONE(owner, member) PLACE(owner, member), .item_bytes = sizeof MEMBER(owner, member)
#define MANY(owner, member, how)                                                                   \
    PLACE(owner, member), .shape = (how), .item_bytes = sizeof *MEMBER(owner, member),             \
                          .capacity = G_N_ELEMENTS(MEMBER(owner, member))
#define LIST(owner, member, count)                                                                 \
    MANY(owner, member, SHAPE_COUNTED), .count_offset = offsetof(struct owner, count)
#define CODE(table) .type = FIELD_CODE, .codes = (table)
#define STRUCT(table) .type = FIELD_STRUCT, .fields = (table)

static const struct field MAP_FIELDS[] = {
    {ONE(map, name), .type = FIELD_TEXT},
    {ONE(map, slots), .type = FIELD_INT32},
    {NULL},
};

static const struct field FACTION_FIELDS[] = {
    {ONE(faction, id), .type = FIELD_TEXT},
    {ONE(faction, name), .type = FIELD_TEXT},
    {ONE(faction, race), CODE(RACE_CODES)},
    {ONE(faction, capital), .type = FIELD_INDEX},
    {ONE(faction, commander), .type = FIELD_TEXT},
    {LIST(faction, deputies, deputy_count), .type = FIELD_TEXT},
    {NULL},
};

static const struct field TERRITORY_FIELDS[] = {
    {ONE(territory, id), .type = FIELD_TEXT},
    {ONE(territory, map), STRUCT(MAP_FIELDS)},
    {ONE(territory, bonus), CODE(BONUS_CODES)},
    {ONE(territory, max_garrisons), .type = FIELD_INT32},
    {LIST(territory, borders, border_count), .type = FIELD_INDEX},
    {ONE(territory, placed), .type = FIELD_BOOL},
    {ONE(territory, x), .type = FIELD_REAL},
    {ONE(territory, y), .type = FIELD_REAL},
    {ONE(territory, retired), .type = FIELD_BOOL},
    {NULL},
};

static const struct field ALIAS_FIELDS[] = {
    {ONE(alias, name), .type = FIELD_TEXT},
    {ONE(alias, other), .type = FIELD_TEXT},
    {NULL},
};

static const struct field RULES_FIELDS[] = {
    {ONE(rules, army_cost), .type = FIELD_INT32},
    {ONE(rules, garrison_cost), .type = FIELD_INT32},
    {ONE(rules, spaceport_cost), .type = FIELD_INT32},
    {ONE(rules, shield_cost), .type = FIELD_INT32},
    {ONE(rules, shield_scope), CODE(SHIELD_SCOPE_CODES)},
    {ONE(rules, xelnaga_cost), .type = FIELD_INT32},
    {ONE(rules, xelnaga_step), .type = FIELD_INT32},
    {ONE(rules, xelnaga_reset), CODE(XELNAGA_RESET_CODES)},
    {ONE(rules, unplayed), CODE(UNPLAYED_CODES)},
    {ONE(rules, dead_land), CODE(DEAD_LAND_CODES)},
    {ONE(rules, last_turn), .type = FIELD_INT32},
    {ONE(rules, arena), .type = FIELD_BOOL},
    {NULL},
};

static const struct field REPLAY_POLICY_FIELDS[] = {
    {ONE(replay_policy, legacy_encoding), .type = FIELD_TEXT},
    {ONE(replay_policy, clock_slack_s), .type = FIELD_INT32},
    {ONE(replay_policy, min_length_s), .type = FIELD_INT32},
    {ONE(replay_policy, confirm), CODE(CONFIRM_CODES)},
    {NULL},
};

static const struct field SCHEDULE_FIELDS[] = {
    {MANY(schedule, closes_minute, SHAPE_FIXED), .type = FIELD_INT32},
    {ONE(schedule, wait_for_import), .type = FIELD_BOOL},
    {NULL},
};

static const struct field FOLDERS_FIELDS[] = {
    {ONE(folders, share), .type = FIELD_TEXT},
    {ONE(folders, rescan_ms), .type = FIELD_INT32},
    {ONE(folders, patience_ms), .type = FIELD_INT32},
    {ONE(folders, inotify), .type = FIELD_BOOL},
    {NULL},
};

const struct field SETUP_FIELDS[] = {
    {ONE(setup, name), .type = FIELD_TEXT},
    {ONE(setup, language), CODE(LANGUAGE_CODES)},
    {ONE(setup, timezone), .type = FIELD_TEXT},
    {ONE(setup, gm), .type = FIELD_TEXT},
    {ONE(setup, web_url), .type = FIELD_TEXT},
    {ONE(setup, rules), STRUCT(RULES_FIELDS)},
    {ONE(setup, replays), STRUCT(REPLAY_POLICY_FIELDS)},
    {ONE(setup, schedule), STRUCT(SCHEDULE_FIELDS)},
    {ONE(setup, folders), STRUCT(FOLDERS_FIELDS)},
    {LIST(setup, notify, notify_count), .type = FIELD_TEXT},
    {LIST(setup, factions, faction_count), STRUCT(FACTION_FIELDS)},
    {LIST(setup, territories, territory_count), STRUCT(TERRITORY_FIELDS)},
    {LIST(setup, aliases, alias_count), STRUCT(ALIAS_FIELDS)},
    {LIST(setup, arena_maps, arena_map_count), STRUCT(MAP_FIELDS)},
    {NULL},
};

static const struct field UNIT_FIELDS[] = {
    {ONE(unit, id), .type = FIELD_INT32},
    {ONE(unit, kind), CODE(UNIT_KIND_CODES)},
    {ONE(unit, faction), .type = FIELD_FACTION},
    {ONE(unit, territory), .type = FIELD_TERRITORY},
    {ONE(unit, fresh), .type = FIELD_BOOL},
    {ONE(unit, marched), .type = FIELD_BOOL},
    {ONE(unit, came_from), .type = FIELD_TERRITORY},
    {ONE(unit, wave), .type = FIELD_INT32},
    {ONE(unit, arrived_at), .type = FIELD_INT64},
    {NULL},
};

static const struct field LAND_FIELDS[] = {
    {ONE(land, owner), .type = FIELD_FACTION},
    {ONE(land, opening_owner), .type = FIELD_FACTION},
    {ONE(land, battles_won), .type = FIELD_INT32},
    {NULL},
};

static const struct field QUEUED_ORDER_FIELDS[] = {
    {ONE(queued_order, kind), CODE(COMMAND_CODES)},
    {ONE(queued_order, faction), .type = FIELD_FACTION},
    {ONE(queued_order, from), .type = FIELD_TERRITORY},
    {ONE(queued_order, territory), .type = FIELD_TERRITORY},
    {ONE(queued_order, post), .type = FIELD_INT64},
    {ONE(queued_order, typed), .type = FIELD_TEXT},
    {NULL},
};

static const struct field POWER_FIELDS[] = {
    {ONE(power, alive), .type = FIELD_BOOL},
    {ONE(power, capital_fell), .type = FIELD_BOOL},
    {ONE(power, captor), .type = FIELD_FACTION},
    {ONE(power, done), .type = FIELD_BOOL},
    {ONE(power, wants_rebuild), .type = FIELD_BOOL},
    {ONE(power, shield_auto), .type = FIELD_BOOL},
    {ONE(power, shielded), .type = FIELD_TERRITORY},
    {ONE(power, repelled), .type = FIELD_INT32},
    {ONE(power, xelnaga_uses), .type = FIELD_INT32},
    {ONE(power, arena), CODE(ARENA_PART_CODES)},
    {ONE(power, arena_wave), .type = FIELD_INT32},
    {ONE(power, staked_at), .type = FIELD_INT64},
    {ONE(power, commander), .type = FIELD_TEXT},
    {LIST(power, allies, ally_count), .type = FIELD_TEXT},
    {NULL},
};

static const struct field BATTLE_FIELDS[] = {
    {ONE(battle, id), .type = FIELD_TEXT},
    {ONE(battle, territory), .type = FIELD_TERRITORY},
    {ONE(battle, turn), .type = FIELD_INT32},
    {ONE(battle, began_at), .type = FIELD_INT64},
    {ONE(battle, ready), .type = FIELD_BOOL},
    {MANY(battle, conceded_at, SHAPE_BY_FACTION), .type = FIELD_INT64},
    {NULL},
};

static const struct field RESULT_FIELDS[] = {
    {ONE(result, id), .type = FIELD_TEXT},
    {ONE(result, territory), .type = FIELD_TERRITORY},
    {ONE(result, map), STRUCT(MAP_FIELDS)},
    {ONE(result, winner), .type = FIELD_FACTION},
    {MANY(result, seats, SHAPE_BY_FACTION), .type = FIELD_INT32},
    {MANY(result, contested, SHAPE_BY_FACTION), .type = FIELD_BOOL},
    {NULL},
};

static const struct field ARENA_FIELDS[] = {
    {ONE(arena, open), .type = FIELD_BOOL},
    {ONE(arena, id), .type = FIELD_TEXT},
    {ONE(arena, chooser), .type = FIELD_FACTION},
    {ONE(arena, poorest), .type = FIELD_FACTION},
    {ONE(arena, map), STRUCT(MAP_FIELDS)},
    {ONE(arena, stake), .type = FIELD_INT64},
    {NULL},
};

static const struct field PIN_FIELDS[] = {
    {ONE(pin, map), .type = FIELD_TEXT},
    {ONE(pin, sha256), .type = FIELD_TEXT},
    {NULL},
};

const struct field STATE_FIELDS[] = {
    {ONE(state, rules), STRUCT(RULES_FIELDS)},
    {ONE(state, turn), .type = FIELD_INT32},
    {ONE(state, phase), CODE(PHASE_CODES)},
    {ONE(state, winner), .type = FIELD_FACTION},
    {ONE(state, turn_opened_at), .type = FIELD_INT64},
    {ONE(state, phase_opened_at), .type = FIELD_INT64},
    {ONE(state, extended_until), .type = FIELD_INT64},
    {ONE(state, imported_at), .type = FIELD_INT64},
    {ONE(state, paused), .type = FIELD_BOOL},
    {ONE(state, rewound), .type = FIELD_BOOL},
    {MANY(state, credits, SHAPE_FIXED), .type = FIELD_INT64},
    {MANY(state, powers, SHAPE_BY_FACTION), STRUCT(POWER_FIELDS)},
    {ONE(state, arena), STRUCT(ARENA_FIELDS)},
    {ONE(state, last_unit_id), .type = FIELD_INT32},
    {MANY(state, lands, SHAPE_BY_TERRITORY), STRUCT(LAND_FIELDS)},
    {LIST(state, units, unit_count), STRUCT(UNIT_FIELDS)},
    {LIST(state, battles, battle_count), STRUCT(BATTLE_FIELDS)},
    {LIST(state, results, result_count), STRUCT(RESULT_FIELDS)},
    {LIST(state, disputes, dispute_count), .type = FIELD_TEXT},
    {LIST(state, queued, queued_count), STRUCT(QUEUED_ORDER_FIELDS)},
    {LIST(state, aliases, alias_count), STRUCT(ALIAS_FIELDS)},
    {LIST(state, pins, pin_count), STRUCT(PIN_FIELDS)},
    {NULL},
};

static const struct field PLAYER_FIELDS[] = {
    {ONE(player, name), .type = FIELD_TEXT},       {ONE(player, slot), .type = FIELD_INT32},
    {ONE(player, faction), .type = FIELD_FACTION}, {ONE(player, race), CODE(RACE_CODES)},
    {ONE(player, guest), .type = FIELD_BOOL},      {NULL},
};

const struct field COMMAND_FIELDS[] = {
    {ONE(command, kind), CODE(COMMAND_CODES)},
    {ONE(command, faction), .type = FIELD_FACTION},
    {ONE(command, from), .type = FIELD_TERRITORY},
    {ONE(command, territory), .type = FIELD_TERRITORY},
    {ONE(command, unit_kind), CODE(UNIT_KIND_CODES)},
    {ONE(command, cause), CODE(CAUSE_CODES)},
    {ONE(command, credits), .type = FIELD_INT32},
    {ONE(command, until), .type = FIELD_INT64},
    {ONE(command, post), .type = FIELD_INT64},
    {ONE(command, replay), .type = FIELD_INT64},
    {ONE(command, battle), .type = FIELD_TEXT},
    {ONE(command, name), .type = FIELD_TEXT},
    {ONE(command, text), .type = FIELD_TEXT},
    {ONE(command, typed), .type = FIELD_TEXT},
    {MANY(command, seats, SHAPE_BY_FACTION), .type = FIELD_INT32},
    {LIST(command, players, player_count), STRUCT(PLAYER_FIELDS)},
    {NULL},
};

const struct field EVENT_FIELDS[] = {
    {ONE(event, kind), CODE(EVENT_CODES)},
    {ONE(event, cause), CODE(CAUSE_CODES)},
    {ONE(event, faction), .type = FIELD_FACTION},
    {ONE(event, rival), .type = FIELD_FACTION},
    {ONE(event, from), .type = FIELD_TERRITORY},
    {ONE(event, territory), .type = FIELD_TERRITORY},
    {ONE(event, unit), .type = FIELD_INT32},
    {ONE(event, unit_kind), CODE(UNIT_KIND_CODES)},
    {ONE(event, payer), .type = FIELD_ACCOUNT},
    {ONE(event, payee), .type = FIELD_ACCOUNT},
    {ONE(event, credits), .type = FIELD_INT64},
    {ONE(event, number), .type = FIELD_INT32},
    {ONE(event, phase), CODE(PHASE_CODES)},
    {ONE(event, race), CODE(RACE_CODES)},
    {ONE(event, order), CODE(COMMAND_CODES)},
    {ONE(event, outcome), CODE(OUTCOME_CODES)},
    {ONE(event, flag), .type = FIELD_BOOL},
    {ONE(event, until), .type = FIELD_INT64},
    {ONE(event, post), .type = FIELD_INT64},
    {ONE(event, replay), .type = FIELD_INT64},
    {MANY(event, seats, SHAPE_BY_FACTION), .type = FIELD_INT32},
    {ONE(event, battle), .type = FIELD_TEXT},
    {ONE(event, code), .type = FIELD_TEXT},
    {ONE(event, digest), .type = FIELD_TEXT},
    {ONE(event, name), .type = FIELD_TEXT},
    {ONE(event, text), .type = FIELD_TEXT},
    {ONE(event, remedy), .type = FIELD_TEXT},
    {NULL},
};
