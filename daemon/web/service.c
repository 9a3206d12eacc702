#include "service.h"

#include "actions/run.h"
#include "base/log.h"
#include "base/when.h"
#include "ledger/queries.h"
#include "share/publish.h"
#include "share/share.h"
#include "text/remedy.h"

enum {
    HANDLES = 4,
    KEY_DIGITS = 12,
};

static const guint KEPT_MAX[KEEPSAKES] = {[KEPT_NOTICE] = 128, [KEPT_FILES] = 4, [KEPT_DRAFT] = 1};

struct kept {
    char *key;
    GVariant *value;
};

struct uploads {
    GMutex reading;
    int32_t under_way;
    uint32_t count;
    int64_t allowed_at_s[UPLOADS_AN_HOUR_MAX]; /* a ring: when each upload stops counting */
};

struct service {
    GAsyncQueue *handles;
    struct state *first_state;
    char *key;
    struct campaign *updater_handle;
    GThreadPool *updater;

    GMutex lock; /* over what follows */
    struct uploads uploads[LINK_HOLDERS];
    GPtrArray *kept[KEEPSAKES]; /* of struct kept, oldest first */
};

static void update_share(gpointer campaign, gpointer unused G_GNUC_UNUSED)
{
    g_autoptr(GError) error = NULL;
    if (share_update(campaign, &error))
        return;
    g_autofree char *cause = error_with_commands(error);
    log_line(_("The change is recorded, but the shared folder is behind: %s"), cause);
}

/* From the folder and the first entry, since either alone may be the same for two campaigns. */
static char *key_of(struct campaign *campaign, GError **error)
{
    struct store *store = campaign_read_begin(campaign, error);
    if (store == NULL)
        return NULL;
    char hash[SHA256_HEX_BYTES];
    history_hash(store, 1, hash);
    if (!campaign_read_end(campaign, error))
        return NULL;
    g_autofree char *both = g_strconcat(hash, campaign_folder(campaign), NULL);
    char *key = g_compute_checksum_for_string(G_CHECKSUM_SHA256, both, -1);
    key[KEY_DIGITS] = '\0';
    return key;
}

static void close_handle(gpointer campaign)
{
    campaign_close(campaign);
}

static void kept_free(gpointer data)
{
    struct kept *kept = data;
    g_free(kept->key);
    g_variant_unref(kept->value);
    g_free(kept);
}

struct service *service_new(const char *folder, GError **error)
{
    g_autoptr(Service) service = g_new0(struct service, 1);
    g_mutex_init(&service->lock);
    for (int holder = 0; holder < LINK_HOLDERS; holder++)
        g_mutex_init(&service->uploads[holder].reading);
    for (int sort = 0; sort < KEEPSAKES; sort++)
        service->kept[sort] = g_ptr_array_new_with_free_func(kept_free);
    service->handles = g_async_queue_new_full(close_handle);
    struct campaign *own = service->updater_handle = campaign_open_in_its_language(folder, error);
    if (own == NULL || (service->key = key_of(own, error)) == NULL)
        return NULL;
    service->first_state = state_copy(campaign_state(own));
    /* The first layout is stored, which should not fall to a GET. */
    g_autofree struct layout *layout = publish_layout(own, error);
    if (layout == NULL)
        return NULL;
    for (int i = 0; i < HANDLES; i++) {
        struct campaign *campaign = campaign_open_in_its_language(folder, error);
        if (campaign == NULL)
            return NULL;
        service_give_back(service, campaign);
    }
    service->updater = g_thread_pool_new(update_share, NULL, 1, TRUE, error);
    return service->updater != NULL ? g_steal_pointer(&service) : NULL;
}

void service_free(struct service *service)
{
    if (service->updater != NULL)
        g_thread_pool_free(service->updater, FALSE, TRUE);
    campaign_close(service->updater_handle);
    g_async_queue_unref(service->handles);
    g_clear_pointer(&service->first_state, state_free);
    for (int sort = 0; sort < KEEPSAKES; sort++)
        g_ptr_array_unref(service->kept[sort]);
    g_mutex_clear(&service->lock);
    for (int holder = 0; holder < LINK_HOLDERS; holder++)
        g_mutex_clear(&service->uploads[holder].reading);
    g_free(service->key);
    g_free(service);
}

struct campaign *service_borrow(struct service *service)
{
    return g_async_queue_pop(service->handles);
}

void service_give_back(struct service *service, struct campaign *campaign)
{
    /* In front, because the handle that was used last has the least to catch up on. */
    g_async_queue_push_front(service->handles, campaign);
}

const struct state *service_first_state(const struct service *service)
{
    return service->first_state;
}

const char *service_key(const struct service *service)
{
    return service->key;
}

void service_wrote(struct service *service)
{
    /* An update that has not begun yet will see this write too. */
    if (g_thread_pool_unprocessed(service->updater) == 0)
        g_thread_pool_push(service->updater, service->updater_handle, NULL);
}

void service_keep(struct service *service, enum keepsake sort, const char *key, GVariant *value)
{
    struct kept *kept = g_new(struct kept, 1);
    *kept = (struct kept){g_strdup(key), g_variant_take_ref(value)};
    g_mutex_lock(&service->lock);
    if (service->kept[sort]->len == KEPT_MAX[sort])
        g_ptr_array_remove_index(service->kept[sort], 0);
    g_ptr_array_add(service->kept[sort], kept);
    g_mutex_unlock(&service->lock);
}

GVariant *service_kept(struct service *service, enum keepsake sort, const char *key)
{
    GVariant *value = NULL;
    g_mutex_lock(&service->lock);
    for (guint i = 0; i < service->kept[sort]->len && value == NULL; i++) {
        const struct kept *kept = service->kept[sort]->pdata[i];
        value = g_str_equal(kept->key, key) ? g_variant_ref(kept->value) : NULL;
        if (value != NULL && sort == KEPT_NOTICE)
            g_ptr_array_remove_index(service->kept[sort], i);
    }
    g_mutex_unlock(&service->lock);
    return value;
}

static bool count_upload(struct uploads *uploads, GError **error)
{
    const int64_t now_s = g_get_monotonic_time() / G_USEC_PER_SEC;
    int64_t *allowed_at_s = &uploads->allowed_at_s[uploads->count % UPLOADS_AN_HOUR_MAX];
    if (uploads->under_way >= UPLOADS_AT_ONCE_MAX)
        return refuse(error,
                      _("This link already has %d uploads under way. Wait for one to end, then "
                        "send this one again."),
                      UPLOADS_AT_ONCE_MAX);
    if (now_s < *allowed_at_s) {
        g_autofree char *span = when_span(MAX(*allowed_at_s - now_s, MINUTE_S));
        return refuse(
            error,
            _("A link may make %d uploads an hour. Try again in %s, or use the drop folder."),
            UPLOADS_AN_HOUR_MAX, span);
    }
    *allowed_at_s = now_s + HOUR_S;
    uploads->count++;
    uploads->under_way++;
    return true;
}

bool service_upload_begin(struct service *service, int32_t holder, GError **error)
{
    g_mutex_lock(&service->lock);
    const bool allowed = count_upload(&service->uploads[holder], error);
    g_mutex_unlock(&service->lock);
    return allowed;
}

GMutexLocker *service_upload_wait(struct service *service, int32_t holder)
{
    return g_mutex_locker_new(&service->uploads[holder].reading);
}

void service_upload_end(struct service *service, int32_t holder)
{
    g_mutex_lock(&service->lock);
    service->uploads[holder].under_way--;
    g_mutex_unlock(&service->lock);
}
