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
#include "message/sentences/files.h"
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

bool claim_has_writer(struct share *share, const struct dropped_file *dropped)
{
    AUTO_FD const int file = share_open_file(share, dropped->path);
    if (file < 0)
        return errno == EWOULDBLOCK; /* Samba holds a write lease */
    /* The kernel grants a read lease only while nobody writes, and only to the owner or root. Were
     * it broken before we close, the usual SIGIO would end the process, and SIGURG does not. */
    return !is_remote(file) && fcntl(file, F_SETSIG, SIGURG) == 0 &&
           fcntl(file, F_SETLEASE, F_RDLCK) != 0 && errno == EAGAIN;
}

static bool has_holes(const struct incoming_file *incoming)
{
    static const char ZEROS[BLANK_BLOCK_BYTES];
    size_t size = 0;
    const char *bytes = g_bytes_get_data(incoming->bytes, &size);
    const size_t end = MIN(size, BLANK_END_BYTES);
    if (incoming->fault.reason == REASON_NOT_A_REPLAY)
        return memcmp(bytes, ZEROS, end) == 0;
    return memcmp(bytes + size - end, ZEROS, end) == 0 ||
           memmem(bytes, size, ZEROS, sizeof ZEROS) != NULL;
}

static enum wait wait_of(const struct incoming_file *incoming)
{
    if (incoming == NULL || incoming->replay != NULL)
        return WAIT_NOT;
    if (incoming->fault.reason == REASON_UNREADABLE)
        return WAIT_FOR_ACCESS;
    if (incoming->fault.reason == REASON_TRUNCATED)
        return WAIT_FOR_REST;
    return incoming->bytes != NULL && has_holes(incoming) ? WAIT_FOR_REST : WAIT_A_MOMENT;
}

static void identify(struct claim *claim, const char *name)
{
    const struct dropped_file *seen = claim->dropped;
    if (seen->claimed && strspn(name, "0123456789abcdef") == IDENTITY_DIGITS &&
        (name[IDENTITY_DIGITS] == '-' || name[IDENTITY_DIGITS] == '+')) {
        claim->identity = g_strndup(name, IDENTITY_DIGITS);
        claim->name = g_strdup(name + IDENTITY_DIGITS + 1);
        return;
    }
    g_autofree char *facts =
        g_strdup_printf("%" PRIu64 " %" PRId64 " %" PRId64 " %s", seen->stamp.inode,
                        seen->stamp.modified_ns, seen->stamp.changed_ns, seen->path);
    claim->identity = g_compute_checksum_for_string(G_CHECKSUM_SHA256, facts, -1);
    claim->identity[IDENTITY_DIGITS] = '\0';
    claim->name = g_strdup(name);
}

