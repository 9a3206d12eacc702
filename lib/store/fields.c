/* The keys are the ledger's format: add to them, and never rename one. */
#include "store/fields.h"

#include "game/words.h"

#define MEMBER(owner, member) (((struct owner *)NULL)->member)
#define ONE(owner, member)                                                                         \
    .offset = offsetof(struct owner, member), .item_bytes = sizeof MEMBER(owner, member)
#define MANY(owner, member, how)                                                                   \
    .offset = offsetof(struct owner, member), .shape = (how),                                      \
    .item_bytes = sizeof *MEMBER(owner, member), .capacity = G_N_ELEMENTS(MEMBER(owner, member))
#define LIST(owner, member, count)                                                                 \
    MANY(owner, member, SHAPE_COUNTED), .count_offset = offsetof(struct owner, count)
#define CODE(table) .type = FIELD_CODE, .codes = (table)
#define STRUCT(table) .type = FIELD_STRUCT, .fields = (table)

static const struct field MAP_FIELDS[] = {
    {"name", ONE(map, name), .type = FIELD_TEXT},
    {"slots", ONE(map, slots), .type = FIELD_INT32},
    {NULL},
};

static const struct field FACTION_FIELDS[] = {
    {"id", ONE(faction, id), .type = FIELD_TEXT},
    {"name", ONE(faction, name), .type = FIELD_TEXT},
    {"race", ONE(faction, race), CODE(RACE_CODES)},
    {"capital", ONE(faction, capital), .type = FIELD_INDEX},
    {"commander", ONE(faction, commander), .type = FIELD_TEXT},
    {"deputies", LIST(faction, deputies, deputy_count), .type = FIELD_TEXT},
    {"newcomer", ONE(faction, newcomer), .type = FIELD_BOOL},
    {NULL},
};

static const struct field TERRITORY_FIELDS[] = {
    {"id", ONE(territory, id), .type = FIELD_TEXT},
    {"name", ONE(territory, name), .type = FIELD_TEXT},
    {"map", ONE(territory, map), STRUCT(MAP_FIELDS)},
    {"bonus", ONE(territory, bonus), CODE(BONUS_CODES)},
    {"max_garrisons", ONE(territory, max_garrisons), .type = FIELD_INT32},
    {"borders", LIST(territory, borders, border_count), .type = FIELD_INDEX},
    {"placed", ONE(territory, placed), .type = FIELD_BOOL},
    {"x", ONE(territory, x), .type = FIELD_REAL},
    {"y", ONE(territory, y), .type = FIELD_REAL},
    {"retired", ONE(territory, retired), .type = FIELD_BOOL},
    {NULL},
};

static const struct field ALIAS_FIELDS[] = {
    {"name", ONE(alias, name), .type = FIELD_TEXT},
    {"other", ONE(alias, other), .type = FIELD_TEXT},
    {NULL},
};

static const struct field RULES_FIELDS[] = {
    {"army_cost", ONE(rules, army_cost), .type = FIELD_INT32},
    {"garrison_cost", ONE(rules, garrison_cost), .type = FIELD_INT32},
    {"spaceport_cost", ONE(rules, spaceport_cost), .type = FIELD_INT32},
    {"shield_cost", ONE(rules, shield_cost), .type = FIELD_INT32},
    {"shield_scope", ONE(rules, shield_scope), CODE(SHIELD_SCOPE_CODES)},
    {"xelnaga_cost", ONE(rules, xelnaga_cost), .type = FIELD_INT32},
    {"xelnaga_step", ONE(rules, xelnaga_step), .type = FIELD_INT32},
    {"xelnaga_reset", ONE(rules, xelnaga_reset), CODE(XELNAGA_RESET_CODES)},
    {"unplayed", ONE(rules, unplayed), CODE(UNPLAYED_CODES)},
    {"dead_land", ONE(rules, dead_land), CODE(DEAD_LAND_CODES)},
    {"last_turn", ONE(rules, last_turn), .type = FIELD_INT32},
    {"arena", ONE(rules, arena), .type = FIELD_BOOL},
    {"short_handed", ONE(rules, short_handed), CODE(TOLERANCE_CODES)},
    {"computers", ONE(rules, computers), CODE(TOLERANCE_CODES)},
    {"capital_garrisons", ONE(rules, capital_garrisons), CODE(CAPITAL_GARRISONS_CODES)},
    {"newcomer_credits", ONE(rules, newcomer_credits), .type = FIELD_INT32},
    {"arena_until", ONE(rules, arena_until), CODE(ARENA_UNTIL_CODES)},
    {NULL},
};

