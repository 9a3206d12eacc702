/* Regular expressions that are compiled once, when first used. */
#pragma once

#include <glib.h>
#include <stdbool.h>

struct pattern {
    const char *source; /* matched without regard to case */
    GRegex *compiled;
};

const GRegex *pattern_regex(struct pattern *pattern);
bool pattern_matches(struct pattern *pattern, const char *text);
/* The first match and each of its groups, "" for one that took no part; NULL if nothing matches. */
char **pattern_groups(struct pattern *pattern, const char *text);
