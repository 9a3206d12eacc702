/* Threads and their orders: line ends do not matter, and an order survives being written out. */
#include <string.h>

#include "config/campaign_file.h"
#include "fuzz.h"
#include "orders/chat.h"
#include "orders/order.h"
#include "orders/thread.h"

static gpointer example_state(gpointer unused G_GNUC_UNUSED)
{
    const char *text = campaign_file_example();
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(CampaignFile) file = campaign_file_parse("example", bytes, NULL, 0, NULL);
    struct state *state = state_new(file->setup);
    state->battles[state->battle_count++] = (struct battle){
        .id = "T2-high-noon", .territory = setup_territory(file->setup, "high-noon")};
    return state;
}

static void check_order(const struct state *state, const char *text)
{
    struct command command;
    g_autoptr(GError) error = NULL;
    const bool understood = order_parse(state, 0, text, &command, &error);
    assert_printable(command.typed);
    if (!understood) {
        assert_printable(error->message);
        return;
    }
    struct command again;
    g_autofree char *written = order_write(state->setup, &command);
    assert_printable(written);
    /* The reason of a contest is free text, which may run on from the battle's name. */
    if (command.kind == COMMAND_CONTEST)
        return;
    order_parse(state, 0, written, &again, &error);
    g_assert_no_error(error);
    g_assert(again.kind == command.kind && again.from == command.from &&
             again.territory == command.territory && again.credits == command.credits);
}

static void check_message(struct message message)
{
    g_autofree char *words = message_words(&message);
    assert_printable(words);
}

static struct thread *parse_with_crlf(const struct state *state, const uint8_t *data, size_t size)
{
    GString *text = g_string_new("\xef\xbb\xbf");
    for (size_t i = 0; i < size; i++) {
        if (data[i] == '\n')
            g_string_append_c(text, '\r');
        g_string_append_c(text, (char)data[i]);
    }
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
    return thread_read(&(struct thread_file){"thread.txt", bytes, "", .state = state}, NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static GOnce once = G_ONCE_INIT;
    const struct state *state = g_once(&once, example_state, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autofree char *message = g_utf8_make_valid(size > 0 ? (const char *)data : "", (gssize)size);
    g_autoptr(GPtrArray) lines = chat_lines(message);
    assert_all_printable(lines);
    g_autoptr(GError) error = NULL;
    g_autoptr(Thread) thread =
        thread_read(&(struct thread_file){"thread.txt", bytes, "", .state = state}, &error);
    if (thread == NULL) {
        assert_printable(error->message);
        return 0;
    }
    for (guint i = 0; i < thread->notes->len; i++)
        check_message(g_array_index(thread->notes, struct message, i));
    g_autoptr(Thread) resaved = parse_with_crlf(state, data, size);
    g_assert(resaved != NULL && resaved->posts->len == thread->posts->len);
    for (guint i = 0; i < thread->posts->len; i++) {
        const struct post *post = &g_array_index(thread->posts, struct post, i);
        g_assert(post->number > (i > 0 ? post[-1].number : 0));
        g_assert_cmpstr(post->digest, ==, g_array_index(resaved->posts, struct post, i).digest);
        assert_printable(post->author);
        check_message(post_doubt_message(post));
        for (guint order = 0; order < post->orders->len; order++)
            check_order(state, g_array_index(post->orders, struct order_line, order).text);
    }
    return 0;
}
