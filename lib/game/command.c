#include "game/command.h"

bool command_is_order(enum command_kind kind)
{
    return kind <= COMMAND_DONE;
}

bool command_teaches(enum command_kind kind)
{
    return kind >= COMMAND_ALIAS && kind <= COMMAND_UNPIN;
}
