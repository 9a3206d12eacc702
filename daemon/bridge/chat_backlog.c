#include "chat_backlog.h"

#include <inttypes.h>

#include "base/text.h"
#include "chat_command.h"
#include "chat_files.h"
#include "chat_orders.h"
#include "chat_syntax.h"
#include "game/calendar.h"
#include "ledger/queries.h"
#include "message/sentences/discord.h"
#include "pace.h"

enum {
    LINES_MAX = 40,
    COMMANDS_MAX = 10,
    /* How far Discord's clock may be ahead of ours. */
    CLOCK_SLACK_S = 120,
};

/* One time through the backlog. */
struct pass {
    struct campaign *campaign;
    struct discord_api *api;
    struct forum *forum;
    GError **trouble;
    int64_t settled, read_until;
    bool orders_wait, files_wait;
    bool may_unblock; /* something was done after orders that wait */
};

struct part {
    const struct chat_message *message;
    char token[NAME_BYTES];
    bool is_due;
};

static void leave_for_later(struct pass *pass, const struct chat_message *message)
{
    pass->settled = MIN(pass->settled, message->id - 1);
    pass->read_until = MIN(pass->read_until, message->written_at);
}

/* What stops the calendar must not stop a ruling or a file, which may be what frees it. */
static void catch_up(const struct pass *pass, const struct chat_message *message)
{
    chat_read_until(pass->campaign, MIN(pass->read_until, message->written_at), NULL);
}

/* If the part is still to do, the forum's earlier posts are played, and the ledger's clock is set
 * to when it was asked for: an outage then changes nothing of what comes of it. That clock never
 * goes back behind the journal. */
static bool begin_part(struct pass *pass, struct part *part, const char *prefix, const char *name,
                       GError **error)
{
    TEXT_PRINT(part->token, "%s:%s", prefix, name);
    bool used = false;
    if (!reply_token_used(pass->campaign, part->token, &used, error))
        return false;
    part->is_due = !used;
    if (used)
        return true;
    if (forum_has_pages(pass->forum)) {
        campaign_set_now(pass->campaign, 0);
        catch_up(pass, part->message);
        forum_play_until(pass->forum, part->message->written_at);
    }
    struct store *store = campaign_read_begin(pass->campaign, error);
    if (store == NULL)
        return false;
    const int64_t time = MAX(part->message->written_at, history_changed_at(store));
    campaign_set_now(pass->campaign, MIN(time, g_get_real_time() / G_TIME_SPAN_SECOND));
    return campaign_read_end(pass->campaign, error);
}

static bool answer_files(struct pass *pass, const struct chat_message *message, const char *prefix,
                         GError **error)
{
    struct part part = {.message = message};
    if (json_array_size(message->attachments) > 0 &&
        !begin_part(pass, &part, prefix, "files", error))
        return false;
    if (!part.is_due)
        return true;
    catch_up(pass, message);
    g_autoptr(GError) cause = NULL;
    if (chat_files(pass->campaign, pass->api, message,
                   &(struct reply){message->id, .tokens = {part.token}}, &cause)) {
        pass->may_unblock |= pass->orders_wait;
        return true;
    }
    pass->files_wait = true;
    leave_for_later(pass, message);
    if (*pass->trouble == NULL)
        *pass->trouble = g_steal_pointer(&cause);
    return true;
}

/* `reply` lacks the part's own token. */
static bool answer_orders(struct pass *pass, const struct chat_message *message,
                          const GPtrArray *orders, struct reply reply, GError **error)
{
    struct part part = {.message = message};
    if (orders->len > 0 && !begin_part(pass, &part, reply.tokens[1], "orders", error))
        return false;
    if (!part.is_due)
        return true;
    g_autofree char *wait_token = g_strconcat(reply.tokens[2], ":waits", NULL);
    bool has_waited = false;
    if (!reply_token_used(pass->campaign, wait_token, &has_waited, error))
        return false;
    /* The first of those that wait tries for them all. */
    if (has_waited && pass->orders_wait) {
        leave_for_later(pass, message);
        return true;
    }
    reply.tokens[0] = part.token;
    g_autoptr(GError) cause = NULL;
    if (chat_orders(pass->campaign, message, orders, &reply, &cause)) {
        pass->may_unblock |= pass->orders_wait;
        return true;
    }
    if (error_status(cause) != STATUS_WAITING) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return false;
    }
    pass->orders_wait = true;
    leave_for_later(pass, message);
    g_autoptr(GPtrArray) author = g_ptr_array_new();
    g_ptr_array_add(author, (char *)message->user);
    return has_waited ||
           reply_say(pass->campaign, &(struct reply){.tokens = {wait_token}, .users = author},
                     error_message(cause), error);
}

