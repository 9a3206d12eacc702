/* The share's standing parts. */
#pragma once

#include "share/files.h"

/* Opens the share as the ledger now names it, and makes any of its folders that is missing. Makes
 * the share itself only if this campaign never had one at that place. */
struct share *layout_open(struct campaign *campaign, GError **error);
/* Writes README.txt, if it is not up to date. */
bool layout_write_guide(struct campaign *campaign, struct share *share, GError **error);
