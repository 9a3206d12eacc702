#include "listener.h"

#include <errno.h>
#include <netdb.h>
#include <unistd.h>

#include "base/error.h"
#include "base/i18n.h"

typedef struct addrinfo AddressInfo;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AddressInfo, freeaddrinfo)

static struct addrinfo *resolve(const char *address, GError **error)
{
    g_autofree char *uri = g_strconcat("http://", address, NULL);
    g_autofree char *host = NULL;
    int port = -1;
    if (!g_uri_split_network(uri, G_URI_FLAGS_NONE, NULL, &host, &port, NULL) || host[0] == '\0' ||
        port < 0) {
        error_set(error, STATUS_USAGE, _("--listen takes HOST:PORT, such as 127.0.0.1:8642."));
        return NULL;
    }
    g_autofree char *service = g_strdup_printf("%d", port);
    struct addrinfo *found = NULL;
    const int code =
        getaddrinfo(host, service, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
    if (code != 0)
        error_set(error, STATUS_USAGE, _("Cannot find the host %s: %s. Check --listen."), host,
                  gai_strerror(code));
    return found;
}

int listener_open(const char *address, char **url, GError **error)
{
    g_autoptr(AddressInfo) info = resolve(address, error);
    if (info == NULL)
        return -1;
    const int listener = socket(info->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    char host[NI_MAXHOST];
    char port[NI_MAXSERV];
    if (listener >= 0 &&
        setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(listener, info->ai_addr, info->ai_addrlen) == 0 && listen(listener, SOMAXCONN) == 0 &&
        getsockname(listener, info->ai_addr, &info->ai_addrlen) == 0 &&
        getnameinfo(info->ai_addr, info->ai_addrlen, host, sizeof host, port, sizeof port,
                    NI_NUMERICHOST | NI_NUMERICSERV) == 0) {
        *url = g_strdup_printf(info->ai_family == AF_INET6 ? "http://[%s]:%s/" : "http://%s:%s/",
                               host, port);
        return listener;
    }
    error_set(error, STATUS_SYSTEM,
              _("Cannot listen on %s: %s. Choose another address with --listen."), address,
              g_strerror(errno));
    if (listener >= 0)
        close(listener);
    return -1;
}
