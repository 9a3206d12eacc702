/* What players open in the share. */
#pragma once

#include "ledger/views.h"
#include "text/document.h"

/* `verdict` may be NULL. */
void receipt_describe(struct document *document, const struct setup *setup,
                      const struct replay_file *file, const struct verdict *verdict);
/* For all the `unrelated` files of the folder or zip that `file` came in. `others` holds the rest.
 */
void bundle_receipt_describe(struct document *document, const struct setup *setup,
                             const struct replay_file *file, int64_t unrelated,
                             const GArray *others);
/* README.txt: how to earn a good receipt. */
void guide_describe(struct document *document, const struct setup *setup);