static bool is_as_seen(int folder, const char *name, const struct dropped_file *dropped)
{
    struct stat status;
    if (folder < 0 || fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return false;
    const struct stamp stamp = stamp_of(&status);
    return stamp_equal(&stamp, &dropped->stamp);
}

/* Sets its archive, or else its incoming file. False if the file has gone. */
static bool read_content(struct claim *claim, int folder, const char *name,
                         const struct setup *setup)
{
    const int descriptor = folder_open_file(folder, name);
    FILE *file = descriptor >= 0 ? fdopen(descriptor, "rb") : NULL;
    if (file != NULL && archive_is_zip(file)) {
        claim->archive = archive_open(file, claim->name, &claim->incoming);
        return true;
    }
    g_clear_pointer(&file, fclose);
    g_autoptr(GBytes) bytes = folder_read_file(folder, name, REPLAY_BYTES_MAX + 1);
    if (bytes == NULL && errno == ENOENT)
        return false;
    claim->incoming = bytes != NULL
                          ? incoming_new(setup, claim->name, bytes)
                          : incoming_refused(claim->name, 0, REASON_UNREADABLE,
                                             MESSAGE(MSG_DROPPED_UNREADABLE, g_strerror(errno)));
    if (claim->incoming->bytes == NULL)
        claim->incoming->file.size = claim->dropped->stamp.size;
    return true;
}

struct claim *claim_read(struct share *share, const struct setup *setup,
                         const struct dropped_file *dropped)
{
    const char *name = NULL;
    AUTO_FD const int folder = share_enter_parent(share, dropped->path, false, &name);
    g_autoptr(Claim) claim = g_new0(struct claim, 1);
    claim->dropped = dropped;
    identify(claim, name);
    if (!is_as_seen(folder, name, dropped) || !read_content(claim, folder, name, setup))
        return NULL;
    struct incoming_file *incoming = claim->incoming;
    claim->wait = wait_of(incoming);
    if (incoming == NULL)
        return g_steal_pointer(&claim);
    if (incoming->bytes != NULL && replay_is_tail(incoming->bytes, &claim->is_leftover))
        claim->wait = claim->is_leftover ? WAIT_NOT : WAIT_FOR_REST;
    g_auto(GStrv) parts = g_strsplit(dropped->path, "/", 3);
    if (dropped->claimed)
        incoming_set_bundle(incoming, strlen(name) > IDENTITY_DIGITS && name[IDENTITY_DIGITS] == '+'
                                          ? SHARE_DROP
                                          : "");
    else
        incoming_set_bundle(incoming, dropped->in_bulk ? parts[1] : "");
    incoming->token = g_strdup_printf("drop:%s:%.24s", claim->identity, incoming->file.sha256);
    return g_steal_pointer(&claim);
}

struct incoming_file *claim_unpack(const struct claim *claim, const struct setup *setup)
{
    g_autofree char *token = g_strconcat("zip:", claim->identity, NULL);
    return archive_next(claim->archive, setup, token);
}

void claim_free(struct claim *claim)
{
    if (claim == NULL)
        return;
    incoming_free(claim->incoming);
    archive_close(claim->archive);
    g_free(claim->identity);
    g_free(claim->name);
    g_free(claim->path);
    g_free(claim->keep_at);
    g_free(claim);
}

enum content {
    CONTENT_SAME,
    CONTENT_LONGER,
    CONTENT_OTHER
};

/* By its bytes, since two writes within one tick of the clock leave the same dates. */
static enum content content_at(struct share *share, const char *path, const struct claim *claim)
{
    const char *name = NULL;
    AUTO_FD const int folder = share_enter_parent(share, path, false, &name);
    struct stat status;
    if (folder < 0 || fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return CONTENT_OTHER;
    GBytes *read = claim->incoming != NULL ? claim->incoming->bytes : NULL;
    if (read == NULL)
        return status.st_size == claim->dropped->stamp.size ? CONTENT_SAME : CONTENT_OTHER;
    const int64_t more =
        folder_compare_file(folder, name, g_bytes_get_data(read, NULL), g_bytes_get_size(read));
    if (more < 0)
        return CONTENT_OTHER;
    return more == 0 ? CONTENT_SAME : CONTENT_LONGER;
}

static bool is_replay(const struct claim *claim)
{
    return claim->incoming != NULL && claim->incoming->replay != NULL;
}

/* A "+" after the identity says, across a crash, that the file came in bulk. */
static char *claim_path(const char *identity, const struct claim *claim)
{
    g_autofree char *line = text_line(claim->name);
    char shown[2 * NAME_BYTES];
    TEXT_SET(shown, line);
    return g_strdup_printf(SHARE_CLAIMS "/%s%c%s", identity, claim->dropped->in_bulk ? '+' : '-',
                           shown);
}

/* Back to its name, where its writer may look for it; failing that, to a claim of its own. */
static bool give_back(struct share *share, const char *claimed, const struct claim *claim)
{
    const char *old_name = NULL;
    const char *new_name = NULL;
    AUTO_FD const int from = share_enter_parent(share, claimed, false, &old_name);
    AUTO_FD const int to = share_enter_parent(share, claim->dropped->path, false, &new_name);
    if (renameat2(from, old_name, to, new_name, RENAME_NOREPLACE) == 0)
        return true;
    g_autofree char *identity =
        g_strdup_printf("%08x%08x%08x", g_random_int(), g_random_int(), g_random_int());
    g_autofree char *other = claim_path(identity, claim);
    return share_move(share, claimed, other);
}

/* Returns where the bytes that were read now lie, or NULL if the next scan is to deal with them. */
static char *move_aside(struct share *share, struct claim *claim)
{
    const char *path = claim->dropped->path;
    g_autofree char *claimed = claim_path(claim->identity, claim);
    if (claim->dropped->claimed || claim->wait == WAIT_FOR_ACCESS)
        return g_strdup(path);
    /* One that cannot be moved is judged where it lies. */
    if (!share_move(share, path, claimed))
        return errno == ENOENT ? NULL : g_strdup(path);
    const enum content content = content_at(share, claimed, claim);
    if (content == CONTENT_SAME)
        return g_steal_pointer(&claimed);
    claim->look_again = true;
    const bool given_back = give_back(share, claimed, claim);
    if (content == CONTENT_LONGER || !is_replay(claim))
        return NULL;
    /* A second player wrote over a whole replay, and what we read is its only copy. */
    GBytes *bytes = claim->incoming->bytes;
    if (given_back)
        share_write(share, claimed, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL);
    return g_steal_pointer(&claimed);
}

bool claim_take(struct share *share, struct claim *claim)
{
    claim->path = move_aside(share, claim);
    return claim->path != NULL;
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

void claim_clear_stuck(struct share *share, const struct dropped_file *dropped, const char *keep_at)
{
    const char *name = NULL;
    AUTO_FD const int folder = share_enter_parent(share, dropped->path, false, &name);
    if (is_as_seen(folder, name, dropped))
        take_out(share, dropped->path, keep_at);
}

void claim_clear_away(struct share *share, struct claim *claim)
{
    if (claim->wait == WAIT_FOR_ACCESS)
        return;
    /* A writer that had it open may have gone on. More tagged sections change nothing. */
    const enum content content = content_at(share, claim->path, claim);
    if (content == CONTENT_OTHER || (content == CONTENT_LONGER && !is_replay(claim))) {
        claim->look_again = true;
        return;
    }
    /* A zip may hold files that the ledger did not keep. */
    g_autofree char *name = name_safe(claim->name);
    if (claim->archive != NULL)
        claim->keep_at = g_strdup_printf(SHARE_ZIPS "/%.8s %s", claim->identity, name);
    else if (!claim->is_leftover && !claim->incoming->file.kept)
        claim->keep_at = name_of_replay(&claim->incoming->file);
    if (!take_out(share, claim->path, claim->keep_at))
        claim->stuck = errno;
}
