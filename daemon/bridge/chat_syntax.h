/* What a "!" line asks for. Apart from orders, it is written as on the command line. */
#pragma once

#include "actions/run.h"

enum line_kind {
    LINE_ORDER, /* or nothing known, which the orders' parser refuses best */
    LINE_ACTION,
    LINE_HELP,
    LINE_MAP,
    LINE_CONFIRM,
};

/* `action` gets the row of a LINE_ACTION. */
enum line_kind chat_line_kind(const char *line, const struct action **action);
/* Whether it can be asked for in the channel. It may be NULL. */
bool chat_offers(const struct action *action);
/* A chat_offer. */
char *chat_remedy(const struct remedy *remedy);
/* Fills the call's given arguments from what follows the line's first word. */
bool chat_read_arguments(struct call *call, const char *line, GError **error);
