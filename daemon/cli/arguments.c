#include "arguments.h"

#include <getopt.h>
#include <string.h>

#include "base/text.h"
#include "verbs.h"

const struct flag_row FLAG_TABLE[FLAGS] = {
    [FLAG_FOLDER] = {"directory", "DIR", N_("The campaign's folder, if it is not the current one")},
    [FLAG_JSON] = {"json", NULL, N_("Print JSON, one object a line")},
    [FLAG_DRY_RUN] = {"dry-run", NULL, N_("Show what would happen, and change nothing")},
    [FLAG_HELP] = {"help", NULL, N_("Show how to use the program, or a command")},
    [FLAG_VERSION] = {"version", NULL, N_("Show the version")},
    [FLAG_EXAMPLE] = {"example", NULL, N_("Write the example campaign.yaml first")},
    [FLAG_THREAD] = {"thread", "NAME", N_("Which forum thread this is; \"main\" by default")},
    [FLAG_ENCODING] = {"encoding", "NAME", N_("The code page of the text, such as CP1252")},
    [FLAG_FROM] = {"from", "POST", N_("Mark earlier posts as read, without running their orders")},
    [FLAG_UNTIL] = {"until", "POST", N_("Leave later posts for another import")},
    [FLAG_DISMISS] = {"dismiss", NULL, N_("Stop showing these edited and earlier posts")},
    [FLAG_TURN] = {"turn", "N", N_("This turn, and no other")},
    [FLAG_PHASE] = {"phase", "PHASE", N_("This phase, and no other: moves, purchases or battles")},
    [FLAG_IF_DUE] = {"if-due", NULL, N_("Only once the deadline has passed; silent until then")},
    [FLAG_FORCE] = {"force", NULL, N_("Wait for no held replay, dispute or shared folder")},
    [FLAG_BATTLE] = {"battle", "BATTLE", N_("The battle, if the replay does not show which")},
    [FLAG_WINNER] = {"winner", "FACTION", N_("The faction that won")},
    [FLAG_LOSER] = {"loser", "FACTION", N_("The faction that gives the battle up")},
    [FLAG_CREDITS] = {"credits", "N", N_("How many to give; a negative number takes them")},
    [FLAG_NEUTRAL] = {"neutral", NULL, N_("Give it to nobody")},
    [FLAG_TO_TURN] = {"to-turn", "N", N_("Go back to the opening of this turn")},
    [FLAG_UNDO] = {"undo", NULL, N_("Take the last rewind back")},
    [FLAG_REASON] = {"reason", "TEXT", N_("Why; the players will read it")},
    [FLAG_FORMAT] = {"format", "FORMAT", N_("One of text, bbcode and markdown")},
    [FLAG_CSV] = {"csv", NULL, N_("Print a file for a spreadsheet")},
    [FLAG_ALL] = {"all", NULL, N_("Also show what was undone")},
    [FLAG_REVOKE] = {"revoke", NULL, N_("Revoke the link, and make no other")},
};

enum {
    /* getopt_long() returns a flag above the characters. */
    FIRST_FLAG_CODE = 256
};

/* "->", "-5" and a clan's "-=Name=-" are plain words. */
static bool is_flag(const char *word)
{
    return word[0] == '-' && g_ascii_isalpha(word[word[1] == '-' ? 2 : 1]);
}

static bool refuse_flag(const char *word, GError **error)
{
    const char *names[FLAGS + 1] = {NULL};
    for (int i = 0; i < FLAGS; i++)
        names[i] = FLAG_TABLE[i].name;
    const char *nearest = text_nearest(word + strspn(word, "-"), names);
    if (nearest != NULL)
        return error_set(error, STATUS_USAGE, _("There is no option %s. Did you mean --%s?"), word,
                         nearest);
    return error_set(error, STATUS_USAGE, _("There is no option %s."), word);
}

