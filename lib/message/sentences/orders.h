/* Why a line is no order. */
#include "message/message.h"
