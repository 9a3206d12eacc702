#include "text/replay_files.h"

static const struct {
    const char *word;
    enum tone tone;
} OUTCOMES[] = {
    [OUTCOME_NONE] = {"", TONE_PLAIN},
    [OUTCOME_COUNTED] = {N_("counted"), TONE_GOOD},
    [OUTCOME_HELD] = {N_("held"), TONE_WARNING},
    [OUTCOME_DUPLICATE] = {N_("duplicate"), TONE_PLAIN},
    [OUTCOME_REJECTED] = {N_("rejected"), TONE_BAD},
};

void outcome_tag(struct document *document, enum outcome outcome)
{
    document_tag(document, OUTCOMES[outcome].tone, "%s", _(OUTCOMES[outcome].word));
}

void replay_file_describe(struct document *document, const struct replay_file *file)
{
    const struct judgment *judgment = &file->judgment;
    document_card(document, OUTCOMES[judgment->outcome].tone, "%s  %s ",
                  replay_label(file->id).text, _(OUTCOMES[judgment->outcome].word));
    document_words(document, TONE_QUIET, "%s  %s", file->name, judgment->battle);
    document_message(document, TONE_PLAIN, &judgment->message);
    document_remedy(document, judgment->remedy);
}

void replay_files_describe(struct document *document, const GArray *files)
{
    int unrelated = 0;
    for (guint i = 0; i < files->len; i++) {
        const struct replay_file *file = REPLAY_FILE_AT(files, i);
        unrelated += file_shares_receipt(file);
        if (!file_shares_receipt(file))
            replay_file_describe(document, file);
    }
    if (unrelated > 0)
        document_paragraph(
            document,
            P_("%d file of a folder or zip is no game of this campaign, or was known already.",
               "%d files of a folder or zip are no games of this campaign, or were known already.",
               unrelated),
            unrelated);
}

void replay_files_tabulate(struct document *document, const struct setup *setup,
                           const GArray *files)
{
    document_table(document, "llllll", _("Replay"), _("Received"), _("File"), _("Outcome"),
                   _("Battle"), _("Why"));
    for (guint i = 0; i < files->len; i++) {
        const struct replay_file *file = REPLAY_FILE_AT(files, i);
        const struct judgment *judgment = &file->judgment;
        document_text(document, replay_label(file->id).text);
        document_time(document, file->time, setup->timezone);
        document_text(document, file->name);
        document_cell(document, OUTCOMES[judgment->outcome].tone, "%s",
                      _(OUTCOMES[judgment->outcome].word));
        document_text(document, judgment->battle);
        document_text(document, REASON_CODES[judgment->reason]);
    }
}