static const struct field REPLAY_POLICY_FIELDS[] = {
    {"legacy_encoding", ONE(replay_policy, legacy_encoding), .type = FIELD_TEXT},
    {"clock_slack_s", ONE(replay_policy, clock_slack_s), .type = FIELD_INT32},
    {"min_length_s", ONE(replay_policy, min_length_s), .type = FIELD_INT32},
    {"confirm", ONE(replay_policy, confirm), CODE(CONFIRM_CODES)},
    {NULL},
};

static const struct field SCHEDULE_FIELDS[] = {
    {"closes_minute", MANY(schedule, closes_minute, SHAPE_FIXED), .type = FIELD_INT32},
    {"joint", ONE(schedule, joint), .type = FIELD_BOOL},
    {"close_early", ONE(schedule, close_early), .type = FIELD_BOOL},
    {"wait_for_import", ONE(schedule, wait_for_import), .type = FIELD_BOOL},
    {"remind_s", ONE(schedule, remind_s), .type = FIELD_INT32},
    {NULL},
};

static const struct field FOLDERS_FIELDS[] = {
    {"share", ONE(folders, share), .type = FIELD_TEXT},
    {"rescan_ms", ONE(folders, rescan_ms), .type = FIELD_INT32},
    {"patience_ms", ONE(folders, patience_ms), .type = FIELD_INT32},
    {"inotify", ONE(folders, inotify), .type = FIELD_BOOL},
    {NULL},
};

static const struct field FORUM_FIELDS[] = {
    {"url", ONE(forum_settings, url), .type = FIELD_TEXT},
    {"every_ms", ONE(forum_settings, every_ms), .type = FIELD_INT32},
    {"cookies", ONE(forum_settings, cookies), .type = FIELD_TEXT},
    {NULL},
};

static const struct field DISCORD_FIELDS[] = {
    {"channel", ONE(discord_settings, channel), .type = FIELD_TEXT},
    {"gm", ONE(discord_settings, gm), .type = FIELD_TEXT},
    {"token_file", ONE(discord_settings, token_file), .type = FIELD_TEXT},
    {"every_ms", ONE(discord_settings, every_ms), .type = FIELD_INT32},
    {"api", ONE(discord_settings, api), .type = FIELD_TEXT},
    {NULL},
};

const struct field SETUP_FIELDS[] = {
    {"name", ONE(setup, name), .type = FIELD_TEXT},
    {"language", ONE(setup, language), CODE(LANGUAGE_CODES)},
    {"timezone", ONE(setup, timezone), .type = FIELD_TEXT},
    {"gm", ONE(setup, gm), .type = FIELD_TEXT},
    {"web_url", ONE(setup, web_url), .type = FIELD_TEXT},
    {"rules", ONE(setup, rules), STRUCT(RULES_FIELDS)},
    {"replays", ONE(setup, replays), STRUCT(REPLAY_POLICY_FIELDS)},
    {"schedule", ONE(setup, schedule), STRUCT(SCHEDULE_FIELDS)},
    {"folders", ONE(setup, folders), STRUCT(FOLDERS_FIELDS)},
    {"forum", ONE(setup, forum), STRUCT(FORUM_FIELDS)},
    {"notify_all", ONE(setup, notify_all), .type = FIELD_BOOL},
    {"discord", ONE(setup, discord), STRUCT(DISCORD_FIELDS), .optional = true},
    {"notify", LIST(setup, notify, notify_count), .type = FIELD_TEXT},
    {"factions", LIST(setup, factions, faction_count), STRUCT(FACTION_FIELDS)},
    {"territories", LIST(setup, territories, territory_count), STRUCT(TERRITORY_FIELDS)},
    {"aliases", LIST(setup, aliases, alias_count), STRUCT(ALIAS_FIELDS)},
    {"arena_maps", LIST(setup, arena_maps, arena_map_count), STRUCT(MAP_FIELDS)},
    {NULL},
};

