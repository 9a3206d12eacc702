#pragma once

#include "exchange.h"

enum {
    FORM_FILES_MAX = 100
};

/* Turns the whole body into the exchange's fields and file, or replies that it cannot. */
bool body_parse(struct exchange *exchange);
