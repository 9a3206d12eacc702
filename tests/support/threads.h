/* Reading a thread or a topic page from text, and checking what came of it. */
#pragma once

#include "orders/thread.h"
#include "support/forum_page.h"

#define POST(thread, index) (&g_array_index((thread)->posts, struct post, index))
#define DATE "Lun 6 Avr 2026 - 18:04"

int64_t moment(const char *iso);
struct thread *read_saved(const char *text, const char *saved_at, GError **error);
struct thread *read_sound(const char *text);
char *page_with(enum layout layout, struct written_post post, const char *footer);
char *page_saying(const char *body);
char *replaced(const char *text, const char *old, const char *new);
/* `expected` is like "army;done", after a "?" if the orders are doubtful. */
void assert_orders(const struct post *post, const char *expected, const char *source);
void assert_refused(const char *text, const char *code);
void assert_note(const struct thread *thread, const char *code);
void assert_stamp(int64_t time, const char *expected, const char *source);
