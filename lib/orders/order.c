#include "orders/order.h"

#include <string.h>

#include "base/pattern.h"
#include "base/text.h"
#include "game/arena_maps.h"
#include "game/board.h"
#include "game/territory_names.h"
#include "message/refusal.h"
#include "message/sentences/orders.h"
#include "message/sentences/roster.h"
#include "orders/places.h"

enum {
    BATTLE_WORDS_MAX = 8
};

/* What an order opens with. */
struct verb {
    const struct command_type *type; /* NULL if it is no order */
    bool is_attack;
    const char *rest; /* the words after it */
};

static gpointer index_verbs(gpointer unused G_GNUC_UNUSED)
{
    GHashTable *verbs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const struct command_type *type = COMMAND_TYPES; type < COMMAND_TYPES + COMMAND_KINDS;
         type++)
        for (size_t i = 0; i < G_N_ELEMENTS(type->words) && type->words[i] != NULL; i++)
            g_hash_table_insert(verbs, text_fold(type->words[i]), (gpointer)type);
    return verbs;
}

static const struct command_type *verb_called(const char *word)
{
    static GOnce once = G_ONCE_INIT;
    g_autofree char *key = text_fold(word);
    return g_hash_table_lookup(g_once(&once, index_verbs, NULL), key);
}

/* One line with single spaces. */
static char *tidy(const char *text)
{
    static struct pattern spaces = {.source = "[\\s\\p{Zs}]+"};
    g_autofree char *line = text_line(text);
    g_autofree char *composed = g_utf8_normalize(line, -1, G_NORMALIZE_NFC);
    return g_strstrip(
        g_regex_replace_literal(pattern_regex(&spaces), composed, -1, 0, " ", 0, NULL));
}

/* A verb of the table, or a word that stands for "move". */
static struct verb plain_verb(const char *text)
{
    static struct pattern attack = {.source = "^(?:attack|attaquer?|invade|envahir|envahis)$"};
    static struct pattern send = {.source = "^(?:send|march|envoyer|envoie|bouger?)$"};
    const size_t length = strcspn(text, " :");
    g_autofree char *word = g_strndup(text, length);
    g_autofree char *whole = places_bare(text);
    struct verb verb = {verb_called(whole), .rest = ""};
    if (verb.type != NULL)
        return verb;
    verb.is_attack = pattern_matches(&attack, word);
    verb.type = verb.is_attack || pattern_matches(&send, word) ? &COMMAND_TYPES[COMMAND_MOVE]
                                                               : verb_called(word);
    verb.rest = text + length + strspn(text + length, " :");
    return verb;
}

static enum command_kind kind_of(const struct command_type *type)
{
    return (enum command_kind)(type - COMMAND_TYPES);
}

/* The verb may follow "je", and a purchase may follow "acheter une" or "use the". */
static struct verb read_verb(const char *order)
{
    static struct pattern opening = {
        .source =
            "^(?:je |j['’]|i )?(?:(?:(buy|purchase|build|create|recruit|raise|ach[eè]ter?|achat|"
            "cr[ée]er?|constituer?|construire|recruter?)|(use|activate|utiliser?|activer?)|"
            "(place|post|placer|poser?|poster|installer?)) "
            "(?:d['’])?(?:(?:an?|one|the|my|1|une?|l[ea]|mon) |l['’])?)?"};
    g_auto(GStrv) groups = pattern_groups(&opening, order);
    struct verb verb = plain_verb(order + strlen(groups[0]));
    if (verb.type == NULL)
        return verb;
    const enum command_kind kind = kind_of(verb.type);
    const bool is_bonus = verb.type->bonus != BONUS_NONE || kind == COMMAND_SHIELD_AUTO;
    if ((groups[1][0] != '\0' && !command_has(kind, TRAIT_PURCHASE)) ||
        (groups[2][0] != '\0' && !is_bonus) || (groups[3][0] != '\0' && kind != COMMAND_GARRISON))
        verb.type = NULL;
    return verb;
}

