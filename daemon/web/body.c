#include "body.h"

enum {
    FIELDS_MAX = 32,
    PARSER_BYTES = 64 * 1024,
};

struct parts {
    GHashTable *values; /* name to GByteArray */
    char *file_name;
};

static enum MHD_Result add_piece(void *context, enum MHD_ValueKind kind G_GNUC_UNUSED,
                                 const char *name, const char *file_name,
                                 const char *type G_GNUC_UNUSED, const char *encoding G_GNUC_UNUSED,
                                 const char *bytes, uint64_t offset, size_t size)
{
    struct parts *parts = context;
    if (name == NULL || !g_utf8_validate(name, -1, NULL))
        return MHD_NO;
    GByteArray *value = g_hash_table_lookup(parts->values, name);
    if (value == NULL)
        g_hash_table_insert(parts->values, g_strdup(name), value = g_byte_array_new());
    /* Any other offset means a field that was sent twice, whose meaning would be a guess. */
    if (offset != value->len || g_hash_table_size(parts->values) > FIELDS_MAX)
        return MHD_NO;
    g_byte_array_append(value, (const guint8 *)bytes, (guint)size);
    if (file_name != NULL && parts->file_name == NULL)
        parts->file_name = g_strdup(file_name);
    return MHD_YES;
}

static void free_value(gpointer value)
{
    g_byte_array_unref(value);
}

static bool take_values(struct exchange *exchange, GHashTable *values)
{
    GHashTableIter each;
    gpointer name = NULL;
    gpointer item = NULL;
    for (g_hash_table_iter_init(&each, values); g_hash_table_iter_next(&each, &name, &item);) {
        const GByteArray *value = item;
        const char *text = value->len > 0 ? (const char *)value->data : "";
        if (g_str_equal(name, "file"))
            exchange->file = g_bytes_new(text, value->len);
        else if (g_utf8_validate_len(text, value->len, NULL))
            g_hash_table_insert(exchange->fields, g_strdup(name), g_strndup(text, value->len));
        else
            return false;
    }
    return true;
}

bool body_parse(struct exchange *exchange)
{
    g_autoptr(GHashTable) values =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_value);
    struct parts parts = {values, NULL};
    struct MHD_PostProcessor *parser =
        MHD_create_post_processor(exchange->connection, PARSER_BYTES, add_piece, &parts);
    /* A request that is no form has no fields, and so fails the CSRF check. */
    if (parser == NULL)
        return true;
    const bool read = MHD_post_process(parser, exchange->body->str, exchange->body->len) == MHD_YES;
    const bool whole = MHD_destroy_post_processor(parser) == MHD_YES;
    exchange->file_name = parts.file_name;
    return (read && whole && take_values(exchange, values)) ||
           reply_problem(
               exchange, MHD_HTTP_BAD_REQUEST, "%s",
               _("The form arrived damaged. Go back, reload the page and send it again."));
}
