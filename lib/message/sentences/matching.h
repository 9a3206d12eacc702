/* How a game fits a battle, or why it does not. */
#include "message/message.h"
