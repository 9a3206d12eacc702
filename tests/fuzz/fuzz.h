/* What the libFuzzer targets share. A broken promise aborts, which libFuzzer reports as a crash. */
#pragma once

#include <glib.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Whatever the input, what people are shown is UTF-8 that cannot steer a terminal. */
static inline void assert_printable(const char *text)
{
    g_assert(g_utf8_validate(text, -1, NULL));
    for (; *text != '\0'; text = g_utf8_next_char(text))
        g_assert(*text == '\n' || !g_unichar_iscntrl(g_utf8_get_char(text)));
}

static inline void assert_all_printable(const GPtrArray *texts)
{
    for (guint i = 0; i < texts->len; i++)
        assert_printable(texts->pdata[i]);
}
