#include "game/command.h"

bool command_is_order(enum command_kind kind)
{
    return kind <= COMMAND_DONE;
}
