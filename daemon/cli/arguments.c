#include "arguments.h"

#include <errno.h>
#include <fcntl.h>
#include <getopt.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/descriptor.h"
#include "base/text.h"
#include "message/sentences/actions.h"
#include "orders/thread.h"

const struct parameter GLOBAL_OPTIONS[] = {
    {"directory", &TYPE_FILE, PARAMETER_NAMED,
     N_("The campaign's folder, if it is not the current one"), "DIR"},
    {"json", &TYPE_SWITCH, PARAMETER_NAMED, .label = N_("Print JSON, one object a line")},
    {"dry-run", &TYPE_SWITCH, PARAMETER_NAMED,
     .label = N_("Show what would happen, and change nothing")},
    {"help", &TYPE_SWITCH, PARAMETER_NAMED,
     .label = N_("Show how to use the program, or a command")},
    {"version", &TYPE_SWITCH, PARAMETER_NAMED, .label = N_("Show the version")},
    {NULL},
};

/* "->", "-5" and a clan's "-=Name=-" are plain words. */
static bool is_option(const char *word)
{
    return word[0] == '-' && g_ascii_isalpha(word[word[1] == '-' ? 2 : 1]);
}

static void add_option(GArray *options, const struct parameter *parameter)
{
    for (guint i = 0; i < options->len; i++) {
        if (g_str_equal(g_array_index(options, struct option, i).name, parameter->name))
            return;
    }
    /* getopt_long() takes an abbreviation of two options for the first, unless their codes differ.
     */
    const struct option option = {
        parameter->name, parameter->type->input == INPUT_SWITCH ? no_argument : required_argument,
        NULL, UCHAR_MAX + (int)options->len};
    if (parameter_has(parameter, PARAMETER_NAMED))
        g_array_append_val(options, option);
}

/* Of every action, since an option may stand before the command. */
static GArray *all_options(void)
{
    GArray *options = g_array_new(TRUE, FALSE, sizeof(struct option));
    for (const struct parameter *global = GLOBAL_OPTIONS; global->name != NULL; global++)
        add_option(options, global);
    for (const struct action *action = ACTIONS; action->name != NULL; action++) {
        FOR_EACH_PARAMETER (parameter, action)
            add_option(options, parameter);
    }
    return options;
}

static bool refuse_option(const struct option *options, const char *word, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (; options->name != NULL; options++)
        g_ptr_array_add(names, (char *)options->name);
    g_ptr_array_add(names, NULL);
    const char *nearest = text_nearest(word + strspn(word, "-"), (const char *const *)names->pdata);
    if (nearest != NULL)
        return error_set(error, STATUS_USAGE, _("There is no option %s. Did you mean --%s?"), word,
                         nearest);
    return error_set(error, STATUS_USAGE, _("There is no option %s."), word);
}

static bool take_option(GArray *given, const struct option *options, int count, char **words,
                        GError **error)
{
    const char *word = words[optind];
    int index = 0;
    const int code = getopt_long(count, words, "+:C:h", options, &index);
    if (code == '?')
        return refuse_option(options, word, error);
    /* In "--reason --dry-run", the reason was forgotten and nothing was meant to be written. */
    if (code == ':' ||
        (optarg == words[optind - 1] && g_str_has_prefix(optarg, "--") && is_option(optarg)))
        return error_set(error, STATUS_USAGE, _("%s needs a value."), word);
    const char *name = code == 'C' ? "directory" : code == 'h' ? "help" : options[index].name;
    const char *value = optarg != NULL ? optarg : "";
    const struct argument *earlier = argument(ARGUMENTS_OF(given), name);
    if (earlier->given)
        return g_str_equal(earlier->text, value) ||
               FAIL(error, STATUS_USAGE, MSG_ARGUMENT_TWICE, word);
    arguments_add(given, name, value, NULL);
    return true;
}

static bool check_text(const struct parameter *parameter, const char *text, GError **error)
{
    const enum input input = parameter->type->input;
    return input == INPUT_FILE || input == INPUT_PASTED || g_utf8_validate(text, -1, NULL) ||
           refuse(error, _("\"%s\" is not UTF-8. Set your terminal to UTF-8, and type it again."),
                  text);
}

