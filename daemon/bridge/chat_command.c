#include "chat_command.h"

#include <inttypes.h>
#include <string.h>

#include "act.h"
#include "base/when.h"
#include "chat_syntax.h"
#include "discord_api.h"
#include "ledger/pending.h"
#include "message/sentences/discord.h"
#include "store/tokens.h"
#include "text/chat.h"
#include "text/effects.h"
#include "text/status.h"

/* The ruling that was last previewed: its time, turn, phase and line, with spaces between. */
#define PREVIEW_MEMO "discord_preview"

enum {
    PREVIEW_LASTS_S = HOUR_S
};

struct asking {
    struct campaign *campaign;
    struct reply reply;
    bool by_gm;
    const struct moment *confirmed; /* where the campaign stood at the preview; else NULL */
    struct document *document;
};

static void queue_with_change(struct store *store, const struct effects *effects,
                              const void *context)
{
    const struct asking *asking = context;
    g_autoptr(Document) document = document_new();
    effects_describe(document, effects);
    reply_queue(store, &asking->reply, document);
    memo_write(store, PREVIEW_MEMO, "");
    /* The reply has told the channel of these, and they would ping nobody. */
    struct outbox_row row = {0};
    while (effects->entries->len > 0 && outbox_next(store, READER_CHAT, row.id, &row)) {
        if ((row.kind == ANNOUNCE_VERDICT || row.kind == ANNOUNCE_REWIND) &&
            row.entry >= ((const struct entry *)effects->entries->pdata[0])->id)
            outbox_done(store, row.id, true);
    }
}

static void describe_example(struct document *document, const struct action *action)
{
    g_autoptr(GString) example = g_string_new(action->example);
    g_string_replace(example, "--json", "", 1);
    g_string_replace(example, "--if-due", "", 1);
    g_string_replace(example, " --dry-run", "", 1);
    document_add(document, PIECE_ITEM, TONE_COMMAND, "!%s%s%s", action->name,
                 example->len > 0 ? " " : "", example->str);
    document_words(document, TONE_PLAIN, "%s", _(action->summary));
}

static void describe_help(const struct asking *asking, const char *line)
{
    const char *topic = line + strcspn(line, " ");
    if (g_ascii_strcasecmp(topic, " gm") != 0 && g_ascii_strcasecmp(topic, " mj") != 0) {
        chat_help_describe(asking->document, campaign_state(asking->campaign), asking->by_gm);
        return;
    }
    const char *group = NULL; /* whose heading is still to be shown */
    for (const struct action *action = ACTIONS; action->name != NULL; action++) {
        group = action->group != NULL ? action->group : group;
        if (action->role == ROLE_PUBLIC || !chat_offers(action))
            continue;
        if (group != NULL)
            document_heading(asking->document, "%s", _(g_steal_pointer(&group)));
        describe_example(asking->document, action);
    }
}

/* `preview` is what the memo is to hold, or NULL to leave it. */
static bool finish(const struct asking *asking, struct document *document, const char *preview,
                   GError **error)
{
    struct store *store = campaign_aside_begin(asking->campaign, error);
    if (store == NULL)
        return false;
    if (!token_used(store, asking->reply.tokens[0], &(int64_t){0})) {
        reply_queue(store, &asking->reply, document);
        if (preview != NULL)
            memo_write(store, PREVIEW_MEMO, preview);
    }
    return campaign_aside_end(asking->campaign, true, error);
}

/* A restored ledger reads the channel again, and gives its replays and entries other numbers. */
static bool has_stale_number(const struct asking *asking, const struct action *action)
{
    bool has_number = false;
    FOR_EACH_PARAMETER (parameter, action)
        has_number |= parameter->type == &TYPE_REPLAY || parameter->type == &TYPE_ENTRY;
    return has_number && discord_time_of(asking->reply.to) <=
                             campaign_memo_number(asking->campaign, RESTORED_AT_MEMO);
}

