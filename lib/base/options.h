/* The command line of a program that stays running: options only, -C and --version among them. */
#pragma once

#include <glib.h>
#include <stdbool.h>

struct usage {
    const char *program;
    const char *summary;
    const char *description;
    const GOptionEntry *options; /* the program's own, or NULL */
};

/* Fails with STATUS_USAGE, and exits after --help. `folder` is the caller's to free either way. */
bool options_parse(const struct usage *usage, int argc, char **argv, char **folder, bool *version,
                   GError **error);
