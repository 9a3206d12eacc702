/* Reading the entries that format 1 wrote. They stay as they are, since their hashes were
 * published. */
#pragma once

#include <jansson.h>

/* These rewrite it in place, as format 2 would have written it. */
void format_1_upgrade_command(json_t *command);
void format_1_upgrade_event(json_t *event);
