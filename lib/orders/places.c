#include "orders/places.h"

#include <string.h>

#include "base/pattern.h"
#include "game/territory_names.h"

enum {
    TYPED_NAME_BYTES_MAX = NAME_BYTES + 20, /* with an article and quotes */
    LINK_BYTES_MAX = 40,                    /* of the words before a name */
};

/* Each of these ends with its space or apostrophe. */
#define APOSTROPHE "['’‘ʼ`] ?"
#define AT "(?:[àa] |aux? |sur |dans |en |on |onto |in |into |at )"
#define OF "(?:d[eu] |des |d" APOSTROPHE "|of )"
#define TOWARDS "(?:vers |to |towards? |jusqu" APOSTROPHE "(?:[àa]|aux?) )"
#define TO "(?:" TOWARDS "|" AT ")"
#define OUT_OF "(?:depuis |[àa] partir " OF "|from |out of )"
#define FROM "(?:" OUT_OF "|d[eu] |des |d" APOSTROPHE ")"
#define ARMY "(?:(?:une|1|mon|notre|an?|one|my|our|the) |l" APOSTROPHE ")?(?:arm[ée]e|army) "
#define BATTLE "(?:(?:la |the )?(?:bataille|battle) )"

/* A way to write a phrase: `lead`, a territory and, in a route, `middle` and another territory. */
struct form {
    enum phrase phrase;
    struct pattern lead;
    struct pattern middle;
    bool target_first;
};

#define WHOLE(words)                                                                               \
    {                                                                                              \
        .source = "^(?:" words ")$"                                                                \
    }

static struct form FORMS[] = {
    {PHRASE_PLACE, .lead = WHOLE("|" AT "|pour |for |over ")},
    {PHRASE_BATTLE, .lead = WHOLE(BATTLE "?(?:" AT "|pour |for )?|" BATTLE OF)},
    {PHRASE_ROUTE, WHOLE("(?:" ARMY ")?" FROM "?|" ARMY AT), WHOLE(" > "), false},
    {PHRASE_ROUTE, WHOLE("(?:" ARMY ")?" FROM "?"), WHOLE(" " TO), false},
    {PHRASE_ROUTE, WHOLE(ARMY AT), WHOLE(" " TOWARDS), false},
    {PHRASE_ROUTE, WHOLE("(?:" ARMY ")?" TO), WHOLE(" " OUT_OF), true},
    /* "attaquer A à B" could go either way, so it is no form. */
    {PHRASE_ATTACK, WHOLE(FROM "?"), WHOLE(" > "), false},
    {PHRASE_ATTACK, WHOLE(FROM), WHOLE(" " TO), false},
    {PHRASE_ATTACK, WHOLE(TO "?"),
     WHOLE(" (?:" OUT_OF "|(?:avec|with) " ARMY "(?:" FROM "|" OF "|" AT "))"), true},
};

struct search {
    const struct setup *setup;
    const char *text;
    GArray *readings;
    char *unknown;
    int32_t unknown_rank;
};

char *places_bare(const char *text)
{
    static struct pattern dressing = {.source = "^[\"“« ]*(.*?)[\"”» .,;!]*$"};
    g_auto(GStrv) groups = pattern_groups(&dressing, text);
    return g_strdup(groups != NULL ? groups[1] : text);
}

char *places_plain_arrows(const char *text, const char *space)
{
    static struct pattern arrow = {.source = " ?(?:[-=–—]*(?:>|&gt;)|[→⇒⟶➔➜➡]\\x{FE0F}?) ?"};
    g_autofree char *plain = g_strconcat(space, ">", space, NULL);
    return g_regex_replace_literal(pattern_regex(&arrow), text, -1, 0, plain, 0, NULL);
}

/* Whether the words from `start` may end, and a name begin, at `end`. */
static bool is_worded(struct pattern *words, const char *start, const char *end)
{
    if (*end == '\0' || *end == ' ' || (*end & 0xC0) == 0x80)
        return false;
    if (end > start && g_ascii_isalnum(end[-1]))
        return false;
    g_autofree char *part = g_strndup(start, (size_t)(end - start));
    return pattern_matches(words, part);
}

static GArray *called(const struct setup *setup, const char *article, const char *typed)
{
    g_autofree char *bare = places_bare(typed);
    g_autofree char *whole = g_strconcat(article, typed, NULL);
    g_autofree char *whole_bare = g_strconcat(article, bare, NULL);
    g_autoptr(GArray) found = territories_called(setup, whole);
    return found->len > 0 || g_str_equal(bare, typed) ? g_steal_pointer(&found)
                                                      : territories_called(setup, whole_bare);
}

/* "du Temple" and "au Temple" may mean "Temple" as well as "Le Temple". */
static GArray *named(const struct search *search, const char *start, const char *end)
{
    static struct pattern contracted = {.source = "\\b(?:(du|au)|des|aux) $"};
    g_autofree char *before = g_strndup(search->text, (size_t)(start - search->text));
    g_autofree char *typed = g_strndup(start, (size_t)(end - start));
    g_auto(GStrv) groups = pattern_groups(&contracted, before);
    GArray *found = called(search->setup, "", typed);
    if (groups != NULL && g_unichar_isalnum(g_utf8_get_char(typed))) {
        g_autoptr(GArray) more =
            called(search->setup, groups[1][0] != '\0' ? "le " : "les ", typed);
        g_array_append_vals(found, more->data, more->len);
    }
    return found;
}

