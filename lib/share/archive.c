#include "share/archive.h"

#include <minizip/unzip.h>
#include <string.h>

#include "message/sentences/files.h"
#include "share/names.h"

#define FIRST_ENTRY "PK\3\4"
#define EMPTY_ZIP "PK\5\6"

enum {
    FLAG_ENCRYPTED = 1 << 0,
    METHOD_STORED = 0,
};

struct archive {
    unzFile zip;
    char *name;
    int32_t wanted; /* entries */
    int32_t read;
    bool at_entry;
};

bool archive_is_zip(FILE *file)
{
    char start[4] = "";
    const bool read = fread(start, sizeof start, 1, file) == 1;
    rewind(file);
    return read && (memcmp(start, FIRST_ENTRY, 4) == 0 || memcmp(start, EMPTY_ZIP, 4) == 0);
}

/* minizip opens by name, and this gives it the stream that is open already. */
static void *lend_stream(void *stream, const void *name G_GNUC_UNUSED, int mode G_GNUC_UNUSED)
{
    return stream;
}

struct zip_entry {
    unz_file_info64 info;
    char path[UINT16_MAX + 1];
};

static bool read_entry(unzFile zip, struct zip_entry *entry)
{
    return unzGetCurrentFileInfo64(zip, &entry->info, entry->path, sizeof entry->path, NULL, 0,
                                   NULL, 0) == UNZ_OK;
}

/* The last part of the path of a replay or of another zip; NULL for anything else. */
static char *wanted_name(const struct zip_entry *entry)
{
    g_auto(GStrv) parts = g_strsplit_set(entry->path, "/\\", -1);
    const char *name = "";
    for (char **part = parts; *part != NULL; name = *part++) {
        if (name_is_ignored(*part) && strspn(*part, ".") != strlen(*part))
            return NULL;
    }
    g_autofree char *lower = g_ascii_strdown(name, -1);
    if (!g_str_has_suffix(lower, ".rep") && !g_str_has_suffix(lower, ".zip"))
        return NULL;
    /* Windows writes names in the console's code page. */
    return g_utf8_validate(name, -1, NULL)
               ? g_strdup(name)
               : g_convert(name, -1, "UTF-8", "CP850", NULL, NULL, NULL);
}

/* minizip 1.1, as in Debian 12, does not read an entry's zip64 sizes, and leaves their mark. */
static bool can_unpack(const unz_file_info64 *info)
{
    return (info->compression_method == METHOD_STORED || info->compression_method == Z_DEFLATED) &&
           info->uncompressed_size != UINT32_MAX && info->compressed_size != UINT32_MAX;
}

/* Reads the list of entries. Returns REASON_NONE, or why the zip is refused. */
static enum reason survey(struct archive *archive, struct message *why)
{
    uint64_t unpacked = 0;
    int32_t entries = 0;
    int status = unzGoToFirstFile(archive->zip);
    for (struct zip_entry entry; status == UNZ_OK && read_entry(archive->zip, &entry);
         status = unzGoToNextFile(archive->zip)) {
        g_autofree char *name = wanted_name(&entry);
        if (name != NULL && entry.info.flag & FLAG_ENCRYPTED) {
            *why = MESSAGE(MSG_ZIP_LOCKED);
            return REASON_LOCKED;
        }
        if (name != NULL && !can_unpack(&entry.info)) {
            *why = MESSAGE(MSG_ZIP_METHOD);
            return REASON_UNSUPPORTED;
        }
        archive->wanted += name != NULL;
        unpacked += name != NULL ? MIN(entry.info.uncompressed_size, UINT32_MAX) : 0;
        if (++entries > ARCHIVE_ENTRIES_MAX || unpacked > (uint64_t)ARCHIVE_UNPACKED_MIB_MAX
                                                              << 20) {
            *why = MESSAGE(MSG_ZIP_TOO_LARGE, ARCHIVE_ENTRIES_MAX, ARCHIVE_UNPACKED_MIB_MAX);
            return REASON_TOO_LARGE;
        }
    }
    if (status != UNZ_END_OF_LIST_OF_FILE)
        return REASON_CORRUPT;
    return archive->wanted > 0 ? REASON_NONE : REASON_NOT_A_REPLAY;
}

