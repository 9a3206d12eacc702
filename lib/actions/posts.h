/* `posts`: what topic pages and threads hold, with no campaign. */
#pragma once

#include "actions/table.h"

action_function run_posts;
