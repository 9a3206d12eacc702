#pragma once

#include <glib.h>

/* A socket that listens on "HOST:PORT" or "[IPV6]:PORT", or -1. `url` gets its real address. */
int listener_open(const char *address, char **url, GError **error);
