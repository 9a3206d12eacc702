/* Ids and map names in campaign.yaml, read as field.h reads other values. */
#pragma once

#include "config/yaml/field.h"
#include "game/setup.h"

bool field_id(struct field field, char id[ID_BYTES]);
bool field_map(struct field field, struct map *map);
/* The index that the id `typed` refers to; else NONE, and a fault on the field's line. */
int32_t field_faction(struct field field, const char *typed, const struct setup *setup);
int32_t field_territory(struct field field, const struct setup *setup);
