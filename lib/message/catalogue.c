/* Reads the rows twice: to define each sentence, and to list them all. */
#include <string.h>

#include "message/message.h"

#undef SENTENCE
#define SENTENCE(name, ...) const struct sentence name = {.code = __VA_ARGS__};
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#include "message/catalogue.h"

#undef SENTENCE
#define SENTENCE(name, ...) &(name),
const struct sentence *const SENTENCES[] = {
#include "message/catalogue.h"
    NULL,
};

const struct sentence *sentence_find(const char *code)
{
    const struct sentence *const *sentence = SENTENCES;
    while (*sentence != NULL && strcmp((*sentence)->code, code) != 0)
        sentence++;
    return *sentence;
}