static void add_reading(struct search *search, struct places places)
{
    for (guint i = 0; i < search->readings->len; i++) {
        const struct places *known = &g_array_index(search->readings, struct places, i);
        if (known->from == places.from && known->to == places.to)
            return;
    }
    g_array_append_val(search->readings, places);
}

/* The likeliest slip is beside a good name, and after the most words that were understood. */
static void note_unknown(struct search *search, const char *start, const char *end,
                         const char *lead_end, bool beside_a_name)
{
    const int32_t rank = (int32_t)(lead_end - search->text) + (beside_a_name ? TEXT_BYTES : 0);
    if (search->unknown != NULL && rank <= search->unknown_rank)
        return;
    g_autofree char *typed = g_strndup(start, (size_t)(end - start));
    g_free(search->unknown);
    search->unknown = places_bare(typed);
    search->unknown_rank = rank;
}

static void read_one(struct search *search, const char *start)
{
    const char *end = start + strlen(start);
    g_autoptr(GArray) found = named(search, start, end);
    for (guint i = 0; i < found->len; i++)
        add_reading(search, (struct places){NONE, g_array_index(found, int32_t, i)});
    if (found->len == 0)
        note_unknown(search, start, end, start, false);
}

static void read_pair(struct search *search, const struct form *form, const char *first,
                      const char *first_end, const char *second)
{
    const char *end = second + strlen(second);
    g_autoptr(GArray) firsts = named(search, first, first_end);
    g_autoptr(GArray) seconds = named(search, second, end);
    for (guint i = 0; i < firsts->len * seconds->len; i++) {
        const int32_t one = g_array_index(firsts, int32_t, i / seconds->len);
        const int32_t other = g_array_index(seconds, int32_t, i % seconds->len);
        add_reading(search,
                    form->target_first ? (struct places){other, one} : (struct places){one, other});
    }
    if (firsts->len == 0)
        note_unknown(search, first, first_end, first, seconds->len > 0);
    else if (seconds->len == 0)
        note_unknown(search, second, end, first, true);
}

static void read_two(struct search *search, struct form *form, const char *first)
{
    const char *arrow = strstr(search->text, " > ");
    for (const char *gap = strchr(first, ' '); gap != NULL && gap - first <= TYPED_NAME_BYTES_MAX;
         gap = strchr(gap + 1, ' ')) {
        /* An arrow alone parts the two. */
        if (arrow != NULL && gap != arrow)
            continue;
        for (const char *second = gap + 1; *second != '\0' && second - gap <= LINK_BYTES_MAX;
             second++) {
            if (strlen(second) <= TYPED_NAME_BYTES_MAX && is_worded(&form->middle, gap, second))
                read_pair(search, form, first, gap, second);
        }
    }
}

/* "move Bridge to Bridge" may be one name, with the other left out. */
static bool is_half_a_route(const struct search *search)
{
    static struct pattern lead = WHOLE("(?:" ARMY ")?(?:" FROM "|" TO ")?");
    const char *text = search->text;
    const char *end = text + strlen(text);
    if (strchr(text, '>') != NULL)
        return false;
    for (const char *name = text; name < end && name - text <= LINK_BYTES_MAX; name++) {
        g_autoptr(GArray) found = is_worded(&lead, text, name) ? named(search, name, end) : NULL;
        if (found != NULL && found->len > 0)
            return true;
    }
    return false;
}

GArray *places_read(const struct setup *setup, enum phrase phrase, const char *text, char **unknown)
{
    const bool is_route = phrase == PHRASE_ROUTE || phrase == PHRASE_ATTACK;
    g_autofree char *plain = is_route ? places_plain_arrows(text, " ") : g_strdup(text);
    struct search search = {setup, plain,
                            .readings = g_array_new(FALSE, FALSE, sizeof(struct places))};
    if (is_route && (strchr(plain, '>') != strrchr(plain, '>') || is_half_a_route(&search)))
        return search.readings;
    for (struct form *form = FORMS; form < FORMS + G_N_ELEMENTS(FORMS); form++) {
        for (const char *first = plain;
             form->phrase == phrase && *first != '\0' && first - plain <= LINK_BYTES_MAX; first++) {
            if (!is_worded(&form->lead, plain, first))
                continue;
            if (is_route)
                read_two(&search, form, first);
            else
                read_one(&search, first);
        }
    }
    *unknown = search.unknown;
    return search.readings;
}

char *places_spell(const struct setup *setup, int32_t territory)
{
    static struct pattern unfit = {.source = "^[\"“«:]|[\"”».,;!]$|[>→⇒⟶➔➜➡]|&gt;|[-=–—]$"};
    static struct pattern opens_like_an_order = {.source = "^(?:" TO "|" FROM "|" ARMY "|" BATTLE
                                                           "|pour |for |over |(?:auto|off|non)$)"};
    const char *name = setup_territory_name(setup, territory);
    if (pattern_matches(&unfit, name))
        name = setup->territories[territory].id;
    return g_strdup_printf(pattern_matches(&opens_like_an_order, name) ? "\"%s\"" : "%s", name);
}
