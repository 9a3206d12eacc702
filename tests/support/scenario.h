/* The scenarios of tests/scenarios, whose README gives the format. Each runs on a real ledger. */
#pragma once

#include "ledger/campaign.h"

#define SCENARIO_FOLDER SOURCE_DIR "/tests/scenarios"

struct scenario {
    char *file;
    int line;
    char *title;
    GPtrArray *lines; /* those after its title, comments and empty ones too */
};

/* Adds the scenarios in a file's text to `scenarios`, an array from scenarios_new(). */
GPtrArray *scenarios_new(void);
bool scenarios_parse(GPtrArray *scenarios, const char *file, const char *text, GError **error);
/* A failure names the file and line. */
bool scenario_run(const struct scenario *scenario, GError **error);

/* What the runner's three parts share. */
struct stage {
    struct campaign *campaign; /* NULL if campaign.yaml was refused */
    GError *refusal;           /* of the last step, until a check expects it */
    GString *told;             /* all that the last step had to say */
};

/* Founds the campaign in `folder` on Tuesday 2023-11-14 at 22:13 UTC, or sets `stage->refusal`. */
bool scenario_open(struct stage *stage, const char *folder, GError **error);
/* Runs the text after `when`. A step that the campaign refuses sets `stage->refusal` and succeeds:
 * `error` is for a line that makes no sense. */
bool scenario_step(struct stage *stage, const char *text, GError **error);
/* Takes `effects`, which may be NULL. */
void scenario_note(struct stage *stage, struct effects *effects);
/* Runs the text after `then`. */
bool scenario_check(struct stage *stage, const char *text, GError **error);

char **scenario_words(const char *text);
