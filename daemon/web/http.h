/* Connections, bodies and headers. Each connection has a thread, so a slow one stalls no other. */
#pragma once

#include "service.h"

struct http;
typedef struct http Http;

/* Takes `socket`, which is listening. */
struct http *http_start(struct service *service, int socket, unsigned idle_s, GError **error);
/* Lets the requests that are writing finish. */
void http_stop(struct http *http);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Http, http_stop)
