/* Reading and judging replays, against the least that any reader must do: decompress, sum, and
 * hash the map. Measures CPU time, so that a busy machine matters little. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "referee/verdict.h"
#include "replay/explode.h"
#include "replay/header.h"
#include "support/real_replays.h"
#include "support/replay_writer.h"

enum {
    ROUNDS = 7,
    GENERATED_GAMES = 20,
    MEMORY_MB_MAX = 64
};
static const double RATIO_MAX = 1.3;

static double cpu_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* Returns the section's first four bytes. It trusts the file, which has been read once. */
static uint32_t bare_section(struct reader *reader, z_stream *zlib, uint32_t size,
                             struct sha256_ctx *digest)
{
    uint8_t chunk[CHUNK_BYTES] = {0};
    if (size == 0)
        return 0;
    const uint32_t expected = reader_u32(reader);
    reader_u32(reader);
    uLong crc = 0;
    for (uint32_t at = 0; at < size; at += CHUNK_BYTES) {
        const uint32_t wanted = MIN(CHUNK_BYTES, size - at);
        const uint32_t stored_size = reader_u32(reader);
        const uint8_t *stored = reader_take(reader, stored_size);
        g_assert(stored != NULL);
        if (stored_size == wanted) {
            memcpy(chunk, stored, wanted);
        } else if (stored[0] == 0x78) {
            inflateReset(zlib);
            zlib->next_in = stored;
            zlib->avail_in = stored_size;
            zlib->next_out = chunk;
            zlib->avail_out = wanted;
            inflate(zlib, Z_FINISH);
        } else {
            explode(stored, stored_size, chunk, wanted);
        }
        crc = crc32(crc, chunk, wanted);
        if (digest != NULL)
            sha256_update(digest, wanted, chunk);
    }
    g_assert(~(uint32_t)crc == expected);
    return le32(chunk);
}

/* Returns the decoded size. */
static size_t bare_read(GBytes *file, enum replay_format format, z_stream *zlib)
{
    struct reader reader = {.offset = format == REPLAY_1_21 ? 20 : 16};
    reader.bytes = g_bytes_get_data(file, &reader.size);
    struct sha256_ctx digest;
    uint8_t sum[SHA256_DIGEST_SIZE];
    sha256_init(&digest);
    bare_section(&reader, zlib, HEADER_BYTES, NULL);
    const uint32_t commands_size = bare_section(&reader, zlib, 4, NULL);
    bare_section(&reader, zlib, commands_size, NULL);
    const uint32_t map_size = bare_section(&reader, zlib, 4, NULL);
    bare_section(&reader, zlib, map_size, &digest);
    sha256_digest(&digest, sizeof sum, sum);
    return (size_t)commands_size + map_size;
}

static void read_and_judge(GBytes *file)
{
    g_autoptr(Replay) replay = replay_parse(file, REPLAY_DEFAULT_ENCODING, NULL);
    verdict_free(verdict_of(replay));
}

struct era {
    const char *name;
    int files;
    double decoded_mb, bare_ms, whole_ms;
};

/* Adds the best of several rounds, the two taking turns. Returns the decoded size. */
static size_t measure(struct era eras[2], GBytes *file, z_stream *zlib)
{
    g_autoptr(Replay) replay = replay_parse(file, REPLAY_DEFAULT_ENCODING, NULL);
    if (replay == NULL)
        return 0;
    double bare_ms = G_MAXDOUBLE;
    double whole_ms = G_MAXDOUBLE;
    size_t size = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const double start = cpu_ms();
        size = bare_read(file, replay->format, zlib);
        const double middle = cpu_ms();
        read_and_judge(file);
        const double end = cpu_ms();
        bare_ms = MIN(bare_ms, middle - start);
        whole_ms = MIN(whole_ms, end - middle);
    }
    struct era *era = &eras[replay->format != REPLAY_LEGACY];
    era->files++;
    era->decoded_mb += (double)size / 1e6;
    era->bare_ms += bare_ms;
    era->whole_ms += whole_ms;
    return size;
}

static GBytes *generated(size_t index)
{
    return replay_generate("{'format':'%s', 'pace':4, 'map':{'bytes':%d}, 'players':"
                           "[{'name':'A'}, {'name':'B', 'left_at':19900}]}",
                           index % 2 == 0 ? "legacy" : "1.21", index == 0 ? 16000000 : 400000);
}

/* The peak of a child that does only this. It starts with this process's pages, so the figure is
 * an upper bound. */
static double peak_mb(GBytes *file)
{
    const pid_t child = fork();
    if (child == 0) {
        read_and_judge(file);
        _exit(EXIT_SUCCESS);
    }
    struct rusage usage;
    int status = 0;
    if (wait4(child, &status, 0, &usage) != child || status != 0)
        g_error("the measured process failed");
    return (double)usage.ru_maxrss * 1024 / 1e6;
}

int main(void)
{
    json_t *lines = real_replays();
    printf("Reading and judging %s replays\n", lines != NULL ? "real" : "generated");
    z_stream zlib = {0};
    inflateInit(&zlib);
    struct era eras[2] = {{.name = "legacy"}, {.name = "modern"}};
    g_autoptr(GBytes) largest = NULL;
    size_t largest_size = 0;
    for (size_t i = 0; i < (lines != NULL ? json_array_size(lines) : GENERATED_GAMES); i++) {
        g_autoptr(GBytes) file =
            lines != NULL ? real_replay_bytes(json_array_get(lines, i)) : generated(i);
        const size_t size = measure(eras, file, &zlib);
        if (size > largest_size) {
            largest_size = size;
            g_bytes_unref(largest);
            largest = g_steal_pointer(&file);
        }
    }
    inflateEnd(&zlib);
    json_decref(lines);

    bool met = true;
    for (const struct era *era = eras; era < eras + G_N_ELEMENTS(eras); era++) {
        const double ratio = era->whole_ms / era->bare_ms;
        printf(
            "  %s, %3d files: %.3f ms each, bare %.3f ms (%.0f MB/s): %.2f times, at most %.1f\n",
            era->name, era->files, era->whole_ms / era->files, era->bare_ms / era->files,
            era->decoded_mb / era->bare_ms * 1e3, ratio, RATIO_MAX);
        met &= ratio <= RATIO_MAX;
    }
    const double peak = peak_mb(largest);
    printf("  largest, %.1f MB decoded: peak memory %.1f MB, at most %d\n",
           (double)largest_size / 1e6, peak, MEMORY_MB_MAX);
    return met && peak <= MEMORY_MB_MAX ? EXIT_SUCCESS : EXIT_FAILURE;
}
