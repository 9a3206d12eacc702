/* Reading 100 generated topic pages, against libxml2 parsing them and nothing else. Measures CPU
 * time, so that a busy machine matters little. */
#include <libxml/HTMLparser.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "orders/thread.h"
#include "support/forum_page.h"

enum {
    PAGES = 100,
    PAGE_POSTS = 15,
    MENU_LINKS = 60,
    ROUNDS = 7,
    SAVED_AT = 1775676600
};
static const double RATIO_MAX = 2;

static double cpu_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static GBytes *generated(enum layout layout, int32_t index)
{
    g_autoptr(GString) posts = g_string_new(NULL);
    for (int32_t i = 1; i <= PAGE_POSTS; i++) {
        const struct written_post post = {
            index * PAGE_POSTS + i, "<a href='/u2'><span style='color:#A00'>Raynor</span></a>",
            "Lun 6 Avr 2026 - 18:04",
            "<blockquote><div><cite>Kerrigan a écrit:</cite>!armée</div></blockquote>Nous "
            "tiendrons "
            "la rivière jusqu'à dimanche, quoi qu'il en coûte.<br><b>!déplacer korhal -&gt; lotus"
            "</b><br>!fini <img src='wink.gif' alt='Wink'>",
            i == 1 ? "Dernière édition par Raynor le Lun 6 Avr 2026 - 18:09, édité 1 fois" : NULL};
        forum_page_add_post(posts, layout, post);
    }
    g_autoptr(GString) menu = g_string_new(NULL);
    for (int i = 0; i < MENU_LINKS; i++)
        g_string_append_printf(menu, "<li class='row'><a href='/t%d-sujet'>Sujet %d</a></li>", i,
                               i);
    char *page = forum_page(layout, posts->str, menu->str);
    return g_bytes_new_take(page, strlen(page));
}

static void parse_bare(GBytes *const *pages)
{
    for (size_t i = 0; i < PAGES; i++)
        xmlFreeDoc(htmlReadMemory(
            g_bytes_get_data(pages[i], NULL), (int)g_bytes_get_size(pages[i]), NULL, NULL,
            HTML_PARSE_RECOVER | HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING));
}

static void read_and_merge(GBytes *const *pages)
{
    g_autoptr(GPtrArray) threads = g_ptr_array_new_with_free_func((GDestroyNotify)thread_free);
    for (size_t i = 0; i < PAGES; i++) {
        const struct thread_file file = {"page", pages[i], "Europe/Paris", .saved_at = SAVED_AT};
        g_ptr_array_add(threads, thread_read(&file, NULL));
    }
    g_autoptr(GPtrArray) posts = threads_merge(threads);
    g_assert(posts->len == PAGES * PAGE_POSTS);
}

static bool measure(const char *name, enum layout layout)
{
    GBytes *pages[PAGES];
    for (int32_t i = 0; i < PAGES; i++)
        pages[i] = generated(layout, i);
    double bare_ms = G_MAXDOUBLE;
    double whole_ms = G_MAXDOUBLE;
    for (int round = 0; round < ROUNDS; round++) {
        const double start = cpu_ms();
        parse_bare(pages);
        const double middle = cpu_ms();
        read_and_merge(pages);
        const double end = cpu_ms();
        bare_ms = MIN(bare_ms, middle - start);
        whole_ms = MIN(whole_ms, end - middle);
    }
    printf("  %s, %zu kB each: %.1f ms, libxml2 alone %.1f ms: %.2f times, at most %.0f\n", name,
           g_bytes_get_size(pages[0]) / 1000, whole_ms, bare_ms, whole_ms / bare_ms, RATIO_MAX);
    for (size_t i = 0; i < PAGES; i++)
        g_bytes_unref(pages[i]);
    return whole_ms <= RATIO_MAX * bare_ms;
}

int main(void)
{
    printf("Reading %d generated pages of %d posts\n", PAGES, PAGE_POSTS);
    const bool phpbb = measure("phpBB", LAYOUT_PROSILVER);
    const bool forumactif = measure("Forumactif", LAYOUT_MODERNBB);
    return phpbb && forumactif ? EXIT_SUCCESS : EXIT_FAILURE;
}
