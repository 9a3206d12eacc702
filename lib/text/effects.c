#include "text/effects.h"

#include <inttypes.h>

#include "game/words.h"
#include "text/json.h"
#include "text/log.h"
#include "text/replay_files.h"
#include "text/story.h"

static const struct {
    const char *code;
    const char *word;
    enum tone tone;
} ANSWERS[] = {
    [ANSWER_DONE] = {"done", N_("done"), TONE_GOOD},
    [ANSWER_WAITING] = {"waiting", N_("waiting for purchases"), TONE_WARNING},
    [ANSWER_REFUSED] = {"refused", N_("refused"), TONE_BAD},
    [ANSWER_NO_COMMAND] = {"no_command", N_("skipped"), TONE_WARNING},
    [ANSWER_EDITED] = {"edited", N_("edited"), TONE_BAD},
    [ANSWER_EARLIER] = {"earlier", N_("earlier post"), TONE_BAD},
};

const char *effects_answer_word(enum answer_kind kind)
{
    return _(ANSWERS[kind].word);
}

static void show_sentences(struct screen *screen, int depth, const GPtrArray *sentences)
{
    for (guint i = 0; i < sentences->len; i++)
        screen_line(screen, depth, TONE_PLAIN, "%s", (const char *)sentences->pdata[i]);
}

static void show_entry(struct screen *screen, int depth, const struct setup *setup,
                       const struct entry *entry)
{
    /* The arrivals and the notes tell these two kinds in full. */
    g_autoptr(GArray) events = events_new();
    for (guint i = 0; i < entry->events->len; i++) {
        const struct event *event = EVENT_AT(entry->events, i);
        if (event->kind != EVENT_REPLAY_JUDGED && event->kind != EVENT_SETUP_CHANGED)
            g_array_append_vals(events, event, 1);
    }
    struct entry rest = *entry;
    rest.events = events;
    g_autoptr(GPtrArray) sentences = story_entry(setup, &rest);
    show_sentences(screen, depth, sentences);
    if (entry->gm_is_party)
        screen_line(screen, depth, TONE_WARNING, _("The GM is a party to this ruling."));
}

static void show_answers(struct screen *screen, const struct setup *setup, const GArray *answers)
{
    for (guint i = 0; i < answers->len; i++) {
        const struct answer *answer = &g_array_index(answers, struct answer, i);
        if (i == 0 || answer[-1].post != answer->post)
            screen_line(screen, 0, TONE_HEADING, "#%" PRId64 " %s", answer->post, answer->author);
        screen_line(screen, 1, ANSWERS[answer->kind].tone, "[%s] %s", _(ANSWERS[answer->kind].word),
                    answer->order);
        screen_lines(screen, 2, TONE_PLAIN, answer->text);
        if (answer->kind == ANSWER_DONE && answer->entry != NULL)
            show_entry(screen, 2, setup, answer->entry);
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

void effects_show(struct screen *screen, const struct effects *effects)
{
    const struct setup *setup = effects->after->setup;
    show_answers(screen, setup, effects->answers);
    for (guint i = 0; i < effects->entries->len; i++) {
        const struct entry *entry = effects->entries->pdata[i];
        if (entry->command.post == 0)
            show_entry(screen, 0, setup, entry);
    }
    g_autoptr(GPtrArray) differences = effects_differences(effects);
    if (differences->len > 0)
        screen_heading(screen, _("What changes"));
    show_sentences(screen, 1, differences);
    replay_files_show(screen, 0, effects->files);
    show_sentences(screen, 0, effects->notes);
    if (!screen->begun)
        screen_line(screen, 0, TONE_PLAIN, "%s",
                    effects->entries->len > 0 ? _("Done.") : _("There was nothing to do."));
}

static json_t *answers_json(const struct setup *setup, const GArray *answers)
{
    json_t *array = json_array();
    for (guint i = 0; i < answers->len; i++) {
        const struct answer *answer = &g_array_index(answers, struct answer, i);
        json_array_append_new(
            array,
            json_pack("{s:I, s:i, s:o, s:o, s:o, s:s, s:o}", "post", (json_int_t)answer->post,
                      "line", answer->line, "author", json_text(answer->author), "faction",
                      json_faction(setup, answer->faction), "order", json_text(answer->order),
                      "outcome", ANSWERS[answer->kind].code, "text", json_text(answer->text)));
    }
    return array;
}

json_t *effects_json(const struct effects *effects, bool dry_run)
{
    const struct state *after = effects->after;
    g_autoptr(GPtrArray) differences = effects_differences(effects);
    return json_pack("{s:b, s:i, s:s, s:o, s:o, s:o, s:o, s:o}", "dry_run", dry_run, "turn",
                     after->turn, "phase", PHASE_CODES[after->phase], "entries",
                     log_array_json(after->setup, effects->entries), "replays",
                     replay_files_json(effects->files), "answers",
                     answers_json(after->setup, effects->answers), "differences",
                     json_texts(differences), "notes", json_texts(effects->notes));
}
