/* `start`: the position of a campaign that is under way. */
#include <string.h>

#include "base/times.h"
#include "config/sections/names.h"
#include "config/sections/sections.h"
#include "game/words.h"

struct opening {
    const struct setup *setup;
    struct position *position;
    bool has_armies_listed[FACTIONS_MAX];
    struct field named[TERRITORIES_MAX]; /* the last mention of each, where its faults are shown */
};

typedef void faction_reader(struct opening *opening, struct field entry, int32_t faction);

static void for_each_faction(struct opening *opening, struct field section, faction_reader *read)
{
    g_autoptr(GArray) entries = field_entries(section);
    for (guint i = 0; i < entries->len; i++) {
        struct field entry = FIELD_AT(entries, i);
        const int32_t faction = field_faction(entry, entry.key, opening->setup);
        entry.key = section.key;
        if (faction != NONE)
            read(opening, entry, faction);
    }
}

static void read_credits(struct opening *opening, struct field entry, int32_t faction)
{
    field_integer(entry, 0, CREDITS_MAX, &opening->position->credits[faction]);
}

static void read_control(struct opening *opening, struct field entry, int32_t faction)
{
    const struct setup *setup = opening->setup;
    int32_t *owner = opening->position->owner;
    g_autoptr(GArray) items = field_items(entry, TERRITORIES_MAX);
    for (guint i = 0; i < items->len; i++) {
        const int32_t territory = field_territory(FIELD_AT(items, i), setup);
        if (territory == NONE)
            continue;
        if (owner[territory] == NONE || owner[territory] == faction)
            owner[territory] = faction;
        else
            field_fault(FIELD_AT(items, i),
                        _("%s already belongs to %s, so %s cannot control it. Take it out of this "
                          "list."),
                        setup->territories[territory].id, setup->factions[owner[territory]].id,
                        setup->factions[faction].id);
    }
}

static void read_units(struct opening *opening, struct field entry, int32_t faction,
                       int32_t (*units)[FACTIONS_MAX])
{
    g_autoptr(GArray) items = field_items(entry, UNITS_MAX);
    for (guint i = 0; i < items->len; i++) {
        const int32_t territory = field_territory(FIELD_AT(items, i), opening->setup);
        if (territory == NONE)
            continue;
        units[territory][faction]++;
        opening->named[territory] = FIELD_AT(items, i);
    }
}

static void read_armies(struct opening *opening, struct field entry, int32_t faction)
{
    opening->has_armies_listed[faction] = true;
    read_units(opening, entry, faction, opening->position->armies);
}

/* The list stands for every army on the board, so a faction that it forgets has none. */
static void replace_armies(struct opening *opening, struct field section)
{
    const struct setup *setup = opening->setup;
    if (section.node == NULL)
        return;
    memset(opening->position->armies, 0, sizeof opening->position->armies);
    for_each_faction(opening, section, read_armies);
    for (int32_t i = 0; i < setup->faction_count; i++) {
        const char *id = setup->factions[i].id;
        if (!opening->has_armies_listed[i])
            field_warn(section,
                       _("%s is not listed under armies, so it starts with no army. List its "
                         "armies, or write \"%s: []\" if that is meant."),
                       id, id);
    }
}

static void read_garrisons(struct opening *opening, struct field entry, int32_t faction)
{
    read_units(opening, entry, faction, opening->position->garrisons);
}

static void check_faction(const struct opening *opening, int32_t index, int32_t faction)
{
    const struct setup *setup = opening->setup;
    const struct territory *territory = &setup->territories[index];
    const struct field field = opening->named[index];
    const char *id = setup->factions[faction].id;
    const int32_t owner = opening->position->owner[index];
    const int32_t garrisons = opening->position->garrisons[index][faction];
    const int32_t units = garrisons + opening->position->armies[index][faction];
    const int32_t garrison_limit =
        territory_garrison_limit(&setup->rules, territory, setup_capital_of(setup, index) != NONE);
    if (garrisons > 0 && owner != faction)
        field_fault(field,
                    _("%s has a garrison on %s, which belongs to %s (R6). Take the garrison out, "
                      "or change \"control\"."),
                    id, territory->id, setup->factions[owner].id);
    else if (garrisons > garrison_limit)
        field_fault(field,
                    _("%s has too many garrisons on %s: the limit there is %d (R7). Take "
                      "some out."),
                    id, territory->id, (int)garrison_limit);
    else if (units > map_unit_limit(&territory->map))
        field_fault(field,
                    _("%s has %d armies and garrisons on %s, where the limit is %d (R8). Take "
                      "some out."),
                    id, (int)units, territory->id, (int)map_unit_limit(&territory->map));
}

