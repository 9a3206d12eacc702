/* A bar on standard error, if that is a terminal and the batch is long. */
#pragma once

/* Call it after each item: the last one wipes the bar. */
void progress_show(int done, int total);