static const struct field UNIT_FIELDS[] = {
    {"id", ONE(unit, id), .type = FIELD_INT32},
    {"kind", ONE(unit, kind), CODE(UNIT_KIND_CODES)},
    {"faction", ONE(unit, faction), .type = FIELD_FACTION},
    {"territory", ONE(unit, territory), .type = FIELD_TERRITORY},
    {"fresh", ONE(unit, fresh), .type = FIELD_BOOL},
    {"marched", ONE(unit, marched), .type = FIELD_BOOL},
    {"came_from", ONE(unit, came_from), .type = FIELD_TERRITORY},
    {"wave", ONE(unit, wave), .type = FIELD_INT32},
    {"arrived_at", ONE(unit, arrived_at), .type = FIELD_INT64},
    {NULL},
};

static const struct field LAND_FIELDS[] = {
    {"owner", ONE(land, owner), .type = FIELD_FACTION},
    {"opening_owner", ONE(land, opening_owner), .type = FIELD_FACTION},
    {"battles_won", ONE(land, battles_won), .type = FIELD_INT32},
    {NULL},
};

static const struct field QUEUED_ORDER_FIELDS[] = {
    {"kind", ONE(queued_order, kind), CODE(COMMAND_CODES)},
    {"faction", ONE(queued_order, faction), .type = FIELD_FACTION},
    {"from", ONE(queued_order, from), .type = FIELD_TERRITORY},
    {"territory", ONE(queued_order, territory), .type = FIELD_TERRITORY},
    {"post", ONE(queued_order, post), .type = FIELD_INT64},
    {"written_at", ONE(queued_order, written_at), .type = FIELD_INT64},
    {"typed", ONE(queued_order, typed), .type = FIELD_TEXT},
    {NULL},
};

static const struct field RECENT_ORDER_FIELDS[] = {
    {"kind", ONE(recent_order, kind), CODE(COMMAND_CODES)},
    {"from", ONE(recent_order, from), .type = FIELD_TERRITORY},
    {"territory", ONE(recent_order, territory), .type = FIELD_TERRITORY},
    {"name", ONE(recent_order, name), .type = FIELD_TEXT},
    {"followed", ONE(recent_order, followed), .type = FIELD_BOOL},
    {"unit", ONE(recent_order, unit), .type = FIELD_INT32},
    {"earlier_owner", ONE(recent_order, earlier_owner), .type = FIELD_FACTION},
    {"met_enemy", ONE(recent_order, met_enemy), .type = FIELD_BOOL},
    {NULL},
};

static const struct field FACTION_STATE_FIELDS[] = {
    {"alive", ONE(faction_state, alive), .type = FIELD_BOOL},
    {"waiting", ONE(faction_state, waiting), .type = FIELD_BOOL},
    {"left", ONE(faction_state, left), .type = FIELD_BOOL},
    {"resigning", ONE(faction_state, resigning), .type = FIELD_BOOL},
    {"capital_fell", ONE(faction_state, capital_fell), .type = FIELD_BOOL},
    {"captor", ONE(faction_state, captor), .type = FIELD_FACTION},
    {"done", ONE(faction_state, done), .type = FIELD_BOOL},
    {"wants_rebuild", ONE(faction_state, wants_rebuild), .type = FIELD_BOOL},
    {"shield_auto", ONE(faction_state, shield_auto), .type = FIELD_BOOL},
    {"shielded", ONE(faction_state, shielded), .type = FIELD_TERRITORY},
    {"repelled", ONE(faction_state, repelled), .type = FIELD_INT32},
    {"xelnaga_uses", ONE(faction_state, xelnaga_uses), .type = FIELD_INT32},
    {"arena", ONE(faction_state, arena), CODE(ARENA_PART_CODES)},
    {"arena_wave", ONE(faction_state, arena_wave), .type = FIELD_INT32},
    {"staked_at", ONE(faction_state, staked_at), .type = FIELD_INT64},
    {"commander", ONE(faction_state, commander), .type = FIELD_TEXT},
    {"allies", LIST(faction_state, allies, ally_count), .type = FIELD_TEXT},
    {"recent", LIST(faction_state, recent, recent_count), STRUCT(RECENT_ORDER_FIELDS)},
    {NULL},
};

