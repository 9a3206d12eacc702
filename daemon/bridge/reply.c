#include "reply.h"

#include "chat_syntax.h"
#include "game/accounts.h"
#include "ledger/pending.h"
#include "ledger/queries.h"
#include "store/chat_outbox.h"
#include "store/tokens.h"
#include "text/writer.h"

enum {
    PINGS_MAX = 40,
    REPLY_MESSAGES_MAX = 8,
};

void reply_address(const struct state *state, const struct announcement *announcement,
                   GPtrArray *users)
{
    for (int32_t i = 0; i < state->setup->faction_count; i++) {
        if (announcement->factions[i])
            accounts_of_faction(state, i, users);
    }
    if (announcement->for_gm)
        accounts_of_gm(state, users);
}

void reply_queue(struct store *store, const struct reply *reply, struct document *document)
{
    for (const char *const *token = reply->tokens; *token != NULL; token++) {
        if (!token_used(store, *token, &(int64_t){0}))
            token_use(store, *token, 0);
    }
    for (guint i = 0; reply->tells != NULL && i < reply->tells->len; i++)
        outbox_done(store, g_array_index(reply->tells, int64_t, i), true);
    g_autoptr(GString) mentions = g_string_new(NULL);
    g_autoptr(GString) users = g_string_new(NULL);
    for (guint i = 0; reply->users != NULL && i < MIN(reply->users->len, PINGS_MAX); i++) {
        g_string_append_printf(mentions, "%s<@%s>", i > 0 ? " " : "",
                               (const char *)reply->users->pdata[i]);
        g_string_append_printf(users, "%s%s", i > 0 ? " " : "",
                               (const char *)reply->users->pdata[i]);
    }
    g_autoptr(GPtrArray) texts = document_chat_messages(document, mentions->str, chat_remedy);
    if (reply->to != 0 && texts->len > REPLY_MESSAGES_MAX) {
        g_ptr_array_set_size(texts, REPLY_MESSAGES_MAX - 1);
        g_ptr_array_add(texts, g_strdup(_("The rest is too long for the channel.")));
    }
    for (guint i = 0; i < texts->len; i++) {
        const struct chat_post post = {
            .reply_to = i == 0 ? reply->to : 0,
            .text = texts->pdata[i],
            .users = i == 0 ? users->str : (char *)"",
            .picture = reply->has_picture && i + 1 == texts->len ? reply->turn : NONE};
        chat_outbox_add(store, &post, CHAT_MESSAGE_CHARACTERS_MAX);
    }
}

bool reply_commit(struct campaign *campaign, const struct reply *reply, struct document *document,
                  GError **error)
{
    bool used = false;
    if (!reply_token_used(campaign, reply->tokens[0], &used, error) || used)
        return used;
    struct store *store = campaign_aside_begin(campaign, error);
    if (store == NULL)
        return false;
    reply_queue(store, reply, document);
    return campaign_aside_end(campaign, true, error);
}

bool reply_say(struct campaign *campaign, const struct reply *reply, struct message message,
               GError **error)
{
    g_autoptr(Document) document = document_new();
    document_message(document, TONE_PLAIN, &message);
    return reply_commit(campaign, reply, document, error);
}

bool reply_token_used(struct campaign *campaign, const char *token, bool *used, GError **error)
{
    struct store *store = campaign_read_begin(campaign, error);
    *used = store != NULL && token_used(store, token, &(int64_t){0});
    return store != NULL && campaign_read_end(campaign, error);
}
