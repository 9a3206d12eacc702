#include "share/claim.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <linux/magic.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "base/text.h"
#include "share/folder.h"
#include "share/names.h"

enum {
    IDENTITY_DIGITS = 24,
    /* Compressed data holds no such runs of zeros. A file that was sized before it was filled, as
     * Windows does, starts or ends with the first or has the second inside. */
    BLANK_END_BYTES = 64,
    BLANK_BLOCK_BYTES = 4096,
};

/* These refuse a lease whenever the server has granted none, which says nothing of writers. */
static bool is_remote(int file)
{
    struct statfs mount;
    if (fstatfs(file, &mount) != 0)
        return true;
    const uint32_t type = (uint32_t)mount.f_type;
    return type == NFS_SUPER_MAGIC || type == 0xFF534D42 /* CIFS */ ||
           type == 0xFE534D42 /* SMB2 */;
}

bool claim_has_writer(struct share *share, const struct sighting *sighting)
{
    const char *name = NULL;
    AUTO_FD const int folder = share_enter_parent(share, sighting->path, false, &name);
    AUTO_FD const int file = folder < 0 ? -1 : folder_open_file(folder, name);
    if (file < 0)
        return errno == EWOULDBLOCK; /* Samba holds a write lease */
    /* The kernel grants a read lease only while nobody writes, and only to the owner or root. Were
     * it broken before we close, the usual SIGIO would end the process, and SIGURG does not. */
    return !is_remote(file) && fcntl(file, F_SETSIG, SIGURG) == 0 &&
           fcntl(file, F_SETLEASE, F_RDLCK) != 0 && errno == EAGAIN;
}

static bool has_holes(const struct delivery *delivery)
{
    static const char ZEROS[BLANK_BLOCK_BYTES];
    size_t size = 0;
    const char *bytes = g_bytes_get_data(delivery->bytes, &size);
    const size_t end = MIN(size, BLANK_END_BYTES);
    if (delivery->fault->code == REPLAY_NOT_A_REPLAY)
        return memcmp(bytes, ZEROS, end) == 0;
    return memcmp(bytes + size - end, ZEROS, end) == 0 ||
           memmem(bytes, size, ZEROS, sizeof ZEROS) != NULL;
}

static enum wait wait_of(const struct delivery *delivery)
{
    if (delivery->replay != NULL)
        return WAIT_NOT;
    if (delivery->fault->code == REPLAY_UNREADABLE)
        return WAIT_FOR_ACCESS;
    if (delivery->fault->code == REPLAY_TRUNCATED)
        return WAIT_FOR_REST;
    return delivery->bytes != NULL && has_holes(delivery) ? WAIT_FOR_REST : WAIT_A_MOMENT;
}

static void identify(struct parcel *parcel, const char *name)
{
    const struct sighting *seen = parcel->sighting;
    if (seen->claimed && strspn(name, "0123456789abcdef") == IDENTITY_DIGITS &&
        name[IDENTITY_DIGITS] == '-') {
        parcel->identity = g_strndup(name, IDENTITY_DIGITS);
        parcel->name = g_strdup(name + IDENTITY_DIGITS + 1);
        return;
    }
    g_autofree char *facts =
        g_strdup_printf("%" PRIu64 " %" PRId64 " %" PRId64 " %s", seen->stamp.inode,
                        seen->stamp.modified_ns, seen->stamp.changed_ns, seen->path);
    parcel->identity = g_compute_checksum_for_string(G_CHECKSUM_SHA256, facts, -1);
    parcel->identity[IDENTITY_DIGITS] = '\0';
    parcel->name = g_strdup(name);
}

