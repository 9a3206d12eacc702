/* What the console's screens share: their paths, and forms that need no script. */
#pragma once

#include "site/page.h"

#define CONSOLE_STYLESHEET "console.css"
#define PATH_PLAY "play"
#define PATH_ORDER PATH_PLAY "/order"
#define PATH_CONCEDE PATH_PLAY "/concede"
#define PATH_UPLOAD PATH_PLAY "/upload"
#define PATH_PLAY_SIGN_OUT PATH_PLAY "/signout"
#define PATH_REVIEW "review"
#define PATH_ACTIONS PATH_REVIEW "/" /* before an action's name */
#define PATH_PIN PATH_REVIEW "/pin"
#define PATH_THREAD PATH_REVIEW "/thread"
#define PATH_CLOSE PATH_REVIEW "/close"
#define PATH_REVIEW_SIGN_OUT PATH_REVIEW "/signout"

/* One screen, for somebody who is signed in. */
struct console {
    struct page page;
    const char *csrf;   /* proves that a form came from a page shown to this link */
    const char *nonce;  /* tells this showing from others, so that a form sent twice acts once */
    const char *notice; /* markup: what came of the last form; or NULL */
};

/* Opens a form that posts to `path`, with the fields csrf, nonce, turn and phase. */
void form_begin(GString *out, const struct console *console, const char *path);
/* The same for a file or a long text. */
void form_begin_large(GString *out, const struct console *console, const char *path);
void form_end(GString *out);

void form_hidden(GString *out, const char *name, const char *value);
void form_text(GString *out, const char *name, const char *label);
/* Opens a list that must be chosen from; form_select_end() closes it. */
void form_select_begin(GString *out, const char *name, const char *label);
void form_option(GString *out, const char *value, const char *label);
void form_select_end(GString *out);
void form_submit(GString *out, const char *label);

void form_sign_out(GString *out, const struct console *console, const char *path);
