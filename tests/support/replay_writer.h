/* Generates replays from a plan in JSON. Only "players" is required. Times are frames.
 *
 *   format       "legacy", "1.18" or "1.21" (the default)
 *   start_time   Unix seconds, which is also the game's seed
 *   frames       where this copy ends; default 20000, about 14 minutes. Later events are left out
 *   game_type    2 Melee (the default), 3 Free For All, 10 Use Map Settings, 15 Top vs Bottom...
 *   map          {title, slots, edition: another number gives another hash, bytes: of padding,
 *                blank_bytes: of padding that compresses to almost nothing}
 *   players      [{name, slot, race, team, computer, watcher, left_at, dropped, silent_from,
 *                  builds: false for one who plays without ever producing}]
 *   saver        a slot, or "observer"; it shows only if the game has chat
 *   chat         [{frame, slot (none for an observer), text}]
 *   alliances    [{frame, slot, allies: [slots]}], one-sided as in the game
 *   commands     [{frame, slot, bytes: [id, payload...]}], for anything else
 *   pace         frames between one player's actions; default 48
 *   encoding     of the header's text and the chat; default CP1252 for "legacy", else UTF-8
 *   shieldbattery  that client's version, such as "11.0.0"; the plan lists its automatic leaves
 *   chat_id      the network id on chat in place of the saver's: 8 or 0 for ShieldBattery 11
 *   stored       true to compress nothing
 *
 * Plans that differ only in `frames` and `saver` give copies of one game. A generated map never
 * has an official hash. */
#pragma once

#include <jansson.h>

#include "replay/replay.h"

GBytes *replay_write(const json_t *json, GError **error);

/* For C tests: the plan is a format, with ' in place of ". These abort on a faulty plan. */
GBytes *replay_generate(const char *format, ...) G_GNUC_PRINTF(1, 2);
struct replay *replay_generate_parsed(const char *format, ...) G_GNUC_PRINTF(1, 2);
