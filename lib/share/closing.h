/* What the drop folder means for the end of a phase. */
#pragma once

#include "ledger/play.h"

/* As share_take(), but a dry run only counts the files, and a share that is away is only a warning
 * when the closing is forced or no replay could change it. */
GArray *share_take_before(struct campaign *campaign, const struct request *request,
                          const struct closing *closing, GPtrArray *warnings, GError **error);
