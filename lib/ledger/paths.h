/* Where a campaign's files lie, and who may use them. */
#pragma once

#include "game/setup.h"

#define LEDGER_FILE "ledger.db"

char *share_folder_of(const char *folder, const struct setup *setup);
/* Whether an absolute path, which need not exist, is `folder` or lies in it, links resolved. */
bool path_is_within(const char *path, const char *folder);

/* Gives a new file or folder the owner (if we are root) and the access of the folder that it is in,
 * so that whoever made it, the daemon can use it. It never grants more than the folder does, since
 * a ledger holds the games' chat; what is made in the share is always writable by its group. */
void adopt_folder_access(int descriptor, const char *folder);
