#include "config/campaign_file.h"

#include "base/saved_text.h"
#include "config/sections/sections.h"
#include "message/refusal.h"
#include "message/sentences/actions.h"

extern const char example_campaign[];

const char *campaign_file_example(void)
{
    return example_campaign;
}

/* A file copied from a chat or a manual may still have Markdown's fences around it. */
static char *without_fences(char *text)
{
    for (char *at = text; *at != '\0'; at++)
        if ((at == text || at[-1] == '\n') && at[0] == '`' && at[1] == '`' && at[2] == '`')
            *at = '#';
    return text;
}

static struct tree *load(const char *name, GBytes *bytes, GError **error)
{
    if (g_bytes_get_size(bytes) > CAMPAIGN_FILE_BYTES_MAX) {
        REFUSE(error, MSG_CAMPAIGN_FILE_TOO_LARGE, name);
        return NULL;
    }
    g_autofree char *text = saved_text(name, bytes, NULL, error);
    return text != NULL ? tree_load(name, without_fences(text), error) : NULL;
}

enum language campaign_file_language(GBytes *bytes, enum language otherwise)
{
    g_autoptr(Tree) tree = load("", bytes, NULL);
    const char *named = tree != NULL ? field_get(field_root(tree), "language").text : NULL;
    if (named == NULL)
        return otherwise;
    return g_ascii_strncasecmp(named, "fr", 2) == 0 ? LANGUAGE_FRENCH : LANGUAGE_ENGLISH;
}

static bool read_document(struct tree *tree, const struct setup *earlier, int64_t now,
                          struct campaign_file *file, GError **error)
{
    static const char *const keys[] = {
        "name",        "language", "timezone", "gm",         "factions", "aliases",
        "territories", "start",    "schedule", "rules",      "replays",  "folders",
        "notify",      "web",      "forum",    "notify_all", "discord",  NULL};
    const struct field root = field_root(tree);
    if (root.node == NULL) {
        field_fault(root, _("The file is empty. It needs a name, factions and territories. The "
                            "example is one to start from."));
        return tree_check(tree, error) || SUGGEST(error, "init", SWITCH("example"));
    }
    if (!field_section(root, keys))
        return tree_check(tree, error);
    factions_read(field_get(root, "factions"), file->setup, earlier);
    aliases_read(field_get(root, "aliases"), file->setup);
    settings_read(root, file->setup);
    territories_read(field_get(root, "territories"), file->setup, earlier);
    if (tree->faults->len == 0 && earlier == NULL)
        start_read(field_get(root, "start"), file->setup, now, &file->position);
    return tree_check(tree, error);
}

struct campaign_file *campaign_file_parse(const char *name, GBytes *bytes,
                                          const struct setup *earlier, int64_t now, GError **error)
{
    g_autoptr(Tree) tree = load(name, bytes, error);
    if (tree == NULL)
        return NULL;
    g_autoptr(CampaignFile) file = g_new0(struct campaign_file, 1);
    file->setup = setup_new();
    file->warnings = g_ptr_array_ref(tree->warnings);
    return read_document(tree, earlier, now, file, error) ? g_steal_pointer(&file) : NULL;
}

void campaign_file_free(struct campaign_file *file)
{
    if (file == NULL)
        return;
    setup_unref(file->setup);
    g_ptr_array_unref(file->warnings);
    g_free(file);
}
