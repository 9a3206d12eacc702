/* bwledger: the GM's and cron's way to the campaign. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "arguments.h"
#include "help.h"
#include "share/share.h"
#include "text/json.h"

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

static char *actor_of(const struct call *call)
{
    if (call->flags[FLAG_IF_DUE] != NULL)
        return g_strdup("cron");
    g_autofree char *user = g_utf8_make_valid(g_get_user_name(), -1);
    return g_strconcat("cli:", user, NULL);
}

static bool run_verb(struct call *call, GError **error)
{
    const struct verb *verb = call->verb;
    /* A reader that goes away must not stop a change half-way to the share. */
    if (verb->writes)
        signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    g_autofree char *actor = actor_of(call);
    g_autofree char *here = g_get_current_dir();
    call->folder = call->flags[FLAG_FOLDER] != NULL ? call->flags[FLAG_FOLDER] : here;
    call->request = (struct request){.actor = actor,
                                     .reason = call->flags[FLAG_REASON],
                                     .encoding = call->flags[FLAG_ENCODING],
                                     .dry_run = call->flags[FLAG_DRY_RUN] != NULL};
    if (!verb->stands_alone && (call->campaign = campaign_open(call->folder, error)) == NULL)
        return false;
    if (!verb->run(call, error))
        return false;
    if (verb->writes && call->request.dry_run && call->screen.begun)
        screen_line(&call->screen, 0, TONE_WARNING, _("This was a dry run: nothing was changed."));
    return true;
}

static bool run(struct call *call, GError **error)
{
    if (call->flags[FLAG_VERSION] != NULL)
        call_answer(call, json_pack("{s:s}", "version", BWL_VERSION), "bwledger %s", BWL_VERSION);
    else if (call->verb == NULL)
        help_show_program(&call->screen);
    else if (call->flags[FLAG_HELP] != NULL)
        help_show_verb(&call->screen, call->verb);
    else
        return run_verb(call, error);
    return true;
}

static void report_failure(struct call *call, const GError *error)
{
    static const char *const codes[] = {[STATUS_REFUSED] = "refused",
                                        [STATUS_USAGE] = "usage",
                                        [STATUS_WAITING] = "waiting",
                                        [STATUS_SYSTEM] = "system"};
    call->status = error_status(error);
    if (call_wants_json(call))
        call_print_json(call, json_pack("{s:{s:s, s:o}}", "error", "code", codes[call->status],
                                        "text", json_text(error->message)));
    call_flush(call);
    complain(call->status == STATUS_WAITING ? TONE_WARNING : TONE_BAD, "%s", error->message);
    if (call->status != STATUS_USAGE)
        return;
    g_autofree char *synopsis = call->verb != NULL ? help_synopsis(call->verb) : NULL;
    if (synopsis != NULL)
        complain(TONE_PLAIN, _("Usage: %s"), synopsis);
    else
        complain(TONE_PLAIN, _("For the list of commands: bwledger --help"));
}

static void finish_output(struct call *call)
{
    call_flush(call);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return;
    complain(TONE_BAD, _("The output could not be written: %s."), g_strerror(errno));
    /* A system failure would say that nothing was changed. */
    if (!call->wrote && call->status == STATUS_DONE)
        call->status = STATUS_SYSTEM;
}

static void update_share(struct campaign *campaign)
{
    g_autoptr(GError) error = NULL;
    if (!share_update(campaign, &error))
        complain(TONE_WARNING,
                 _("The ledger is up to date, but the shared folder is not.\n%s\n"
                   "Once that is mended, run: bwledger publish"),
                 error->message);
}

int main(int count, char **words)
{
    i18n_use(language_of_environment());
    g_autoptr(GString) output = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    struct call call = {.screen = {.text = output, .colour = wants_colour(STDOUT_FILENO)}};
    if (!arguments_read(&call, count, words, &error) || !run(&call, &error))
        report_failure(&call, error);
    finish_output(&call);
    if (call.campaign != NULL) {
        if (call.wrote)
            update_share(call.campaign);
        campaign_close(call.campaign);
    }
    g_free(call.operands);
    return (int)call.status;
}