static const struct field BATTLE_FIELDS[] = {
    {"id", ONE(battle, id), .type = FIELD_TEXT},
    {"territory", ONE(battle, territory), .type = FIELD_TERRITORY},
    {"turn", ONE(battle, turn), .type = FIELD_INT32},
    {"began_at", ONE(battle, began_at), .type = FIELD_INT64},
    {"ready", ONE(battle, ready), .type = FIELD_BOOL},
    {"conceded_at", MANY(battle, conceded_at, SHAPE_BY_FACTION), .type = FIELD_INT64},
    {NULL},
};

static const struct field RESULT_FIELDS[] = {
    {"id", ONE(result, id), .type = FIELD_TEXT},
    {"territory", ONE(result, territory), .type = FIELD_TERRITORY},
    {"map", ONE(result, map), STRUCT(MAP_FIELDS)},
    {"winner", ONE(result, winner), .type = FIELD_FACTION},
    {"seats", MANY(result, seats, SHAPE_BY_FACTION), .type = FIELD_INT32},
    {"contested", MANY(result, contested, SHAPE_BY_FACTION), .type = FIELD_BOOL},
    {NULL},
};

static const struct field ARENA_FIELDS[] = {
    {"open", ONE(arena, open), .type = FIELD_BOOL},
    {"id", ONE(arena, id), .type = FIELD_TEXT},
    {"chooser", ONE(arena, chooser), .type = FIELD_FACTION},
    {"poorest", ONE(arena, poorest), .type = FIELD_FACTION},
    {"map", ONE(arena, map), STRUCT(MAP_FIELDS)},
    {"stake", ONE(arena, stake), .type = FIELD_INT64},
    {NULL},
};

static const struct field PIN_FIELDS[] = {
    {"map", ONE(pin, map), .type = FIELD_TEXT},
    {"sha256", ONE(pin, sha256), .type = FIELD_TEXT},
    {NULL},
};

const struct field STATE_FIELDS[] = {
    {"rules", ONE(state, rules), STRUCT(RULES_FIELDS)},
    {"turn", ONE(state, turn), .type = FIELD_INT32},
    {"phase", ONE(state, phase), CODE(PHASE_CODES)},
    {"winner", ONE(state, winner), .type = FIELD_FACTION},
    {"turn_opened_at", ONE(state, turn_opened_at), .type = FIELD_INT64},
    {"phase_opened_at", ONE(state, phase_opened_at), .type = FIELD_INT64},
    {"due_to_open", ONE(state, due_to_open), .type = FIELD_INT64},
    {"rewound_at", ONE(state, rewound_at), .type = FIELD_INT64},
    {"extended_until", ONE(state, extended_until), .type = FIELD_INT64},
    {"imported_at", ONE(state, imported_at), .type = FIELD_INT64},
    {"paused", ONE(state, paused), .type = FIELD_BOOL},
    {"rewound", ONE(state, rewound), .type = FIELD_BOOL},
    {"credits", MANY(state, credits, SHAPE_FIXED), .type = FIELD_INT64},
    {"powers", MANY(state, factions, SHAPE_BY_FACTION), STRUCT(FACTION_STATE_FIELDS)},
    {"arena", ONE(state, arena), STRUCT(ARENA_FIELDS)},
    {"rotation", ONE(state, rotation), .type = FIELD_FACTION},
    {"last_unit_id", ONE(state, last_unit_id), .type = FIELD_INT32},
    {"lands", MANY(state, lands, SHAPE_BY_TERRITORY), STRUCT(LAND_FIELDS)},
    {"units", LIST(state, units, unit_count), STRUCT(UNIT_FIELDS)},
    {"battles", LIST(state, battles, battle_count), STRUCT(BATTLE_FIELDS)},
    {"results", LIST(state, results, result_count), STRUCT(RESULT_FIELDS)},
    {"disputes", LIST(state, disputes, dispute_count), .type = FIELD_TEXT},
    {"queued", LIST(state, queued, queued_count), STRUCT(QUEUED_ORDER_FIELDS)},
    {"aliases", LIST(state, aliases, alias_count), STRUCT(ALIAS_FIELDS)},
    {"pins", LIST(state, pins, pin_count), STRUCT(PIN_FIELDS)},
    {NULL},
};

