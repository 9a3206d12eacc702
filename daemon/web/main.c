#include <glib-unix.h>
#include <stdio.h>
#include <systemd/sd-daemon.h>

#include "base/log.h"
#include "base/options.h"
#include "base/times.h"
#include "base/when.h"
#include "http.h"
#include "listener.h"
#include "text/remedy.h"

#define LISTEN_DEFAULT "127.0.0.1:8642"
#define IDLE_DEFAULT "30s"

static const char DESCRIPTION[] =
    "It speaks plain HTTP, stays in the foreground, logs to standard error, and stops on SIGTERM\n"
    "or Ctrl-C. `bwledger link gm` and `bwledger link FACTION` make the sign-in links.\n\n"
    "Example:\n  bwledger-web -C /var/lib/bwledger/temple --listen 127.0.0.1:8700\n";

static gboolean quit(gpointer loop)
{
    g_main_loop_quit(loop);
    return G_SOURCE_CONTINUE;
}

/* Waits its turn for the ledger as a request would, so that systemd hears of a deadlock. */
static gboolean feed_watchdog(gpointer service)
{
    service_give_back(service, service_borrow(service));
    sd_notify(0, "WATCHDOG=1");
    return G_SOURCE_CONTINUE;
}

static void run_until_signal(struct service *service, const char *url)
{
    g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, FALSE);
    g_unix_signal_add(SIGTERM, quit, loop);
    g_unix_signal_add(SIGINT, quit, loop);
    uint64_t watchdog_us = 0;
    if (sd_watchdog_enabled(0, &watchdog_us) > 0)
        g_timeout_add((guint)(watchdog_us / 1000 / 3), feed_watchdog, service);
    printf(_("The console is at %s\n"), url);
    fflush(stdout);
    sd_notifyf(0, "READY=1\nSTATUS=%s", url);
    g_main_loop_run(loop);
    sd_notify(0, "STOPPING=1");
}

static bool serve(const char *folder, const char *address, const char *idle, GError **error)
{
    int64_t idle_ms = 0;
    if (!duration_parse(idle, &idle_ms, NULL) || idle_ms < 1000 || idle_ms / 1000 > HOUR_S)
        return error_set(error, STATUS_USAGE, _("--idle takes a time from 1s to 1h, such as 30s."));
    g_autofree char *url = NULL;
    const int socket = listener_open(address, &url, error);
    g_autoptr(Service) service = socket >= 0 ? service_new(folder, error) : NULL;
    g_autoptr(Http) http =
        service != NULL ? http_start(service, socket, (unsigned)(idle_ms / 1000), error) : NULL;
    if (http != NULL)
        run_until_signal(service, url);
    return http != NULL;
}

int main(int argc, char **argv)
{
    g_autofree char *address = NULL;
    g_autofree char *idle = NULL;
    const GOptionEntry options[] = {
        {"listen", 0, 0, G_OPTION_ARG_STRING, &address,
         "Where to listen (default: " LISTEN_DEFAULT "); port 0 picks a free one", "HOST:PORT"},
        {"idle", 0, 0, G_OPTION_ARG_STRING, &idle,
         "Close a connection after this much silence (default: " IDLE_DEFAULT ")", "TIME"},
        {0},
    };
    const struct usage usage = {
        .program = "bwledger-web",
        .summary = "Serves a campaign's map to all, their orders to the factions, and the review "
                   "desk to the GM.",
        .description = DESCRIPTION,
        .options = options,
    };
    g_autofree char *folder = options_parse(&usage, argc, argv);
    g_autoptr(GError) error = NULL;
    signal(SIGPIPE, SIG_IGN);
    if (!serve(folder, address != NULL ? address : LISTEN_DEFAULT,
               idle != NULL ? idle : IDLE_DEFAULT, &error)) {
        g_autofree char *cause = error_with_commands(error);
        log_line("%s", cause);
    }
    return (int)error_status(error);
}
