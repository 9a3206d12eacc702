/* The events of one command as they are written, and the state that they have led to so far. */
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "game/board.h"

struct draft {
    struct state *state;
    GArray *events;
    guint first; /* events before this one were there already */
    int64_t now;
    int64_t post;
    GError *error; /* sticks: once it is set, nothing more is emitted */
};

struct draft draft_open(const struct state *state, GArray *events, int64_t now, int64_t post);
/* Takes the draft's events back if it failed. */
bool draft_close(struct draft *draft, GError **error);

void draft_emit(struct draft *draft, const struct event *event);
#define EMIT(draft, ...) draft_emit(draft, &EVENT(__VA_ARGS__))

/* Emits nothing for 0 credits. `battle` may be NULL. */
void draft_pay(struct draft *draft, int32_t payer, int32_t payee, int64_t credits, enum cause cause,
               int32_t territory, const char *battle);
/* Tells a faction why an order that had to wait came to nothing. */
void draft_decline(struct draft *draft, int32_t faction, const char *typed, const char *why);

/* As refusals spell them: a territory by the id that orders use. */
const char *faction_name(const struct state *state, int32_t faction);
const char *territory_id(const struct state *state, int32_t territory);