static const struct field PLAYER_FIELDS[] = {
    {"name", ONE(player, name), .type = FIELD_TEXT},
    {"slot", ONE(player, slot), .type = FIELD_INT32},
    {"faction", ONE(player, faction), .type = FIELD_FACTION},
    {"race", ONE(player, race), CODE(RACE_CODES)},
    {"guest", ONE(player, guest), .type = FIELD_BOOL},
    {NULL},
};

static const char *const ARGUMENT_FORM_CODES[] = {[ARGUMENT_OPERAND] = "operand",
                                                  [ARGUMENT_OPTION] = "option",
                                                  [ARGUMENT_SWITCH] = "switch",
                                                  NULL};

static const struct field REMEDY_ARGUMENT_FIELDS[] = {
    {"form", ONE(remedy_argument, form), CODE(ARGUMENT_FORM_CODES)},
    {"name", ONE(remedy_argument, name), .type = FIELD_TEXT},
    {"value", ONE(remedy_argument, value), .type = FIELD_TEXT},
    {NULL},
};

static const struct field REMEDY_FIELDS[] = {
    {"action", ONE(remedy, action), .type = FIELD_TEXT},
    {"arguments", LIST(remedy, arguments, argument_count), STRUCT(REMEDY_ARGUMENT_FIELDS)},
    {NULL},
};

const struct field JUDGMENT_WORDS_FIELDS[] = {
    {"message", ONE(judgment, message), .type = FIELD_MESSAGE},
    {"remedy", ONE(judgment, remedy), STRUCT(REMEDY_FIELDS), .optional = true},
    {NULL},
};

const struct field COMMAND_FIELDS[] = {
    {"kind", ONE(command, kind), CODE(COMMAND_CODES)},
    {"faction", ONE(command, faction), .type = FIELD_FACTION},
    {"from", ONE(command, from), .type = FIELD_TERRITORY},
    {"territory", ONE(command, territory), .type = FIELD_TERRITORY},
    {"unit_kind", ONE(command, unit_kind), CODE(UNIT_KIND_CODES)},
    {"cause", ONE(command, cause), CODE(CAUSE_CODES)},
    {"names_order", ONE(command, names_order), .type = FIELD_BOOL},
    {"order", ONE(command, order), CODE(COMMAND_CODES)},
    {"credits", ONE(command, credits), .type = FIELD_INT32},
    {"until", ONE(command, until), .type = FIELD_INT64},
    {"post", ONE(command, post), .type = FIELD_INT64},
    {"dated", ONE(command, dated), .type = FIELD_BOOL},
    {"replay", ONE(command, replay), .type = FIELD_INT64},
    {"battle", ONE(command, battle), .type = FIELD_TEXT},
    {"name", ONE(command, name), .type = FIELD_TEXT},
    {"text", ONE(command, text), .type = FIELD_TEXT},
    {"typed", ONE(command, typed), .type = FIELD_TEXT},
    {"message", ONE(command, message), .type = FIELD_MESSAGE},
    {"seats", MANY(command, seats, SHAPE_BY_FACTION), .type = FIELD_INT32},
    {"players", LIST(command, players, player_count), STRUCT(PLAYER_FIELDS)},
    {NULL},
};

