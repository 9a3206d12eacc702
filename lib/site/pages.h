/* Whole pages. The clock changes them only as a deadline passes. The results are the caller's to
 * free. */
#pragma once

#include "ledger/views.h"
#include "map/layout.h"
#include "site/page.h"

enum {
    GAMES_SHOWN = 30, /* on a player's page */
};

struct turn_page {
    const struct turn_view *turn;
    const struct layout *layout;
    int32_t first_turn;      /* of the campaign */
    const GArray *standings; /* of struct standing, for the charts */
};

/* The front page if the turn is the present one. */
char *page_turn(const struct page *page, const struct turn_page *shown);
char *page_battle(const struct page *page, const struct battle_view *view);
/* Of struct replay_file *, within the view: the files that its page offers, the same bytes once. */
GPtrArray *page_battle_downloads(const struct battle_view *view);

struct statement_block {
    int32_t faction;
    int32_t block;          /* its first turn */
    int32_t first_block;    /* of the campaign */
    const GArray *postings; /* of struct posting */
};

char *page_statement(const struct page *page, const struct statement_block *statement);
/* `players` holds struct player_record, and `games` struct seat_record. */
char *page_players(const struct page *page, const GArray *players);
char *page_player(const struct page *page, const struct player_record *player, const GArray *games);

/* Stands for a player in a file's name: any name, on any file system. An alias gives its owner's.
 */
char *player_key(const struct state *state, const char *name);
/* A piece that holds a player's name, and leads to their page. */
void player_describe(struct document *document, enum piece_kind kind, const struct state *state,
                     const char *name);
