/* Notifications from the kernel. They only say that a scan is worth making. libinotifytools keeps
 * its state in globals, so a process has one watcher. */
#pragma once

#include <glib.h>
#include <stdbool.h>

struct watcher;

/* `wake` is called from another thread. */
struct watcher *watcher_new(void (*wake)(void *context), void *context);
void watcher_free(struct watcher *watcher);

/* Watches exactly these folders, which may be none. Returns true if it had to start watching anew:
 * what came before that was not announced, so scan once more. */
bool watcher_follow(struct watcher *watcher, GPtrArray *folders);
