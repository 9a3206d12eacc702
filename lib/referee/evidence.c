#include "referee/evidence.h"

#include <string.h>

#include "base/i18n.h"
#include "base/text.h"
#include "message/sentences/evidence.h"
#include "message/sentences/roster.h"

enum {
    ALLIANCES_TOLD_MAX = 16
};

#define EVIDENCE_ROW(name, code, doubt) {code, doubt},
static const struct {
    const char *code;
    bool doubt;
} KINDS[] = {EVIDENCE_KINDS(EVIDENCE_ROW)};

void evidence_add(const struct hearing *hearing, enum evidence_kind kind, int64_t frame,
                  struct message message)
{
    const struct evidence item = {kind, KINDS[kind].code, KINDS[kind].doubt, frame, message};
    g_array_append_val(hearing->verdict->evidence, item);
}

struct message_value as_players(const struct hearing *hearing, unsigned slots)
{
    GPtrArray *names = slots_name_list(hearing->account.main, slots);
    g_ptr_array_add(hearing->name_lists, names);
    return as_all_of(names);
}

const struct evidence *verdict_doubt(const struct verdict *verdict)
{
    for (guint i = 0; i < verdict->evidence->len; i++) {
        const struct evidence *item = &g_array_index(verdict->evidence, struct evidence, i);
        if (item->doubt)
            return item;
    }
    return NULL;
}

bool verdict_has(const struct verdict *verdict, enum evidence_kind kind)
{
    for (guint i = 0; i < verdict->evidence->len; i++) {
        if (g_array_index(verdict->evidence, struct evidence, i).kind == kind)
            return true;
    }
    return false;
}

static int in_telling_order(const void *one_item, const void *other_item)
{
    const struct evidence *one = one_item;
    const struct evidence *other = other_item;
    if (one->doubt || other->doubt)
        return one->doubt - other->doubt;
    return (one->frame > other->frame) - (one->frame < other->frame);
}

void evidence_sort(GArray *evidence)
{
    g_array_sort(evidence, in_telling_order);
}

static uint8_t namesakes(const struct replay *replay, const struct replay_player *player)
{
    uint8_t slots = 0;
    for (int32_t i = 0; i < replay->player_count; i++) {
        if (strcmp(replay->players[i].name, player->name) == 0)
            slots |= slot_bit(replay->players[i].slot);
    }
    return slots;
}

GPtrArray *slots_name_list(const struct replay *replay, unsigned slots)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (int32_t i = 0; i < replay->player_count; i++) {
        const struct replay_player *player = &replay->players[i];
        if (!slots_have(slots, player->slot))
            continue;
        if (slots_count(namesakes(replay, player)) > 1 || player->name[0] == '\0')
            g_ptr_array_add(names, g_strdup_printf(_("%s (slot %d)"), player->name, player->slot));
        else
            g_ptr_array_add(names, g_strdup(player->name));
    }
    return names;
}

char *slots_names(const struct replay *replay, unsigned slots)
{
    g_autoptr(GPtrArray) names = slots_name_list(replay, slots);
    return text_list_and(names);
}

static void add_differences(const struct hearing *hearing)
{
    const int64_t fork = hearing->account.diverges_at;
    const struct replay_clock clock = replay_clock(hearing->account.main, fork);
    if (hearing->verdict->copies_disagree)
        evidence_add(hearing, DOUBT_COPIES_DISAGREE, fork,
                     fork != REPLAY_NEVER ? MESSAGE(MSG_GAME_COPIES_DISAGREE, clock.text)
                                          : MESSAGE(MSG_GAME_WINNERS_DIFFER));
    else if (fork != REPLAY_NEVER)
        evidence_add(hearing, EVIDENCE_LATE_DIFFERENCE, fork,
                     MESSAGE(MSG_GAME_LATE_DIFFERENCE, clock.text));
}

static void add_copies(const struct hearing *hearing)
{
    const struct account *account = &hearing->account;
    const int count = (int)account->agreeing->len;
    if (count > 1)
        evidence_add(hearing, EVIDENCE_COPIES_AGREE, REPLAY_NEVER,
                     MESSAGE(MSG_GAME_COPIES_AGREE, count));
    uint8_t told = 0;
    for (guint i = 0; i < account->agreeing->len; i++) {
        const struct replay *copy = account->agreeing->pdata[i];
        const struct replay_clock end = replay_clock(copy, copy->frames);
        if (copy->observer_saved)
            evidence_add(hearing, EVIDENCE_OBSERVER_SAVED, copy->frames,
                         MESSAGE(MSG_GAME_OBSERVER_SAVED, end.text));
        if (copy->saver == REPLAY_NOBODY || slots_have(told, copy->saver))
            continue;
        told |= slot_bit(copy->saver);
        const struct message_value name = as_players(hearing, slot_bit(copy->saver));
        evidence_add(hearing, EVIDENCE_SAVER, copy->frames,
                     MESSAGE(MSG_GAME_SAVER, name, end.text));
    }
}

