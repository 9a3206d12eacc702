/* What a replay shows, and the doubts about it. */
#include "message/message.h"
