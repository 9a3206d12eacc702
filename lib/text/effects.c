#include "text/effects.h"

#include "text/history.h"
#include "text/replay_files.h"
#include "text/story.h"

const struct answer_words ANSWER_WORDS[] = {
    [ANSWER_DONE] = {"done", N_("done"), TONE_GOOD},
    [ANSWER_WAITING] = {"waiting", N_("waiting for purchases"), TONE_WARNING},
    [ANSWER_REFUSED] = {"refused", N_("refused"), TONE_BAD},
    [ANSWER_NO_COMMAND] = {"no_command", N_("skipped"), TONE_WARNING},
    [ANSWER_EDITED] = {"edited", N_("edited"), TONE_BAD},
    [ANSWER_EARLIER] = {"earlier", N_("earlier post"), TONE_BAD},
    [ANSWER_DOUBTFUL] = {"doubtful", N_("in doubt"), TONE_BAD},
    [ANSWER_REPEAT] = {"repeat", N_("already played"), TONE_WARNING},
};

static void describe_entry(struct document *document, const struct setup *setup,
                           const struct entry *entry)
{
    g_autoptr(GPtrArray) sentences = story_gist(document->voice, setup, entry);
    document_lines(document, sentences);
    gm_party_describe(document, entry);
}

void answer_describe(struct document *document, const struct setup *setup,
                     const struct answer *answer)
{
    const struct answer_words *words = &ANSWER_WORDS[answer->kind];
    document_card(document, words->tone, "[%s]", _(words->word))->name = "answers";
    document_words(document, TONE_COMMAND, "%s", answer->order);
    document_message(document, TONE_PLAIN, &answer->message);
    document_remedy(document, answer->remedy);
    if (answer->kind == ANSWER_DONE && answer->entry != NULL)
        describe_entry(document, setup, answer->entry);
}

static void describe_answers(struct document *document, const struct setup *setup,
                             const GArray *answers)
{
    for (guint i = 0; i < answers->len; i++) {
        const struct answer *answer = &g_array_index(answers, struct answer, i);
        if (i == 0 || answer[-1].post != answer->post)
            document_heading(document, "#%" G_GINT64_FORMAT " %s", answer->post, answer->author);
        answer_describe(document, setup, answer);
    }
}

/* A mend's entries leave out the history that was run again. */
GPtrArray *effects_differences(const struct effects *effects)
{
    for (guint i = 0; i < effects->entries->len; i++) {
        const struct entry *entry = effects->entries->pdata[i];
        if (entry->command.kind == COMMAND_MEND)
            return story_differences(effects->before, effects->after);
    }
    return g_ptr_array_new();
}

void effects_describe(struct document *document, const struct effects *effects)
{
    const struct setup *setup = effects->after->setup;
    describe_answers(document, setup, effects->answers);
    document_break(document);
    for (guint i = 0; i < effects->entries->len; i++) {
        const struct entry *entry = effects->entries->pdata[i];
        if (entry->command.post == 0)
            describe_entry(document, setup, entry);
    }
    g_autoptr(GPtrArray) differences = effects_differences(effects);
    document_heading(document, _("What changes"));
    document_lines(document, differences);
    document_break(document);
    replay_files_describe(document, effects->files);
    document_break(document);
    for (guint i = 0; i < effects->remarks->len; i++) {
        const struct remark *remark = &g_array_index(effects->remarks, struct remark, i);
        document_message(document, TONE_PLAIN, &remark->message);
        document_remedy(document, remark->remedy);
    }
    if (document_close(document) == 0)
        document_line(document, TONE_PLAIN,
                      effects->entries->len > 0 ? _("Done.") : _("There was nothing to do."));
    document_break(document);
}
