#include "ledger/chat.h"

#include "game/calendar.h"
#include "ledger/posts.h"

struct chat_reading {
    const struct post *post;
    int64_t read_until;
};

static bool read_chat(struct work *work, const void *arguments, GError **error)
{
    const struct chat_reading *chat = arguments;
    g_autoptr(GPtrArray) posts = g_ptr_array_new();
    struct reading reading = {.source = SOURCE_DISCORD};
    if (chat->post != NULL) {
        g_ptr_array_add(posts, (struct post *)chat->post);
        /* A message that an edit turns into an order comes after later ones, and rightly so. */
        reading.allowed = calendar_has_schedule(work->state->setup) ? 0 : chat->post->number;
    }
    return posts_take(work, &reading, posts, chat->read_until, error);
}

struct effects *campaign_read_chat(struct campaign *campaign, const struct request *request,
                                   const struct post *post, int64_t read_until, GError **error)
{
    return work_run(campaign, request, read_chat, &(struct chat_reading){post, read_until}, error);
}
