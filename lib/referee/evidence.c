#include "referee/evidence.h"

#include <string.h>

#include "base/i18n.h"
#include "base/text.h"

enum {
    ALLIANCES_TOLD_MAX = 16
};

static void clear_evidence(void *item)
{
    g_free(((struct evidence *)item)->text);
}

GArray *evidence_new(void)
{
    GArray *evidence = g_array_new(FALSE, FALSE, sizeof(struct evidence));
    g_array_set_clear_func(evidence, clear_evidence);
    return evidence;
}

void evidence_add(const struct hearing *hearing, const char *code, int64_t frame,
                  const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const struct evidence item = {code, frame, g_strdup_vprintf(format, arguments), false};
    va_end(arguments);
    g_array_append_val(hearing->verdict->evidence, item);
}

void evidence_doubt(const struct hearing *hearing, const char *code, int64_t frame,
                    const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const struct evidence item = {code, frame, g_strdup_vprintf(format, arguments), true};
    va_end(arguments);
    g_array_append_val(hearing->verdict->evidence, item);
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

char *slots_names(const struct replay *replay, unsigned slots)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (int32_t i = 0; i < replay->player_count; i++) {
        const struct replay_player *player = &replay->players[i];
        if (!slots_have(slots, player->slot))
            continue;
        if (slots_count(namesakes(replay, player)) > 1 || player->name[0] == '\0')
            g_ptr_array_add(names, g_strdup_printf(_("%s (slot %d)"), player->name, player->slot));
        else
            g_ptr_array_add(names, g_strdup(player->name));
    }
    return text_list_and(names);
}

static void add_copies(const struct hearing *hearing)
{
    const struct account *account = &hearing->account;
    const int count = (int)account->agreeing->len;
    if (count > 1)
        evidence_add(hearing, "copies_agree", REPLAY_NEVER,
                     _("%d copies of the game record the same commands."), count);
    uint8_t told = 0;
    for (guint i = 0; i < account->agreeing->len; i++) {
        const struct replay *copy = account->agreeing->pdata[i];
        const struct replay_clock end = replay_clock(copy, copy->frames);
        if (copy->observer_saved)
            evidence_add(hearing, "observer_saved", copy->frames,
                         _("An observer saved the replay, which ends at %s."), end.text);
        if (copy->saver == REPLAY_NOBODY || slots_have(told, copy->saver))
            continue;
        told |= slot_bit(copy->saver);
        g_autofree char *name = slots_names(copy, slot_bit(copy->saver));
        evidence_add(hearing, "saver", copy->frames,
                     _("%s saved the replay, and so left where it ends, at %s."), name, end.text);
    }
}

static void add_player(const struct hearing *hearing, const struct replay_player *player)
{
    const struct replay *replay = hearing->account.main;
    g_autofree char *name = slots_names(replay, slot_bit(player->slot));
    const uint8_t same = namesakes(replay, player);
    if (!player->computer && slots_count(same) > 1 && __builtin_ctz(same) == player->slot)
        evidence_add(hearing, "same_name", REPLAY_NEVER,
                     _("Several players are called %s. Their slots tell them apart."),
                     player->name);
    if (slots_have(hearing->sides.watchers, player->slot))
        evidence_add(hearing, "watcher", REPLAY_NEVER,
                     _("%s only watched, and neither wins nor loses."), name);
    if (player->left_at == REPLAY_NEVER)
        return;
    const struct replay_clock clock = replay_clock(replay, player->left_at);
    if (player->dropped)
        evidence_add(hearing, "dropped", player->left_at, _("%s lost the connection at %s."), name,
                     clock.text);
    else
        evidence_add(hearing, "left", player->left_at, _("%s left at %s."), name, clock.text);
    if (slots_have(hearing->account.cut_off, player->slot))
        evidence_add(
            hearing, "cut_off_copy", player->left_at,
            _("The copy saved by %s shows all the others dropping at %s, and is set aside."), name,
            clock.text);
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
        g_autofree char *name = slots_names(replay, slot_bit(change->slot));
        g_autofree char *allies = slots_names(replay, change->allies & others);
        const struct replay_clock clock = replay_clock(replay, change->frame);
        if (allies[0] != '\0')
            evidence_add(hearing, "alliance", change->frame, _("%s allied with %s at %s."), name,
                         allies, clock.text);
        else
            evidence_add(hearing, "alliance", change->frame, _("%s ended all alliances at %s."),
                         name, clock.text);
    }
}

void evidence_add_facts(const struct hearing *hearing)
{
    const struct replay *replay = hearing->account.main;
    for (int32_t i = 0; i < replay->player_count; i++)
        add_player(hearing, &replay->players[i]);
    add_alliances(hearing);
    add_copies(hearing);
}

void evidence_doubt_copies(const struct hearing *hearing)
{
    const int64_t fork = hearing->account.diverges_at;
    if (fork != REPLAY_NEVER)
        evidence_doubt(hearing, "copies_disagree", fork,
                       _("The copies of this game tell different stories from %s on."),
                       replay_clock(hearing->account.main, fork).text);
    else
        evidence_doubt(hearing, "copies_disagree", REPLAY_NEVER,
                       _("The copies of this game show different winners."));
}

void evidence_doubt_setting(const struct hearing *hearing)
{
    const struct replay *replay = hearing->account.main;
    const struct sides *sides = &hearing->sides;
    if (sides->computers != 0)
        evidence_doubt(hearing, "computer", REPLAY_NEVER,
                       _("A computer played, and a replay does not show what became of it."));
    if ((replay->game_type >= GAME_CAPTURE_THE_FLAG && replay->game_type <= GAME_SLAUGHTER) ||
        replay->game_type == GAME_TEAM_CAPTURE_THE_FLAG)
        evidence_doubt(hearing, "other_goal", REPLAY_NEVER,
                       _("This type of game is won on flags, minerals or kills, which a replay "
                         "does not show."));
    if (sides->allied_opponents != 0) {
        g_autofree char *names = slots_names(replay, sides->allied_opponents);
        evidence_doubt(hearing, "opponents_allied", REPLAY_NEVER,
                       _("%s should be opponents, but finished as allies."), names);
    }
    if (sides->split_partners != 0) {
        g_autofree char *names = slots_names(replay, sides->split_partners);
        evidence_doubt(hearing, "partners_split", REPLAY_NEVER,
                       _("%s should be partners, but did not finish on one side."), names);
    }
    for (int32_t i = 0; i < replay->player_count; i++) {
        const struct replay_player *player = &replay->players[i];
        if (player->cheated_at == REPLAY_NEVER)
            continue;
        g_autofree char *name = slots_names(replay, slot_bit(player->slot));
        evidence_doubt(hearing, "cheat", player->cheated_at, _("%s sent a cheat command at %s."),
                       name, replay_clock(replay, player->cheated_at).text);
    }
    if (replay->unreadable_at != REPLAY_NEVER)
        evidence_doubt(hearing, "unreadable_commands", replay->unreadable_at,
                       _("Some commands could not be read, the first at %s. A leave may be hidden "
                         "among them."),
                       replay_clock(replay, replay->unreadable_at).text);
}
