/* bwledger: the GM's and cron's way to the campaign. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "arguments.h"
#include "help.h"
#include "progress.h"
#include "text/remedy.h"
#include "text/writer.h"
#include "json/values.h"

/* Until a campaign brings its own. */
static enum language language_of_environment(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < G_N_ELEMENTS(variables); i++) {
        const char *locale = g_getenv(variables[i]);
        if (locale != NULL && locale[0] != '\0')
            return g_str_has_prefix(locale, "fr") ? LANGUAGE_FRENCH : LANGUAGE_ENGLISH;
    }
    return LANGUAGE_ENGLISH;
}

/* A failure sticks to the stream, where finish_output() finds it. */
static void print(struct document *document, FILE *stream)
{
    const char *no_colour = g_getenv("NO_COLOR");
    const bool colour = (no_colour == NULL || no_colour[0] == '\0') &&
                        g_strcmp0(g_getenv("TERM"), "dumb") != 0 && isatty(fileno(stream));
    g_autofree char *text = document_write(document, colour ? MARKUP_COLOUR : MARKUP_TERMINAL);
    fputs(text, stream);
}

static void flush(struct call *call)
{
    fputs(call->output->str, stdout);
    print(call->document, stdout);
    call_empty_answer(call);
}

static const char *given(const struct call *call, const char *name)
{
    return argument_text(ARGUMENTS_OF(call->given), name);
}

static void show_progress(struct call *call, int done, int total)
{
    /* On a terminal, what a read prints shows its progress. */
    if (action_has(call->action, ACTION_WRITES) || !isatty(STDOUT_FILENO))
        progress_show(done, total);
}

static bool run_action(struct call *call, GError **error)
{
    const bool writes = action_has(call->action, ACTION_WRITES);
    /* A reader that goes away must not stop a change half-way to the share. */
    if (writes)
        signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    g_autofree char *user = g_utf8_make_valid(g_get_user_name(), -1);
    g_autofree char *actor = g_strconcat("cli:", user, NULL);
    g_autofree char *here = g_get_current_dir();
    call->actor = (struct actor){given(call, "if-due") != NULL ? "cron" : actor, ROLE_HOST, NONE};
    call->folder = given(call, "directory") != NULL ? given(call, "directory") : here;
    call->request.dry_run = given(call, "dry-run") != NULL;
    g_autoptr(GError) unopened = NULL;
    g_autoptr(Campaign) campaign = action_has(call->action, ACTION_STANDS_ALONE)
                                       ? NULL
                                       : campaign_open_in_its_language(call->folder, &unopened);
    call->campaign = campaign;
    const bool pastes = call->action->parameters[0].type == &TYPE_THREAD;
    if (unopened != NULL) {
        /* Wrong usage is told first, but nobody is asked to paste for nothing. */
        if (pastes || call_admit(call, error))
            g_propagate_error(error, g_steal_pointer(&unopened));
        return false;
    }
    if ((pastes && !arguments_read_threads(call, error)) || !action_run(call, error))
        return false;
    if (writes && call->request.dry_run && document_close(call->document) > 0) {
        document_break(call->document);
        document_line(call->document, TONE_WARNING, _("This was a dry run: nothing was changed."));
    }
    return true;
}

static bool run(struct call *call, GError **error)
{
    if (given(call, "version") != NULL && call->json)
        json_append_line(call->output, json_pack("{s:s}", "version", BWL_VERSION));
    else if (given(call, "version") != NULL)
        g_string_append(call->output, "bwledger " BWL_VERSION "\n");
    else if (call->action == NULL)
        help_describe_program(call->document);
    else if (given(call, "help") != NULL)
        help_describe_action(call->document, call->action);
    else
        return run_action(call, error);
    return true;
}

static void report_failure(struct call *call, const GError *error, struct document *complaints)
{
    static const char *const codes[] = {[STATUS_REFUSED] = "refused",
                                        [STATUS_USAGE] = "usage",
                                        [STATUS_WAITING] = "waiting",
                                        [STATUS_SYSTEM] = "system"};
    call->status = error_status(error);
    g_autofree char *text = error_with_commands(error);
    if (call->json)
        json_append_line(call->output, json_pack("{s:{s:s, s:o}}", "error", "code",
                                                 codes[call->status], "text", json_text(text)));
    document_error(complaints, error);
    if (call->status != STATUS_USAGE)
        return;
    g_autofree char *synopsis = call->action != NULL ? help_synopsis(call->action) : NULL;
    if (synopsis != NULL)
        document_line(complaints, TONE_PLAIN, _("Usage: %s"), synopsis);
    else
        document_line(complaints, TONE_PLAIN, _("For the list of commands: bwledger --help"));
}

static void finish_output(struct call *call, struct document *complaints)
{
    flush(call);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return;
    document_line(complaints, TONE_BAD, _("The output could not be written: %s."),
                  g_strerror(errno));
    /* A system failure would say that nothing was changed. */
    if (!call->wrote && call->status == STATUS_DONE)
        call->status = STATUS_SYSTEM;
}

int main(int count, char **words)
{
    static const struct front_end TERMINAL = {help_spelling, flush, show_progress, NULL};
    i18n_use(language_of_environment());
    g_auto(Call) call = call_new(&TERMINAL);
    g_autoptr(Document) complaints = document_new();
    g_autoptr(GError) error = NULL;
    const bool understood = arguments_read(&call, count, words, &error);
    call.json = given(&call, "json") != NULL;
    if (!understood || !run(&call, &error))
        report_failure(&call, error, complaints);
    finish_output(&call, complaints);
    if (call.warning != NULL)
        document_error(complaints, call.warning);
    print(complaints, stderr);
    return (int)call.status;
}
