/* Publishes in a thread of its own, so that no receipt waits for the pages. */
#pragma once

#include "ledger/campaign.h"

struct publisher;

struct publisher *publisher_new(const char *folder, GError **error);
/* Returns at once. Requests that come close together are served as one. */
void publisher_request(struct publisher *publisher);
/* Serves the last request first. */
void publisher_free(struct publisher *publisher);