static bool check_option(const struct action *action, const struct argument *option, GError **error)
{
    for (const struct parameter *global = GLOBAL_OPTIONS; global->name != NULL; global++) {
        if (g_str_equal(global->name, option->name))
            return true;
    }
    const struct parameter *parameter = action_parameter(action, option->name);
    if (parameter == NULL || !parameter_has(parameter, PARAMETER_NAMED))
        return error_set(error, STATUS_USAGE, _("%s does not take --%s."), action->name,
                         option->name);
    return check_text(parameter, option->text, error);
}

static bool name_operands(struct call *call, const char *const *operands, GError **error)
{
    FOR_EACH_PARAMETER (parameter, call->action) {
        const bool takes_rest =
            parameter_has(parameter, PARAMETER_REPEATS) || parameter->type->input == INPUT_WORDS;
        for (bool more = !parameter_has(parameter, PARAMETER_NAMED); more && *operands != NULL;
             more = takes_rest) {
            if (!check_text(parameter, *operands, error))
                return false;
            if (parameter->type == &TYPE_ORDER && operands[1] == NULL &&
                (g_str_equal(*operands, "-") || g_str_has_suffix(*operands, " -")))
                return refuse(error, _("The shell took the \">\" of \"->\" as a file to write to. "
                                       "Put quotes around the order."));
            arguments_add(call->given, parameter->name, *operands++, NULL);
        }
    }
    return *operands == NULL ||
           error_set(error, STATUS_USAGE,
                     _("\"%s\" is one word too many. Put quotes around a text with spaces."),
                     *operands);
}

bool arguments_read(struct call *call, int count, char **words, GError **error)
{
    g_autoptr(GArray) options = all_options();
    g_autofree const char **operands = g_new0(const char *, (size_t)count + 1);
    int operand_count = 0;
    const char *name = NULL;
    bool only_operands = false;
    bool sound = true;
    while (optind < count) {
        const char *word = words[optind];
        if (!only_operands && is_option(word)) {
            /* Read on after a mistake: a later --json says how to report it. */
            sound &= take_option(call->given, (const void *)options->data, count, words,
                                 sound ? error : NULL);
            continue;
        }
        optind++;
        if (!only_operands && g_str_equal(word, "--"))
            only_operands = true;
        else if (name != NULL)
            operands[operand_count++] = word;
        else if (g_str_equal(word, "help"))
            arguments_add(call->given, "help", "", NULL);
        else
            name = word;
    }
    if (name != NULL)
        call->action = action_find(name, sound ? error : NULL);
    if (!sound || (name != NULL && call->action == NULL))
        return false;
    const struct argument *given = ARGUMENTS_OF(call->given);
    if (argument(given, "help")->given || argument(given, "version")->given)
        return true;
    if (name == NULL)
        return error_set(error, STATUS_USAGE, _("Give a command, such as status or review."));
    for (; given->given; given++) {
        if (!check_option(call->action, given, error))
            return false;
    }
    return name_operands(call, operands, error);
}

static bool read_thread(struct argument *file, GError **error)
{
    const bool piped = g_str_equal(file->text, "-");
    if (piped && isatty(STDIN_FILENO))
        fprintf(stderr, "%s\n", _("Paste the thread, then press Ctrl+D on an empty line."));
    AUTO_FD const int descriptor =
        piped ? dup(STDIN_FILENO) : open(file->text, O_RDONLY | O_CLOEXEC);
    file->bytes = fd_read(descriptor, THREAD_BYTES_MAX + 1);
    const char *cause = g_strerror(errno);
    g_autofree char *path = file->text;
    file->text = g_utf8_make_valid(piped ? _("standard input") : path, -1);
    struct stat status;
    if (file->bytes == NULL || fstat(descriptor, &status) != 0)
        return refuse(error, _("%s cannot be read: %s. Check its name and its permissions."),
                      file->text, cause);
    file->time = S_ISREG(status.st_mode) ? status.st_mtime : 0;
    return true;
}

bool arguments_read_threads(struct call *call, GError **error)
{
    if (!argument(ARGUMENTS_OF(call->given), "file")->given)
        arguments_add(call->given, "file", "-", NULL);
    size_t size = 0;
    for (struct argument *each = ARGUMENTS_OF(call->given);
         each->given && size <= THREADS_BYTES_MAX; each++) {
        if (!g_str_equal(each->name, "file"))
            continue;
        if (!read_thread(each, error))
            return false;
        size += g_bytes_get_size(each->bytes);
    }
    return size <= THREADS_BYTES_MAX || refuse(error,
                                               _("These files hold more than %d MB together. "
                                                 "Import fewer at a time, the earliest first."),
                                               THREADS_BYTES_MAX / (1024 * 1024));
}
