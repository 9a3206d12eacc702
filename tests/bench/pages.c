/* bench-pages FILE...: the CPU seconds that libxml2 takes to parse these pages, and nothing else.
 */
#include <glib.h>
#include <libxml/HTMLparser.h>
#include <stdio.h>
#include <time.h>

static double cpu_s(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

int main(int count, char **files)
{
    double total_s = 0;
    for (int i = 1; i < count; i++) {
        g_autofree char *page = NULL;
        gsize size = 0;
        if (!g_file_get_contents(files[i], &page, &size, NULL))
            return 1;
        const double start = cpu_s();
        xmlFreeDoc(htmlReadMemory(page, (int)size, NULL, NULL,
                                  HTML_PARSE_RECOVER | HTML_PARSE_NONET | HTML_PARSE_NOERROR |
                                      HTML_PARSE_NOWARNING));
        total_s += cpu_s() - start;
    }
    printf("%f\n", total_s);
    return 0;
}
