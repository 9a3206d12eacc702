/* The campaign in words for players. Results that are not const are the caller's to free. They
 * hold users' text as it is: escaping it is for whoever writes the page or the terminal. */
#pragma once

#include "game/records.h"
#include "text/document.h"

/* One or two sentences, with their full stop; NULL for bookkeeping, and for an event that another
 * of the same command tells better. */
char *story_event(enum voice voice, const struct setup *setup, const struct event *event);
/* The sentences of all the entry's events, as an array that owns them. Each faction's income and
 * losses are told once, as a sum. May be empty. */
GPtrArray *story_entry(enum voice voice, const struct setup *setup, const struct entry *entry);
/* The same, less what is told in full elsewhere: the fate of each file, by its card or its receipt,
 * and what a setting or a correction changed, by the remarks. */
GPtrArray *story_gist(enum voice voice, const struct setup *setup, const struct entry *entry);

/* Labels with a capital: "Moves", "Terran", "Xel'Naga" ("" for no bonus), "Income (R15)". */
const char *story_phase(enum phase phase);
const char *story_race(enum race race);
const char *story_bonus(enum bonus bonus);
const char *story_cause(enum cause cause);
/* Where a battle is played: "La Rivière, (4)Lost Temple", or the map alone for the arena and for a
 * territory that goes by its map. */
char *story_place(const struct setup *setup, int32_t territory, const char *map);
/* "garrison Lotus": a move or a purchase as a player would write it, whatever was typed. */
char *story_order(const struct setup *setup, enum command_kind kind, int32_t from,
                  int32_t territory);
/* "Dominion (2) against Swarm (1)". */
char *story_seats(const struct setup *setup, const int32_t seats[FACTIONS_MAX]);
/* `list` is text_list_and or text_list_or. */
char *story_names(const char names[][NAME_BYTES], int32_t count, char *(*list)(const GPtrArray *));
/* Takes the array. */
char *story_join(GPtrArray *sentences, const char *separator);

/* Where a statement's line comes from: its rule, and its order, replay or ruling. */
char *story_posting(const struct setup *setup, const struct posting *posting);

/* What a player would notice between two states, a sentence each, as an array that owns them.
 * Empty if nothing. */
GPtrArray *story_differences(const struct state *before, const struct state *after);
