#include "replay/refusal.h"

#include <string.h>

#include "base/i18n.h"

enum {
    SNIFFED_BYTES = 2048
};

static const char ARCHIVE[] = N_("This is a compressed archive, not a replay. Unpack it and hand "
                                 "in the .rep file that is inside.");
static const char PICTURE[] = N_("This is a picture, not a replay. A screenshot cannot count: hand "
                                 "in the game's .rep file, from StarCraft's Maps\\Replays folder.");
static const char MAP[] = N_("This is a map, not a replay. Hand in the game's .rep file, from "
                             "StarCraft's Maps\\Replays folder.");
static const char SEQUEL[] = N_("This is a StarCraft II replay. Battles are played in StarCraft: "
                                "Brood War: hand in that game's .rep file.");
static const char SHORTCUT[] = N_("This is a Windows shortcut, not the replay itself. Copy the "
                                  ".rep file that it points to.");
static const char WEB_PAGE[] = N_("This is a web page, not a replay: the download went wrong. "
                                  "Download the .rep file again and hand that in.");
static const char SOMETHING_ELSE[] =
    N_("This is not a StarCraft: Brood War replay. Hand in the game's .rep file, from StarCraft's "
       "Maps\\Replays folder.");

static const struct {
    const char *start;
    const char *sentence;
} SIGNATURES[] = {
    {"PK\x03\x04", ARCHIVE},   {"PK\x05\x06", ARCHIVE}, {"Rar!", ARCHIVE},
    {"7z\xbc\xaf", ARCHIVE},   {"\x1f\x8b", ARCHIVE},   {"\x89PNG", PICTURE},
    {"\xff\xd8\xff", PICTURE}, {"GIF8", PICTURE},       {"BM", PICTURE},
    {"\x0a\x05\x01", PICTURE}, {"MPQ\x1b", SEQUEL},     {"MPQ\x1a", MAP},
    {"<!DOCTYPE", WEB_PAGE},   {"<!doctype", WEB_PAGE}, {"<html", WEB_PAGE},
};

static const char *what_it_is(GBytes *bytes)
{
    static const char shortcut[] = "L\0\0\0\x01\x14\x02";
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (memmem(data, MIN(size, SNIFFED_BYTES), "StarCraft II replay", 19) != NULL)
        return SEQUEL;
    if (size >= sizeof shortcut && memcmp(data, shortcut, sizeof shortcut) == 0)
        return SHORTCUT;
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNATURES); i++) {
        const size_t length = strlen(SIGNATURES[i].start);
        if (size >= length && memcmp(data, SIGNATURES[i].start, length) == 0)
            return SIGNATURES[i].sentence;
    }
    return SOMETHING_ELSE;
}

static const char *sentence(enum replay_error fault, GBytes *bytes)
{
    switch (fault) {
    case REPLAY_NOT_A_REPLAY:
        return _(what_it_is(bytes));
    case REPLAY_UNSUPPORTED:
        return _("This replay comes from a version of StarCraft that is too old to be read. Play "
                 "the game on a later version, or ask the GM to rule on it.");
    case REPLAY_TRUNCATED:
        if (g_bytes_get_size(bytes) == 0)
            return _("This file is empty. Copy the replay again, and let the copy finish.");
        return _("This replay is cut short. Copy it again, and let the copy finish.");
    case REPLAY_TOO_LARGE:
        return _("This file is too large for a replay: the limits are 16 MiB on disk and 128 MiB "
                 "unpacked. Check that it is the game's .rep file.");
    default:
        return _("This replay is damaged. Copy it again from the game's folder, or ask another "
                 "player of that game for their copy.");
    }
}

void refusal_set(GError **error, enum replay_error fault, GBytes *bytes)
{
    g_set_error_literal(error, REPLAY_ERROR, (int)fault, sentence(fault, bytes));
}

const char *replay_error_code(enum replay_error error)
{
    static const char *const codes[] = {
        [REPLAY_NOT_A_REPLAY] = "not_a_replay", [REPLAY_UNSUPPORTED] = "unsupported",
        [REPLAY_TRUNCATED] = "truncated",       [REPLAY_CORRUPT] = "corrupt",
        [REPLAY_TOO_LARGE] = "too_large",       [REPLAY_UNREADABLE] = "unreadable",
    };
    return codes[error];
}
