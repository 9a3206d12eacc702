/* Why a line is no order, or a name is no faction or territory. */
#include "message/message.h"

SENTENCE(MSG_ORDER_MISSPELT, "order_misspelt", N_("\"%s\" is not an order. Did you mean \"%s\"?"))
SENTENCE(MSG_ORDER_UNKNOWN, "order_unknown", N_("\"%s\" is not an order. Start with %s."))
SENTENCE(MSG_NOT_CREDITS, "not_credits",
         N_("\"%s\" is not a number of credits. Write a whole number, like 5."))
SENTENCE(MSG_NO_BATTLE_THERE, "no_battle_there",
         N_("There is no battle at \"%s\" this turn. Name one from the campaign's status."))
SENTENCE(MSG_ORDER_TOO_LONG, "order_too_long",
         N_("This order is too long. Keep it under 1,000 letters."))
SENTENCE(MSG_WRITE_NOTHING, "write_nothing",
         N_("Nothing may follow \"%s\". Write each order on a line of its own."))
SENTENCE(MSG_WRITE_ROUTE, "write_route",
         N_("Write this order as \"%s A -> B\", on a line of its own."))
SENTENCE(MSG_WRITE_TERRITORY, "write_territory",
         N_("Write this order as \"%s TERRITORY\", on a line of its own."))
SENTENCE(MSG_WRITE_PLAYER, "write_player",
         N_("Write this order as \"%s NAME\", on a line of its own."))
SENTENCE(MSG_WRITE_MAP, "write_map", N_("Write this order as \"%s MAP\", on a line of its own."))
SENTENCE(MSG_WRITE_CREDITS, "write_credits",
         N_("Write this order as \"%s CREDITS\", on a line of its own."))
SENTENCE(MSG_WRITE_BATTLE, "write_battle",
         N_("Write this order as \"%s BATTLE\", on a line of its own."))
SENTENCE(MSG_WRITE_BATTLE_AND_REASON, "write_battle_and_reason",
         N_("Write this order as \"%s BATTLE WHY\", on a line of its own."))
SENTENCE(MSG_FACTION_UNKNOWN, "faction_unknown", N_("There is no faction \"%s\". Write %s."))
SENTENCE(MSG_TERRITORY_MISSPELT, "territory_misspelt",
         N_("There is no territory \"%s\". Did you mean \"%s\"?"))
SENTENCE(MSG_TERRITORY_UNKNOWN, "territory_unknown",
         N_("There is no territory \"%s\". Write its name, as on the board."))
SENTENCE(MSG_TERRITORY_AMBIGUOUS, "territory_ambiguous",
         N_("\"%s\" could be %s or %s. Write the one you mean."))

SENTENCE(MSG_WRITE_PURCHASE, "write_purchase",
         N_("Write one purchase on each line, such as \"buy an army\" or \"buy a garrison on "
            "TERRITORY\"."))
SENTENCE(MSG_ORDER_AMBIGUOUS, "order_ambiguous",
         N_("This order can be read in two ways. Write the one you mean: \"%s\" or \"%s\"."))
SENTENCE(MSG_WRITE_ATTACK, "write_attack", N_("Name both territories, as in \"attack B from A\"."))
SENTENCE(MSG_ARMY_ONLY_ON_CAPITAL, "army_only_on_capital",
         N_("A new army appears on the capital, %s (R5). Write this order with no territory."))
SENTENCE(MSG_BATTLE_AMBIGUOUS, "battle_ambiguous",
         N_("\"%s\" could mean the battle on %s or the one on %s. Name it by its id, as in the "
            "campaign's status."))
SENTENCE(
    MSG_RESIGN_OR_CONCEDE, "resign_or_concede",
    N_("To give up one battle, write \"concede\" and its territory. \"resign\" alone takes your "
       "faction out of the whole war."))
