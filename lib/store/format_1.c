#include "store/format_1.h"

#include "game/event.h"
#include "game/words.h"
#include "message/sentences/ledger.h"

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

/* It stored sentences, in the language of their day. */
static void keep_sentence(json_t *object)
{
    if (json_object_get(object, "text") != NULL)
        json_object_set_new(object, "message",
                            json_pack("[ss]", MSG_VERBATIM.code, text_of(object, "text")));
    json_object_del(object, "text");
}

void format_1_upgrade_command(json_t *command)
{
    const int32_t kind = code_value(COMMAND_CODES, text_of(command, "kind"));
    if (kind == COMMAND_DISPUTE || kind == COMMAND_CONFIGURE)
        keep_sentence(command);
}

void format_1_upgrade_event(json_t *event)
{
    /* All kinds shared a few keys, each with its own meaning. */
    static const struct {
        enum event_field field;
        const char *from, *to;
    } KEYS[] = {
        {HAS_TURN, "number", "turn"},     {HAS_SLOTS, "number", "slots"},
        {HAS_SEAT, "number", "slot"},     {HAS_ENABLED, "flag", "enabled"},
        {HAS_SEAT, "flag", "guest"},      {HAS_VOID, "flag", "reopened"},
        {HAS_AUTHOR, "flag", "skipped"},  {HAS_JUDGMENT, "flag", "holds_up"},
        {HAS_MAP, "name", "map"},         {HAS_THREAD, "name", "thread"},
        {HAS_TYPED, "name", "typed"},     {HAS_JUDGMENT, "name", "file"},
        {HAS_ALIAS, "text", "alias"},     {HAS_AUTHOR, "text", "author"},
        {HAS_JUDGMENT, "code", "reason"},
    };
    const int32_t kind = code_value(EVENT_CODES, text_of(event, "kind"));
    const uint32_t fields = kind != NONE ? EVENT_TYPES[kind].fields : 0;
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++) {
        if (fields & KEYS[i].field)
            move_key(event, KEYS[i].from, KEYS[i].to);
    }
    const bool is_contest = (fields & HAS_TEXT) && json_object_get(event, "faction") != NULL;
    if ((fields & HAS_MESSAGE) && !is_contest)
        keep_sentence(event);
    if (json_object_set_new(event, "remedy", remedy_of(text_of(event, "remedy"))) != 0)
        json_object_del(event, "remedy");
}
