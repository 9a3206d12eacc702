/* transitional */
#pragma once
#include "text/history.h"
#include "text/screen.h"
#include "json/history.h"
