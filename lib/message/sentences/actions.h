/* What the actions refuse and remark. */
#include "message/message.h"
