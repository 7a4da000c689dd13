/* Seeded faults on the cable, against each kind of shell. HALFWAY_SEEDS changes how many. */
#include "link/rig.h"
#include "support/random_scene.h"

#include <string.h>

typedef struct {
    const char *board;
    uint32_t per_mille; /* of the seeds; the fast clocks cost more to simulate */
} target;

static const uint64_t timeout = 5 * MILLISECOND / 2;

static rig *stand_in(const char *board, uint32_t seed) {
    return rig_create(
        (hw_board_desc){.name = board, .seed = seed, .stand_in = true, .word_clocks = seed % 16});
}

/* The second frame meets whatever a fault at the end of the first has left behind. */
static halfway_status run_session(rig *bench, uint64_t *retries) {
    halfway_status status = rig_connect(bench, timeout);
    for (int tiles = 2; tiles > 0 && status == HALFWAY_OK; tiles--) {
        halfway_stats stats = {0};
        status = rig_draw(bench, scattered_scene(tiles), &stats);
        *retries += stats.retries;
    }
    return status;
}

static wire *harm_wire(rig *bench, const rig *sound, random_source *source) {
    const bool down = random_below(source, 2);
    wire *line = down ? &bench->down : &bench->up;
    line->kind = (harm)(HARM_LOSE + random_below(source, 3));
    line->at = (uint64_t)random_below(source, (int)(down ? sound->down : sound->up).passed);
    line->flips = (uint8_t)(random_below(source, 2) ? 1 << random_below(source, 8)
                                                    : 1 + random_below(source, 255));
    return line;
}

static rig *sound_session(const char *board) {
    rig *sound = stand_in(board, 0);
    uint64_t retries = 0;
    assert_int_equal(run_session(sound, &retries), HALFWAY_OK);
    assert_int_equal(retries, 0);
    return sound;
}

static void one_bad_byte_costs_at_most_one_retry(void **state) {
    const target *under_test = *state;
    rig *sound = sound_session(under_test->board);
    const uint32_t wanted = (seed_count(1000) * under_test->per_mille + 999) / 1000;
    uint64_t all_retries = 0;
    /* A session may end before the byte that was chosen, so count those that did not. */
    for (uint32_t seed = 1, faults = 0; faults < wanted; seed++) {
        rig *bench = stand_in(under_test->board, seed);
        const wire *line = harm_wire(bench, sound, &(random_source){seed});
        uint64_t retries = 0;
        if (run_session(bench, &retries) != HALFWAY_OK || retries > 1) {
            fail_msg("seed %u: %d retries: %s", seed, (int)retries, bench->error.message);
        }
        faults += line->harmed > 0;
        all_retries += retries;
        rig_destroy(bench);
    }
    print_message("%s: %u faults, %d retries\n", under_test->board, wanted, (int)all_retries);
    assert_true(all_retries > wanted / 4);
    rig_destroy(sound);
}

static void a_bad_cable_gives_right_frames_or_an_error_until_it_is_mended(void **state) {
    (void)state;
    rig *sound = sound_session("icebreaker");
    int survived = 0;
    int refused = 0;
    for (uint32_t seed = 1; seed <= 40; seed++) {
        random_source source = {seed};
        rig *bench = stand_in("icebreaker", seed);
        wire *line = harm_wire(bench, sound, &source);
        line->every = 1 + (uint64_t)random_below(&source, 1000);
        if (seed % 8 == 0) line->kind = HARM_CUT;
        const halfway_status status = run_session(bench, &(uint64_t){0});
        survived += status == HALFWAY_OK;
        if (status != HALFWAY_OK) {
            refused++;
            assert_int_equal(status, HALFWAY_DEVICE_FAULT);
            assert_true(strlen(bench->error.message) > 20);
            line->kind = HARM_NONE;
            if (!bench->device) assert_int_equal(rig_connect(bench, timeout), HALFWAY_OK);
            assert_int_equal(rig_draw(bench, scattered_scene(2), NULL), HALFWAY_OK);
        }
        rig_destroy(bench);
    }
    assert_true(survived >= 5 && refused >= 5);
    rig_destroy(sound);
}

static void tiles_that_have_come_back_are_not_drawn_again(void **state) {
    (void)state;
    rig *bench = stand_in("icebreaker", 0);
    assert_int_equal(rig_connect(bench, timeout), HALFWAY_OK);
    halfway_stats sound;
    halfway_stats harmed;
    assert_int_equal(rig_draw(bench, scattered_scene(5), &sound), HALFWAY_OK);
    bench->up.kind = HARM_LOSE;
    bench->up.at = bench->up.passed + sound.bytes_from_device * 9 / 10;
    assert_int_equal(rig_draw(bench, scattered_scene(5), &harmed), HALFWAY_OK);
    assert_int_equal(harmed.retries, 1);
    assert_in_range(harmed.bytes_from_device, sound.bytes_from_device,
                    sound.bytes_from_device * 5 / 4);
    rig_destroy(bench);
}

#define ON(board, per_mille)                                                                       \
    {                                                                                              \
        "one_bad_byte_costs_at_most_one_retry on " board, one_bad_byte_costs_at_most_one_retry,    \
            NULL, NULL, &(target) {                                                                \
            board, per_mille                                                                       \
        }                                                                                          \
    }

int main(void) {
    const struct CMUnitTest tests[] = {
        ON("icebreaker", 850),
        ON("ulx3s-85f:fifo", 130),
        ON("ulx3s-25f", 20),
        cmocka_unit_test(a_bad_cable_gives_right_frames_or_an_error_until_it_is_mended),
        cmocka_unit_test(tiles_that_have_come_back_are_not_drawn_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