static bool refuse_form(enum command_kind kind, GError **error)
{
    const char *word = command_word(kind);
    switch (COMMAND_TYPES[kind].operands) {
    case TAKES_NOTHING:
        break;
    case TAKES_ORDER:
        return REFUSE(error, MSG_WRITE_CANCEL);
    case TAKES_ROUTE:
        return REFUSE(error, MSG_WRITE_ROUTE, word);
    case TAKES_TERRITORY:
        return REFUSE(error, MSG_WRITE_TERRITORY, word);
    case TAKES_PLAYER:
        return REFUSE(error, MSG_WRITE_PLAYER, word);
    case TAKES_MAP:
        return REFUSE(error, MSG_WRITE_MAP, word);
    case TAKES_CREDITS:
        return REFUSE(error, MSG_WRITE_CREDITS, word);
    case TAKES_BATTLE:
        return REFUSE(error, MSG_WRITE_BATTLE, word);
    case TAKES_BATTLE_AND_REASON:
        return REFUSE(error, MSG_WRITE_BATTLE_AND_REASON, word);
    }
    return REFUSE(error, MSG_WRITE_NOTHING, word);
}

static bool refuse_verb(const char *order, GError **error)
{
    static struct pattern buying = {.source = "^(?:je |j['’]|i )?(?:buy|ach[eè]ter?)\\b"};
    if (pattern_matches(&buying, order))
        return REFUSE(error, MSG_WRITE_PURCHASE);
    g_autofree char *word = g_strndup(order, strcspn(order, " :"));
    g_autoptr(GPtrArray) spoken = g_ptr_array_new();
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    for (enum command_kind kind = 0; kind < COMMAND_KINDS; kind++) {
        /* An order of two words, such as "shield auto", starts with another's. */
        if (!command_has(kind, TRAIT_ORDER) || strchr(command_word(kind), ' ') != NULL)
            continue;
        g_ptr_array_add(spoken, (char *)command_word(kind));
        g_ptr_array_add(known, (char *)command_word(kind));
        g_ptr_array_add(known, (char *)COMMAND_TYPES[kind].words[!i18n_language()]);
    }
    g_ptr_array_add(known, NULL);
    const char *nearest = text_nearest(word, (const char *const *)known->pdata);
    if (nearest != NULL)
        return REFUSE(error, MSG_ORDER_MISSPELT, word, nearest);
    return REFUSE(error, MSG_ORDER_UNKNOWN, word, as_one_of(spoken));
}

static bool refuse_readings(const struct setup *setup, const struct command *one,
                            const struct command *other, GError **error)
{
    g_autofree char *first = order_spell(setup, one);
    g_autofree char *second = order_spell(setup, other);
    return REFUSE(error, MSG_ORDER_AMBIGUOUS, first, second);
}

static bool read_places(const struct setup *setup, enum phrase phrase, const char *text,
                        struct command *command, GError **error)
{
    g_autofree char *unknown = NULL;
    g_autoptr(GArray) readings = places_read(setup, phrase, text, &unknown);
    if (readings->len == 0 && unknown != NULL)
        return territory_refuse(setup, unknown, error);
    if (readings->len == 0)
        return phrase == PHRASE_ATTACK ? REFUSE(error, MSG_WRITE_ATTACK)
                                       : refuse_form(command->kind, error);
    const struct places *places = &g_array_index(readings, struct places, 0);
    command->from = places->from;
    command->territory = places->to;
    return readings->len == 1 ||
           refuse_readings(
               setup, command,
               &COMMAND(command->kind, .from = places[1].from, .territory = places[1].to), error);
}

/* An order that takes nothing may still say what it is about: "pass the arena". */
static bool read_nothing(const struct setup *setup, const char *text, const struct command *command,
                         GError **error)
{
    static struct {
        enum command_kind kind;
        struct pattern words;
    } objects[] = {
        {COMMAND_REBUILD, {.source = "^(?:(?:une|mon|an|my) |l['’])?(?:arm[ée]e|army)$"}},
        {COMMAND_FOLLOW, {.source = "^(?:la mise|the stake)$"}},
        {COMMAND_PASS, {.source = "^(?:l['’]|cette |(?:on )?(?:the|this) )(?:ar[èe]ne|arena)$"}},
    };
    g_autofree char *bare = places_bare(text);
    for (size_t i = 0; i < G_N_ELEMENTS(objects); i++) {
        if (objects[i].kind == command->kind && pattern_matches(&objects[i].words, bare))
            return true;
    }
    struct command place = *command;
    if (command->kind != COMMAND_ARMY || command->faction == NONE ||
        !read_places(setup, PHRASE_PLACE, text, &place, NULL))
        return refuse_form(command->kind, error);
    const int32_t capital = setup->factions[command->faction].capital;
    return place.territory == capital ||
           REFUSE(error, MSG_ARMY_ONLY_ON_CAPITAL, setup_territory_name(setup, capital));
}

