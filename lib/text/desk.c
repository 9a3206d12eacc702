#include "text/desk.h"

#include "base/when.h"
#include "game/board.h"
#include "game/calendar.h"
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
        struct replay_file *file = REPLAY_FILE_AT(review->held, i);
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
        const struct replay_file *file = REPLAY_FILE_AT(held, i);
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

/* What teaches the referee a fact, so that it judges the game again. */
static void offer_facts(struct document *document, const struct replay_view *view, bool has_battle)
{
    const struct match *match = view->match;
    for (guint i = 0; i < match->checks->len; i++) {
        const struct check *check = &g_array_index(match->checks, struct check, i);
        const bool pins = g_str_equal(check->remedy.action, "pin-map") && has_battle;
        if (!pins && !g_str_equal(check->remedy.action, "alias"))
            continue;
        /* The card itself tells only the first check that failed. */
        if (!remedy_equal(&check->remedy, &view->file.judgment.remedy))
            document_message(document, TONE_PLAIN, &check->message);
        document_remedy(document, pins ? REMEDY("pin-map", check->remedy.arguments[0],
                                                OPTION("battle", match->judgment.battle))
                                       : check->remedy);
    }
}

void desk_file_describe(struct document *document, const struct state *state,
                        const struct replay_view *view)
{
    const struct match *match = view->match;
    const struct battle *battle =
        match != NULL ? board_battle(state, match->judgment.battle) : NULL;
    const struct remedy_argument replay = OPERAND("replay", replay_label(view->file.id).text);
    struct replay_file file = view->file;
    file.judgment.remedy = (struct remedy){0};
    replay_file_describe(document, &file);
    g_autofree char *time = when_stamp(file.time, state->setup->timezone);
    document_line(document, TONE_QUIET, "%s", time);
    if (file.uploader != NONE) {
        document_words(document, TONE_PLAIN, "%s", state->setup->factions[file.uploader].name);
        document_emblem(document, file.uploader);
    }
    if (file.judgment.holds_up)
        document_tag(document, TONE_BAD, _("the turn waits for it"));
    if (battle != NULL && match->result.faction != NONE && view->rivals->len == 0)
        document_line(document, TONE_PLAIN, _("Likely winner: %s."),
                      state->setup->factions[match->result.faction].name);
    if (match != NULL)
        offer_facts(document, view, battle != NULL);
    if (match != NULL && state->battle_count > 0)
        document_remedy(document,
                        REMEDY("accept", replay, OPTION("battle", battle != NULL ? battle->id : ""),
                               OPTION("winner", ""), OPTION("reason", "")));
    if (file.judgment.outcome == OUTCOME_HELD)
        document_remedy(document, REMEDY("reject", replay, OPTION("reason", "")));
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
            entry->command.cause == CAUSE_VOIDED ||
            (command_has(kind, TRAIT_BOOKKEEPING) && entry->reason[0] == '\0'))
            continue;
        g_autofree char *number = g_strdup_printf("%" G_GINT64_FORMAT, entry->id);
        log_describe(document, setup, entry, false);
        document_remedy(document, REMEDY("strike", OPERAND("entry", number), OPTION("reason", "")));
    }
}
