/* Why a file that was handed in cannot be read. */
#include "message/message.h"
