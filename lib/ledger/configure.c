/* From campaign.yaml to the ledger: init, check and reconfigure. */
#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "base/saved_text.h"
#include "base/text.h"
#include "config/campaign_file.h"
#include "game/calendar.h"
#include "game/roster.h"
#include "ledger/deadlines.h"
#include "ledger/links.h"
#include "ledger/paths.h"
#include "ledger/sources.h"
#include "ledger/work.h"
#include "message/refusal.h"
#include "message/sentences/actions.h"
#include "message/sentences/ledger.h"
#include "message/sentences/time.h"
#include "rules/rules.h"

#define CAMPAIGN_FILE "campaign.yaml"

static bool cannot(GError **error, const char *path)
{
    return error_set(error, STATUS_SYSTEM,
                     _("Cannot write %s: %s. Check the folder's permissions and the disk."), path,
                     g_strerror(errno));
}

/* Takes `bytes`. */
static GBytes *recoded(GBytes *bytes, const struct request *request, GError **error)
{
    char *text = saved_text(CAMPAIGN_FILE, bytes, request->encoding, error);
    g_bytes_unref(bytes);
    if (text != NULL)
        return g_bytes_new_take(text, strlen(text));
    SUGGEST(error, request->action, OPTION("encoding", "CP1252"));
    SUGGEST(error, request->action, OPTION("encoding", "UTF-16"));
    return NULL;
}

static GBytes *read_campaign_file(const char *folder, const struct request *request, GError **error)
{
    g_autofree char *path = g_build_filename(folder, CAMPAIGN_FILE, NULL);
    GStatBuf status;
    char *text = NULL;
    gsize size = 0;
    if (g_stat(path, &status) == 0 ? !S_ISREG(status.st_mode) : errno != EACCES) {
        REFUSE(error, MSG_NO_CAMPAIGN_FILE, folder);
        SUGGEST(error, "init", SWITCH("example"));
    } else if (g_access(path, R_OK) == 0 && status.st_size > CAMPAIGN_FILE_BYTES_MAX) {
        REFUSE(error, MSG_CAMPAIGN_FILE_TOO_LARGE, path);
    } else if (g_file_get_contents(path, &text, &size, error)) {
        return recoded(g_bytes_new_take(text, size), request, error);
    }
    return NULL;
}

enum language campaign_yaml_language(const char *folder, const struct request *request,
                                     enum language otherwise)
{
    g_autoptr(GBytes) bytes = read_campaign_file(folder, request, NULL);
    return bytes != NULL ? campaign_file_language(bytes, otherwise) : otherwise;
}

static struct campaign_file *parse(const char *folder, GBytes *bytes, const struct setup *earlier,
                                   int64_t now, GError **error)
{
    g_autoptr(CampaignFile) file =
        bytes != NULL ? campaign_file_parse(CAMPAIGN_FILE, bytes, earlier, now, error) : NULL;
    if (file == NULL)
        return NULL;
    g_autofree char *share = share_folder_of(folder, file->setup);
    if (!path_is_within(folder, share))
        return g_steal_pointer(&file);
    REFUSE(error, MSG_SHARE_HOLDS_LEDGER, share);
    return NULL;
}

static void pass_on(struct work *work, const GPtrArray *sentences)
{
    for (guint i = 0; i < sentences->len; i++)
        REMARK(work, MSG_VERBATIM, (const char *)sentences->pdata[i]);
}

static bool refuse_second_init(const char *folder, GError **error)
{
    return REFUSE(error, MSG_CAMPAIGN_EXISTS, folder) || SUGGEST(error, "reconfigure");
}

static struct effects *write_first_entry(struct campaign *campaign,
                                         const struct campaign_file *file,
                                         const struct request *request, GError **error)
{
    g_autoptr(State) blank = state_new(file->setup);
    g_autoptr(Effects) effects = effects_new(blank);
    struct work work = {.store = campaign->store,
                        .request = request,
                        .now = file->position.time,
                        .state = effects->after,
                        .effects = effects};
    struct entry *entry = work_entry(&work, &COMMAND(COMMAND_BEGIN));
    g_ptr_array_add(effects->entries, entry);
    entry->setup = setup_ref(file->setup);
    work.state->turn = file->position.turn;
    work.state->phase = file->position.phase;
    rules_begin(file->setup, &file->position, entry->events);
    pass_on(&work, file->warnings);

    store_begin(work.store, ACCESS_WRITE);
    const bool done = (store_lay_out(work.store) || refuse_second_init(campaign->folder, error)) &&
                      work_append_again(&work, entry);
    if (done)
        journal_save(work.store, work.state, true);
    return store_end(work.store, done, error) && done ? g_steal_pointer(&effects) : NULL;
}

/* An empty ledger.db is what an init that was killed leaves, and the next one takes it over. */
static bool has_ledger(const char *folder)
{
    g_autofree char *path = g_build_filename(folder, LEDGER_FILE, NULL);
    GStatBuf status;
    return g_stat(path, &status) == 0 && status.st_size > 0;
}

