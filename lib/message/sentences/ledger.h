/* What becomes of replays, and of history when it is mended. */
#include "message/message.h"

/* Also every sentence that ledger format 1 stored. */
SENTENCE(MSG_VERBATIM, "verbatim", "%s")
