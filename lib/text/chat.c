#include "text/chat.h"

#include "game/accounts.h"
#include "game/command.h"
#include "message/sentences/discord.h"

void chat_greeting_describe(struct document *document, const struct state *state, int64_t began_at)
{
    document_title(document, "%s", state->setup->name);
    document_line(document, TONE_PLAIN,
                  _("This war is now refereed here. Write each order on a line that starts with "
                    "\"!\", and attach your replays. For the list of orders:"));
    document_words(document, TONE_COMMAND, "%s", _("!help"));
    const struct message since = MESSAGE(MSG_READ_SINCE, as_time(began_at, state->setup->timezone));
    document_message(document, TONE_PLAIN, &since);
}

static void describe_line(struct document *document, const char *typed, const char *effect)
{
    document_add(document, PIECE_ITEM, TONE_COMMAND, "!%s", typed);
    document_words(document, TONE_PLAIN, "%s", effect);
}

void chat_help_describe(struct document *document, const struct state *state, bool for_gm)
{
    document_heading(document, _("Orders, one a line"));
    for (enum command_kind kind = 0; kind < COMMAND_KINDS; kind++) {
        if (!command_has(kind, TRAIT_ORDER) ||
            (command_has(kind, TRAIT_ARENA) && !state->rules.arena))
            continue;
        g_autofree char *usage = command_usage(kind);
        describe_line(document, usage, _(COMMAND_TYPES[kind].effect));
    }
    document_heading(document, _("Questions"));
    describe_line(document, _("status"), _("The turn, the standings and the open battles"));
    describe_line(document, _("map"), _("The picture of the board"));
    describe_line(document, _("report"), _("This turn's report so far"));
    describe_line(document, _("rules"), _("The rules and the prices"));
    if (for_gm)
        describe_line(document, _("help gm"), _("The GM's rulings"));
    document_paragraph(document,
                       _("To hand a game in, attach its .rep file, or a .zip, to a message."));
}

void chat_stranger_describe(struct document *document, const char *user)
{
    g_autofree char *account = g_strconcat(ACCOUNT_PREFIX, user, NULL);
    document_line(document, TONE_WARNING,
                  _("Nothing was done: this Discord account commands no faction. If it is a "
                    "commander's or a deputy's, the GM can type this here, with that player's "
                    "name. Then give the orders again."));
    document_remedy(document, REMEDY("alias", OPERAND("name", ""), OPERAND("other", account)));
}

void chat_preview_describe(struct document *document)
{
    document_break(document);
    document_notice(document, TONE_WARNING,
                    _("This is a preview: nothing has changed yet. To carry it out, type:"));
    document_words(document, TONE_COMMAND, "%s", _("!confirm"));
}
