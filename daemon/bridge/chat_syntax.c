#include "chat_syntax.h"

#include <string.h>

#include "base/pattern.h"
#include "base/text.h"
#include "game/accounts.h"
#include "message/sentences/discord.h"
#include "orders/order.h"
#include "text/remedy.h"

static const struct {
    const char *word; /* folded */
    enum line_kind kind;
    const char *action;
} WORDS[] = {
    {"help", LINE_HELP, NULL},
    {"aide", LINE_HELP, NULL},
    {"map", LINE_MAP, NULL},
    {"carte", LINE_MAP, NULL},
    {"confirm", LINE_CONFIRM, NULL},
    {"confirmer", LINE_CONFIRM, NULL},
    {"statut", LINE_ACTION, "status"},
    {"etat", LINE_ACTION, "status"},
    {"rapport", LINE_ACTION, "report"},
    {"regles", LINE_ACTION, "rules"},
    {"releve", LINE_ACTION, "statement"},
};

enum line_kind chat_line_kind(const char *line, const struct action **action)
{
    g_autofree char *word = text_fold(line);
    word[strcspn(word, " ?!.")] = '\0';
    for (size_t i = 0; i < G_N_ELEMENTS(WORDS); i++) {
        if (g_str_equal(word, WORDS[i].word)) {
            *action = WORDS[i].action != NULL ? action_find(WORDS[i].action, NULL) : NULL;
            return WORDS[i].kind;
        }
    }
    *action = order_opens_with_verb(line) ? NULL : action_find(word, NULL);
    return *action != NULL ? LINE_ACTION : LINE_ORDER;
}

/* The others need the machine's files, or would show a secret such as a sign-in link. */
bool chat_offers(const struct action *action)
{
    if (action == NULL || !action_allows(action, ROLE_GM))
        return false;
    FOR_EACH_PARAMETER (parameter, action) {
        if (parameter->type->input == INPUT_FILE || parameter->type->input == INPUT_PASTED)
            return false;
    }
    return action->step != NULL || action_has(action, ACTION_QUERY) || action->role == ROLE_PUBLIC;
}

char *chat_remedy(const struct remedy *remedy)
{
    g_autofree char *command = remedy_command(remedy);
    return chat_offers(action_find(remedy->action, NULL))
               ? g_strconcat("!", strchr(command, ' ') + 1, NULL)
               : NULL;
}

enum word_group {
    WORD_OPTION = 1, /* a phone makes a dash of "--" */
    WORD_SHELL,
    WORD_QUOTED,
    WORD_MENTION,
    WORD_PLAIN,
};

struct word {
    enum word_group group;
    char *text;
};

static void word_clear(void *word)
{
    g_free(((struct word *)word)->text);
}

/* A quote counts only around whole words, so that an apostrophe needs no care. */
static GArray *split(const char *line)
{
    static struct pattern word_pattern = {
        .source = "(?:(?:--|—|–)([a-z][a-z-]*)(?:=|(?= |$))|(?:('(?:[^']|'\\\\'')*')|[\"“«‘] "
                  "?(.*?) ?[\"”»’]|"
                  "<@!?([0-9]+)>|([^ ]+))(?= |$))"};
    GArray *words = g_array_new(FALSE, FALSE, sizeof(struct word));
    g_array_set_clear_func(words, word_clear);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(pattern_regex(&word_pattern), line + strcspn(line, " "), 0, &match);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        struct word word = {(enum word_group)(g_match_info_get_match_count(match) - 1), NULL};
        g_autofree char *text = g_match_info_fetch(match, (int)word.group);
        word.text = word.group == WORD_SHELL
                        ? g_shell_unquote(text, NULL)
                        : g_strconcat(word.group == WORD_MENTION ? ACCOUNT_PREFIX : "", text, NULL);
        g_array_append_val(words, word);
    }
    return words;
}

#define WORD_AT(index) (&g_array_index(words, struct word, index))

/* Moves `at` from the option to its last word. A reason runs to the next option, quoted or not. */
static bool take_option(struct call *call, const GArray *words, guint *at, GError **error)
{
    const char *name = WORD_AT(*at)->text;
    const struct parameter *parameter =
        action_parameter(call->action, g_str_equal(name, "raison") ? "reason" : name);
    if (g_str_equal(name, "dry-run")) {
        call->request.dry_run = true;
        return true;
    }
    if (parameter == NULL || !parameter_has(parameter, PARAMETER_NAMED))
        return FAIL(error, STATUS_USAGE, MSG_NO_SUCH_OPTION, call->action->name, name);
    g_autoptr(GString) value = g_string_new(NULL);
    for (bool more = parameter->type->input != INPUT_SWITCH;
         more && *at + 1 < words->len && WORD_AT(*at + 1)->group != WORD_OPTION;
         more = parameter->type == &TYPE_REASON)
        g_string_append_printf(value, "%s%s", value->len > 0 ? " " : "", WORD_AT(++*at)->text);
    arguments_add(call->given, parameter->name, value->str, NULL);
    return true;
}

static const struct parameter *next_operand(const struct action *action,
                                            const struct parameter *last)
{
    if (last != NULL &&
        (parameter_has(last, PARAMETER_REPEATS) || last->type->input == INPUT_WORDS))
        return last;
    do
        last = action_next_parameter(action, last);
    while (last != NULL && parameter_has(last, PARAMETER_NAMED));
    return last;
}

bool chat_read_arguments(struct call *call, const char *line, GError **error)
{
    g_autoptr(GArray) words = split(line);
    const struct parameter *operand = NULL;
    for (guint i = 0; i < words->len; i++) {
        const struct word *word = WORD_AT(i);
        if (word->group == WORD_OPTION) {
            if (!take_option(call, words, &i, error))
                return false;
        } else if (word->group != WORD_PLAIN || (!g_str_equal(word->text, "--") &&
                                                 strspn(word->text, "?!") < strlen(word->text))) {
            operand = next_operand(call->action, operand);
            if (operand == NULL)
                return FAIL(error, STATUS_USAGE, MSG_WORD_TOO_MANY, word->text);
            if (word->group == WORD_PLAIN &&
                (operand->type == &TYPE_NAME || operand->type == &TYPE_PLAYER) &&
                (word->text[0] == '@' || g_str_has_prefix(word->text, "<@")))
                return REFUSE(error, MSG_NO_MENTION, word->text);
            arguments_add(call->given, operand->name, word->text, NULL);
        }
    }
    return true;
}
