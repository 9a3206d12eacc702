#include "kept_files.h"

#include "base/text.h"

static void keep_draft(const struct exchange *exchange)
{
    g_autoptr(GVariantBuilder) fields = g_variant_builder_new(G_VARIANT_TYPE("a(ss)"));
    if (exchange->kept_id != NULL)
        g_variant_builder_add(fields, "(ss)", "kept", exchange->kept_id);
    for (const struct argument *field = ARGUMENTS_OF(exchange->fields); field->given; field++)
        g_variant_builder_add(fields, "(ss)", field->name, field->text);
    exchange_keep(exchange, KEPT_DRAFT, "", g_variant_builder_end(fields));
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
    if (exchange->action->step != step_import)
        return;
    if (names->len > 0) {
        exchange->kept_id = g_uuid_string_random();
        exchange->kept_names = text_list_and(names);
        exchange_keep(exchange, KEPT_FILES, exchange->kept_id, g_variant_builder_end(files));
    }
    keep_draft(exchange);
}

void kept_draft_take_back(struct exchange *exchange)
{
    g_autoptr(GVariant) fields = exchange_kept(exchange, KEPT_DRAFT, "");
    for (gsize i = 0; fields != NULL && i < g_variant_n_children(fields); i++) {
        const char *name = NULL;
        const char *text = NULL;
        g_variant_get_child(fields, i, "(&s&s)", &name, &text);
        arguments_add(exchange->fields, name, text, NULL);
    }
    kept_files_take_back(exchange, NULL);
}

bool kept_files_take_back(struct exchange *exchange, GError **error)
{
    const char *id = exchange_field(exchange, "kept");
    if (id[0] == '\0')
        return true;
    g_autoptr(GVariant) files = exchange_kept(exchange, KEPT_FILES, id);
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