static void add_player(const struct hearing *hearing, const struct replay_player *player)
{
    const struct replay *replay = hearing->account.main;
    const struct message_value name = as_players(hearing, slot_bit(player->slot));
    const uint8_t same = namesakes(replay, player);
    if (!player->computer && slots_count(same) > 1 && __builtin_ctz(same) == player->slot)
        evidence_add(hearing, EVIDENCE_SAME_NAME, REPLAY_NEVER,
                     MESSAGE(MSG_GAME_SAME_NAME, player->name));
    if (slots_have(hearing->sides.watchers, player->slot))
        evidence_add(hearing, EVIDENCE_WATCHER, REPLAY_NEVER, MESSAGE(MSG_GAME_WATCHER, name));
    if (player->left_at == REPLAY_NEVER)
        return;
    const struct replay_clock clock = replay_clock(replay, player->left_at);
    if (player->dropped)
        evidence_add(hearing, EVIDENCE_DROPPED, player->left_at,
                     MESSAGE(MSG_GAME_DROPPED, name, clock.text));
    else
        evidence_add(hearing, EVIDENCE_LEFT, player->left_at,
                     MESSAGE(MSG_GAME_LEFT, name, clock.text));
    if (slots_have(hearing->account.cut_off, player->slot))
        evidence_add(hearing, EVIDENCE_CUT_OFF_COPY, player->left_at,
                     MESSAGE(MSG_GAME_CUT_OFF_COPY, name, clock.text));
}

static void add_alliances(const struct hearing *hearing)
{
    const struct replay *replay = hearing->account.main;
    const struct sides *sides = &hearing->sides;
    uint8_t before[REPLAY_SLOTS];
    memcpy(before, sides->lobby_mates, sizeof before);
    for (guint i = 0, told = 0; i < replay->alliances->len && told < ALLIANCES_TOLD_MAX; i++) {
        const struct replay_alliance *change =
            &g_array_index(replay->alliances, struct replay_alliance, i);
        const uint8_t others = sides->fighters & (uint8_t)~slot_bit(change->slot);
        if (!slots_have(sides->fighters, change->slot) ||
            ((change->allies ^ before[change->slot]) & others) == 0)
            continue;
        before[change->slot] = change->allies;
        told++;
        const struct message_value name = as_players(hearing, slot_bit(change->slot));
        const struct message_value allies = as_players(hearing, change->allies & others);
        const struct replay_clock clock = replay_clock(replay, change->frame);
        if ((change->allies & others) != 0)
            evidence_add(hearing, EVIDENCE_ALLIANCE, change->frame,
                         MESSAGE(MSG_GAME_ALLIANCE, name, allies, clock.text));
        else
            evidence_add(hearing, EVIDENCE_ALLIANCE, change->frame,
                         MESSAGE(MSG_GAME_ALLIANCES_ENDED, name, clock.text));
    }
}

void evidence_add_facts(const struct hearing *hearing)
{
    const struct replay *replay = hearing->account.main;
    for (int32_t i = 0; i < replay->player_count; i++)
        add_player(hearing, &replay->players[i]);
    if (hearing->sides.seated_computers != 0)
        evidence_add(hearing, EVIDENCE_COMPUTER_SEATED, REPLAY_NEVER,
                     MESSAGE(MSG_GAME_COMPUTER_SEATED));
    add_alliances(hearing);
    add_copies(hearing);
    add_differences(hearing);
}

void evidence_doubt_setting(const struct hearing *hearing)
{
    const struct replay *replay = hearing->account.main;
    const struct sides *sides = &hearing->sides;
    if (sides->computers != sides->seated_computers)
        evidence_add(hearing, DOUBT_COMPUTER, REPLAY_NEVER, MESSAGE(MSG_GAME_COMPUTER));
    if ((replay->game_type >= GAME_CAPTURE_THE_FLAG && replay->game_type <= GAME_SLAUGHTER) ||
        replay->game_type == GAME_TEAM_CAPTURE_THE_FLAG)
        evidence_add(hearing, DOUBT_OTHER_GOAL, REPLAY_NEVER, MESSAGE(MSG_GAME_OTHER_GOAL));
    if (sides->allied_opponents != 0) {
        const struct message_value names = as_players(hearing, sides->allied_opponents);
        evidence_add(hearing, DOUBT_OPPONENTS_ALLIED, REPLAY_NEVER,
                     MESSAGE(MSG_GAME_OPPONENTS_ALLIED, names));
    }
    if (sides->split_partners != 0) {
        const struct message_value names = as_players(hearing, sides->split_partners);
        evidence_add(hearing, DOUBT_PARTNERS_SPLIT, REPLAY_NEVER,
                     MESSAGE(MSG_GAME_PARTNERS_SPLIT, names));
    }
    for (int32_t i = 0; i < replay->player_count; i++) {
        const struct replay_player *player = &replay->players[i];
        if (player->cheated_at == REPLAY_NEVER)
            continue;
        const struct message_value name = as_players(hearing, slot_bit(player->slot));
        evidence_add(hearing, DOUBT_CHEAT, player->cheated_at,
                     MESSAGE(MSG_GAME_CHEAT, name, replay_clock(replay, player->cheated_at).text));
    }
    if (replay->unreadable_at != REPLAY_NEVER)
        evidence_add(hearing, DOUBT_UNREADABLE_COMMANDS, replay->unreadable_at,
                     MESSAGE(MSG_GAME_UNREADABLE_COMMANDS,
                             replay_clock(replay, replay->unreadable_at).text));
}