/* "arène sur Triad", unless the whole is a map's name. */
static bool read_map(const struct setup *setup, const char *text, struct command *command,
                     GError **error)
{
    static struct pattern on = {.source = "^(?:sur|on) (.+)$"};
    g_auto(GStrv) groups = pattern_groups(&on, text);
    struct map map;
    const bool whole = groups == NULL || arena_map_find(setup, text, &map, NULL);
    return TEXT_SET(command->name, whole ? text : groups[1]) || refuse_form(command->kind, error);
}

static bool read_credits(const char *text, struct command *command, GError **error)
{
    static struct pattern amount = {.source = "^([0-9]+) ?(?:cr|cr[eé]dits?)?[ .!]*$"};
    g_auto(GStrv) groups = pattern_groups(&amount, text);
    guint64 credits = 0;
    if (groups == NULL ||
        !g_ascii_string_to_unsigned(groups[1], 10, 0, CREDITS_MAX, &credits, NULL))
        return REFUSE(error, MSG_NOT_CREDITS, text);
    command->credits = (int32_t)credits;
    return true;
}

/* The open battle on a territory (NONE for the arena), or the last that was settled there this
 * turn; a contest looks among those first. */
static const char *battle_on(const struct state *state, int32_t territory, enum command_kind kind)
{
    const char *open = NULL;
    const char *settled = NULL;
    for (int32_t i = 0; i < state->battle_count; i++)
        if (state->battles[i].territory == territory)
            open = state->battles[i].id;
    for (int32_t i = 0; i < state->result_count; i++)
        if (state->results[i].territory == territory)
            settled = state->results[i].id;
    return settled != NULL && (open == NULL || kind == COMMAND_CONTEST) ? settled : open;
}

/* Adds to `places` each territory whose battle `typed` may name, or NONE for the arena. */
static void add_battlefields(const struct setup *setup, const char *typed, GArray *places,
                             char **unknown)
{
    static struct pattern arena = {.source = "^(?:l['’]|the )?(?:ar[èe]ne|arena)$"};
    g_autofree char *bare = places_bare(typed);
    g_autoptr(GArray) readings = places_read(setup, PHRASE_BATTLE, typed, unknown);
    g_array_append_vals(places, readings->data, readings->len);
    if (pattern_matches(&arena, bare))
        g_array_append_vals(places, &(struct places){NONE, NONE}, 1);
}

static const char *battlefield_name(const struct setup *setup, int32_t territory)
{
    return territory != NONE ? setup_territory_name(setup, territory) : _("Arena");
}

/* `places` are all the readings of `typed`, and must agree. */
static bool pick_battle(const struct state *state, const char *typed, const GArray *places,
                        struct command *command, GError **error)
{
    const int32_t territory = g_array_index(places, struct places, 0).to;
    const char *name = battlefield_name(state->setup, territory);
    for (guint i = 1; i < places->len; i++) {
        const int32_t other = g_array_index(places, struct places, i).to;
        if (other != territory)
            return REFUSE(error, MSG_BATTLE_AMBIGUOUS, typed, name,
                          battlefield_name(state->setup, other));
    }
    const char *id = battle_on(state, territory, command->kind);
    return id != NULL ? TEXT_SET(command->battle, id) : REFUSE(error, MSG_NO_BATTLE_THERE, name);
}

/* The rules know best what to say of a battle that is over, or never was. */
static bool read_battle_id(const struct state *state, const char *typed, struct command *command)
{
    static struct pattern shape = {
        .source = "^(?:(?:la |the )?(?:bataille|battle) )?(T[0-9]+-[a-z0-9_.-]+)$"};
    g_autofree char *bare = places_bare(typed);
    g_auto(GStrv) id = pattern_groups(&shape, bare);
    if (id == NULL)
        return false;
    const struct battle *battle = board_battle(state, id[1]);
    const struct result *result = board_result(state, id[1]);
    if (battle != NULL || result != NULL)
        return TEXT_SET(command->battle, battle != NULL ? battle->id : result->id);
    g_autoptr(GArray) territories = territories_called(state->setup, bare);
    return territories->len == 0 && TEXT_SET(command->battle, id[1]);
}

