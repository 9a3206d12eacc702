#include "json/history.h"

#include "game/words.h"
#include "text/effects.h"
#include "text/history.h"
#include "text/remedy.h"
#include "text/story.h"
#include "json/replays.h"

json_t *log_json(const struct setup *setup, const struct entry *entry, bool undone)
{
    g_autofree char *text = story_join(log_sentences(VOICE_ABOUT_GM, setup, entry), " ");
    const struct command *command = &entry->command;
    return json_pack("{s:I, s:I, s:i, s:s, s:o, s:s, s:o, s:o, s:o, s:o, s:b, s:b, s:s, s:o}",
                     "entry", (json_int_t)entry->id, "time", (json_int_t)entry->time, "turn",
                     entry->turn, "phase", PHASE_CODES[entry->phase], "actor",
                     json_text(entry->actor), "command", COMMAND_CODES[command->kind], "faction",
                     json_faction(setup, command->faction), "battle", json_text(command->battle),
                     "post", json_nonzero(command->post), "reason", json_text(entry->reason),
                     "gm_is_party", entry->gm_is_party, "undone", undone, "hash", entry->hash,
                     "text", json_text(text));
}

json_t *log_array_json(const struct setup *setup, const GPtrArray *entries)
{
    json_t *array = json_array();
    for (guint i = 0; i < entries->len; i++)
        json_array_append_new(array, log_json(setup, entries->pdata[i], false));
    return array;
}

json_t *posting_json(const struct setup *setup, const struct posting *posting)
{
    g_autofree char *why = story_posting(setup, posting);
    return json_pack(
        "{s:I, s:I, s:i, s:o, s:I, s:I, s:s, s:o, s:o, s:o, s:o, s:o}", "entry",
        (json_int_t)posting->entry, "time", (json_int_t)posting->time, "turn", posting->turn,
        "faction", json_faction(setup, posting->faction), "credits", (json_int_t)posting->credits,
        "balance", (json_int_t)posting->balance, "cause", CAUSE_CODES[posting->cause], "territory",
        json_territory(setup, posting->territory), "battle", json_text(posting->battle), "replay",
        json_replay(posting->replay), "post", json_nonzero(posting->post), "text", json_text(why));
}

/* The sentence, then its command if it has one. */
static json_t *remark_json(const struct message *message, const struct remedy *remedy)
{
    g_autofree char *words = message_words(message);
    g_autofree char *command = remedy_command(remedy);
    g_autofree char *text = g_strconcat(words, " ", command, NULL);
    return json_text(g_strstrip(text));
}

static json_t *answers_json(const struct setup *setup, const GArray *answers)
{
    json_t *array = json_array();
    for (guint i = 0; i < answers->len; i++) {
        const struct answer *answer = &g_array_index(answers, struct answer, i);
        json_array_append_new(
            array,
            json_pack("{s:I, s:o, s:i, s:o, s:o, s:o, s:s, s:o}", "post", (json_int_t)answer->post,
                      "time", json_nonzero(answer->time), "line", answer->line, "author",
                      json_text(answer->author), "faction", json_faction(setup, answer->faction),
                      "order", json_text(answer->order), "outcome", ANSWER_WORDS[answer->kind].code,
                      "text", remark_json(&answer->message, &answer->remedy)));
    }
    return array;
}

json_t *effects_json(const struct effects *effects, bool dry_run)
{
    const struct state *after = effects->after;
    g_autoptr(GPtrArray) differences = effects_differences(effects);
    json_t *notes = json_array();
    for (guint i = 0; i < effects->remarks->len; i++) {
        const struct remark *remark = &g_array_index(effects->remarks, struct remark, i);
        json_array_append_new(notes, remark_json(&remark->message, &remark->remedy));
    }
    return json_pack("{s:b, s:i, s:s, s:o, s:o, s:o, s:o, s:o}", "dry_run", dry_run, "turn",
                     after->turn, "phase", PHASE_CODES[after->phase], "entries",
                     log_array_json(after->setup, effects->entries), "replays",
                     replay_files_json(effects->files), "answers",
                     answers_json(after->setup, effects->answers), "differences",
                     json_texts(differences), "notes", notes);
}
