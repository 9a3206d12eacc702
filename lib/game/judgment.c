#include "game/judgment.h"

#include <string.h>

#include "base/text.h"

#define REASON_CODE(name, code, traits) code,
const char *const REASON_CODES[] = {REASONS(REASON_CODE) NULL};

bool reason_has(enum reason reason, enum reason_trait trait)
{
#define REASON_TRAITS(name, code, traits) traits,
    static const unsigned TRAITS[] = {REASONS(REASON_TRAITS)};
    return (TRAITS[reason] & trait) != 0;
}

struct judgment judgment_make(enum outcome outcome, enum reason reason, const char *battle,
                              struct message message)
{
    struct judgment judgment = {outcome, reason, .message = message};
    TEXT_SET(judgment.battle, battle);
    return judgment;
}

bool judgment_equal(const struct judgment *one, const struct judgment *other)
{
    return one->outcome == other->outcome && one->reason == other->reason &&
           strcmp(one->battle, other->battle) == 0 && one->holds_up == other->holds_up &&
           one->unrelated == other->unrelated && message_equal(&one->message, &other->message) &&
           remedy_equal(&one->remedy, &other->remedy);
}
