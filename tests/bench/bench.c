/* bench CLI [SCENE...]: times the named scene files, or else the benchmark's own, whose files it
 * writes into the current folder. A SCENE may also be the name of one of those.
 *
 * Each measurement has a process of its own, so that memory is counted alone and Mesa can be given
 * a number of threads. */
#include "bench/cases.h"
#include "bench/profile.h"
#include "mesa/mesa.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* What an FT232H carries in synchronous FIFO mode, by its users' reports. */
static const double link_bytes_per_ms = 35e3;

typedef struct {
    bool drawn; /* false if the core lacks a feature */
    halfway_stats sim;
    uint64_t stage_clocks[BENCH_STAGES];
    double host_ms, model_ms, peak_mb, mesa_ms[2], command_ms;
} figures;

static double now_ms(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return 1e3 * (double)time.tv_sec + 1e-6 * (double)time.tv_nsec;
}

static void require(halfway_status status, const halfway_error *error) {
    if (status == HALFWAY_OK) return;
    (void)fprintf(stderr, "bench: %s\n", error->message);
    exit(1);
}

static halfway_scene *load(const char *path, uint8_t **rgb) {
    halfway_scene *scene = NULL;
    halfway_error error;
    require(halfway_load_scene(&(halfway_load_desc){.path = path}, &scene, &error), &error);
    *rgb = malloc(3 * (size_t)scene->width * (size_t)scene->height);
    if (!*rgb) abort();
    return scene;
}

/* The best of several frames, the first of which only warms up. */
static bool wants_another(int frames, double start) {
    return frames < 3 || (frames < 30 && now_ms() - start < 1000);
}

static void time_library(const char *path, int unused, figures *f) {
    (void)unused;
    uint8_t *rgb = NULL;
    const halfway_scene *scene = load(path, &rgb);
    halfway_device *sim = NULL;
    halfway_device *model = NULL;
    halfway_error error;
    require(halfway_open(&(halfway_device_desc){.name = "sim"}, &sim, &error), &error);
    memset(bench_stage_clocks, 0, sizeof bench_stage_clocks);
    const halfway_status status = halfway_render(sim, scene, rgb, &f->sim, &error);
    f->drawn = status != HALFWAY_BAD_INPUT;
    if (f->drawn) require(status, &error);
    memcpy(f->stage_clocks, bench_stage_clocks, sizeof f->stage_clocks);
    halfway_close(sim);

    require(halfway_open(&(halfway_device_desc){.name = "model"}, &model, &error), &error);
    f->host_ms = f->model_ms = HUGE_VAL;
    const double start = now_ms();
    for (int frames = 0; wants_another(frames, start); frames++) {
        halfway_stats stats;
        const double before = now_ms();
        require(halfway_render(model, scene, rgb, &stats, &error), &error);
        f->model_ms = fmin(f->model_ms, now_ms() - before);
        f->host_ms = fmin(f->host_ms, stats.host_ms);
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    f->peak_mb = (double)usage.ru_maxrss / 1e3;
    free(rgb);
}

static void time_mesa(const char *path, int threads, figures *f) {
    /* With no workers, the calling thread does it all. */
    setenv("LP_NUM_THREADS", threads == 1 ? "0" : "2", 1);
    uint8_t *rgb = NULL;
    mesa_scene *prepared = mesa_prepare(load(path, &rgb));
    double *best = &f->mesa_ms[threads - 1];
    *best = HUGE_VAL;
    const double start = now_ms();
    for (int frames = 0; wants_another(frames, start); frames++) {
        const double before = now_ms();
        mesa_draw(prepared);
        *best = fmin(*best, now_ms() - before);
    }
    mesa_finish(prepared, rgb);
    free(rgb);
}

static void wait_for(pid_t child) {
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child || status != 0) exit(1);
}

static void apart(void (*measure)(const char *, int, figures *), const char *path, int threads,
                  figures *f) {
    int channel[2];
    if (pipe(channel) != 0) abort();
    const pid_t child = fork();
    if (child == 0) {
        measure(path, threads, f);
        _exit(write(channel[1], f, sizeof *f) != sizeof *f);
    }
    wait_for(child);
    if (read(channel[0], f, sizeof *f) != sizeof *f) abort();
    close(channel[0]);
    close(channel[1]);
}

static double time_command(const char *cli, const char *path) {
    const double start = now_ms();
    const pid_t child = fork();
    if (child == 0) {
        if (freopen("/dev/null", "w", stdout))
            execl(cli, cli, "render", "-o", "picture.png", "--", path, NULL);
        _exit(127);
    }
    wait_for(child);
    return now_ms() - start;
}

static void measure(const char *cli, const char *name, const char *path, bool with_mesa) {
    figures f = {0};
    apart(time_library, path, 0, &f);
    if (!f.drawn) return;
    for (int threads = 1; with_mesa && threads <= 2; threads++) apart(time_mesa, path, threads, &f);
    f.command_ms = time_command(cli, path);

    const double core_ms = 1e3 * (double)f.sim.cycles / (double)f.sim.clock_hz;
    const double bytes = (double)(f.sim.bytes_to_device + f.sim.bytes_from_device);
    printf("| %s | %llu | %.2f | %.1f | %.0f |", name, (unsigned long long)f.sim.cycles, core_ms,
           1e-3 * (double)f.sim.pixels_shaded / core_ms, bytes / 1e3);
    if (with_mesa) {
        printf(" %.0f | %.1f | %.1f / %.1f | %.0f | %.0f |",
               1e3 / fmax(fmax(core_ms, f.host_ms), bytes / link_bytes_per_ms), f.host_ms,
               f.mesa_ms[0], f.mesa_ms[1], f.model_ms, f.peak_mb);
        for (int i = 0; i < BENCH_STAGES; i++) {
            printf(" %.0f", 100 * (double)f.stage_clocks[i] / (double)f.sim.cycles);
        }
        printf(" |");
    }
    printf(" %.2f |\n", f.command_ms / 1e3);
}

int main(int argc, char **argv) {
    halfway_device *sim = NULL;
    if (argc < 2 || halfway_open(&(halfway_device_desc){0}, &sim, NULL) != HALFWAY_OK) return 2;
    const bool fast = halfway_features(sim) != 0;
    halfway_close(sim);

    (void)setvbuf(stdout, NULL, _IONBF, 0);
    printf("\n| %s core | Cycles | Core ms | Mpixel/s | Link kB |", fast ? "Fast" : "Compact");
    if (fast) {
        printf(" Frames/s over USB | Host ms | llvmpipe ms, 1 / 2 threads | Model ms | Peak MB | "
               "%% busy:");
        for (int i = 0; i < BENCH_STAGES; i++) printf(" %s", bench_stage_names[i]);
        printf(" |");
    }
    printf(" Command s |\n|---|---|---|---|---|---|%s\n", fast ? "---|---|---|---|---|---|" : "");
    for (const bench_case *c = bench_cases; argc == 2 && c->name; c++) {
        if (fast || !c->heavy) measure(argv[1], c->name, bench_write_case(c), fast);
    }
    for (int i = 2; i < argc; i++) {
        const bench_case *c = bench_cases;
        while (c->name && strcmp(c->name, argv[i]) != 0) c++;
        const char *slash = strrchr(argv[i], '/');
        measure(argv[1], slash ? slash + 1 : argv[i], c->name ? bench_write_case(c) : argv[i],
                fast);
    }
    return 0;
}
