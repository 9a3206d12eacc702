#include "text/receipt.h"

#include <string.h>

#include "base/text.h"
#include "base/when.h"

enum {
    COLUMNS = 76
};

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

/* `lead` opens the first line, and the others are indented to match. */
static void add_wrapped(GString *page, const char *lead, const char *text)
{
    g_autofree char *line = text_line(text);
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    const size_t margin = strlen(lead);
    size_t column = margin;
    g_string_append(page, lead);
    for (char **word = words; *word != NULL; word++) {
        const size_t width = text_width(*word);
        if (column > margin && column + 1 + width > COLUMNS) {
            g_string_append_printf(page, "\r\n%*s", (int)margin, "");
            column = margin;
        } else if (column > margin) {
            g_string_append_c(page, ' ');
            column++;
        }
        g_string_append(page, *word);
        column += width;
    }
    g_string_append(page, "\r\n");
}

G_GNUC_PRINTF(2, 3) static void add_fact(GString *page, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    add_wrapped(page, "", text);
}

static void add_heading(GString *page, const char *heading)
{
    g_autofree char *rule = g_strnfill(text_width(heading), '-');
    g_string_append_printf(page, "\r\n%s\r\n%s\r\n", heading, rule);
}

static GString *page_new(const char *title)
{
    GString *page = g_string_new("\xEF\xBB\xBF");
    add_wrapped(page, "", title);
    return page;
}

char *receipt_text(const struct setup *setup, const struct replay_file *file,
                   const struct verdict *verdict)
{
    GString *page = page_new(_(OUTCOMES[file->outcome].headline));
    add_heading(page, _("Why"));
    add_wrapped(page, "", file->text);
    if (verdict != NULL && verdict->evidence->len > 0) {
        add_heading(page, _("What the replay shows"));
        for (guint i = 0; i < verdict->evidence->len; i++)
            add_wrapped(page, "- ", g_array_index(verdict->evidence, struct evidence, i).text);
    }
    add_heading(page, _("What to do next"));
    /* A game that was the right one, and that a ruling or another game set aside. */
    static const char *const SET_ASIDE[] = {"undone", "voided", "superseded", "rejected_by_gm",
                                            NULL};
    add_wrapped(page, "",
                g_strv_contains(SET_ASIDE, file->reason)
                    ? _("STATUS.txt shows whether the battle is still to be played. If you think "
                        "that this game should count, give the GM the number below.")
                    : _(OUTCOMES[file->outcome].next));

    add_heading(page, _("For the record"));
    g_autofree char *received = when_stamp(file->time, setup->timezone);
    add_fact(page, _("Number: r%d"), (int)file->id);
    add_fact(page, _("File: %s"), file->name);
    add_fact(page, _("Received: %s"), received);
    add_fact(page, _("Campaign: %s"), setup->name);
    if (file->battle[0] != '\0')
        add_fact(page, _("Battle: %s"), file->battle);
    if (file->reason[0] != '\0')
        add_fact(page, _("Reason code: %s"), file->reason);
    if (file->remedy[0] != '\0') {
        /* Not wrapped, so that it can be pasted. */
        g_autofree char *command = text_line(file->remedy);
        g_string_append_printf(page, "%s\r\n  %s\r\n", _("The GM can settle it with:"), command);
    }
    return g_string_free(page, FALSE);
}

static void add_habits(GString *page, const struct setup *setup)
{
    add_heading(page, _("Three habits that make a verdict clear"));
    add_wrapped(page, "1. ",
                _("Play on the map and under the names that the battle's sheet gives."));
    add_wrapped(page, "2. ",
                _("The loser types gg and leaves first. The winner stays until every opponent has "
                  "left: a replay does not say who won, only who left."));
    add_wrapped(page, "3. ",
                setup->replays.confirm == CONFIRM_BOTH_SIDES
                    ? _("Everyone drops their copy, winner and loser. In this campaign a result "
                        "waits until both sides have confirmed it.")
                    : _("Everyone drops their copy, winner and loser. A game counts only once, "
                        "and a second copy often settles a doubt."));
}

char *receipt_guide(const struct setup *setup)
{
    GString *page = page_new(setup->name);
    add_heading(page, _("After a battle"));
    add_wrapped(page, "",
                _("Copy the game's replay into the folder \"drop\", under any name, and not in a "
                  "zip. It disappears within seconds, and a receipt in the folder \"receipts\" "
                  "tells you whether it counts. A battle with no replay is not won."));
    add_habits(page, setup);
    add_heading(page, _("Where the game keeps your replay"));
    add_wrapped(page, "",
                _("Your last game is in LastReplay.rep. The next game overwrites it, so copy it "
                  "first."));
    add_wrapped(page, "- ", _("Windows: Documents\\StarCraft\\Maps\\Replays"));
    add_wrapped(page, "- ",
                _("Mac: ~/Library/Application Support/Blizzard/StarCraft/Maps/Replays"));
    add_wrapped(page, "- ", _("Before version 1.18: maps\\replays, in the game's own folder"));
    add_heading(page, _("What a receipt's name tells you"));
    add_wrapped(page, "- ", _("counted: the game has settled its battle."));
    add_wrapped(page, "- ", _("held: it waits for another copy, or for the GM."));
    add_wrapped(page, "- ", _("duplicate: the game had already been handed in. No harm done."));
    add_wrapped(page, "- ", _("rejected: it does not count, and the receipt says why."));
    add_heading(page, _("Also in this folder"));
    add_wrapped(page, "- ", _("index.html: the map, the standings and the battles to play."));
    add_wrapped(page, "- ",
                _("battles: a sheet for each battle to play, with its map, game type and seats."));
    add_wrapped(page, "- ", _("STATUS.txt: where the war stands, in plain text."));
    add_wrapped(page, "- ", _("reports: what happened in each turn."));
    add_wrapped(page, "- ", _("replays: every file handed in, by outcome."));
    return g_string_free(page, FALSE);
}
