#include "text/receipt.h"

#include "base/when.h"
#include "text/inspect.h"
#include "text/replay_files.h"

static const struct {
    const char *headline;
    const char *next;
} OUTCOMES[] = {
    [OUTCOME_COUNTED] = {N_("COUNTED: this game has settled its battle."),
                         N_("Nothing: the result is in STATUS.txt and index.html. If you think "
                            "that it is wrong, tell the GM before the turn ends.")},
    [OUTCOME_HELD] =
        {N_("HELD: this game does not count yet."),
         N_("The file is safe, and there is no need to drop it again. If the winner is in doubt, "
            "ask the other players to drop their own copy. Anything else is for the GM to settle. "
            "This receipt is replaced as soon as the outcome changes.")},
    [OUTCOME_DUPLICATE] = {N_("DUPLICATE: this game had already been handed in."),
                           N_("Nothing, and thank you: a game counts only once, but every "
                              "player's copy makes the verdict surer.")},
    [OUTCOME_REJECTED] = {N_("REJECTED: this file does not count."),
                          N_("If this was the wrong file, drop the right one: README.txt says "
                             "where the game keeps it. If you think that it should count, give "
                             "the GM the number below.")},
};

static void describe_record(struct document *document, const struct setup *setup,
                            const struct replay_file *file, const char *name)
{
    g_autofree char *received = when_stamp(file->time, setup->timezone);
    document_line(document, TONE_PLAIN, _("File: %s"), name);
    document_line(document, TONE_PLAIN, _("Received: %s"), received);
    document_line(document, TONE_PLAIN, _("Campaign: %s"), setup->name);
}

void receipt_describe(struct document *document, const struct setup *setup,
                      const struct replay_file *file, const struct verdict *verdict)
{
    const struct judgment *judgment = &file->judgment;
    document_paragraph(document, "%s", _(OUTCOMES[judgment->outcome].headline));
    document_heading(document, _("Why"));
    document_message(document, TONE_PLAIN, &judgment->message);
    document_heading(document, _("What the replay shows"));
    if (verdict != NULL)
        evidence_describe(document, verdict);
    document_heading(document, _("What to do next"));
    document_line(document, TONE_PLAIN, "%s",
                  reason_has(judgment->reason, REASON_SETS_ASIDE)
                      ? _("STATUS.txt shows whether the battle is still to be played. If you think "
                          "that this game should count, give the GM the number below.")
                      : _(OUTCOMES[judgment->outcome].next));
    document_heading(document, _("For the record"));
    document_line(document, TONE_PLAIN, _("Number: r%d"), (int)file->id);
    describe_record(document, setup, file, file->name);
    if (judgment->battle[0] != '\0')
        document_line(document, TONE_PLAIN, _("Battle: %s"), judgment->battle);
    if (judgment->reason != REASON_NONE)
        document_line(document, TONE_PLAIN, _("Reason code: %s"), REASON_CODES[judgment->reason]);
    if (judgment->remedy.action[0] != '\0')
        document_line(document, TONE_PLAIN, _("The GM can settle it with:"));
    document_remedy(document, judgment->remedy);
}

void bundle_receipt_describe(struct document *document, const struct setup *setup,
                             const struct replay_file *file, int64_t unrelated,
                             const GArray *others)
{
    document_paragraph(
        document,
        P_("%d file was set aside: it is no game for an open battle, or was known already.",
           "%d files were set aside: they are no games for an open battle, or were known already.",
           unrelated),
        (int)unrelated);
    document_heading(document, _("Files that have a receipt of their own"));
    for (guint i = 0; i < others->len; i++) {
        const struct replay_file *other = REPLAY_FILE_AT(others, i);
        document_item(document, "%s  %s  %s", replay_label(other->id).text, other->name,
                      other->judgment.battle);
        outcome_tag(document, other->judgment.outcome);
    }
    document_heading(document, _("What to do next"));
    document_line(document, TONE_PLAIN,
                  _("Nothing, if the battle's game has a receipt of its own. If it has none, drop "
                    "that one replay by itself: its receipt will say what is wrong."));
    document_heading(document, _("For the record"));
    describe_record(document, setup, file, file->bundle_name);
}

void guide_describe(struct document *document, const struct setup *setup)
{
    document_paragraph(document, "%s", setup->name);
    document_heading(document, _("After a battle"));
    document_line(document, TONE_PLAIN,
                  _("Copy the game's replay into the folder \"drop\", under any name. If you are "
                    "not sure which file it is, copy your whole AutoSave folder, or a zip of it: "
                    "the right game is found, and the others trouble nobody. What you drop "
                    "disappears within seconds, and a receipt in the folder \"receipts\" tells you "
                    "whether it counts. A battle with no replay is not won."));
    document_line(document, TONE_PLAIN,
                  _("The other players can open every file that you drop, with its chat."));
    document_heading(document, _("Three habits that make a verdict clear"));
    document_item(document, _("Play on the map and under the names that the battle's sheet gives. "
                              "The first game that you play there is the one that counts."));
    document_item(document, _("The loser types gg and leaves first. The winner stays until every "
                              "opponent has left: a replay does not say who won, only who left."));
    document_item(document, "%s",
                  setup->replays.confirm == CONFIRM_BOTH_SIDES
                      ? _("Everyone drops their copy, winner and loser. In this campaign a result "
                          "waits until both sides have confirmed it.")
                      : _("Everyone drops their copy, winner and loser. A game counts only once, "
                          "and a second copy often settles a doubt."));
    document_heading(document, _("Where the game keeps your replay"));
    document_item(document, _("Windows: Documents\\StarCraft\\Maps\\Replays"));
    document_item(document,
                  _("Mac: ~/Library/Application Support/Blizzard/StarCraft/Maps/Replays"));
    document_item(document, _("Before version 1.18: maps\\replays, in the game's own folder"));
    document_paragraph(
        document,
        _("Your last game is in LastReplay.rep, which the next game overwrites. Remastered also "
          "keeps every game in the folder AutoSave there, with a folder for each day. "
          "ShieldBattery keeps its games in the same place, under names that start with [SB]."));
    document_heading(document, _("What a receipt's name tells you"));
    document_item(document, _("counted: the game has settled its battle."));
    document_item(document, _("held: it waits for another copy, or for the GM."));
    document_item(document, _("duplicate: the game had already been handed in. No harm done."));
    document_item(document, _("rejected: it does not count, and the receipt says why."));
    document_heading(document, _("Also in this folder"));
    document_item(document, _("index.html: the map, the standings and the battles to play."));
    document_item(
        document,
        _("battles: a sheet for each battle to play, with its map, game type and seats."));
    document_item(document, _("STATUS.txt: where the war stands, in plain text."));
    document_item(document, _("reports: what happened in each turn."));
    document_item(document, _("replays: every file handed in, by outcome."));
}
