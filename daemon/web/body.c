#include "body.h"

enum {
    FIELDS_MAX = 32, /* less the files */
    PARSER_BYTES = 64 * 1024,
};

struct parts {
    GArray *fields; /* the last one's text is its file's name, until it ends */
    GString *value; /* the last one's so far */
    bool is_file;
    guint files;
};

static bool end_part(struct parts *parts)
{
    if (parts->fields->len == 0)
        return true;
    struct argument *field = &ARGUMENTS_OF(parts->fields)[parts->fields->len - 1];
    const GString *value = parts->value;
    if (parts->is_file) {
        field->bytes = g_bytes_new(value->str, value->len);
        return true;
    }
    g_free(field->text);
    field->text = g_strdup(value->str);
    return g_utf8_validate_len(value->str, value->len, NULL);
}

static enum MHD_Result add_piece(void *context, enum MHD_ValueKind kind G_GNUC_UNUSED,
                                 const char *name, const char *file_name,
                                 const char *type G_GNUC_UNUSED, const char *encoding G_GNUC_UNUSED,
                                 const char *bytes, uint64_t offset, size_t size)
{
    struct parts *parts = context;
    const guint count = parts->fields->len;
    if (name == NULL || !g_utf8_validate(name, -1, NULL))
        return MHD_NO;
    const bool is_file = file_name != NULL && g_str_equal(name, "file");
    const struct argument *last = &ARGUMENTS_OF(parts->fields)[MAX(count, 1) - 1];
    /* A part's first piece may be empty. */
    if (count == 0 || !g_str_equal(name, last->name) || offset != parts->value->len ||
        is_file != parts->is_file || (is_file && !g_str_equal(file_name, last->text))) {
        parts->files += is_file;
        if (!end_part(parts) || parts->files > FORM_FILES_MAX ||
            count + 1 - parts->files > FIELDS_MAX)
            return MHD_NO;
        parts->is_file = is_file;
        arguments_add(parts->fields, name, parts->is_file ? file_name : "", NULL);
        g_string_truncate(parts->value, 0);
    }
    g_string_append_len(parts->value, bytes, (gssize)size);
    return MHD_YES;
}

/* The meaning of a field that is sent twice would be a guess, unless its parameter repeats. */
static bool has_no_double(const struct exchange *exchange)
{
    for (const struct argument *field = ARGUMENTS_OF(exchange->fields); field->given; field++) {
        const struct parameter *parameter =
            exchange->action != NULL ? action_parameter(exchange->action, field->name) : NULL;
        if (argument(field + 1, field->name)->given &&
            (parameter == NULL || !parameter_has(parameter, PARAMETER_REPEATS)))
            return false;
    }
    return true;
}

bool body_parse(struct exchange *exchange)
{
    g_autoptr(GString) value = g_string_new(NULL);
    struct parts parts = {exchange->fields, value, false, 0};
    struct MHD_PostProcessor *parser =
        MHD_create_post_processor(exchange->connection, PARSER_BYTES, add_piece, &parts);
    /* A request that is no form has no fields, and so fails the CSRF check. */
    if (parser == NULL)
        return true;
    const bool read = MHD_post_process(parser, exchange->body->str, exchange->body->len) == MHD_YES;
    const bool whole = MHD_destroy_post_processor(parser) == MHD_YES;
    if (parts.files > FORM_FILES_MAX)
        return reply_problem(
            exchange, MHD_HTTP_CONTENT_TOO_LARGE,
            _("A form takes %d files at most. Go back, and send them in several goes."),
            FORM_FILES_MAX);
    return (read && whole && end_part(&parts) && has_no_double(exchange)) ||
           reply_problem(
               exchange, MHD_HTTP_BAD_REQUEST, "%s",
               _("The form arrived damaged. Go back, reload the page and send it again."));
}