static bool read_battle(const struct state *state, const char *text, struct command *command,
                        GError **error)
{
    if (read_battle_id(state, text, command))
        return true;
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(struct places));
    g_autofree char *unknown = NULL;
    add_battlefields(state->setup, text, places, &unknown);
    return places->len > 0 ? pick_battle(state, text, places, command, error)
                           : territory_refuse(state->setup, unknown, error);
}

/* A territory's name may hold spaces, so the battle is the longest run of words that names one. A
 * shorter run may name another only if a colon or a comma ends the longer. */
static bool read_contest(const struct state *state, const char *text, struct command *command,
                         GError **error)
{
    static struct pattern word = {.source = "^([^ :,]+)([ :,]*(?:[-–—] )?)"};
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(struct places));
    g_autofree char *unknown = NULL;
    const char *reason = NULL;
    const char *at = text;
    for (int32_t count = 0; count < BATTLE_WORDS_MAX && command->battle[0] == '\0'; count++) {
        g_auto(GStrv) groups = pattern_groups(&word, at);
        if (groups == NULL)
            break;
        g_autofree char *name = g_strndup(text, (size_t)(at - text) + strlen(groups[1]));
        g_autofree char *missed = NULL;
        const guint earlier = places->len;
        at += strlen(groups[0]);
        add_battlefields(state->setup, name, places, &missed);
        const bool is_ended = strpbrk(groups[2], ":,") != NULL;
        /* A slip is taken to be the first word, or all that comes before the first colon. */
        if (count == 0 || (is_ended && strpbrk(name, ":,") == NULL)) {
            g_free(unknown);
            unknown = g_steal_pointer(&missed);
        }
        if (read_battle_id(state, name, command) || places->len > earlier)
            reason = at;
        if (places->len > earlier && is_ended)
            g_array_remove_range(places, 0, earlier);
    }
    if (reason == NULL && unknown != NULL)
        return territory_refuse(state->setup, unknown, error);
    if (reason == NULL || reason[0] == '\0')
        return refuse_form(command->kind, error);
    return (command->battle[0] != '\0' || pick_battle(state, text, places, command, error)) &&
           TEXT_SET(command->text, reason);
}

static bool read_operand(const struct state *state, const struct verb *verb,
                         struct command *command, GError **error)
{
    const struct setup *setup = state->setup;
    const char *text = verb->rest;
    if (text[0] == '\0' && !verb->is_attack)
        return verb->type->operands == TAKES_NOTHING || refuse_form(command->kind, error);
    switch (verb->type->operands) {
    case TAKES_NOTHING:
    case TAKES_ORDER:
        break;
    case TAKES_ROUTE:
        return read_places(setup, verb->is_attack ? PHRASE_ATTACK : PHRASE_ROUTE, text, command,
                           error);
    case TAKES_TERRITORY:
        return read_places(setup, PHRASE_PLACE, text, command, error);
    case TAKES_PLAYER:
        return TEXT_SET(command->name, text) || refuse_form(command->kind, error);
    case TAKES_MAP:
        return read_map(setup, text, command, error);
    case TAKES_CREDITS:
        return read_credits(text, command, error);
    case TAKES_BATTLE:
        return read_battle(state, text, command, error);
    case TAKES_BATTLE_AND_REASON:
        return read_contest(state, text, command, error);
    }
    /* Dropping the rest of "abandonner Lotus" would give up the whole war. */
    return read_nothing(setup, text, command, command->kind == COMMAND_RESIGN ? NULL : error) ||
           (command->kind == COMMAND_RESIGN && REFUSE(error, MSG_RESIGN_OR_CONCEDE));
}

