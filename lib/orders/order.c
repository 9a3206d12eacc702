#include "orders/order.h"

#include <string.h>

#include "base/pattern.h"
#include "base/text.h"
#include "game/board.h"
#include "game/roster.h"
#include "message/refusal.h"
#include "message/sentences/orders.h"

enum {
    BATTLE_WORDS_MAX = 8
};

static struct pattern ARROW = {.source = " ?(?:[-=–—]*(?:>|&gt;)|[→⇒⟶➔➜➡]\\x{FE0F}?) ?"};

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

/* Without the quotes around it, or the punctuation that ends a sentence. */
static char *bare(const char *text)
{
    static struct pattern dressing = {.source = "^[\"“« ]*(.*?)[\"”» .,;!]*$"};
    g_auto(GStrv) groups = pattern_groups(&dressing, text);
    return g_strdup(groups != NULL ? groups[1] : text);
}

static bool refuse_form(enum command_kind kind, GError **error)
{
    const char *word = command_word(kind);
    switch (COMMAND_TYPES[kind].operands) {
    case TAKES_NOTHING:
        break;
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

static bool refuse_verb(const char *word, GError **error)
{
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

static bool find_territory(const struct setup *setup, const char *typed, int32_t *territory,
                           GError **error)
{
    g_autofree char *name = bare(typed);
    return roster_find_territory(setup, typed, territory, NULL) ||
           roster_find_territory(setup, name, territory, error);
}

static bool read_route(const struct setup *setup, const char *text, struct command *command,
                       GError **error)
{
    static struct pattern in_words = {.source = "^(?:from |de )?(.+?) (?:to|vers) (.+)$"};
    g_auto(GStrv) ends = g_regex_split(pattern_regex(&ARROW), text, 0);
    g_auto(GStrv) worded = g_strv_length(ends) == 1 ? pattern_groups(&in_words, text) : NULL;
    char **route = worded != NULL ? worded + 1 : ends;
    if (g_strv_length(route) != 2 || route[0][0] == '\0' || route[1][0] == '\0')
        return refuse_form(command->kind, error);
    return find_territory(setup, route[0], &command->from, error) &&
           find_territory(setup, route[1], &command->territory, error);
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

static bool find_battle(const struct state *state, const char *typed, struct command *command,
                        GError **error)
{
    static struct pattern id_shaped = {.source = "^T[0-9]+-[a-z0-9_.-]+$"};
    g_autofree char *name = bare(typed);
    const struct battle *battle = board_battle(state, name);
    const struct result *result = board_result(state, name);
    if (battle != NULL || result != NULL)
        return TEXT_SET(command->battle, battle != NULL ? battle->id : result->id);
    int32_t territory = NONE;
    if (verb_called(name) != &COMMAND_TYPES[COMMAND_ARENA] &&
        !find_territory(state->setup, name, &territory, NULL)) {
        /* The rules know best what to say of a battle that is over, or never was. */
        if (pattern_matches(&id_shaped, name) && TEXT_SET(command->battle, name))
            return true;
        return find_territory(state->setup, name, &territory, error);
    }
    const char *id = battle_on(state, territory, command->kind);
    if (id == NULL)
        return REFUSE(error, MSG_NO_BATTLE_THERE, name);
    return TEXT_SET(command->battle, id);
}

/* A territory's name may hold spaces, so the battle is the longest run of words that names one. */
static bool read_contest(const struct state *state, const char *text, struct command *command,
                         GError **error)
{
    static struct pattern word = {.source = "^([^ :,]+)[ :,]*(?:[-–—] )?"};
    const char *reason = NULL;
    const char *at = text;
    g_autoptr(GError) first_error = NULL;
    for (int32_t count = 0; count < BATTLE_WORDS_MAX; count++) {
        g_auto(GStrv) groups = pattern_groups(&word, at);
        if (groups == NULL)
            break;
        g_autofree char *name = g_strndup(text, (size_t)(at - text) + strlen(groups[1]));
        at += strlen(groups[0]);
        struct command attempt = *command;
        if (find_battle(state, name, &attempt, count == 0 ? &first_error : NULL)) {
            *command = attempt;
            reason = at;
        }
    }
    if (reason == NULL && first_error != NULL) {
        g_propagate_error(error, g_steal_pointer(&first_error));
        return false;
    }
    if (reason == NULL || reason[0] == '\0')
        return refuse_form(command->kind, error);
    return TEXT_SET(command->text, reason);
}

static bool read_operand(const struct state *state, const char *text, struct command *command,
                         GError **error)
{
    const enum operands operands = COMMAND_TYPES[command->kind].operands;
    if ((text[0] == '\0') != (operands == TAKES_NOTHING))
        return refuse_form(command->kind, error);
    switch (operands) {
    case TAKES_NOTHING:
        break;
    case TAKES_ROUTE:
        return read_route(state->setup, text, command, error);
    case TAKES_TERRITORY:
        return find_territory(state->setup, text, &command->territory, error);
    case TAKES_PLAYER:
    case TAKES_MAP:
        return TEXT_SET(command->name, text) || refuse_form(command->kind, error);
    case TAKES_CREDITS:
        return read_credits(text, command, error);
    case TAKES_BATTLE:
        return find_battle(state, text, command, error);
    case TAKES_BATTLE_AND_REASON:
        return read_contest(state, text, command, error);
    }
    return true;
}

bool order_parse(const struct state *state, int32_t faction, const char *text,
                 struct command *command, GError **error)
{
    static struct pattern parts = {.source = "^([^ :]*)[ :]*(.*)$"};
    char bounded[TEXT_BYTES];
    const bool fits = TEXT_SET(bounded, text);
    g_autofree char *line = tidy(bounded);
    const char *order = line + strspn(line, "! ");
    *command = COMMAND(COMMAND_UNREADABLE, .faction = faction);
    TEXT_SET(command->typed, order);
    if (!fits || strlen(order) >= TEXT_BYTES)
        return REFUSE(error, MSG_ORDER_TOO_LONG);
    g_autofree char *whole = bare(order);
    g_auto(GStrv) groups = pattern_groups(&parts, order);
    const struct command_type *alone = verb_called(whole);
    const struct command_type *verb = alone != NULL ? alone : verb_called(groups[1]);
    if (verb == NULL)
        return refuse_verb(groups[1], error);
    command->kind = (enum command_kind)(verb - COMMAND_TYPES);
    return read_operand(state, alone != NULL ? "" : groups[2], command, error);
}

bool order_opens_with_verb(const char *text)
{
    g_autofree char *word = g_strndup(text, MIN(strcspn(text, " \t:.,;!"), ID_BYTES));
    return verb_called(word) != NULL;
}

char *order_key(const char *text)
{
    g_autofree char *head = g_strndup(text, TEXT_BYTES);
    g_autofree char *folded = text_fold(head);
    return g_regex_replace_literal(pattern_regex(&ARROW), folded, -1, 0, ">", 0, NULL);
}

char *order_write(const struct setup *setup, const struct command *command)
{
    if (!command_has(command->kind, TRAIT_ORDER))
        return g_strdup(command->typed);
    const char *word = command_word(command->kind);
    switch (COMMAND_TYPES[command->kind].operands) {
    case TAKES_NOTHING:
        break;
    case TAKES_ROUTE:
        return g_strdup_printf("%s %s -> %s", word, setup->territories[command->from].id,
                               setup->territories[command->territory].id);
    case TAKES_TERRITORY:
        return g_strdup_printf("%s %s", word, setup->territories[command->territory].id);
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