/* Land that nobody was said to control goes to its garrison, or to its only occupant. */
static void settle(struct opening *opening, int32_t index)
{
    const struct setup *setup = opening->setup;
    const struct territory *territory = &setup->territories[index];
    struct position *position = opening->position;
    int32_t *owner = &position->owner[index];
    const int32_t capital_of = setup_capital_of(setup, index);
    int32_t sides = 0;
    int32_t occupant = NONE;
    int32_t seats = 0;
    for (int32_t faction = 0; faction < setup->faction_count; faction++) {
        const int32_t units =
            position->armies[index][faction] + position->garrisons[index][faction];
        if (*owner == NONE && position->garrisons[index][faction] > 0)
            *owner = faction;
        seats += units;
        if (units > 0 || faction == capital_of) {
            sides++;
            occupant = faction;
        }
    }
    if (*owner == NONE && sides == 1)
        *owner = occupant;
    const guint faults_before = opening->named[index].tree->faults->len;
    for (int32_t faction = 0; faction < setup->faction_count; faction++)
        check_faction(opening, index, faction);
    if (opening->named[index].tree->faults->len > faults_before)
        return;
    if (sides == 1 && *owner != occupant)
        field_fault(opening->named[index],
                    _("%s stands alone on %s, so %s cannot control it (S6). Change \"control\", or "
                      "add a defender."),
                    setup->factions[occupant].id, territory->id, setup->factions[*owner].id);
    seats += sides > 1 && capital_of != NONE;
    if (seats > territory->map.slots)
        field_fault(opening->named[index],
                    _("The battle on %s needs %d seats, counting a capital's free garrison, but %s "
                      "has %d (S7). Take some units out."),
                    territory->id, (int)seats, territory->map.name, (int)territory->map.slots);
}

static void read_calendar(struct field start, const struct setup *setup, struct position *position)
{
    const char *const phases[] = {PHASE_CODES[PHASE_MOVES], PHASE_CODES[PHASE_PURCHASES],
                                  PHASE_CODES[PHASE_BATTLES], NULL};
    const int32_t last_turn = setup->rules.last_turn != NONE ? setup->rules.last_turn : TURN_MAX;
    field_integer(field_get(start, "turn"), 0, last_turn, &position->turn);
    int32_t phase = PHASE_MOVES;
    field_choice(field_get(start, "phase"), phases, &phase);
    position->phase = (enum phase)phase;
    const struct field time = field_get(start, "time");
    g_autoptr(GError) error = NULL;
    if (field_is_single(time) && g_ascii_strcasecmp(time.text, "now") != 0 &&
        !date_time_parse(time.text, setup->timezone, &position->time, &error))
        field_fault(time, "%s", error->message);
}

void start_read(struct field start, const struct setup *setup, int64_t now,
                struct position *position)
{
    static const char *const keys[] = {"turn",    "phase",  "time",      "credits",
                                       "control", "armies", "garrisons", NULL};
    struct opening opening = {.setup = setup, .position = position};
    position->time = now;
    for (int32_t i = 0; i < TERRITORIES_MAX; i++) {
        position->owner[i] = setup_capital_of(setup, i);
        if (position->owner[i] != NONE)
            position->armies[i][position->owner[i]] = 1;
        opening.named[i] = start;
    }
    if (!field_section(start, keys))
        return;
    read_calendar(start, setup, position);
    for_each_faction(&opening, field_get(start, "credits"), read_credits);
    for_each_faction(&opening, field_get(start, "control"), read_control);
    replace_armies(&opening, field_get(start, "armies"));
    for_each_faction(&opening, field_get(start, "garrisons"), read_garrisons);
    for (int32_t i = 0; i < setup->territory_count; i++)
        settle(&opening, i);
}
