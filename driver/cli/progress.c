/* The progress bar. */
#include <math.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "cli/cli.h"

static const char full_bar[] = "########################################";
static const double patience_seconds = 0.5;
enum { BAR_LENGTH = sizeof full_bar - 1 };

static double show_after = INFINITY;
static int length_shown;

static double seconds(void) {
    struct timespec time;
    (void)clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

void cli_start_progress(void) {
    if (isatty(STDERR_FILENO)) show_after = seconds() + patience_seconds;
}

void cli_show_progress(void *context, double share) {
    (void)context;
    if (seconds() < show_after) return;
    length_shown = fprintf(stderr, "\r[%-*.*s] %3.0f%%", BAR_LENGTH, (int)(share * BAR_LENGTH),
                           full_bar, 100 * share);
}

void cli_end_progress(void) {
    if (length_shown > 0) (void)fprintf(stderr, "\r%*s\r", length_shown, "");
    show_after = INFINITY;
    length_shown = 0;
}
