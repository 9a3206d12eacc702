#include "store/format_1.h"

#include <glib.h>
#include <stdbool.h>

static const char *text_of(const json_t *event, const char *key)
{
    const char *text = json_string_value(json_object_get(event, key));
    return text != NULL ? text : "";
}

static void move_key(json_t *event, const char *from, const char *to)
{
    if (json_object_set(event, to, json_object_get(event, from)) == 0)
        json_object_del(event, from);
}

/* It held a shell command, such as: bwledger accept r7 --winner FACTION --reason "..." */
static json_t *remedy_of(const char *command)
{
    g_auto(GStrv) words = NULL;
    if (!g_shell_parse_argv(command, NULL, &words, NULL) || words[1] == NULL)
        return NULL;
    json_t *arguments = json_array();
    const bool is_alias = g_str_equal(words[1], "alias");
    for (char **word = words + 2; *word != NULL; word++) {
        if (g_str_equal(*word, "--") && word == words + 2)
            continue;
        const bool is_option = !is_alias && g_str_has_prefix(*word, "--") && word[1] != NULL;
        const char *name = is_option                         ? *word++ + 2
                           : is_alias                        ? (word[1] != NULL ? "name" : "other")
                           : g_str_equal(words[1], "uphold") ? "battle"
                           : g_str_equal(words[1], "show")   ? "id"
                                                             : "replay";
        const bool blank =
            is_option && (g_str_equal(*word, "...") || g_str_equal(*word, "FACTION"));
        json_array_append_new(arguments,
                              json_pack("{ss ss ss}", "form", is_option ? "option" : "operand",
                                        "name", name, "value", blank ? "" : *word));
    }
    return json_pack("{ss so}", "action", words[1], "arguments", arguments);
}

void format_1_upgrade_event(json_t *event)
{
    const bool is_judgment = g_str_equal(text_of(event, "kind"), "replay_judged");
    if (!is_judgment && !g_str_equal(text_of(event, "kind"), "order_refused"))
        return;
    json_object_set_new(event, "message", json_pack("[ss]", "verbatim", text_of(event, "text")));
    json_object_del(event, "text");
    if (json_object_set_new(event, "remedy", remedy_of(text_of(event, "remedy"))) != 0)
        json_object_del(event, "remedy");
    move_key(event, "code", "reason");
}