static bool take_flag(struct call *call, int count, char **words, GError **error)
{
    struct option options[FLAGS + 1] = {{0}};
    for (int i = 0; i < FLAGS; i++)
        options[i] = (struct option){FLAG_TABLE[i].name,
                                     FLAG_TABLE[i].value != NULL ? required_argument : no_argument,
                                     NULL, FIRST_FLAG_CODE + i};
    const char *word = words[optind];
    const int code = getopt_long(count, words, "+:C:h", options, NULL);
    if (code == '?')
        return refuse_flag(word, error);
    const int flag = code == 'C' ? FLAG_FOLDER : code == 'h' ? FLAG_HELP : code - FIRST_FLAG_CODE;
    /* In "--reason --dry-run", the reason was forgotten and nothing was meant to be written. */
    if (code == ':' ||
        (optarg == words[optind - 1] && g_str_has_prefix(optarg, "--") && is_flag(optarg)))
        return error_set(error, STATUS_USAGE, _("%s needs a value."), word);
    const char *value = FLAG_TABLE[flag].value != NULL ? optarg : "";
    if (call->flags[flag] != NULL && strcmp(call->flags[flag], value) != 0)
        return error_set(error, STATUS_USAGE, _("%s is given twice. Keep one."), word);
    call->flags[flag] = value;
    return true;
}

static bool check_text(const char *text, GError **error)
{
    return g_utf8_validate(text, -1, NULL) ||
           refuse(error, _("\"%s\" is not UTF-8. Set your terminal to UTF-8, and type it again."),
                  text);
}

static bool check_use(const struct call *call, GError **error)
{
    const struct verb *verb = call->verb;
    for (int i = FLAGS_GLOBAL; i < FLAGS; i++) {
        const struct flag_row *row = &FLAG_TABLE[i];
        const bool required = (verb->required & 1U << i) != 0;
        if (call->flags[i] == NULL && required)
            return error_set(error, STATUS_USAGE, _("%s needs --%s %s."), verb->name, row->name,
                             row->value);
        if (call->flags[i] != NULL && !required && (verb->optional & 1U << i) == 0)
            return error_set(error, STATUS_USAGE, _("%s does not take --%s."), verb->name,
                             row->name);
        if (call->flags[i] != NULL && !check_text(call->flags[i], error))
            return false;
    }
    if (call->operand_count < verb->least)
        return error_set(error, STATUS_USAGE, _("%s needs %s."), verb->name, verb->operands);
    if (call->operand_count > verb->most)
        return error_set(error, STATUS_USAGE,
                         _("\"%s\" is one word too many. Put quotes around a text with spaces."),
                         call->operands[verb->most]);
    for (int i = 0; !verb->takes_files && i < call->operand_count; i++) {
        if (!check_text(call->operands[i], error))
            return false;
    }
    return true;
}

bool arguments_read(struct call *call, int count, char **words, GError **error)
{
    const char *name = NULL;
    bool only_operands = false;
    bool sound = true;
    call->operands = g_new0(const char *, (size_t)count + 1);
    while (optind < count) {
        const char *word = words[optind];
        if (!only_operands && is_flag(word)) {
            /* Read on after a mistake: a later --json says how to report it. */
            sound = take_flag(call, count, words, sound ? error : NULL) && sound;
            continue;
        }
        optind++;
        if (!only_operands && strcmp(word, "--") == 0)
            only_operands = true;
        else if (name != NULL)
            call->operands[call->operand_count++] = word;
        else if (strcmp(word, "help") == 0)
            call->flags[FLAG_HELP] = "";
        else
            name = word;
    }
    if (name != NULL)
        call->verb = verb_find(name, sound ? error : NULL);
    if (!sound || (name != NULL && call->verb == NULL))
        return false;
    if (call->flags[FLAG_HELP] != NULL || call->flags[FLAG_VERSION] != NULL)
        return true;
    if (name == NULL)
        return error_set(error, STATUS_USAGE, _("Give a command, such as status or review."));
    return check_use(call, error);
}
