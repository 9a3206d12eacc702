#include "text/for_gm.h"

#include "message/sentences/ledger.h"
#include "message/sentences/matching.h"

/* Each takes the values of the sentence that it stands in for. */
static const struct {
    const struct sentence *about;
    struct sentence to;
} OPENINGS[] = {
    {&MSG_ACCEPTED, {.words = N_("%s wins %s. You accepted this game: %s")}},
    {&MSG_REJECTED_BY_GM, {.words = N_("You rejected this replay: %s")}},
    {&MSG_AMENDED, {.words = N_("%s wins %s. You changed the result: %s")}},
    {&MSG_VOIDED, {.words = N_("You voided this game of %s: %s")}},
    {&MSG_BEFORE_VOID,
     {.words = N_("This game was played before you voided the result of %s, so it counts only if "
                  "you accept it.")}},
    {&MSG_EARLIER_GAME,
     {.words = N_("r%d is a game for %s that began before this one. If you reject r%d, this game "
                  "counts.")}},
    {&MSG_SUPERSEDED, {.words = N_("%s was closed without this game, so it no longer counts.")}},
    {&MSG_TOO_MANY_HELD,
     {.words = N_("This game would be held, but %d others are held already. Reject some of them, "
                  "then hand it in again.")}},
    {&MSG_CONTRADICTS,
     {.words = N_("r%d contradicts r%d, the copy of the same game that settled %s. Look at both, "
                  "then keep the result or change it.")}},
    {&MSG_FILE_UNDONE, {.words = N_("You have undone the turn in which this file came.")}},
};

struct message message_for_gm(const struct message *message)
{
    static const struct sentence *const FOR_PLAYERS[] = {
        &MSG_GM_DECIDES,       &MSG_FAILING_THAT_GM,
        &MSG_GM_LOOKS_AT_BOTH, &MSG_TELL_WHO_PLAYED,
        &MSG_TELL_WHICH_SLOT,  &MSG_TELL_WHICH_BATTLE,
        &MSG_CONTEST_AND_TELL, &MSG_JUDGED_WHEN_NAMED,
        &MSG_DATE_NEXT_STEP,   NULL};
    struct message said = message_without(message, FOR_PLAYERS);
    for (size_t i = 0; i < G_N_ELEMENTS(OPENINGS); i++) {
        if (message->sentence == OPENINGS[i].about)
            said.sentence = &OPENINGS[i].to;
    }
    return said;
}
