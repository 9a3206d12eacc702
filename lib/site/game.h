/* One game of StarCraft, as its replays show it. */
#pragma once

#include "ledger/views.h"
#include "site/page.h"

/* Its seats by side, its timeline and the evidence, under <h3> headings. The players' factions are
 * those of `seats` (struct seat_record), so that a closed battle's page outlasts its commanders;
 * with NULL they are today's. */
void game_put(GString *out, const struct page *page, const struct replay *replay,
              const struct verdict *verdict, const GArray *seats);
