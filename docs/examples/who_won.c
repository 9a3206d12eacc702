/* Prints who won a game, from one or more copies of its replay.
 *
 *     cc who_won.c $(pkg-config --cflags --libs bwledger) -o who-won */
#include <bwledger/bwledger.h>
#include <stdio.h>

enum {
    COPIES_MAX = 12
};

static int judge(bwl_replay *const *copies, size_t count)
{
    bwl_verdict *verdict = bwl_verdict_judge(copies, count);
    if (verdict == NULL) {
        fputs("These are not copies of one game.\n", stderr);
        return 1;
    }
    printf("%s\n", bwl_replay_map_title(copies[0]));
    for (size_t i = 0; bwl_verdict_evidence_text(verdict, i) != NULL; i++)
        printf("  %s\n", bwl_verdict_evidence_text(verdict, i));
    const char *label = bwl_verdict_grade(verdict) == BWL_CLEAR ? "Winner" : "Likely winner";
    for (int slot = 0; slot < 8; slot++) {
        if (bwl_verdict_winners(verdict) & 1U << slot)
            printf("%s: %s (%s)\n", label, bwl_player_name(copies[0], slot),
                   bwl_player_race(copies[0], slot));
    }
    bwl_verdict_free(verdict);
    return 0;
}

int main(int argc, char **argv)
{
    if (argc < 2 || argc > COPIES_MAX + 1) {
        fputs("usage: who-won REPLAY...\n", stderr);
        return 2;
    }
    bwl_replay *copies[COPIES_MAX];
    size_t count = 0;
    bwl_error *error = NULL;
    while (argv[count + 1] != NULL &&
           (copies[count] = bwl_replay_open(argv[count + 1], NULL, &error)) != NULL)
        count++;
    if (error != NULL)
        fprintf(stderr, "%s: %s\n", argv[count + 1], bwl_error_text(error));
    const int status = error != NULL ? 1 : judge(copies, count);
    bwl_error_free(error);
    while (count > 0)
        bwl_replay_free(copies[--count]);
    return status;
}
