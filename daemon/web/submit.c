#include "submit.h"

#include <string.h>

#include "base/log.h"
#include "console/outcome.h"
#include "game/words.h"
#include "screens.h"

static void add_text(GChecksum *sum, const char *text)
{
    g_checksum_update(sum, (const guchar *)text, (gssize)strlen(text) + 1);
}

static gint compare_names(gconstpointer one, gconstpointer other)
{
    return strcmp(one, other);
}

/* The same form from the same showing of a page gives the same token, and any other another. */
static char *token_of(const struct exchange *exchange)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    add_text(sum, exchange->path);
    g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(exchange->fields), compare_names);
    for (const GList *name = names; name != NULL; name = name->next) {
        add_text(sum, name->data);
        add_text(sum, exchange_field(exchange, name->data));
    }
    if (exchange->file != NULL)
        g_checksum_update(sum, g_bytes_get_data(exchange->file, NULL),
                          (gssize)g_bytes_get_size(exchange->file));
    return g_strconcat("web:", g_checksum_get_string(sum), NULL);
}

static char *actor_of(const struct exchange *exchange)
{
    const struct setup *setup = campaign_state(exchange->campaign)->setup;
    return g_strconcat(
        "web:",
        exchange->role == ROLE_GM ? "gm" : setup->factions[exchange->holders[ROLE_FACTION]].id,
        NULL);
}

static bool read_moment(const struct exchange *exchange, struct moment *moment)
{
    gint64 turn = 0;
    const int32_t phase = code_value(PHASE_CODES, exchange_field(exchange, "phase"));
    if (phase == NONE ||
        !g_ascii_string_to_signed(exchange_field(exchange, "turn"), 10, 0, INT32_MAX, &turn, NULL))
        return false;
    *moment = (struct moment){(int32_t)turn, (enum phase)phase};
    return true;
}

/* Shows `preview`, whose form is the one received with `field` set. */
static void ask(struct exchange *exchange, unsigned status, struct preview preview,
                const char *field, const char *notice)
{
    static const char *const RENEWED[] = {"csrf", "nonce", "turn", "phase", "confirm"};
    for (size_t i = 0; i < G_N_ELEMENTS(RENEWED); i++)
        g_hash_table_remove(exchange->fields, RENEWED[i]);
    g_hash_table_insert(exchange->fields, g_strdup(field), g_strdup("yes"));
    preview.fields = exchange->fields;
    preview.back = role_home(exchange->role);
    g_autofree char *nonce = g_uuid_string_random();
    const struct console console = {exchange_page(exchange), exchange->csrf, nonce, notice};
    reply_page(exchange, status, page_preview(&console, &preview));
}

static void show_refusal(struct exchange *exchange, const struct action *action,
                         const GError *error)
{
    g_autofree char *notice = notice_of_refusal(error->message);
    if (error_status(error) == STATUS_SYSTEM)
        reply_error(exchange, error);
    else if (error_status(error) == STATUS_WAITING && g_str_equal(action->path, PATH_CLOSE))
        ask(exchange, MHD_HTTP_CONFLICT,
            (struct preview){.title = _(action->title), .button = _("Go on anyway…")}, "force",
            notice);
    else
        screen_home(exchange, MHD_HTTP_CONFLICT, notice);
}

/* Only the link that sent the form finds its notice. */
static char *notice_key(const struct exchange *exchange, const char *id)
{
    return g_strconcat(exchange->csrf, id, NULL);
}

char *submit_notice(const struct exchange *exchange)
{
    g_autofree char *key = notice_key(exchange, exchange_query(exchange, "done"));
    return service_notice(exchange->service, key);
}

/* A redirect, so that reloading the page sends nothing again. */
static void show_done(struct exchange *exchange, const struct effects *effects)
{
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *key = notice_key(exchange, id);
    g_autofree char *notice = notice_of_effects(effects);
    service_keep_notice(exchange->service, key, notice);
    g_autofree char *path = g_strdup_printf("%s?done=%s", role_home(exchange->role), id);
    reply_redirect(exchange, path);
}

static void log_change(const char *actor, const struct action *action,
                       const struct effects *effects)
{
    const struct entry *entry = effects->entries->pdata[0];
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, "%s /%s #%" G_GINT64_FORMAT, actor, action->path, entry->id);
    if (effects->answers->len == 0 && entry->command.typed[0] != '\0')
        g_string_append_printf(line, " %s", entry->command.typed);
    if (effects->files->len > 0) {
        const struct replay_file *file = &g_array_index(effects->files, struct replay_file, 0);
        g_string_append_printf(line, " r%" G_GINT64_FORMAT " %s", file->id,
                               OUTCOME_CODES[file->outcome]);
    }
    log_line("%s", line->str);
}

void submit(struct exchange *exchange, const struct action *action)
{
    struct moment moment;
    if (!read_moment(exchange, &moment) || exchange_field(exchange, "nonce")[0] == '\0') {
        reply_problem(exchange, MHD_HTTP_BAD_REQUEST, "%s",
                      _("The form arrived damaged. Go back, reload the page and send it again."));
        return;
    }
    g_autofree char *actor = actor_of(exchange);
    g_autofree char *token = token_of(exchange);
    const struct request request = {
        .actor = actor,
        .reason = exchange->role == ROLE_GM ? exchange_field(exchange, "reason") : NULL,
        .token = token,
        .dry_run = action->title != NULL && exchange_field(exchange, "confirm")[0] == '\0',
        .as_of = &moment,
    };
    g_autoptr(GError) error = NULL;
    g_autoptr(Effects) effects = action->run(exchange, &request, &error);
    if (effects == NULL) {
        show_refusal(exchange, action, error);
    } else if (request.dry_run) {
        ask(exchange, MHD_HTTP_OK,
            (struct preview){_(action->title), _(action->confirm), .effects = effects}, "confirm",
            NULL);
    } else {
        if (effects->entries->len > 0) {
            log_change(actor, action, effects);
            service_wrote(exchange->service);
        }
        show_done(exchange, effects);
    }
}
