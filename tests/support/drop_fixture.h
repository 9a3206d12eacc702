/* A campaign in a temporary folder, with one battle open and an inbox on a clock of our own. Paths
 * are relative to its share. */
#pragma once

#include "share/inbox.h"
#include "support/testing.h"

enum {
    PATIENCE_MS = 5 * 60 * 1000,
    RESCAN_MS = 10 * 1000,
    DUEL_START = 1700000000
};

struct drop {
    char *folder;
    struct campaign *campaign;
    struct inbox *inbox;
    int64_t now_ms;
    int32_t reported;  /* calls to the listener's `judged` */
    GString *warnings; /* a line each */
    GPtrArray *scraps; /* strings freed with the fixture */
    GPtrArray *games;  /* likewise, GBytes */
};

int drop_setup(void **fixture);
int drop_teardown(void **fixture);
#define DROP_TEST(test) cmocka_unit_test_setup_teardown(test, drop_setup, drop_teardown)

/* As a restart of the daemon would. */
void drop_restart(struct drop *drop);
/* Lets time pass, then steps until the inbox rests. Returns the delay that it asks for. */
int64_t drop_run(struct drop *drop, int64_t after_ms);

/* A clear win over Kerrigan in the open battle. Each number gives another game. */
GBytes *drop_duel(struct drop *drop, const char *winner, int32_t number);
GBytes *drop_text(struct drop *drop, const char *text);

const char *drop_path(struct drop *drop, const char *path);
void drop_put(struct drop *drop, const char *path, GBytes *bytes);
/* Opens the file, appends bytes `from` up to `to`, and closes it. */
void drop_append(struct drop *drop, const char *path, GBytes *bytes, size_t from, size_t to);
/* The names in a folder, sorted, with "|" between them. */
const char *drop_list(struct drop *drop, const char *folder);
const char *drop_read(struct drop *drop, const char *path);
bool drop_holds(struct drop *drop, const char *path, GBytes *bytes);
/* The ledger's files as "name:outcome", with "|" between them. */
const char *drop_outcomes(struct drop *drop);
