/* The PKWARE decoder. The first two bytes give the size to decode; the rest is the stream. */
#include <string.h>

#include "fuzz.h"
#include "replay/explode.h"
#include "replay/section.h"
#include "support/implode.h"

static void check_round_trip(const uint8_t *plain, size_t size)
{
    g_autoptr(GByteArray) packed = implode(plain, size);
    /* Exact allocations, so that ASan sees one byte too many. */
    g_autofree uint8_t *stream = g_memdup2(packed->data, packed->len);
    g_autofree uint8_t *out = g_malloc(size);
    g_assert(explode(stream, packed->len, out, size) && memcmp(out, plain, size) == 0);
    g_assert(!explode(stream, packed->len - 1, out, size));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 3)
        return 0;
    const size_t decoded_size = le16(data) % CHUNK_BYTES + 1;
    g_autofree uint8_t *out = g_malloc(decoded_size);
    if (explode(data + 2, size - 2, out, decoded_size))
        check_round_trip(out, decoded_size);
    return 0;
}
