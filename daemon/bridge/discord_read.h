/* Reading the channel. */
#pragma once

#include "discord_api.h"

/* A person's message that has "!" lines or replays, or may have had them before an edit. */
struct chat_message {
    int64_t id;
    char user[ID_BYTES];
    int64_t written_at;  /* of its last edit, if it has one */
    GPtrArray *lines;    /* NULL for the files of an edited message, which stand apart */
    json_t *attachments; /* those that are replays or zips */
};

struct backlog {
    GPtrArray *messages; /* of struct chat_message, by `written_at` */
    int64_t settled;     /* messages up to this id are too old to look at again for an edit */
    int64_t own_newest;  /* the bot's last message, or 0 */
    int64_t read_until;  /* no message was missed that is older */
    int64_t blank;       /* the last message that came with nothing in it, or 0 */
};
typedef struct backlog Backlog;
void backlog_clear(struct backlog *backlog);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Backlog, backlog_clear)

/* Everything after the message `after`. */
bool discord_read(struct discord_api *api, int64_t bot, int64_t after, struct backlog *backlog,
                  GError **error);
