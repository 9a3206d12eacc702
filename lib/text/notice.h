/* What the `notify:` command is told. */
#pragma once

#include "game/records.h"

/* One line of JSON for a verdict, a hold or a turn's end; NULL for any other event. */
char *notice_json(const struct setup *setup, const struct entry *entry, const struct event *event);
