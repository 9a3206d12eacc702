/* `factions` and `aliases`: who plays, and under which names. */

#include "base/text.h"
#include "config/sections/names.h"
#include "config/sections/sections.h"
#include "game/words.h"

/* The faction that this name commands or is deputy of; else NONE. */
static int32_t faction_led_by(const struct setup *setup, const char *name)
{
    for (int32_t i = 0; i < setup->faction_count; i++) {
        const struct faction *faction = &setup->factions[i];
        if (text_same(faction->commander, name))
            return i;
        for (int32_t deputy = 0; deputy < faction->deputy_count; deputy++)
            if (text_same(faction->deputies[deputy], name))
                return i;
    }
    return NONE;
}

/* `setup` holds the factions read before this one. */
static bool read_leader(struct field field, const struct setup *setup, char name[NAME_BYTES])
{
    if (!field_copy(field, name, NAME_BYTES))
        return false;
    const int32_t other = faction_led_by(setup, name);
    return other == NONE ||
           field_fault(field, _("%s already plays for %s. A name can lead one faction only."), name,
                       setup->factions[other].id);
}

static void read_faction(struct field item, struct setup *setup)
{
    static const char *const keys[] = {"id", "name", "race", "commander", "deputies", NULL};
    struct faction faction = {.capital = NONE};
    const struct field id = field_get(item, "id");
    if (!field_section(item, keys) || !field_id(id, faction.id))
        return;
    if (setup_faction(setup, faction.id) != NONE) {
        field_fault(id, _("Two factions have the id \"%s\". Rename one."), faction.id);
        return;
    }
    if (!FIELD_COPY(field_get(item, "name"), faction.name))
        TEXT_PRINT(faction.name, "%c%s", g_ascii_toupper(faction.id[0]), faction.id + 1);

    const struct field race_field = field_get(item, "race");
    int32_t race = code_value(RACE_CODES, faction.id);
    if (race == NONE)
        field_require(race_field);
    field_choice(race_field, RACE_CODES, &race);
    faction.race = (enum race)MAX(race, 0);

    const struct field commander = field_get(item, "commander");
    if (field_require(commander))
        read_leader(commander, setup, faction.commander);
    g_autoptr(GArray) deputies = field_items(field_get(item, "deputies"), DEPUTIES_MAX);
    for (guint i = 0; i < deputies->len; i++)
        if (read_leader(FIELD_AT(deputies, i), setup, faction.deputies[faction.deputy_count]))
            faction.deputy_count++;
    setup->factions[setup->faction_count++] = faction;
}

/* Gives each faction the index that it had, and newcomers the next ones, wherever they are listed.
 */
static void keep_indices(struct field factions, struct setup *setup, const struct setup *earlier)
{
    g_autofree struct faction *listed = g_memdup2(setup->factions, sizeof setup->factions);
    int32_t places[FACTIONS_MAX];
    bool kept = true;
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    for (int32_t i = 0; i < earlier->faction_count; i++) {
        places[i] = setup_faction(setup, earlier->factions[i].id);
        kept = kept && places[i] != NONE &&
               (i == 0 || earlier->factions[i].newcomer || places[i] > places[i - 1]);
        g_ptr_array_add(ids, (char *)earlier->factions[i].id);
    }
    if (!kept) {
        g_autofree char *list = text_list_and(ids);
        field_fault(factions,
                    _("Factions cannot be removed or reordered once the campaign has begun, even "
                      "after they leave the war. Keep %s, in that order."),
                    list);
        return;
    }
    for (int32_t i = 0, next = earlier->faction_count; i < setup->faction_count; i++) {
        const int32_t index = setup_faction(earlier, listed[i].id);
        listed[i].newcomer = index == NONE || earlier->factions[index].newcomer;
        setup->factions[index != NONE ? index : next++] = listed[i];
    }
}

void factions_read(struct field factions, struct setup *setup, const struct setup *earlier)
{
    if (!field_require(factions))
        return;
    const guint faults_before = factions.tree->faults->len;
    g_autoptr(GArray) items = field_items(factions, FACTIONS_MAX);
    for (guint i = 0; i < items->len; i++)
        read_faction(FIELD_AT(items, i), setup);
    if (factions.tree->faults->len > faults_before)
        return;
    if (setup->faction_count < FACTIONS_MIN)
        field_fault(factions, _("A campaign needs at least two factions. Add one."));
    else if (earlier != NULL)
        keep_indices(factions, setup, earlier);
}

static void read_alias(struct field other, alias_reader *read, const char *name,
                       struct setup *setup)
{
    struct alias alias = {.name = ""};
    if (!read(other, alias.other) || text_same(alias.other, name))
        return;
    const int32_t led = faction_led_by(setup, alias.other);
    if (led != NONE && led != faction_led_by(setup, name)) {
        field_fault(other, _("%s plays for %s, so cannot be another name of %s. Take it out."),
                    alias.other, setup->factions[led].id, name);
        return;
    }
    for (int32_t i = 0; i < setup->alias_count; i++) {
        if (!text_same(setup->aliases[i].other, alias.other))
            continue;
        if (!text_same(setup->aliases[i].name, name))
            field_fault(other, _("%s is already another name of %s. Keep one of the two."),
                        alias.other, setup->aliases[i].name);
        return;
    }
    if (setup->alias_count == ALIASES_MAX)
        field_fault(other, _("There are more than %d aliases. Take some out."), ALIASES_MAX);
    else if (!TEXT_SET(alias.name, name) || name[0] == '\0')
        field_fault(other, _("The name before this alias is empty or too long. Write the player's "
                             "usual name."));
    else
        setup->aliases[setup->alias_count++] = alias;
}

void aliases_read_as(struct field aliases, alias_reader *read, struct setup *setup)
{
    g_autoptr(GArray) entries = field_entries(aliases);
    for (guint i = 0; i < entries->len && !tree_is_hopeless(aliases.tree); i++) {
        const struct field entry = FIELD_AT(entries, i);
        g_autoptr(GArray) others = field_items(entry, ALIASES_MAX);
        if (others->len > 0 && faction_led_by(setup, entry.key) == NONE)
            field_warn(entry,
                       _("%s is neither a commander nor a deputy. Check the spelling, unless this "
                         "is a guest."),
                       entry.key);
        for (guint other = 0; other < others->len; other++)
            read_alias(FIELD_AT(others, other), read, entry.key, setup);
    }
}

static bool read_other_name(struct field field, char other[NAME_BYTES])
{
    return field_copy(field, other, NAME_BYTES);
}

void aliases_read(struct field aliases, struct setup *setup)
{
    aliases_read_as(aliases, read_other_name, setup);
}
