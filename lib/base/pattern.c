#include "base/pattern.h"

const GRegex *pattern_regex(struct pattern *pattern)
{
    if (g_once_init_enter(&pattern->compiled))
        g_once_init_leave(&pattern->compiled,
                          g_regex_new(pattern->source, G_REGEX_CASELESS, 0, NULL));
    return pattern->compiled;
}

bool pattern_matches(struct pattern *pattern, const char *text)
{
    return g_regex_match(pattern_regex(pattern), text, 0, NULL);
}

char **pattern_groups(struct pattern *pattern, const char *text)
{
    const GRegex *regex = pattern_regex(pattern);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, text, 0, &match))
        return NULL;
    const int count = g_regex_get_capture_count(regex) + 1;
    char **groups = g_new0(char *, (size_t)count + 1);
    for (int i = 0; i < count; i++)
        groups[i] =
            i < g_match_info_get_match_count(match) ? g_match_info_fetch(match, i) : g_strdup("");
    return groups;
}
