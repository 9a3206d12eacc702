/* What a command did or, in a dry run, would do. */
#pragma once

#include "ledger/views.h"
#include "text/document.h"

struct answer_words {
    const char *code; /* promised in JSON */
    const char *word;
    enum tone tone;
};
/* By enum answer_kind. */
extern const struct answer_words ANSWER_WORDS[];

/* A card for one order of a post, or for the whole post. */
void answer_describe(struct document *document, const struct setup *setup,
                     const struct answer *answer);
void effects_describe(struct document *document, const struct effects *effects);
/* What an amend or a rewind changed, a sentence each; empty for any other command. */
GPtrArray *effects_differences(const struct effects *effects);
