#include "game/territory_names.h"

#include <string.h>

#include "base/text.h"
#include "message/refusal.h"
#include "message/sentences/orders.h"

static const char *after_article(const char *key)
{
    static const char *const ARTICLES[] = {"le ", "la ", "les ", "l'", "the "};
    for (size_t i = 0; i < G_N_ELEMENTS(ARTICLES); i++) {
        if (g_str_has_prefix(key, ARTICLES[i]))
            return key + strlen(ARTICLES[i]);
    }
    return key;
}

enum likeness territory_likeness(const struct territory *territory, const char *key)
{
    if (territory->retired || after_article(key)[0] == '\0')
        return LIKENESS_NONE;
    g_autofree char *name = text_fold(territory->name);
    g_autofree char *title = text_fold(map_title(&territory->map));
    struct map typed = {.slots = 0};
    TEXT_SET(typed.name, key);
    if (map_title(&typed) != typed.name && g_ascii_digit_value(key[1]) == territory->map.slots &&
        strcmp(map_title(&typed), title) == 0)
        return LIKENESS_SAME;
    const char *const spellings[] = {territory->id, name, title};
    enum likeness likeness = LIKENESS_NONE;
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        if (strcmp(spellings[i], key) == 0)
            return LIKENESS_SAME;
        if (strcmp(after_article(spellings[i]), after_article(key)) == 0)
            likeness = LIKENESS_BUT_ARTICLE;
    }
    return likeness;
}

GArray *territories_called(const struct setup *setup, const char *typed)
{
    g_autofree char *key = text_fold(typed);
    g_autoptr(GArray) same = g_array_new(FALSE, FALSE, sizeof(int32_t));
    g_autoptr(GArray) alike = g_array_new(FALSE, FALSE, sizeof(int32_t));
    const int32_t by_id = setup_territory(setup, key);
    if (by_id != NONE && !setup->territories[by_id].retired)
        return g_array_ref(g_array_append_val(same, by_id));
    for (int32_t i = 0; i < setup->territory_count; i++) {
        const enum likeness likeness = territory_likeness(&setup->territories[i], key);
        if (likeness != LIKENESS_NONE)
            g_array_append_val(likeness == LIKENESS_SAME ? same : alike, i);
    }
    return g_array_ref(same->len > 0 ? same : alike);
}

bool territory_refuse(const struct setup *setup, const char *typed, GError **error)
{
    g_autoptr(GPtrArray) spellings = g_ptr_array_new();
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (int32_t i = 0; i < setup->territory_count; i++) {
        const struct territory *territory = &setup->territories[i];
        const char *name = setup_territory_name(setup, i);
        const char *const known[] = {name, territory->id, map_title(&territory->map)};
        for (size_t j = 0; j < G_N_ELEMENTS(known) && !territory->retired; j++) {
            g_ptr_array_add(spellings, (char *)known[j]);
            g_ptr_array_add(names, (char *)name);
        }
    }
    g_ptr_array_add(spellings, NULL);
    struct map bare = {.slots = 0};
    TEXT_SET(bare.name, typed);
    const char *nearest = text_nearest(map_title(&bare), (const char *const *)spellings->pdata);
    guint index = 0;
    if (nearest == NULL || !g_ptr_array_find(spellings, nearest, &index))
        return REFUSE(error, MSG_TERRITORY_UNKNOWN, typed);
    /* The name is best, unless it is nothing like what was typed. */
    const char *name =
        text_nearest(map_title(&bare), (const char *const[]){names->pdata[index], NULL});
    return REFUSE(error, MSG_TERRITORY_MISSPELT, typed, name != NULL ? name : nearest);
}

bool territory_find(const struct setup *setup, const char *typed, int32_t *territory,
                    GError **error)
{
    g_autoptr(GArray) found = territories_called(setup, typed);
    if (found->len == 0)
        return territory_refuse(setup, typed, error);
    *territory = g_array_index(found, int32_t, 0);
    return found->len == 1 ||
           REFUSE(error, MSG_TERRITORY_AMBIGUOUS, typed, setup_territory_name(setup, *territory),
                  setup_territory_name(setup, g_array_index(found, int32_t, 1)));
}
