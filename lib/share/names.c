#include "share/names.h"

#include <inttypes.h>
#include <string.h>

#include "base/pattern.h"
#include "base/text.h"
#include "game/words.h"
#include "share/files.h"

enum {
    SAFE_BYTES_MAX = 100,
    ENDING_BYTES_MAX = 8
};

/* Windows takes "con.rep" for the console, whatever follows the first dot. */
static bool is_device(const char *name)
{
    static struct pattern device = {
        .source = "^(con|prn|aux|nul|conin\\$|conout\\$|(com|lpt)[0-9¹²³]) *(\\.|$)"};
    return pattern_matches(&device, name);
}

char *name_safe(const char *bytes)
{
    g_autofree char *line = text_line(bytes);
    g_autofree char *name = g_utf8_normalize(line, -1, G_NORMALIZE_NFC);
    g_strdelimit(name, "<>:\"/\\|?*", '_');
    /* Windows drops trailing dots and spaces, and a leading dot hides a file. */
    for (size_t end = strlen(name); end > 0 && strchr(". ", name[end - 1]) != NULL; end--)
        name[end - 1] = '\0';
    const char *start = name + strspn(name, ". ");
    g_autofree char *whole =
        g_strconcat(*start == '\0' || is_device(start) ? "_" : "", start, NULL);
    if (strlen(whole) <= SAFE_BYTES_MAX)
        return g_steal_pointer(&whole);
    const char *dot = strrchr(whole, '.');
    const char *ending = dot != NULL && strlen(dot) <= ENDING_BYTES_MAX ? dot : "";
    char stem[SAFE_BYTES_MAX];
    text_copy(stem, sizeof stem - strlen(ending), whole);
    return g_strconcat(stem, "~", ending, NULL);
}

char *name_of_replay(const struct replay_file *file)
{
    g_autofree char *name = name_safe(file->name);
    g_autofree char *lower = g_ascii_strdown(name, -1);
    /* The game lists only files that end in .rep. */
    const bool lacks_ending = file->game_key[0] != '\0' && !g_str_has_suffix(lower, ".rep");
    return g_strdup_printf(SHARE_REPLAYS "/%s/%s%sr%" PRId64 " - %s%s",
                           OUTCOME_CODES[file->judgment.outcome], file->judgment.battle,
                           file->judgment.battle[0] != '\0' ? " - " : "", file->id, name,
                           lacks_ending ? ".rep" : "");
}

char *name_of_shared_receipt(const struct replay_file *file)
{
    g_autofree char *name = name_safe(file->bundle_name);
    return g_strdup_printf(SHARE_RECEIPTS "/%s - others - r%" PRId64 " - %s.txt", name,
                           file->bundle, OUTCOME_CODES[OUTCOME_REJECTED]);
}

char *name_of_receipt(const struct replay_file *file)
{
    if (file_shares_receipt(file))
        return name_of_shared_receipt(file);
    g_autofree char *name = name_safe(file->name);
    return g_strdup_printf(SHARE_RECEIPTS "/%s - r%" PRId64 " - %s.txt", name, file->id,
                           OUTCOME_CODES[file->judgment.outcome]);
}

bool name_is_ignored(const char *name)
{
    static const char *const STARTS[] = {".", "~$", "~syncthing~"};
    static const char *const ENDINGS[] = {".part",     ".partial",    ".filepart",
                                          ".download", ".crdownload", ".opdownload",
                                          ".tmp",      ".!sync",      ":zone.identifier"};
    static const char *const WHOLE[] = {
        "thumbs.db", "ehthumbs.db", "desktop.ini",  "icon\r",   "__macosx",
        "@eadir",    "lost+found",  "$recycle.bin", "#recycle", "system volume information",
        NULL};
    g_autofree char *lower = g_ascii_strdown(name, -1);
    for (size_t i = 0; i < G_N_ELEMENTS(STARTS); i++) {
        if (g_str_has_prefix(lower, STARTS[i]))
            return true;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(ENDINGS); i++) {
        if (g_str_has_suffix(lower, ENDINGS[i]))
            return true;
    }
    return g_strv_contains(WHOLE, lower);
}