/* `bytes` is NULL if reading failed with `cause`. */
static struct delivery *deliver(const struct setup *setup, const struct parcel *parcel,
                                GBytes *bytes, int cause)
{
    if (bytes != NULL && g_bytes_get_size(bytes) <= REPLAY_BYTES_MAX)
        return delivery_new(setup, parcel->name, bytes);
    GError *fault = NULL;
    if (bytes != NULL)
        replay_free(replay_parse(bytes, setup->replays.legacy_encoding, &fault));
    else
        g_set_error(&fault, REPLAY_ERROR, REPLAY_UNREADABLE,
                    _("This file cannot be read (%s). Drop a fresh copy, or ask the GM to mend its "
                      "permissions: it will then be taken by itself."),
                    g_strerror(cause));
    return delivery_new_unread(parcel->name, parcel->sighting->stamp.size, fault);
}

static bool is_as_seen(int folder, const char *name, const struct sighting *sighting)
{
    struct stat status;
    if (folder < 0 || fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return false;
    const struct stamp stamp = stamp_of(&status);
    return stamp_equal(&stamp, &sighting->stamp);
}

struct parcel *parcel_read(struct share *share, const struct setup *setup,
                           const struct sighting *sighting)
{
    const char *name = NULL;
    AUTO_FD const int folder = share_enter_parent(share, sighting->path, false, &name);
    if (!is_as_seen(folder, name, sighting))
        return NULL;
    g_autoptr(GBytes) bytes = folder_read_file(folder, name, REPLAY_BYTES_MAX + 1);
    const int cause = errno;
    if (bytes == NULL && cause == ENOENT)
        return NULL;
    struct parcel *parcel = g_new0(struct parcel, 1);
    parcel->sighting = sighting;
    identify(parcel, name);
    parcel->delivery = deliver(setup, parcel, bytes, cause);
    parcel->wait = wait_of(parcel->delivery);
    if (parcel->delivery->bytes != NULL && replay_is_tail(bytes, &parcel->is_leftover))
        parcel->wait = parcel->is_leftover ? WAIT_NOT : WAIT_FOR_REST;
    return parcel;
}

void parcel_free(struct parcel *parcel)
{
    if (parcel == NULL)
        return;
    delivery_free(parcel->delivery);
    g_free(parcel->identity);
    g_free(parcel->name);
    g_free(parcel);
}

enum content {
    CONTENT_SAME,
    CONTENT_LONGER,
    CONTENT_OTHER
};

/* By its bytes, since two writes within one tick of the clock leave the same dates. */
static enum content content_at(struct share *share, const char *path, const struct parcel *parcel)
{
    const char *name = NULL;
    AUTO_FD const int folder = share_enter_parent(share, path, false, &name);
    struct stat status;
    if (folder < 0 || fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return CONTENT_OTHER;
    GBytes *read = parcel->delivery->bytes;
    if (read == NULL)
        return status.st_size == parcel->delivery->size ? CONTENT_SAME : CONTENT_OTHER;
    g_autoptr(GBytes) start = folder_read_file(folder, name, g_bytes_get_size(read));
    if (start == NULL || !g_bytes_equal(start, read))
        return CONTENT_OTHER;
    return status.st_size == parcel->delivery->size ? CONTENT_SAME : CONTENT_LONGER;
}

static char *claim_path(const char *identity, const char *name)
{
    g_autofree char *line = text_line(name);
    char shown[2 * NAME_BYTES];
    TEXT_SET(shown, line);
    return g_strdup_printf(SHARE_CLAIMS "/%s-%s", identity, shown);
}

/* Back to its name, where its writer may look for it; failing that, to a claim of its own. */
static bool give_back(struct share *share, const char *claim, const struct parcel *parcel)
{
    const char *old_name = NULL;
    const char *new_name = NULL;
    AUTO_FD const int from = share_enter_parent(share, claim, false, &old_name);
    AUTO_FD const int to = share_enter_parent(share, parcel->sighting->path, false, &new_name);
    if (renameat2(from, old_name, to, new_name, RENAME_NOREPLACE) == 0)
        return true;
    g_autofree char *identity =
        g_strdup_printf("%08x%08x%08x", g_random_int(), g_random_int(), g_random_int());
    g_autofree char *other = claim_path(identity, parcel->name);
    return share_move(share, claim, other);
}

/* Returns where the bytes that were read now lie, or NULL if the next scan is to deal with them. */
static char *claim(struct share *share, const struct parcel *parcel, struct handover *handover)
{
    const char *path = parcel->sighting->path;
    g_autofree char *claimed = claim_path(parcel->identity, parcel->name);
    if (parcel->sighting->claimed || parcel->wait == WAIT_FOR_ACCESS)
        return g_strdup(path);
    /* One that cannot be moved is judged where it lies. */
    if (!share_move(share, path, claimed))
        return errno == ENOENT ? NULL : g_strdup(path);
    const enum content content = content_at(share, claimed, parcel);
    if (content == CONTENT_SAME)
        return g_steal_pointer(&claimed);
    handover->look_again = true;
    const bool given_back = give_back(share, claimed, parcel);
    if (content == CONTENT_LONGER || parcel->delivery->replay == NULL)
        return NULL;
    /* A second player wrote over a whole replay, and what we read is its only copy. */
    GBytes *bytes = parcel->delivery->bytes;
    if (given_back)
        share_write(share, claimed, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL);
    return g_steal_pointer(&claimed);
}

/* To `keep_at`, or away if that is NULL. Fails with errno. */
static bool take_out(struct share *share, const char *path, const char *keep_at)
{
    if (keep_at != NULL)
        return share_move(share, path, keep_at);
    const char *name = NULL;
    AUTO_FD const int folder = share_enter_parent(share, path, false, &name);
    return folder >= 0 && unlinkat(folder, name, 0) == 0;
}

void claim_clear(struct share *share, const struct sighting *sighting, const char *keep_at)
{
    const char *name = NULL;
    AUTO_FD const int folder = share_enter_parent(share, sighting->path, false, &name);
    if (is_as_seen(folder, name, sighting))
        take_out(share, sighting->path, keep_at);
}

static void clear_away(struct share *share, const char *path, const struct parcel *parcel,
                       const struct replay_file *unkept, struct handover *handover)
{
    if (parcel->wait == WAIT_FOR_ACCESS)
        return;
    /* A writer that had it open may have gone on. More tagged sections change nothing. */
    const enum content content = content_at(share, path, parcel);
    if (content == CONTENT_OTHER ||
        (content == CONTENT_LONGER && parcel->delivery->replay == NULL)) {
        handover->look_again = true;
        return;
    }
    g_autofree char *keep_at = unkept != NULL ? name_of_replay(unkept) : NULL;
    if (!take_out(share, path, keep_at)) {
        handover->stuck = errno;
        handover->keep_at = g_steal_pointer(&keep_at);
    }
}

bool claim_hand_over(struct campaign *campaign, struct share *share, const struct parcel *parcel,
                     struct handover *handover, GError **error)
{
    *handover = (struct handover){0};
    g_autofree char *token =
        g_strdup_printf("drop:%s:%.24s", parcel->identity, parcel->delivery->sha256);
    int64_t earlier = 0;
    g_autofree char *path = claim(share, parcel, handover);
    if (path == NULL)
        return true;
    if (parcel->is_leftover) {
        clear_away(share, path, parcel, NULL, handover);
        return true;
    }
    if (!campaign_received(campaign, token, &earlier, error))
        return false;
    const struct request request = {.actor = "folder", .token = token};
    g_autoptr(Effects) effects = campaign_receive(campaign, &request, parcel->delivery, error);
    if (effects == NULL)
        return false;
    const struct replay_file *file = &g_array_index(effects->files, struct replay_file, 0);
    clear_away(share, path, parcel, file->kept ? NULL : file, handover);
    if (earlier == 0)
        handover->effects = g_steal_pointer(&effects);
    return true;
}
