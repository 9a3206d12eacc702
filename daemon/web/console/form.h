/* What the console's screens share: their paths, and forms that need no script. */
#pragma once

#include "site/page.h"
#include "store/store.h"

#define CONSOLE_STYLESHEET "console.css"
#define OWN_FORM_ID "own-form"
#define DRAFT_QUERY "draft=yes" /* fills the import's form as it was last previewed */
#define PATH_PLAY PAGE_PLAY
#define PATH_ORDER PATH_PLAY "/order"
#define PATH_CONCEDE PATH_PLAY "/concede"
#define PATH_UPLOAD PATH_PLAY "/upload"
#define PATH_INVITE PATH_PLAY "/invite"
#define PATH_PLAY_SIGN_OUT PATH_PLAY "/signout"
#define PATH_GUEST "guest"
#define PATH_GUEST_UPLOAD PATH_GUEST "/upload"
#define PATH_GUEST_SIGN_OUT PATH_GUEST "/signout"
#define PATH_REVIEW PAGE_REVIEW
#define PATH_ACTIONS PATH_REVIEW "/" /* before an action's name */
#define PATH_PIN PATH_REVIEW "/pin"
#define PATH_THREAD PATH_REVIEW "/thread"
#define PATH_CLOSE PATH_REVIEW "/close"
#define PATH_REVIEW_SIGN_OUT PATH_REVIEW "/signout"

/* One screen, for somebody who is signed in. */
struct console {
    struct page page;    /* first, since a document's hooks are handed the page alone */
    const char *csrf;    /* proves that a form came from a page shown to this link */
    const char *nonce;   /* tells this showing from others, so that a form sent twice acts once */
    const char *notice;  /* markup: what came of the last form; or NULL */
    struct store *store; /* within a read of the ledger; else NULL */
    /* Files that were uploaded for a preview, and that the next form need only name; or NULL. */
    const char *kept_id;
    const char *kept_names;
    bool resumes; /* the GM came from an import's preview, and goes back to it afterwards */
};

/* Opens a form that posts to `path`, with the fields csrf, nonce, turn, phase and preview. */
void form_begin(GString *out, const struct console *console, const char *path);
/* The same for files or a long text. */
void form_begin_large(GString *out, const struct console *console, const char *path);
/* The same for the one form that posts to the page's own path. It is OWN_FORM_ID. */
void form_begin_own(GString *out, const struct console *console);
void form_end(GString *out);

void form_hidden(GString *out, const char *name, const char *value);
void form_text(GString *out, const char *name, const char *label);
/* Opens a list that must be chosen from; form_select_end() closes it. */
void form_select_begin(GString *out, const char *name, const char *label);
void form_option(GString *out, const char *value, const char *label);
void form_select_end(GString *out);
void form_submit(GString *out, const char *label);
/* A button that alone sends this field. */
void form_button(GString *out, const char *name, const char *value, const char *label);

/* Whole forms. */
void form_upload(GString *out, const struct console *console, const char *path);
void form_sign_out(GString *out, const struct console *console, const char *path);

/* `path` is from the console's root. */
void html_button_link(GString *out, const struct page *page, const char *path, const char *label);
void html_hint(GString *out, const char *words);
/* What shows only its label until it is opened. `class` may be "". */
void fold_begin(GString *out, const char *class, const char *label);
void fold_end(GString *out);
/* The notice, then the turn and its phase as the page's <h1>. */
GString *screen_begin(const struct console *console);
