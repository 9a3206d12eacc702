/* The events of one command as they are written, and the state that they have led to so far. */
#pragma once

#include "base/text.h"
#include "game/board.h"
#include "message/refusal.h"
#include "message/sentences/rules.h"

struct draft {
    const struct state *state;
    /* The same state, which is the draft's own. NULL in a trial, which changes nothing. */
    struct state *copy;
    bool has_emitted;
    GArray *events;
    guint first; /* events before this one were there already */
    int64_t now;
    int64_t post;
    int64_t caused_at; /* of a waiting order, or a game's end, that takes effect only now; else 0 */
    GError *error;     /* sticks: once it is set, nothing more is emitted */
};

struct draft draft_open(const struct state *state, GArray *events, int64_t now, int64_t post);
/* Takes the draft's events back if it failed. */
bool draft_close(struct draft *draft, GError **error);

void draft_emit(struct draft *draft, const struct event *event);
#define EMIT(draft, ...) draft_emit(draft, &EVENT(__VA_ARGS__))
/* The same for an event that names a battle. `battle` may be NULL. */
void draft_emit_for_battle(struct draft *draft, const char *battle, struct event *event);
#define EMIT_FOR_BATTLE(draft, battle, ...)                                                        \
    draft_emit_for_battle(draft, battle, &EVENT(__VA_ARGS__))

/* Emits nothing for 0 credits. `battle` may be NULL. */
void draft_pay(struct draft *draft, int32_t payer, int32_t payee, int64_t credits, enum cause cause,
               int32_t territory, const char *battle);
/* These three leave territory_settle() to the caller, who may have more units to see to. */
void draft_raise_unit(struct draft *draft, int32_t faction, int32_t territory, enum unit_kind kind,
                      enum cause cause);
void draft_move_unit(struct draft *draft, const struct unit *unit, int32_t to, enum cause cause);
/* `battle` may be NULL. */
void draft_lose_unit(struct draft *draft, const struct unit *unit, enum cause cause,
                     const char *battle);
/* Tells a faction why an order that had to wait came to nothing. */
void draft_decline(struct draft *draft, int32_t faction, const char *typed, struct message why);

/* As refusals show them. */
const char *faction_name(const struct state *state, int32_t faction);
const char *territory_name(const struct state *state, int32_t territory);
