/* The faults of a bot's set-up that Discord would otherwise leave unsaid. */
#pragma once

#include "discord_api.h"

/* Returns the bot's own user id, or 0 with an error that names the step that mends it. */
int64_t discord_check(struct discord_api *api, bool has_posted, GError **error);
