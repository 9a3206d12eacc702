#include "kept_files.h"

#include "base/text.h"

/* Only the link that sent the files finds them. */
static char *key_of(const struct exchange *exchange, const char *id)
{
    return g_strconcat(exchange->csrf, id, NULL);
}

void kept_files_put_aside(struct exchange *exchange)
{
    g_autoptr(GVariantBuilder) files = g_variant_builder_new(G_VARIANT_TYPE("a(sv)"));
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) sent = exchange->fields;
    exchange->fields = arguments_new();
    for (const struct argument *field = ARGUMENTS_OF(sent); field->given; field++) {
        if (field->bytes == NULL) {
            arguments_add(exchange->fields, field->name, field->text, NULL);
        } else if (field->text[0] != '\0') {
            char *name = text_line(field->text);
            g_ptr_array_add(names, name);
            g_variant_builder_add(
                files, "(sv)", name,
                g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, field->bytes, TRUE));
        }
    }
    if (names->len == 0 || !action_has(exchange->action, ACTION_PREVIEWED))
        return;
    exchange->kept_id = g_uuid_string_random();
    exchange->kept_names = text_list_and(names);
    g_autofree char *key = key_of(exchange, exchange->kept_id);
    service_keep(exchange->service, KEPT_FILES, key, g_variant_builder_end(files));
}

bool kept_files_take_back(struct exchange *exchange, GError **error)
{
    const char *id = exchange_field(exchange, "kept");
    if (id[0] == '\0')
        return true;
    g_autofree char *key = key_of(exchange, id);
    g_autoptr(GVariant) files = service_kept(exchange->service, KEPT_FILES, key, false);
    if (files == NULL)
        return refuse(error,
                      _("The console no longer has the pages that you sent. Choose them again."));
    for (gsize i = 0; i < g_variant_n_children(files); i++) {
        const char *name = NULL;
        g_autoptr(GVariant) file = NULL;
        g_variant_get_child(files, i, "(&sv)", &name, &file);
        g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(file);
        arguments_add(exchange->fields, "file", name, bytes);
    }
    return true;
}
