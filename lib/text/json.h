/* transitional */
#pragma once
#include "json/values.h"
