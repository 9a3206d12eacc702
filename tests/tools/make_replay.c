/* make-replay < PLANS: writes a replay for each JSON plan (see support/replay_writer.h), to the
 * plan's "path" or else to standard output. */
#include <stdio.h>
#include <stdlib.h>

#include "base/error.h"
#include "support/replay_writer.h"

static bool write_one(const json_t *plan, GError **error)
{
    g_autoptr(GBytes) bytes = replay_write(plan, error);
    if (bytes == NULL)
        return false;
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    const char *path = json_string_value(json_object_get(plan, "path"));
    if (path != NULL)
        return g_file_set_contents_full(path, data, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0666,
                                        error);
    return (fwrite(data, 1, size, stdout) == size && fflush(stdout) == 0) ||
           error_set(error, STATUS_SYSTEM, "cannot write to standard output");
}

int main(void)
{
    for (int next = getchar(); next != EOF; next = getchar()) {
        if (g_ascii_isspace(next))
            continue;
        ungetc(next, stdin);
        json_error_t syntax;
        json_t *plan = json_loadf(stdin, JSON_DISABLE_EOF_CHECK, &syntax);
        g_autoptr(GError) error = NULL;
        const bool written = plan != NULL && write_one(plan, &error);
        json_decref(plan);
        if (!written) {
            fprintf(stderr, "make-replay: %s\n", error != NULL ? error->message : syntax.text);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
