/* Labels, and the lines of a statement. */
#include "text/story.h"

#include "orders/chat.h"
#include "orders/order.h"

const char *story_phase(enum phase phase)
{
    static const char *const PHASES[] = {[PHASE_MOVES] = N_("Moves"),
                                         [PHASE_PURCHASES] = N_("Purchases"),
                                         [PHASE_BATTLES] = N_("Battles"),
                                         [PHASE_OVER] = N_("Campaign over")};
    return _(PHASES[phase]);
}

const char *story_race(enum race race)
{
    static const char *const RACES[] = {
        [RACE_ZERG] = N_("Zerg"), [RACE_TERRAN] = N_("Terran"), [RACE_PROTOSS] = N_("Protoss")};
    /* A replay may hold any number here. */
    return (size_t)race < G_N_ELEMENTS(RACES) ? _(RACES[race]) : "?";
}

const char *story_bonus(enum bonus bonus)
{
    static const char *const BONUSES[] = {[BONUS_SHIELD] = N_("Shield"),
                                          [BONUS_XELNAGA] = N_("Xel'Naga"),
                                          [BONUS_SPACEPORT] = N_("Spaceport")};
    return bonus == BONUS_NONE ? "" : _(BONUSES[bonus]);
}

const char *story_cause(enum cause cause)
{
    static const char *const CAUSES[] = {
        [CAUSE_START] = N_("Opening position (S1)"),
        [CAUSE_MARCH] = N_("Move (R3)"),
        [CAUSE_ARMY] = N_("Army (R5)"),
        [CAUSE_GARRISON] = N_("Garrison (R6)"),
        [CAUSE_SPACEPORT] = N_("Spaceport (R9)"),
        [CAUSE_XELNAGA] = N_("Xel'Naga (R11)"),
        [CAUSE_SHIELD] = N_("Shield (R10)"),
        [CAUSE_REBUILD] = N_("Rebuilt army (R16)"),
        [CAUSE_INCOME] = N_("Income (R15)"),
        [CAUSE_STAKE] = N_("Arena stake (R18)"),
        [CAUSE_REFUND] = N_("Arena refund (S30)"),
        [CAUSE_PRIZE] = N_("Arena prize (R18)"),
        [CAUSE_BATTLE] = N_("Battle (R12)"),
        [CAUSE_ACCEPTED] = N_("Replay accepted by the GM (S19)"),
        [CAUSE_FORFEIT] = N_("Forfeit (S18)"),
        [CAUSE_AMENDED] = N_("Result amended by the GM (S25)"),
        [CAUSE_ELIMINATION] = N_("Elimination (S26)"),
        [CAUSE_GM] = N_("Ruling of the GM (S25)"),
        [CAUSE_LAST_TURN] = N_("Last turn (S29)"),
        [CAUSE_CANCELLED] = N_("Order taken back (S39)"),
        [CAUSE_RESIGNED] = N_("Resignation (S35)"),
        [CAUSE_RETIRED] = N_("Faction retired by the GM (S36)"),
        [CAUSE_JOINED] = N_("Joining the war (S37)"),
        [CAUSE_STRUCK] = N_("Entry struck by the GM (S40)"),
        [CAUSE_VOIDED] = N_("Result voided by the GM (R13)"),
        [CAUSE_REWOUND] = N_("Rewind"),
        [CAUSE_UNDONE] = N_("Rewind undone"),
    };
    return cause == CAUSE_NONE ? "" : _(CAUSES[cause]);
}

char *story_place(const struct setup *setup, int32_t territory, const char *map)
{
    const char *name = territory != NONE ? setup->territories[territory].name : "";
    return g_str_has_suffix(map, name) ? g_strdup(map) : g_strdup_printf("%s, %s", name, map);
}

char *story_order(const struct setup *setup, enum command_kind kind, int32_t from,
                  int32_t territory)
{
    return order_spell(setup, &COMMAND(kind, .from = from, .territory = territory));
}

char *story_seats(const struct setup *setup, const int32_t seats[FACTIONS_MAX])
{
    char *sides = NULL;
    for (int32_t faction = 0; faction < setup->faction_count; faction++) {
        if (seats[faction] == 0)
            continue;
        g_autofree char *earlier = sides;
        g_autofree char *side =
            g_strdup_printf("%s (%d)", setup->factions[faction].name, (int)seats[faction]);
        sides =
            earlier == NULL ? g_strdup(side) : g_strdup_printf(_("%s against %s"), earlier, side);
    }
    return sides != NULL ? sides : g_strdup("");
}

char *story_names(const char names[][NAME_BYTES], int32_t count, char *(*list)(const GPtrArray *))
{
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    for (int32_t i = 0; i < count; i++)
        g_ptr_array_add(items, (char *)names[i]);
    return list(items);
}

char *story_join(GPtrArray *sentences, const char *separator)
{
    g_ptr_array_add(sentences, NULL);
    char *text = g_strjoinv(separator, (char **)sentences->pdata);
    g_ptr_array_unref(sentences);
    return text;
}

#define ADD(parts, ...) g_ptr_array_add(parts, g_strdup_printf(__VA_ARGS__))

char *story_posting(const struct setup *setup, const struct posting *posting)
{
    GPtrArray *parts = g_ptr_array_new_with_free_func(g_free);
    ADD(parts, "%s", story_cause(posting->cause));
    if (posting->territory != NONE)
        ADD(parts, "%s", setup_territory_name(setup, posting->territory));
    if (posting->battle[0] != '\0')
        ADD(parts,
            posting->cause != CAUSE_INCOME ? "%s"
            : posting->defended            ? _("defended in battle %s")
                                           : _("won in battle %s"),
            posting->battle);
    if (posting->replay != 0)
        ADD(parts, _("replay r%d"), (int)posting->replay);
    if (post_is_from_chat(posting->post))
        ADD(parts, "%s", "Discord");
    else if (posting->post != 0)
        ADD(parts, _("post #%d"), (int)posting->post);
    if (posting->reason[0] != '\0')
        ADD(parts, _("\"%s\""), posting->reason);
    return story_join(parts, ", ");
}
