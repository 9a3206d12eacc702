#include "chat_orders.h"

#include "actions/table.h"
#include "game/accounts.h"
#include "game/calendar.h"
#include "game/roster.h"
#include "ledger/chat.h"
#include "message/sentences/discord.h"
#include "orders/chat.h"
#include "orders/order.h"
#include "share/share.h"
#include "text/chat.h"
#include "text/effects.h"

/* A game that lies in the drop folder must count before its phase closes. */
static bool take_drop_if_due(struct campaign *campaign, int64_t time, GError **error)
{
    if (!calendar_is_due(campaign_state(campaign), time))
        return true;
    g_autoptr(GArray) taken = share_take(campaign, NULL, error);
    return taken != NULL;
}

bool chat_read_until(struct campaign *campaign, int64_t time, GError **error)
{
    if (!calendar_has_schedule(campaign_state(campaign)->setup))
        return true;
    if (!take_drop_if_due(campaign, time, error))
        return false;
    g_autoptr(Effects) effects = campaign_read_chat(
        campaign, &(struct request){.action = "advance", .actor = "discord"}, NULL, time, error);
    return effects != NULL;
}

static void queue_answers(struct store *store, const struct effects *effects, const void *context)
{
    g_autoptr(Document) document = document_new();
    g_autoptr(GPtrArray) users = g_ptr_array_new();
    for (guint i = 0; i < effects->answers->len; i++) {
        const struct answer *answer = &g_array_index(effects->answers, struct answer, i);
        answer_describe(document, effects->after->setup, answer);
        if (answer->kind == ANSWER_EARLIER)
            accounts_of_gm(effects->after, users);
    }
    struct reply reply = *(const struct reply *)context;
    reply.users = users;
    if (effects->answers->len > 0)
        reply_queue(store, &reply, document);
}

static bool turn_stranger_away(struct campaign *campaign, const struct chat_message *message,
                               const char *line, const struct reply *reply, GError **error)
{
    g_autoptr(Document) document = document_new();
    g_autofree char *word = g_strndup(line, strcspn(line, " "));
    g_autoptr(GError) slip = NULL;
    /* A GM who does not play has more likely misspelt a ruling. */
    if (g_str_equal(message->user, campaign_state(campaign)->setup->discord.gm) &&
        !order_opens_with_verb(line) && action_find(word, &slip) == NULL)
        document_error(document, slip);
    else
        chat_stranger_describe(document, message->user);
    return reply_commit(campaign, reply, document, error);
}

/* `cause` may be NULL: what holds a deadline up is announced apart. */
static bool wait_because(const GError *cause, GError **error)
{
    const struct message kept = MESSAGE(MSG_ORDERS_WAIT);
    error_refuse(error, cause != NULL ? message_then(kept, error_message(cause)) : kept);
    (*error)->code = STATUS_WAITING;
    return false;
}

bool chat_orders(struct campaign *campaign, const struct chat_message *message,
                 const GPtrArray *orders, const struct reply *reply, GError **error)
{
    const struct state *state = campaign_state(campaign);
    const char *player = account_player(state, message->user);
    const int32_t faction = player != NULL ? roster_faction_of(state, player, NULL) : NONE;
    if (faction == NONE)
        return turn_stranger_away(campaign, message, orders->pdata[0], reply, error);
    const int64_t sent_at = discord_time_of(message->id);
    const bool is_edited = message->written_at > sent_at;
    g_autofree char *topic = g_strconcat("discord:", state->setup->discord.channel, NULL);
    g_autoptr(Thread) thread =
        chat_thread(topic,
                    &(struct post){.number = message->id,
                                   .author = (char *)player,
                                   .faction = faction,
                                   .time = sent_at,
                                   .is_edited = is_edited,
                                   .edited_at = is_edited ? message->written_at : 0},
                    orders);
    g_autoptr(GError) cause = NULL;
    if (!take_drop_if_due(campaign, message->written_at, &cause))
        return wait_because(cause, error);
    const struct request request = {
        .action = "advance", .actor = "discord", .before_commit = queue_answers, .context = reply};
    g_autoptr(Effects) effects =
        campaign_read_chat(campaign, &request, &g_array_index(thread->posts, struct post, 0),
                           message->written_at, &cause);
    if (effects != NULL)
        return effects->answers->len > 0 || wait_because(NULL, error);
    if (error_status(cause) != STATUS_SYSTEM)
        return wait_because(cause, error);
    g_propagate_error(error, g_steal_pointer(&cause));
    return false;
}