static bool admit(const struct asking *asking, struct call *call, const char *line, GError **error)
{
    const char *name = call->action->name;
    if (!asking->by_gm && call->action->role != ROLE_PUBLIC)
        return REFUSE(error, MSG_GM_ONLY, name);
    if (!chat_offers(call->action))
        return REFUSE(error, MSG_NOT_IN_CHAT, name);
    if (has_stale_number(asking, call->action))
        return REFUSE(error, MSG_NUMBERS_CHANGED) || SUGGEST(error, "review");
    const bool understood = chat_read_arguments(call, line, error);
    call->request.dry_run &= asking->confirmed == NULL;
    return understood;
}

static bool run_action(const struct asking *asking, const struct action *action, const char *line,
                       GError **error)
{
    g_auto(Call) call = act_call(
        asking->campaign, action,
        (struct actor){"discord:gm",
                       asking->by_gm && action->role != ROLE_PUBLIC ? ROLE_GM : ROLE_PUBLIC, NONE});
    call.unconfirmed = asking->confirmed == NULL;
    call.request.as_of = asking->confirmed;
    call.request.before_commit = queue_with_change;
    call.request.context = asking;
    /* Whatever comes of a ruling, "confirm" must not reach back to an earlier one. */
    const char *no_preview = asking->by_gm && action_has(action, ACTION_WRITES) ? "" : NULL;
    g_autoptr(GError) refusal = NULL;
    if (!admit(asking, &call, line, &refusal) || !action_run(&call, &refusal)) {
        document_error(asking->document, refusal);
        if (error_status(refusal) == STATUS_USAGE)
            describe_example(asking->document, action);
        return finish(asking, asking->document, no_preview, error);
    }
    g_auto(GStrv) printed = g_strsplit(g_strchomp(call.output->str), "\n", -1);
    for (char **each = printed; *each != NULL; each++)
        document_line(call.document, TONE_PLAIN, "%s", *each);
    if (!call.request.dry_run || no_preview == NULL)
        return finish(asking, call.document, no_preview, error);
    const struct state *state = campaign_state(asking->campaign);
    g_autofree char *preview =
        g_strdup_printf("%" PRId64 " %d %d %s", campaign_now(asking->campaign), state->turn,
                        (int)state->phase, line);
    chat_preview_describe(call.document);
    return finish(asking, call.document, preview, error);
}

static bool confirm(const struct asking *asking, GError **error)
{
    if (!asking->by_gm)
        return reply_say(asking->campaign, &asking->reply, MESSAGE(MSG_GM_ONLY, "confirm"), error);
    g_autofree char *memo = campaign_memo(asking->campaign, PREVIEW_MEMO, error);
    if (memo == NULL)
        return false;
    g_auto(GStrv) preview = g_strsplit(memo, " ", 4);
    const struct action *action = NULL;
    if (g_strv_length(preview) < 4 || chat_line_kind(preview[3], &action) != LINE_ACTION ||
        campaign_now(asking->campaign) - g_ascii_strtoll(preview[0], NULL, 10) > PREVIEW_LASTS_S)
        return reply_say(asking->campaign, &asking->reply, MESSAGE(MSG_NOTHING_TO_CONFIRM), error);
    const struct moment moment = {(int32_t)g_ascii_strtoll(preview[1], NULL, 10),
                                  (enum phase)g_ascii_strtoll(preview[2], NULL, 10)};
    struct asking again = *asking;
    again.confirmed = &moment;
    return run_action(&again, action, preview[3], error);
}

bool chat_command(struct campaign *campaign, const char *user, const char *line,
                  const struct reply *reply, GError **error)
{
    const struct state *state = campaign_state(campaign);
    g_autoptr(Document) document = document_new();
    struct asking asking = {campaign, *reply, g_str_equal(user, state->setup->discord.gm),
                            .document = document};
    const struct action *action = NULL;
    switch (chat_line_kind(line, &action)) {
    case LINE_ACTION:
        return run_action(&asking, action, line, error);
    case LINE_CONFIRM:
        return confirm(&asking, error);
    case LINE_MAP:
        phase_describe(document, state);
        asking.reply.has_picture = true;
        asking.reply.turn = state->turn;
        break;
    case LINE_HELP:
    case LINE_ORDER:
        describe_help(&asking, line);
        break;
    }
    return finish(&asking, document, NULL, error);
}
