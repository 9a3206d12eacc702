#include "text/review.h"

#include "base/when.h"
#include "game/board.h"
#include "text/replay_files.h"
#include "text/status.h"
#include "text/story.h"

enum {
    REJECTED_SHOWN_MAX = 5,
    LOST_SHOWN_MAX = 20,
    RECENT_S = 2 * WEEK_S
};

bool review_is_overdue(const struct state *state, const struct battle_record *battle)
{
    const struct battle *open = board_battle(state, battle->id);
    return open != NULL && battle_is_stale(state, open);
}

struct remedy review_remedy(const struct battle_record *battle)
{
    if (!battle->disputed)
        return REMEDY("forfeit", OPERAND("battle", battle->id), OPTION("loser", ""),
                      OPTION("reason", ""));
    if (battle->status == BATTLE_WON)
        return REMEDY("uphold", OPERAND("battle", battle->id), OPTION("reason", ""));
    return REMEDY("show", OPERAND("id", battle->id));
}

static void describe_file(struct document *document, const struct replay_file *file)
{
    const struct judgment *judgment = &file->judgment;
    const struct replay_label label = replay_label(file->id);
    replay_file_describe(document, file);
    if (judgment->remedy.action[0] == '\0')
        document_remedy(document, REMEDY("show", OPERAND("id", label.text)));
    const struct remedy reject =
        REMEDY("reject", OPERAND("replay", label.text), OPTION("reason", ""));
    if (judgment->outcome == OUTCOME_HELD && !remedy_equal(&judgment->remedy, &reject))
        document_remedy(document, reject);
    if (judgment->holds_up)
        document_line(document, TONE_WARNING, _("The turn waits for this replay."));
}

static void describe_rejected(struct document *document, const struct state *state,
                              const struct review *review)
{
    g_autoptr(GPtrArray) recent = g_ptr_array_new();
    for (guint i = review->rejected->len; i-- > 0 && recent->len < REJECTED_SHOWN_MAX;) {
        struct replay_file *file = REPLAY_FILE_AT(review->rejected, i);
        if (file->turn == state->turn || review->now - file->time < RECENT_S)
            g_ptr_array_insert(recent, 0, file);
    }
    document_heading(document, _("Rejected files"));
    for (guint i = 0; i < recent->len; i++)
        describe_file(document, recent->pdata[i]);
    const int others = (int)(review->rejected->len - recent->len + review->unrelated);
    if (others == 0)
        return;
    document_card(document, TONE_PLAIN,
                  P_("%d older or unrelated file is not shown.",
                     "%d older or unrelated files are not shown.", others),
                  others);
    document_remedy(document, REMEDY("replays"));
}

static void describe_disputed(struct document *document, const struct state *state,
                              const struct battle_record *battle)
{
    g_autofree char *place = story_place(state->setup, battle->territory, battle->map);
    document_card(document, TONE_WARNING, "%s  %s", battle->id, place);
    if (battle->status != BATTLE_WON)
        document_line(document, TONE_PLAIN, _("Its replays disagree, and no result has counted."));
    else
        document_line(
            document, TONE_PLAIN,
            _("It was counted for %s. Read the dispute, then keep the result or change it."),
            state->setup->factions[battle->winner].name);
    document_remedy(document, REMEDY("show", OPERAND("id", battle->id)));
    if (battle->status != BATTLE_WON)
        return;
    document_remedy(document, review_remedy(battle));
    document_remedy(document, REMEDY("amend", OPERAND("battle", battle->id), OPTION("winner", ""),
                                     OPTION("reason", "")));
    document_remedy(document, REMEDY("void", OPERAND("battle", battle->id), OPTION("reason", "")));
}

static void describe_unrecorded(struct document *document, const struct state *state,
                                const struct battle_record *battle, int64_t now)
{
    g_autofree char *span = when_span(MAX(now - battle->began_at, 0));
    g_autofree char *sides = status_sides(state, battle->seats);
    g_autofree char *place = story_place(state->setup, battle->territory, battle->map);
    document_card(document, TONE_PLAIN, "%s  %s", battle->id, place);
    document_line(document, TONE_PLAIN, _("Open for %s. %s must play."), span, sides);
    if (review_is_overdue(state, battle))
        document_line(document, TONE_WARNING, _("Overdue: it has been carried over since turn %d."),
                      battle->turn);
    document_remedy(document, review_remedy(battle));
}

void unrecorded_describe(struct document *document, const struct state *state,
                         const struct review *review)
{
    for (guint i = 0; i < review->unrecorded->len; i++)
        describe_unrecorded(document, state,
                            &g_array_index(review->unrecorded, struct battle_record, i),
                            review->now);
}

void restore_describe(struct document *document, const struct review *review)
{
    const int lost = (int)review->lost->len;
    document_heading(document, _("After a restored backup"));
    if (lost > 0) {
        document_card(
            document, TONE_WARNING,
            P_("The shared folder holds %d replay that the ledger lacks. Enter the missing "
               "orders and hand it in again, or delete it.",
               "The shared folder holds %d replays that the ledger lacks. Enter the missing "
               "orders and hand them in again, or delete them.",
               lost),
            lost);
        for (int i = 0; i < MIN(lost, LOST_SHOWN_MAX); i++)
            document_line(document, TONE_PLAIN, "%s", (const char *)review->lost->pdata[i]);
        document_remedy(document, REMEDY("submit", OPERAND("file", review->lost_folder)));
    }
    if (review->links_restored) {
        document_card(document, TONE_WARNING,
                      _("The sign-in links are as they were at the backup: one that was revoked "
                        "since works again, and a newer one does not. Make new links."));
        document_remedy(document, REMEDY("link", OPERAND("faction", "")));
    }
}

void left_posts_describe(struct document *document, const struct review *review)
{
    document_heading(document, _("Posts that run only if you allow them"));
    for (guint i = 0; i < review->posts->len; i++) {
        const struct left_post *post = &g_array_index(review->posts, struct left_post, i);
        document_card(document, TONE_PLAIN, "#%" G_GINT64_FORMAT " %s", post->number, post->author);
        document_line(document, TONE_PLAIN, "%s", post->orders);
        document_remedy(document, post->remedy);
    }
}

void review_describe(struct document *document, const struct state *state,
                     const struct review *review)
{
    phase_describe(document, state);
    if (review->held->len + review->disputed->len + review->posts->len == 0)
        document_line(document, TONE_GOOD, _("Nothing waits for a ruling."));
    restore_describe(document, review);
    document_heading(document, _("Held replays"));
    for (guint i = 0; i < review->held->len; i++)
        describe_file(document, REPLAY_FILE_AT(review->held, i));
    document_heading(document, _("Disputed battles"));
    for (guint i = 0; i < review->disputed->len; i++)
        describe_disputed(document, state,
                          &g_array_index(review->disputed, struct battle_record, i));
    left_posts_describe(document, review);
    document_heading(document, _("Battles with no replay"));
    unrecorded_describe(document, state, review);
    describe_rejected(document, state, review);
}
