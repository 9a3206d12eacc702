/* What the rules refuse. */
#include "message/message.h"
