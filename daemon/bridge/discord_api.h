/* Discord's REST interface: the token, the rate limits, and what its errors mean. */
#pragma once

#include <jansson.h>

#include "game/setup.h"
#include "http.h"

enum {
    /* Discord takes 50 requests a second, and need not warn of it. */
    DISCORD_SPACING_MS = 21,
    /* A longer wait for a rate limit fails the request. */
    DISCORD_PATIENCE_MS = 15000,
};

enum discord_code {
    DISCORD_UNKNOWN_MESSAGE = 10008,
    DISCORD_SLOWMODE = 20016,
    DISCORD_NO_PERMISSION = 50013,
    DISCORD_AUTOMOD = 200000,
};

/* Discord limits each on its own. */
enum discord_route {
    ROUTE_READ,
    ROUTE_POST,
    ROUTES
};

struct discord_api {
    struct http *http;
    struct discord_settings settings;
    char *authorization;           /* the header; NULL until the token is read */
    int64_t not_before_ms[ROUTES]; /* Unix time */
    /* Of the last reply; 0 if there was none. */
    int32_t status;
    int32_t code;
    int64_t answered_at; /* by the earlier of Discord's clock and ours, when it was asked */
};

/* From `settings.token_file`. No error shows any of the file. */
bool discord_read_token(struct discord_api *api, const char *folder, const char *share,
                        GError **error);

/* These fail with STATUS_REFUSED when the GM has something to mend, and else with STATUS_SYSTEM. */
json_t *discord_get(struct discord_api *api, const char *path, GError **error);
/* A message in the channel. `picture` is a PNG, or NULL. */
json_t *discord_post(struct discord_api *api, const json_t *message, GBytes *picture,
                     GError **error);
/* For a reply that has not the shape that it should have. */
bool discord_fail_garbled(GError **error);

/* 0 if the object has no such id. */
int64_t discord_id(const json_t *object, const char *key);
/* "" if it has no such text. */
const char *discord_text(const json_t *object, const char *key);
/* An id holds the time at which it was made. These convert to and from Unix seconds. */
int64_t discord_time_of(int64_t id);
int64_t discord_id_before(int64_t time);
