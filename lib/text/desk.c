#include "text/desk.h"

#include "game/calendar.h"
#include "message/sentences/matching.h"
#include "text/agenda.h"
#include "text/awaited.h"
#include "text/history.h"
#include "text/paths.h"
#include "text/replay_files.h"
#include "text/status.h"

GArray *held_games(const struct review *review, bool holding_up)
{
    GArray *files = g_array_new(FALSE, FALSE, sizeof(struct replay_file));
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < review->held->len; i++) {
        struct replay_file *file = &g_array_index(review->held, struct replay_file, i);
        if (file->judgment.holds_up == holding_up && g_hash_table_add(seen, file->game_key))
            g_array_append_vals(files, file, 1);
    }
    return files;
}

/* Returns whether there is any. */
static bool describe_rulings_owed(struct document *document, const struct state *state,
                                  const struct review *review)
{
    const guint before = document->pieces->len;
    g_autoptr(GArray) held = held_games(review, true);
    for (guint i = 0; i < held->len; i++) {
        const struct replay_file *file = &g_array_index(held, struct replay_file, i);
        document_item(document, _("Rule on replay r%d, which is held for %s."), (int)file->id,
                      file->judgment.battle);
        document_link(document, PAGE_REVIEW "?replay=r%d", (int)file->id);
    }
    for (int32_t i = 0; i < state->dispute_count; i++) {
        document_item(document, _("Rule on the dispute over %s."), state->disputes[i]);
        document_link(document, PAGE_REVIEW "#disputed");
    }
    const bool all_must_be_played =
        state->phase == PHASE_BATTLES && state->rules.unplayed == UNPLAYED_BLOCK;
    for (guint i = 0; all_must_be_played && i < review->unrecorded->len; i++) {
        document_item(document, _("Have %s played, or declare a forfeit."),
                      g_array_index(review->unrecorded, struct battle_record, i).id);
        document_link(document, PAGE_REVIEW "#unrecorded");
    }
    return document->pieces->len > before;
}

void blockers_describe(struct document *document, const struct state *state,
                       const struct review *review)
{
    if (!describe_rulings_owed(document, state, review) && state->phase != PHASE_OVER)
        document_line(document, TONE_GOOD, _("No ruling of yours holds the turn up."));
    if (state->phase == PHASE_OVER) {
        phase_describe(document, state);
        return;
    }
    awaited_describe(document, state);
    if (state->paused || calendar_deadline(state, state->phase) != 0)
        countdown_describe(document, state, review->now);
    else
        document_line(document, TONE_QUIET,
                      _("This phase has no deadline: it closes when you say so."));
}

void desk_file_describe(struct document *document, const struct replay_file *file)
{
    static const struct sentence *const FOR_PLAYERS[] = {
        &MSG_GM_DECIDES,       &MSG_FAILING_THAT_GM,
        &MSG_GM_LOOKS_AT_BOTH, &MSG_TELL_WHO_PLAYED,
        &MSG_TELL_WHICH_SLOT,  &MSG_TELL_WHICH_BATTLE,
        &MSG_CONTEST_AND_TELL, &MSG_JUDGED_WHEN_NAMED,
        &MSG_DATE_NEXT_STEP,   NULL};
    struct replay_file shown = *file;
    shown.judgment.message = message_without(&file->judgment.message, FOR_PLAYERS);
    replay_file_describe(document, &shown);
}

void strikable_describe(struct document *document, const struct setup *setup,
                        const GPtrArray *entries)
{
    for (guint i = entries->len; i-- > 0;) {
        const struct entry *entry = entries->pdata[i];
        const enum command_kind kind = entry->command.kind;
        /* Each of these is mended by a ruling of its own. */
        if (kind == COMMAND_RESULT || kind == COMMAND_DISPUTE || kind == COMMAND_ADVANCE ||
            kind == COMMAND_CONFIGURE || kind == COMMAND_MEND ||
            (command_has(kind, TRAIT_BOOKKEEPING) && entry->reason[0] == '\0'))
            continue;
        g_autofree char *number = g_strdup_printf("%" G_GINT64_FORMAT, entry->id);
        const struct remedy strike =
            REMEDY("strike", OPERAND("entry", number), OPTION("reason", ""));
        log_describe(document, setup, entry, false);
        document_remedy(document, &strike);
    }
}