static bool make_file(const char *folder, const char *name, const char *text, GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    const int descriptor = g_mkdir_with_parents(folder, 0777) == 0
                               ? open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)
                               : -1;
    if (descriptor < 0)
        return errno == EEXIST || cannot(error, path);
    adopt_folder_access(descriptor, folder);
    const bool written =
        write(descriptor, text, strlen(text)) == (ssize_t)strlen(text) || cannot(error, path);
    close(descriptor);
    if (!written)
        g_unlink(path);
    return written;
}

static GBytes *example_bytes(const char *folder, const struct request *request, GError **error)
{
    g_autoptr(GBytes) example =
        g_bytes_new_static(campaign_file_example(), strlen(campaign_file_example()));
    g_autofree char *path = g_build_filename(folder, CAMPAIGN_FILE, NULL);
    g_autoptr(GBytes) present = read_campaign_file(folder, request, NULL);
    if (!g_file_test(path, G_FILE_TEST_EXISTS) ||
        (present != NULL && g_bytes_equal(present, example)))
        return g_steal_pointer(&example);
    REFUSE(error, MSG_EXAMPLE_WOULD_REPLACE, path);
    SUGGEST(error, "init");
    return NULL;
}

struct effects *campaign_init(const char *folder, bool example, int64_t now,
                              const struct request *request, GError **error)
{
    g_autoptr(Campaign) campaign = campaign_around(folder, NULL);
    folder = campaign->folder;
    if (has_ledger(folder)) {
        refuse_second_init(folder, error);
        return NULL;
    }
    g_autoptr(GBytes) bytes = example ? example_bytes(folder, request, error)
                                      : read_campaign_file(folder, request, error);
    g_autoptr(CampaignFile) file = parse(folder, bytes, NULL, now, error);
    if (file == NULL)
        return NULL;
    if (!request->dry_run &&
        !((!example || make_file(folder, CAMPAIGN_FILE, campaign_file_example(), error)) &&
          make_file(folder, LEDGER_FILE, "", error)))
        return NULL;
    g_autofree char *ledger = g_build_filename(folder, LEDGER_FILE, NULL);
    campaign->store = store_open_empty(request->dry_run ? ":memory:" : ledger, error);
    return campaign->store != NULL ? write_first_entry(campaign, file, request, error) : NULL;
}

/* Whether the file names a commander whom a ruling has replaced. */
static bool note_overruled_commanders(struct work *work)
{
    bool overruled = false;
    for (int32_t i = 0; i < work->state->setup->faction_count; i++) {
        const struct faction *written = &work->state->setup->factions[i];
        const char *commander = state_commander(work->state, i);
        if (strcmp(written->commander, commander) == 0)
            continue;
        REMARK(work, MSG_COMMANDER_OVERRULED, written->id, written->commander, commander);
        overruled = true;
    }
    return overruled;
}

/* Each change is an event of its own, so that the log can word it in any language. */
static bool take_over(struct work *work, const struct setup *setup, const GPtrArray *changes,
                      GError **error)
{
    if (!deadlines_prepare_for(work, setup, error))
        return false;
    g_autoptr(Entry) entry = work_entry(work, &COMMAND(COMMAND_CONFIGURE));
    entry->setup = setup_ref(setup);
    if (!rules_check_newcomers(work->state, setup, error) ||
        !rules_configure(work->state, setup, &entry->command, work->now, entry->events, error))
        return false;
    for (guint i = 0; i < changes->len; i++) {
        const struct message *change = changes->pdata[i];
        entry_add(entry, EVENT(EVENT_SETUP_CHANGED, .message = *change));
        work_remark(work, *change);
    }
    if (!work_append(work, g_steal_pointer(&entry)))
        return false;
    links_revoke_replaced(work);
    const int64_t end = calendar_deadline(work->state, PHASE_BATTLES);
    if (calendar_is_due(work->state, work->now) && end != 0 && end < work->now &&
        sources_are_dated(work->store, setup))
        REMARK(work, MSG_CONFIGURED_BEHIND, work->state->turn, as_time(end, setup->timezone));
    return true;
}

static bool reconfigure(struct work *work, const void *unused G_GNUC_UNUSED, GError **error)
{
    const char *folder = work->campaign->folder;
    g_autoptr(GBytes) bytes = read_campaign_file(folder, work->request, error);
    g_autoptr(CampaignFile) file = parse(folder, bytes, work->state->setup, work->now, error);
    if (file == NULL)
        return false;
    pass_on(work, file->warnings);
    g_autoptr(GPtrArray) changes = setup_changes(work->state->setup, file->setup);
    if (changes->len > 0 && !take_over(work, file->setup, changes, error))
        return false;
    if (!note_overruled_commanders(work) && changes->len == 0)
        REMARK(work, MSG_FILE_IN_FORCE);
    return true;
}

struct effects *campaign_reconfigure(struct campaign *campaign, const struct request *request,
                                     GError **error)
{
    return work_run(campaign, request, reconfigure, NULL, error);
}

struct effects *campaign_check(const char *folder, const struct request *request, GError **error)
{
    struct request trial = *request;
    trial.dry_run = true;
    if (!has_ledger(folder))
        return campaign_init(folder, false, g_get_real_time() / G_USEC_PER_SEC, &trial, error);
    g_autoptr(Campaign) campaign = campaign_open(folder, error);
    return campaign != NULL ? campaign_reconfigure(campaign, &trial, error) : NULL;
}