static bool answer_commands(struct pass *pass, const struct chat_message *message,
                            const GPtrArray *commands, struct reply reply, GError **error)
{
    for (guint i = 0; i < commands->len; i++) {
        struct part part = {.message = message};
        char name[ID_BYTES];
        TEXT_PRINT(name, "%u", i);
        if (!begin_part(pass, &part, reply.tokens[1], name, error))
            return false;
        if (!part.is_due)
            continue;
        catch_up(pass, message);
        pass->may_unblock |= pass->orders_wait;
        struct reply own = reply;
        own.tokens[0] = part.token;
        if (!chat_command(pass->campaign, message->user, commands->pdata[i], &own, error))
            return false;
    }
    return true;
}

/* A token for the message's lines as they now read. */
static char *wording_token(const struct chat_message *message, const char *prefix)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    for (guint i = 0; i < message->lines->len; i++)
        g_checksum_update(sum, message->lines->pdata[i],
                          (gssize)strlen(message->lines->pdata[i]) + 1);
    return g_strdup_printf("%s:%.16s", prefix, g_checksum_get_string(sum));
}

static bool answer_lines(struct pass *pass, const struct chat_message *message, const char *prefix,
                         GError **error)
{
    g_autofree char *wording = wording_token(message, prefix);
    g_autofree char *refused = g_strconcat(wording, ":refused", NULL);
    const struct reply refusal = {message->id, .tokens = {refused}};
    bool was_answered = false;
    bool as_it_reads = false;
    if (!reply_token_used(pass->campaign, prefix, &was_answered, error) ||
        !reply_token_used(pass->campaign, wording, &as_it_reads, error))
        return false;
    if (was_answered && !as_it_reads)
        return reply_say(pass->campaign, &refusal, MESSAGE(MSG_EDIT_CHANGES_NOTHING), error);
    g_autoptr(GPtrArray) orders = g_ptr_array_new();
    g_autoptr(GPtrArray) commands = g_ptr_array_new();
    for (guint i = 0; i < message->lines->len; i++) {
        const struct action *action = NULL;
        char *line = message->lines->pdata[i];
        g_ptr_array_add(chat_line_kind(line, &action) == LINE_ORDER ? orders : commands, line);
    }
    if (orders->len > LINES_MAX || commands->len > COMMANDS_MAX)
        return reply_say(pass->campaign, &refusal,
                         MESSAGE(MSG_TOO_MANY_LINES, LINES_MAX, COMMANDS_MAX), error);
    const struct reply reply = {message->id, .tokens = {NULL, wording, prefix}};
    return answer_orders(pass, message, orders, reply, error) &&
           answer_commands(pass, message, commands, reply, error);
}

static bool answer(struct pass *pass, const struct chat_message *message, GError **error)
{
    if (!pace_keep_going() ||
        message->written_at > g_get_real_time() / G_TIME_SPAN_SECOND + CLOCK_SLACK_S ||
        (pass->files_wait &&
         calendar_is_due(campaign_state(pass->campaign), message->written_at))) {
        leave_for_later(pass, message);
        return true;
    }
    g_autofree char *prefix = g_strdup_printf("discord:%" PRId64, message->id);
    const bool answered = answer_files(pass, message, prefix, error) &&
                          (message->lines == NULL || answer_lines(pass, message, prefix, error));
    campaign_set_now(pass->campaign, 0);
    return answered;
}

bool chat_answer_backlog(struct campaign *campaign, struct discord_api *api, struct forum *forum,
                         struct backlog *backlog, GError **trouble, GError **error)
{
    struct pass pass;
    do {
        pass = (struct pass){
            campaign, api, forum, trouble, backlog->settled, .read_until = backlog->read_until};
        for (guint i = 0; i < backlog->messages->len && !pass.may_unblock; i++) {
            if (!answer(&pass, backlog->messages->pdata[i], error))
                return false;
        }
    } while (pass.may_unblock);
    backlog->settled = pass.settled;
    backlog->read_until = pass.read_until;
    return true;
}
