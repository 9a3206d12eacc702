#include "replay/refusal.h"

#include <string.h>

#include "message/sentences/files.h"

enum {
    SNIFFED_BYTES = 2048
};

static const struct {
    const char *start;
    const struct sentence *sentence;
} SIGNATURES[] = {
    {"PK\x03\x04", &MSG_FILE_IS_ARCHIVE},   {"PK\x05\x06", &MSG_FILE_IS_ARCHIVE},
    {"Rar!", &MSG_FILE_IS_ARCHIVE},         {"7z\xbc\xaf", &MSG_FILE_IS_ARCHIVE},
    {"\x1f\x8b", &MSG_FILE_IS_ARCHIVE},     {"\x89PNG", &MSG_FILE_IS_PICTURE},
    {"\xff\xd8\xff", &MSG_FILE_IS_PICTURE}, {"GIF8", &MSG_FILE_IS_PICTURE},
    {"BM", &MSG_FILE_IS_PICTURE},           {"\x0a\x05\x01", &MSG_FILE_IS_PICTURE},
    {"MPQ\x1b", &MSG_FILE_IS_SEQUEL},       {"MPQ\x1a", &MSG_FILE_IS_MAP},
    {"<!DOCTYPE", &MSG_FILE_IS_WEB_PAGE},   {"<!doctype", &MSG_FILE_IS_WEB_PAGE},
    {"<html", &MSG_FILE_IS_WEB_PAGE},
};

static const struct sentence *what_it_is(GBytes *bytes)
{
    static const char shortcut[] = "L\0\0\0\x01\x14\x02";
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (memmem(data, MIN(size, SNIFFED_BYTES), "StarCraft II replay", 19) != NULL)
        return &MSG_FILE_IS_SEQUEL;
    if (size >= sizeof shortcut && memcmp(data, shortcut, sizeof shortcut) == 0)
        return &MSG_FILE_IS_SHORTCUT;
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNATURES); i++) {
        const size_t length = strlen(SIGNATURES[i].start);
        if (size >= length && memcmp(data, SIGNATURES[i].start, length) == 0)
            return SIGNATURES[i].sentence;
    }
    return &MSG_FILE_IS_SOMETHING_ELSE;
}

struct message refusal_message(enum replay_error fault, GBytes *bytes)
{
    switch (fault) {
    case REPLAY_NOT_A_REPLAY:
        return MESSAGE(*what_it_is(bytes));
    case REPLAY_UNSUPPORTED:
        return MESSAGE(MSG_REPLAY_TOO_ANCIENT);
    case REPLAY_TRUNCATED:
        return g_bytes_get_size(bytes) == 0 ? MESSAGE(MSG_FILE_EMPTY)
                                            : MESSAGE(MSG_REPLAY_CUT_SHORT);
    case REPLAY_TOO_LARGE:
        return MESSAGE(MSG_REPLAY_TOO_LARGE);
    case REPLAY_CORRUPT:
    case REPLAY_UNREADABLE:
        break;
    }
    return MESSAGE(MSG_REPLAY_DAMAGED);
}

void refusal_set(GError **error, enum replay_error fault, GBytes *bytes)
{
    const struct message message = refusal_message(fault, bytes);
    g_autofree char *words = message_words(&message);
    g_set_error_literal(error, REPLAY_ERROR, (int)fault, words);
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
