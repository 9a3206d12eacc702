/* What became of a file that was handed in. docs/replays.md lists the reasons. */
#pragma once

#include "game/limits.h"
#include "message/message.h"

enum outcome {
    OUTCOME_NONE,
    OUTCOME_COUNTED,
    OUTCOME_HELD,
    OUTCOME_DUPLICATE,
    OUTCOME_REJECTED
};

enum reason_trait {
    /* The map, the names, the seats or a race are not those of the battle. */
    REASON_IS_MISFIT = 1 << 0,
    /* The game may well be the one for its battle, so a later game waits behind it. */
    REASON_KEEPS_PLACE = 1 << 1,
    /* The GM's word, which holds for every copy of the game, later ones too. */
    REASON_IS_RULING = 1 << 2,
    /* It may have been the right game, and a ruling or another game set it aside. */
    REASON_SETS_ASIDE = 1 << 3,
    /* The hold is not announced. */
    REASON_IS_SILENT = 1 << 4,
};

#define REASONS(ROW)                                                                               \
    ROW(REASON_NONE, "", 0)                                                                        \
    ROW(REASON_NOT_A_REPLAY, "not_a_replay", 0)                                                    \
    ROW(REASON_UNSUPPORTED, "unsupported", 0)                                                      \
    ROW(REASON_TRUNCATED, "truncated", 0)                                                          \
    ROW(REASON_CORRUPT, "corrupt", 0)                                                              \
    ROW(REASON_TOO_LARGE, "too_large", 0)                                                          \
    ROW(REASON_UNREADABLE, "unreadable", 0)                                                        \
    ROW(REASON_LOCKED, "locked", 0)                                                                \
    ROW(REASON_NO_BATTLE, "no_battle", 0)                                                          \
    ROW(REASON_NO_BATTLE_YET, "no_battle_yet", 0)                                                  \
    ROW(REASON_BATTLE_SETTLED, "battle_settled", 0)                                                \
    ROW(REASON_AMBIGUOUS_BATTLE, "ambiguous_battle", REASON_KEEPS_PLACE)                           \
    ROW(REASON_MAP_DIFFERS, "map_differs", REASON_IS_MISFIT)                                       \
    ROW(REASON_WRONG_MAP, "wrong_map", REASON_IS_MISFIT)                                           \
    ROW(REASON_UNKNOWN_PLAYER, "unknown_player", REASON_IS_MISFIT)                                 \
    ROW(REASON_AMBIGUOUS_NAME, "ambiguous_name", REASON_IS_MISFIT)                                 \
    ROW(REASON_TOO_OLD, "too_old", REASON_IS_SILENT)                                               \
    ROW(REASON_IN_FUTURE, "in_future", REASON_KEEPS_PLACE)                                         \
    ROW(REASON_BATTLES_NOT_OPEN, "battles_not_open", 0)                                            \
    ROW(REASON_TOO_MANY_PLAYERS, "too_many_players", REASON_IS_MISFIT)                             \
    ROW(REASON_COMPUTER_PLAYER, "computer_player", REASON_IS_MISFIT)                               \
    ROW(REASON_FACTIONS_ALLIED, "factions_allied", REASON_KEEPS_PLACE)                             \
    ROW(REASON_SIDES_UNCLEAR, "sides_unclear", REASON_KEEPS_PLACE)                                 \
    ROW(REASON_TOO_FEW_PLAYERS, "too_few_players", REASON_IS_MISFIT)                               \
    ROW(REASON_OFF_RACE, "off_race", REASON_IS_MISFIT)                                             \
    ROW(REASON_WINNER_CONCEDED, "winner_conceded", REASON_KEEPS_PLACE)                             \
    ROW(REASON_TOO_SHORT, "too_short", 0)                                                          \
    ROW(REASON_COPIES_DISAGREE, "copies_disagree", REASON_KEEPS_PLACE)                             \
    ROW(REASON_DISCONNECTION, "disconnection", REASON_KEEPS_PLACE)                                 \
    ROW(REASON_UNCLEAR_RESULT, "unclear_result", REASON_KEEPS_PLACE)                               \
    ROW(REASON_UNCONFIRMED, "unconfirmed", REASON_KEEPS_PLACE)                                     \
    ROW(REASON_REFUSED, "refused", REASON_KEEPS_PLACE)                                             \
    ROW(REASON_MORE_TO_READ, "more_to_read", REASON_KEEPS_PLACE | REASON_IS_SILENT)                \
    ROW(REASON_EARLIER_GAME, "earlier_game", 0)                                                    \
    ROW(REASON_PLAYED_FIRST, "played_first", 0)                                                    \
    ROW(REASON_BEFORE_VOID, "before_void", 0)                                                      \
    ROW(REASON_SAME_GAME, "same_game", 0)                                                          \
    ROW(REASON_TOO_MANY_COPIES, "too_many_copies", 0)                                              \
    ROW(REASON_TOO_MANY_HELD, "too_many_held", 0)                                                  \
    ROW(REASON_CONTRADICTS_RESULT, "contradicts_result", 0)                                        \
    ROW(REASON_SUPERSEDED, "superseded", REASON_SETS_ASIDE)                                        \
    ROW(REASON_BY_GM, "rejected_by_gm", REASON_IS_RULING | REASON_SETS_ASIDE)                      \
    ROW(REASON_VOIDED, "voided", REASON_IS_RULING | REASON_SETS_ASIDE)                             \
    ROW(REASON_UNDONE, "undone", REASON_SETS_ASIDE)

#define REASON_NAME(name, code, traits) name,
enum reason {
    REASONS(REASON_NAME)
};

/* Indexed by reason; ends with NULL. */
extern const char *const REASON_CODES[];
bool reason_has(enum reason reason, enum reason_trait trait);

struct judgment {
    enum outcome outcome;
    enum reason reason;
    char battle[BATTLE_ID_BYTES]; /* the one that it fits or nearly fits; may be empty */
    bool holds_up;                /* the turn waits for it */
    bool unrelated;               /* it has nothing to do with the campaign, or brings no news */
    struct message message;       /* for the players: the cause, then their next step */
    struct remedy remedy;         /* for the GM */
};

/* With no remedy. `battle` may be empty. */
struct judgment judgment_make(enum outcome outcome, enum reason reason, const char *battle,
                              struct message message);
bool judgment_equal(const struct judgment *one, const struct judgment *other);
