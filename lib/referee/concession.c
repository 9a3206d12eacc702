#include "referee/concession.h"

#include <string.h>

enum {
    CLOSING_S = 120
};

static bool is_word_for_gg(const char *word)
{
    /* With its Korean form, and what those keys give on the wrong keyboard layout or
     * in the Western code page. */
    static const char *const words[] = {"ggwp", "ggs", "gege", "ㅈㅈ", "ㅈㅈㅈ", "지지",
                                        "ㅎㅎ", "ww",  "¤¸¤¸", "пп",   NULL};
    const size_t run = strspn(word, "g");
    return (run >= 2 && word[run] == '\0') || g_strv_contains(words, word);
}

static bool concedes(const char *text)
{
    static const char *const phrases[] = {"g g",         "good game",   "i give up",
                                          "i surrender", "bien joué",   "bien joue",
                                          "bj",          "j'abandonne", NULL};
    static const char *const taunts[] = {"no", "say", "type", "pas", "dis", NULL};
    if (strchr(text, '?') != NULL)
        return false;
    g_autofree char *line = g_utf8_strdown(text, -1);
    g_strstrip(g_strdelimit(line, ".,;:!~^-_()", ' '));
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    bool found = g_strv_contains(phrases, line);
    for (char **word = words; *word != NULL; word++) {
        if (!found && g_strv_contains(taunts, *word))
            return false;
        found |= is_word_for_gg(*word);
    }
    return found;
}

const struct replay_chat *concession_find(const struct account *account, uint8_t speakers,
                                          int64_t frame)
{
    const struct replay_chat *first = NULL;
    for (guint c = 0; c < account->agreeing->len; c++) {
        const struct replay *copy = account->agreeing->pdata[c];
        for (guint i = 0; i < copy->chat->len; i++) {
            const struct replay_chat *line = &g_array_index(copy->chat, struct replay_chat, i);
            if (line->frame > frame || (first != NULL && line->frame >= first->frame))
                break;
            /* Some players also open a game with "gg". */
            const bool closing =
                line->frame > frame / 2 && replay_seconds(copy, frame - line->frame) <= CLOSING_S;
            if (closing && slots_have(speakers, line->sender) && concedes(line->text))
                first = line;
        }
    }
    return first;
}
