/* The command line of a program that stays running: options only, -C and --version among them. */
#pragma once

#include <glib.h>

struct usage {
    const char *program;
    const char *summary;
    const char *description;
    const GOptionEntry *options; /* the program's own, or NULL */
};

/* Returns the campaign's folder, which is the caller's to free. It exits by itself after --help,
 * --version or a mistake. */
char *options_parse(const struct usage *usage, int argc, char **argv);
