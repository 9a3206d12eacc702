/* From campaign.yaml to the ledger: init, check and reconfigure. */
#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "base/saved_text.h"
#include "base/text.h"
#include "config/campaign_file.h"
#include "ledger/paths.h"
#include "ledger/work.h"
#include "rules/rules.h"

#define CAMPAIGN_FILE "campaign.yaml"

static bool cannot(GError **error, const char *path)
{
    return error_set(error, STATUS_SYSTEM,
                     _("Cannot write %s: %s. Check the folder's permissions and the disk."), path,
                     g_strerror(errno));
}

/* Takes `bytes`. */
static GBytes *recoded(GBytes *bytes, const char *encoding, GError **error)
{
    if (encoding == NULL)
        return bytes;
    char *text = saved_text(CAMPAIGN_FILE, bytes, encoding, error);
    g_bytes_unref(bytes);
    return text != NULL ? g_bytes_new_take(text, strlen(text)) : NULL;
}

static GBytes *read_campaign_file(const char *folder, const char *encoding, GError **error)
{
    g_autofree char *path = g_build_filename(folder, CAMPAIGN_FILE, NULL);
    GStatBuf status;
    char *text = NULL;
    gsize size = 0;
    if (g_stat(path, &status) == 0 ? !S_ISREG(status.st_mode) : errno != EACCES)
        refuse(error,
               _("There is no campaign.yaml in %s. Write one, or run `bwledger init --example` for "
                 "one to start from."),
               folder);
    else if (g_access(path, R_OK) == 0 && status.st_size > CAMPAIGN_FILE_BYTES_MAX)
        refuse(
            error,
            _("%s is over 1 MiB, far more than a campaign needs. Check that it is the right file."),
            path);
    else if (g_file_get_contents(path, &text, &size, error))
        return recoded(g_bytes_new_take(text, size), encoding, error);
    return NULL;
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
    refuse(error,
           _("campaign.yaml: the share %s would hold the ledger, where players could change it. "
             "Give folders.share a folder of its own."),
           share);
    return NULL;
}

static void pass_on(struct effects *effects, const GPtrArray *sentences)
{
    for (guint i = 0; i < sentences->len; i++)
        g_ptr_array_add(effects->notes, g_strdup(sentences->pdata[i]));
}

static bool refuse_second_init(const char *folder, GError **error)
{
    return refuse(error,
                  _("%s already holds a campaign. To take over edits to campaign.yaml, run "
                    "`bwledger reconfigure`."),
                  folder);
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
                        .state = effects->after};
    struct entry *entry = work_entry(&work, &COMMAND(COMMAND_BEGIN));
    g_ptr_array_add(effects->entries, entry);
    entry->setup = setup_ref(file->setup);
    work.state->turn = file->position.turn;
    work.state->phase = file->position.phase;
    rules_begin(file->setup, &file->position, entry->events);
    pass_on(effects, file->warnings);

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

static GBytes *example_bytes(const char *folder, GError **error)
{
    g_autoptr(GBytes) example =
        g_bytes_new_static(campaign_file_example(), strlen(campaign_file_example()));
    g_autofree char *path = g_build_filename(folder, CAMPAIGN_FILE, NULL);
    g_autoptr(GBytes) present = read_campaign_file(folder, NULL, NULL);
    if (!g_file_test(path, G_FILE_TEST_EXISTS) ||
        (present != NULL && g_bytes_equal(present, example)))
        return g_steal_pointer(&example);
    refuse(error,
           _("%s exists, and the example would replace it. Run `bwledger init` to use it, or "
             "choose another folder."),
           path);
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
    g_autoptr(GBytes) bytes = example ? example_bytes(folder, error)
                                      : read_campaign_file(folder, request->encoding, error);
    g_autoptr(CampaignFile) file = parse(folder, bytes, NULL, now, error);
    if (file == NULL)
        return NULL;
    i18n_use(file->setup->language);
    if (!request->dry_run &&
        !((!example || make_file(folder, CAMPAIGN_FILE, campaign_file_example(), error)) &&
          make_file(folder, LEDGER_FILE, "", error)))
        return NULL;
    g_autofree char *ledger = g_build_filename(folder, LEDGER_FILE, NULL);
    campaign->store = store_open_empty(request->dry_run ? ":memory:" : ledger, error);
    return campaign->store != NULL ? write_first_entry(campaign, file, request, error) : NULL;
}

static bool reconfigure(struct work *work, const void *unused G_GNUC_UNUSED, GError **error)
{
    const char *folder = work->campaign->folder;
    g_autoptr(GBytes) bytes = read_campaign_file(folder, work->request->encoding, error);
    g_autoptr(CampaignFile) file = parse(folder, bytes, work->state->setup, work->now, error);
    if (file == NULL)
        return false;
    i18n_use(file->setup->language);
    pass_on(work->effects, file->warnings);
    g_autoptr(GPtrArray) changes = setup_changes(work->state->setup, file->setup);
    if (changes->len == 0) {
        work_note(work, "%s", _("campaign.yaml says what is already in force."));
        return true;
    }
    pass_on(work->effects, changes);
    g_ptr_array_add(changes, NULL);
    g_autofree char *summary = g_strjoinv(" ", (char **)changes->pdata);
    g_autoptr(Entry) entry = work_entry(work, &COMMAND(COMMAND_CONFIGURE));
    TEXT_SET(entry->command.text, summary);
    entry->setup = setup_ref(file->setup);
    return rules_configure(work->state, file->setup, &entry->command, work->now, entry->events,
                           error) &&
           work_append(work, g_steal_pointer(&entry));
}

struct effects *campaign_reconfigure(struct campaign *campaign, const struct request *request,
                                     GError **error)
{
    return work_run(campaign, request, reconfigure, NULL, error);
}

struct effects *campaign_check(const char *folder, const char *encoding, GError **error)
{
    const struct request trial = {.actor = "", .encoding = encoding, .dry_run = true};
    if (!has_ledger(folder))
        return campaign_init(folder, false, g_get_real_time() / G_USEC_PER_SEC, &trial, error);
    g_autoptr(Campaign) campaign = campaign_open(folder, error);
    return campaign != NULL ? campaign_reconfigure(campaign, &trial, error) : NULL;
}
