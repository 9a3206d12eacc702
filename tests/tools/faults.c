/* For LD_PRELOAD: makes a program crash, or its disk fill up, at a chosen step. A step is a call of
 * the main thread that changes a file, and they are numbered from 1.
 *
 *   FAULT_KILL_AT=N   SIGKILL just before step N
 *   FAULT_FULL_AT=N   step N makes the file FAULT_FLAG, and while that exists no thread gets space
 *   FAULT_CLOCK_AHEAD=S   the time of day is S seconds later than it is
 */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#define REPLACES __attribute__((visibility("default")))

/* Built with a sanitizer, it would crash a program such as rsvg-convert that this one starts. */
__attribute__((constructor)) static void spare_children(void)
{
    unsetenv("LD_PRELOAD");
}

static long setting(const char *name)
{
    const char *value = getenv(name);
    return value != NULL ? strtol(value, NULL, 10) : 0;
}

/* Of a run of writes to one file, only the first two are steps: the others would show the same. */
static void step(int written_file)
{
    static long steps;
    static int last_file = -1;
    static int run_length;
    if (gettid() != getpid())
        return;
    run_length = written_file >= 0 && written_file == last_file ? run_length + 1 : 1;
    last_file = written_file;
    if (run_length > 2)
        return;
    steps++;
    if (steps == setting("FAULT_KILL_AT"))
        raise(SIGKILL);
    const char *flag = getenv("FAULT_FLAG");
    if (flag != NULL && steps == setting("FAULT_FULL_AT"))
        close(open(flag, O_WRONLY | O_CREAT, 0666));
}

static bool step_finds_space(int written_file)
{
    step(written_file);
    const char *flag = getenv("FAULT_FLAG");
    if (flag == NULL || access(flag, F_OK) != 0)
        return true;
    errno = ENOSPC;
    return false;
}

static bool may_write(int file)
{
    struct stat status;
    const bool on_disk =
        file > STDERR_FILENO && fstat(file, &status) == 0 && S_ISREG(status.st_mode);
    return !on_disk || step_finds_space(file);
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved
REPLACES ssize_t write(int file, const void *bytes, size_t size)
{
    return may_write(file) ? syscall(SYS_write, file, bytes, size) : -1;
}

REPLACES ssize_t pwrite64(int file, const void *bytes, size_t size, off64_t offset)
{
    return may_write(file) ? syscall(SYS_pwrite64, file, bytes, size, offset) : -1;
}

REPLACES int mkdirat(int folder, const char *name, mode_t mode)
{
    return step_finds_space(-1) ? (int)syscall(SYS_mkdirat, folder, name, mode) : -1;
}

REPLACES int renameat(int from, const char *old_name, int to, const char *new_name)
{
    return step_finds_space(-1) ? renameat2(from, old_name, to, new_name, 0) : -1;
}

REPLACES int rename(const char *old_name, const char *new_name)
{
    return renameat(AT_FDCWD, old_name, AT_FDCWD, new_name);
}

REPLACES int unlinkat(int folder, const char *name, int flags)
{
    step(-1);
    return (int)syscall(SYS_unlinkat, folder, name, flags);
}

REPLACES int unlink(const char *name)
{
    return unlinkat(AT_FDCWD, name, 0);
}

/* These only mark a step: what a killed process wrote is in the kernel's hands either way. */
REPLACES int fsync(int file)
{
    (void)file;
    step(-1);
    return 0;
}

REPLACES int fdatasync(int file)
{
    return fsync(file);
}

REPLACES int gettimeofday(struct timeval *time, void *zone)
{
    (void)zone;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    *time = (struct timeval){now.tv_sec + setting("FAULT_CLOCK_AHEAD"), now.tv_nsec / 1000};
    return 0;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
