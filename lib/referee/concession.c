#include "referee/concession.h"

#include <string.h>

enum {
    CLOSING_S = 120,
    ANSWER_S = 30,
};

static bool holds_any(const char *line, const char *const *phrases)
{
    while (*phrases != NULL && strstr(line, *phrases) == NULL)
        phrases++;
    return *phrases != NULL;
}

static bool concedes(const char *text)
{
    /* With the Korean form, and what its keys give on another layout or in a Western code page. */
    static const char *const phrases[] = {
        " gg",           " g ",       " gege ",        " ㅈㅈ",     " 지지",       " ww ",
        " ¤¸¤¸",         " пп ",      " bj ",          " bien jou", " good game ", " i give up ",
        " i surrender ", " you win ", " j'abandonne ", NULL};
    static const char *const taunts[] = {" gg?",   " no gg",  " say gg", " type gg",
                                         " de gg", " dis gg", NULL};
    g_autofree char *lower = g_utf8_strdown(text, -1);
    g_autofree char *line = g_strconcat(" ", g_strdelimit(lower, ".,;:!~^-_()", ' '), " ", NULL);
    return holds_any(line, phrases) && !holds_any(line, taunts);
}

const struct replay_chat *concession_find(const struct account *account, uint8_t speakers,
                                          uint8_t opponents, int64_t frame)
{
    const struct replay_chat *first = NULL;
    for (guint c = 0; c < account->agreeing->len; c++) {
        const struct replay *copy = account->agreeing->pdata[c];
        /* Some players also open a game with "gg". */
        int64_t from = MAX(frame / 2, frame - CLOSING_S * 1000 / copy->frame_ms);
        for (guint i = 0; i < copy->chat->len; i++) {
            const struct replay_chat *line = &g_array_index(copy->chat, struct replay_chat, i);
            if (line->frame > frame || (first != NULL && line->frame >= first->frame))
                break;
            if (slots_have(opponents, line->sender))
                from = MAX(from, (int64_t)line->frame + ANSWER_S * 1000 / copy->frame_ms);
            else if (line->frame > from && slots_have(speakers, line->sender) &&
                     concedes(line->text))
                first = line;
        }
    }
    return first;
}
