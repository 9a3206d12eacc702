/* Prints how the referee does on the real replays. Fails if it crowns a wrong side. */
#include <stdio.h>
#include <stdlib.h>

#include "support/real_replays.h"

int main(void)
{
    json_t *lines = real_replays();
    if (lines == NULL) {
        puts("accuracy: skipped, since there are no real replays in ../shared/replays");
        return SKIPPED;
    }
    const struct accuracy figures = real_replays_accuracy(lines);
    json_decref(lines);
    printf("Games with a known result: %d\n", figures.known);
    printf("  clear    %2d, of which wrong: %d\n", figures.known_clear, figures.clear_wrong);
    printf("  likely   %2d, of which wrong: %d\n", figures.known_likely, figures.likely_wrong);
    printf("  unknown  %2d\n", figures.known - figures.known_clear - figures.known_likely);
    printf("Duels: %d\n  clear   %3d (%.1f%%)\n", figures.duels, figures.duels_clear,
           100.0 * figures.duels_clear / figures.duels);
    return figures.clear_wrong == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
