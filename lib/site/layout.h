/* transitional */
#pragma once
#include "map/layout.h"
