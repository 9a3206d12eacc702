/* The header section: the game's settings and who sat where. */
#pragma once

#include "replay/commands.h"

enum {
    HEADER_BYTES = 633,
    NAMES_BYTES = 1152
};

/* All but the text, whose encoding is known only once the whole file has been read. */
void header_read(const uint8_t header[HEADER_BYTES], struct replay *replay,
                 struct senders *senders);
/* `names` is the section that files have since 1.18, and all zeros for the others. */
void header_read_text(const uint8_t header[HEADER_BYTES], const uint8_t names[NAMES_BYTES],
                      const char *encoding, struct replay *replay);
/* Feeds `digest` what all copies of a game have in common. */
void header_digest(const uint8_t header[HEADER_BYTES], struct sha256_ctx *digest);