/* Why a zip has no list of entries. That comes last, so the zip may be still on its way, provided
 * that its first entry has a version and a method. */
static enum reason reason_for_no_list(FILE *file)
{
    uint8_t header[10] = {0};
    const bool whole = fread(header, sizeof header, 1, file) == 1;
    if (memcmp(header, EMPTY_ZIP, 4) == 0)
        return REASON_NOT_A_REPLAY;
    return !whole || (header[4] != 0 && header[9] == 0) ? REASON_TRUNCATED : REASON_CORRUPT;
}

struct archive *archive_open(FILE *file, const char *name, struct incoming_file **refused)
{
    const enum reason if_unreadable = reason_for_no_list(file);
    const int64_t size = fseeko(file, 0, SEEK_END) == 0 ? ftello(file) : 0;
    zlib_filefunc64_def calls;
    fill_fopen64_filefunc(&calls);
    calls.zopen64_file = lend_stream;
    calls.opaque = file;
    g_autoptr(Archive) archive = g_new0(struct archive, 1);
    archive->name = g_strdup(name);
    archive->zip = unzOpen2_64("", &calls);
    struct message why = MESSAGE(MSG_ZIP_DAMAGED);
    const enum reason reason = archive->zip != NULL ? survey(archive, &why) : if_unreadable;
    if (reason == REASON_NOT_A_REPLAY)
        why = MESSAGE(MSG_ZIP_HAS_NO_REPLAY);
    if (reason != REASON_NONE) {
        *refused = incoming_refused(name, size, reason, why);
        return NULL;
    }
    archive->at_entry = unzGoToFirstFile(archive->zip) == UNZ_OK;
    return g_steal_pointer(&archive);
}

void archive_close(struct archive *archive)
{
    if (archive == NULL)
        return;
    g_clear_pointer(&archive->zip, unzClose);
    g_free(archive->name);
    g_free(archive);
}

static struct incoming_file *unpack(unzFile zip, const struct zip_entry *entry,
                                    const struct setup *setup, const char *name)
{
    const int64_t declared = (int64_t)MIN(entry->info.uncompressed_size, UINT32_MAX);
    const unsigned size = (unsigned)MIN(declared, REPLAY_BYTES_MAX + 1);
    void *data = g_malloc(size + 1);
    g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);
    const bool read =
        unzOpenCurrentFile(zip) == UNZ_OK && unzReadCurrentFile(zip, data, size) == (int)size;
    if (unzCloseCurrentFile(zip) != UNZ_OK || !read)
        return incoming_refused(name, declared, REASON_CORRUPT, MESSAGE(MSG_ZIP_ENTRY_DAMAGED));
    if (size >= 4 && memcmp(data, FIRST_ENTRY, 4) == 0)
        return incoming_refused(name, declared, REASON_NOT_A_REPLAY, MESSAGE(MSG_ZIP_IN_ZIP));
    return incoming_new(setup, name, bytes);
}

struct incoming_file *archive_next(struct archive *archive, const struct setup *setup,
                                   const char *token)
{
    struct incoming_file *incoming = NULL;
    for (struct zip_entry entry;
         incoming == NULL && archive->at_entry && read_entry(archive->zip, &entry);
         archive->at_entry = unzGoToNextFile(archive->zip) == UNZ_OK) {
        g_autofree char *name = wanted_name(&entry);
        incoming = name != NULL ? unpack(archive->zip, &entry, setup, name) : NULL;
    }
    if (incoming == NULL)
        return NULL;
    incoming_set_bundle(incoming, archive->wanted > 1 ? archive->name : "");
    incoming->token = token != NULL ? g_strdup_printf("%s:%d", token, archive->read++) : NULL;
    return incoming;
}