/* What follows "cancel". An order's word alone means the latest order of that kind. */
static bool read_cancelled(const struct state *state, const char *text, struct command *command,
                           GError **error)
{
    static struct pattern opening = {
        .source = "^(?:(?:my|the|mon|ma|le|la|de|du) |[ld]['’])*"
                  "(?:(?:last|latest|dernier|derni[èe]re) )?(?:(?:order|ordre)[ .!]*$)?"};
    static struct pattern resignation = {.source = "^(?:resignation|abandon)[ .!]*$"};
    g_auto(GStrv) skipped = pattern_groups(&opening, text);
    const char *named = text + strlen(skipped[0]);
    if (named[0] == '\0')
        return true;
    const struct verb verb =
        read_verb(pattern_matches(&resignation, named) ? command_word(COMMAND_RESIGN) : named);
    if (verb.type == NULL || verb.type->operands == TAKES_ORDER)
        return refuse_form(COMMAND_CANCEL, error);
    command->kind = kind_of(verb.type);
    const bool understood = verb.rest[0] == '\0' || read_operand(state, &verb, command, error);
    *command = command_cancelling(command);
    return understood;
}

bool order_parse(const struct state *state, int32_t faction, const char *text,
                 struct command *command, GError **error)
{
    char bounded[TEXT_BYTES];
    const bool fits = TEXT_SET(bounded, text);
    g_autofree char *line = tidy(bounded);
    const char *order = line + strspn(line, "! ");
    *command = COMMAND(COMMAND_UNREADABLE, .faction = faction);
    TEXT_SET(command->typed, order);
    if (!fits || strlen(order) >= TEXT_BYTES)
        return REFUSE(error, MSG_ORDER_TOO_LONG);
    const struct verb verb = read_verb(order);
    if (verb.type == NULL)
        return refuse_verb(order, error);
    command->kind = kind_of(verb.type);
    return verb.type->operands == TAKES_ORDER ? read_cancelled(state, verb.rest, command, error)
                                              : read_operand(state, &verb, command, error);
}

bool order_opens_with_verb(const char *text)
{
    g_autofree char *head = g_strndup(text, MIN(strcspn(text, ".,;!"), NAME_BYTES));
    g_autofree char *line = tidy(head);
    return read_verb(line).type != NULL;
}

char *order_key(const char *text)
{
    g_autofree char *head = g_strndup(text, TEXT_BYTES);
    g_autofree char *folded = text_fold(head);
    return places_plain_arrows(folded, "");
}

static char *id_of(const struct setup *setup, int32_t territory)
{
    return g_strdup(setup->territories[territory].id);
}

static char *write_plain(const struct setup *setup, const struct command *command,
                         char *(*naming)(const struct setup *, int32_t))
{
    const char *word = command_word(command->kind);
    g_autofree char *from = command->from != NONE ? naming(setup, command->from) : NULL;
    g_autofree char *to = command->territory != NONE ? naming(setup, command->territory) : NULL;
    switch (COMMAND_TYPES[command->kind].operands) {
    case TAKES_NOTHING:
    case TAKES_ORDER:
        break;
    case TAKES_ROUTE:
        return g_strdup_printf("%s %s -> %s", word, from, to);
    case TAKES_TERRITORY:
        return g_strdup_printf("%s %s", word, to);
    case TAKES_PLAYER:
    case TAKES_MAP:
        return g_strdup_printf("%s %s", word, command->name);
    case TAKES_CREDITS:
        return g_strdup_printf("%s %d", word, (int)command->credits);
    case TAKES_BATTLE:
        return g_strdup_printf("%s %s", word, command->battle);
    case TAKES_BATTLE_AND_REASON:
        return g_strdup_printf("%s %s %s", word, command->battle, command->text);
    }
    return g_strdup(word);
}

static char *write_with(const struct setup *setup, const struct command *command,
                        char *(*naming)(const struct setup *, int32_t))
{
    if (!command_has(command->kind, TRAIT_ORDER))
        return g_strdup(command->typed);
    if (!command->names_order)
        return write_plain(setup, command, naming);
    const struct command named = command_named_by(command);
    g_autofree char *order = command_has_target(&named) ? write_plain(setup, &named, naming)
                                                        : g_strdup(command_word(named.kind));
    return g_strconcat(command_word(command->kind), " ", order, NULL);
}

char *order_write(const struct setup *setup, const struct command *command)
{
    return write_with(setup, command, id_of);
}

char *order_spell(const struct setup *setup, const struct command *command)
{
    return write_with(setup, command, places_spell);
}
