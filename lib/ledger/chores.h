/* transitional */
#pragma once
#include "ledger/pending.h"