const struct field EVENT_FIELDS[] = {
    {"kind", ONE(event, kind), CODE(EVENT_CODES)},
    {"cause", ONE(event, cause), CODE(CAUSE_CODES)},
    {"post", ONE(event, post), .type = FIELD_INT64},
    {"faction", ONE(event, faction), .type = FIELD_FACTION, .of = HAS_FACTION},
    {"rival", ONE(event, rival), .type = FIELD_FACTION, .of = HAS_RIVAL},
    {"from", ONE(event, from), .type = FIELD_TERRITORY, .of = HAS_FROM},
    {"territory", ONE(event, territory), .type = FIELD_TERRITORY, .of = HAS_TERRITORY},
    {"unit", ONE(event, unit), .type = FIELD_INT32, .of = HAS_UNIT},
    {"unit_kind", ONE(event, unit_kind), CODE(UNIT_KIND_CODES), .of = HAS_UNIT},
    {"payer", ONE(event, payer), .type = FIELD_ACCOUNT, .of = HAS_ACCOUNTS},
    {"payee", ONE(event, payee), .type = FIELD_ACCOUNT, .of = HAS_ACCOUNTS},
    {"credits", ONE(event, credits), .type = FIELD_INT64, .of = HAS_CREDITS},
    {"turn", ONE(event, turn), .type = FIELD_INT32, .of = HAS_TURN},
    {"phase", ONE(event, phase), CODE(PHASE_CODES), .of = HAS_PHASE},
    {"until", ONE(event, until), .type = FIELD_INT64, .of = HAS_UNTIL},
    {"order", ONE(event, order), CODE(COMMAND_CODES), .of = HAS_ORDER},
    {"enabled", ONE(event, enabled), .type = FIELD_BOOL, .of = HAS_ENABLED},
    {"slots", ONE(event, slots), .type = FIELD_INT32, .of = HAS_SLOTS},
    {"seats", MANY(event, seats, SHAPE_BY_FACTION), .type = FIELD_INT32, .of = HAS_SEATS},
    {"replay", ONE(event, replay), .type = FIELD_INT64, .of = HAS_REPLAY},
    {"battle", ONE(event, battle), .type = FIELD_TEXT, .of = HAS_BATTLE},
    {"digest", ONE(event, digest), .type = FIELD_TEXT, .of = HAS_DIGEST},
    {"slot", ONE(event, slot), .type = FIELD_INT32, .of = HAS_SEAT},
    {"race", ONE(event, race), CODE(RACE_CODES), .of = HAS_SEAT},
    {"guest", ONE(event, guest), .type = FIELD_BOOL, .of = HAS_SEAT},
    {"reopened", ONE(event, reopened), .type = FIELD_BOOL, .of = HAS_VOID},
    {"files_so_far", ONE(event, files_so_far), .type = FIELD_INT64, .of = HAS_VOID},
    {"author", ONE(event, author), .type = FIELD_TEXT, .of = HAS_AUTHOR},
    {"skipped", ONE(event, skipped), .type = FIELD_BOOL, .of = HAS_AUTHOR},
    {"file", ONE(event, file), .type = FIELD_TEXT, .of = HAS_JUDGMENT},
    {"outcome", ONE(event, outcome), CODE(OUTCOME_CODES), .of = HAS_JUDGMENT},
    {"reason", ONE(event, reason), CODE(REASON_CODES), .of = HAS_JUDGMENT},
    {"holds_up", ONE(event, holds_up), .type = FIELD_BOOL, .of = HAS_JUDGMENT},
    {"unrelated", ONE(event, unrelated), .type = FIELD_BOOL, .of = HAS_JUDGMENT},
    {"remedy", ONE(event, remedy), STRUCT(REMEDY_FIELDS), .optional = true, .of = HAS_JUDGMENT},
    {"message", ONE(event, message), .type = FIELD_MESSAGE, .of = HAS_MESSAGE},
    {"name", ONE(event, name), .type = FIELD_TEXT, .of = HAS_NAME},
    {"map", ONE(event, map), .type = FIELD_TEXT, .of = HAS_MAP},
    {"thread", ONE(event, thread), .type = FIELD_TEXT, .of = HAS_THREAD},
    {"typed", ONE(event, typed), .type = FIELD_TEXT, .of = HAS_TYPED},
    {"alias", ONE(event, alias), .type = FIELD_TEXT, .of = HAS_ALIAS},
    {"text", ONE(event, text), .type = FIELD_TEXT, .of = HAS_TEXT},
    {NULL},
};
