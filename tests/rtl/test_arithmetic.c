/* Sweeps each arithmetic cell of the RTL. It must equal the model, and stay within the bound that
 * docs/number-formats.md gives of the true value. */
#include "geometry/lighting.h"
#include "protocol/arithmetic.h"
#include "rtl/cells_shim.h"
#include "support/pictures.h"
#include "support/random_scene.h"

static hw_tables tables;

typedef struct {
    int64_t a, b;
    int64_t model; /* as the bench gives it */
    /* The error is |result * unit - exact|. */
    double exact, unit;
} trial;

static void sweep(cell which, int64_t count, trial (*trial_at)(int64_t), double bound) {
    trial pending[CELLS_LATENCY];
    double worst = 0;
    for (int64_t i = 0; i < count + CELLS_LATENCY - 1; i++) {
        const trial next = pending[i % CELLS_LATENCY] = trial_at(i % count);
        const int64_t result = cells_clock(which, next.a, next.b);
        if (i < CELLS_LATENCY - 1) continue;
        const trial *due = &pending[(i + 1) % CELLS_LATENCY];
        if (result != due->model) {
            fail_msg("%lld and %lld give %lld, and %lld in the model", (long long)due->a,
                     (long long)due->b, (long long)result, (long long)due->model);
        }
        worst = fmax(worst, fabs((double)result * due->unit - due->exact));
    }
    print_message("worst error %.3g, bound %.3g\n", worst, bound);
    assert_true(worst <= bound);
}

static int64_t random_signed(random_source *source, int bits) {
    const uint64_t high = random_bits(source);
    return hw_wrap_S((int64_t)(high << 31 ^ random_bits(source)), bits);
}

static trial log_trial(int64_t a, int64_t b, hw_logarithm log, double magnitude) {
    const double unit = ldexp(1, -HW_FINE_FRACTION - 2);
    const int flags = 2 * log.positive + log.negative;
    return (trial){a, b, 4 * (int64_t)log.log + flags, log2(magnitude) + flags * unit, unit};
}

/* Every mantissa, each at some exponent and sign. */
static trial log2_trial(int64_t i) {
    const int64_t magnitude = (INT64_C(1) << 30 | i << 8 | i % 251) >> i % 31;
    const int64_t value = i % 3 ? magnitude : -magnitude;
    return log_trial(value, 0, hw_log2(&tables, value, HW_DOT_BITS, HW_DOT_FRACTION),
                     ldexp((double)magnitude, -HW_DOT_FRACTION));
}

static trial log_dot_trial(int64_t i) {
    random_source source = {(uint64_t)i};
    int64_t v[2][3] = {{0}};
    int64_t packed[2] = {0};
    double dot = 0;
    while (fabs(dot) < 1.0 / 16) {
        dot = 0;
        packed[0] = packed[1] = 0;
        for (int k = 0; k < 3; k++) {
            for (int side = 0; side < 2; side++) {
                v[side][k] = random_signed(&source, HW_VECTOR_BITS);
                packed[side] |= hw_wrap_U(v[side][k], HW_VECTOR_BITS) << HW_VECTOR_BITS * k;
            }
            dot += ldexp((double)(v[0][k] * v[1][k]), 2 - 2 * HW_VECTOR_BITS);
        }
    }
    return log_trial(packed[0], packed[1], hw_log_dot(&tables, v[0], v[1]), fabs(dot));
}

/* Every fraction, each under some whole part up to 0. */
static trial exp2_trial(int64_t i) {
    const int32_t log = (int32_t)(i - (i % 5 == 0 ? i % 59 : 0) * (1 << HW_FINE_FRACTION));
    return (trial){log, 0, hw_exp2(&tables, log), exp2(ldexp(log, -HW_FINE_FRACTION)),
                   ldexp(1, -HW_FINE_FRACTION)};
}

static trial reciprocal_trial(int64_t i) {
    const int64_t x = 65536 + i;
    return (trial){i, 0, hw_reciprocal(&tables, x), 131072 / ((double)x + 0.5), 1.0 / 65536};
}

/* Every gap up to 32, both ways round. */
static trial log_add_trial(int64_t i) {
    const int32_t a = (int32_t)(i * 7919 % 2000001 - 1000000);
    const int32_t b = a + (int32_t)i - (32 << HW_LOG_FRACTION);
    const double unit = ldexp(1, -HW_LOG_FRACTION);
    return (trial){a, b, hw_log_add(&tables, a, b), log2(exp2(a * unit) + exp2(b * unit)), unit};
}

/* In levels of sRGB, which is where it ends up. */
static trial brightness_trial(int64_t i) {
    const int32_t log = (int32_t)(i - (60 << HW_LOG_FRACTION));
    const double exact = fmin(exp2(ldexp(log, -HW_LOG_FRACTION)), 1);
    const double levels = 255 * fmin(12.92, 1.055 / 2.4 * pow(exact, 1 / 2.4 - 1));
    return (trial){log, 0, hw_brightness(&tables, log), exact * levels,
                   ldexp(levels, -HW_TERM_BITS)};
}

static trial level_trial(int64_t i, halfway_encoding encoding) {
    return (trial){i, 0, hw_encode_level(&tables, (int32_t)i, encoding == HALFWAY_ENCODING_SRGB),
                   hw_encode_channel(ldexp((double)i, -HW_COLOR_BITS), encoding), 1};
}
static trial srgb_trial(int64_t i) { return level_trial(i, HALFWAY_ENCODING_SRGB); }
static trial linear_trial(int64_t i) { return level_trial(i, HALFWAY_ENCODING_LINEAR); }

static trial stored_color_trial(int64_t i) {
    return (trial){i, 0, hw_expand_color(hw_shrink_color((int32_t)i)), i > 0,
                   1 / fmax((double)i, 1)};
}

static trial divider_trial(int64_t i) {
    random_source source = {(uint64_t)i};
    const int64_t most = (1 << HW_DEPTH_BITS) - 1;
    const int64_t a = i % 7 == 0 ? most : (random_bits(&source) & most) >> i % HW_DEPTH_BITS;
    const int64_t b = (i % 5 == 0 ? most * (i % 2) : random_bits(&source) & most) | (most + 1) / 2;
    return (trial){a, b, (a << HW_DEPTH_BITS) / b, ldexp((double)a / (double)b, HW_DEPTH_BITS), 1};
}

static trial multiplier_trial(int64_t i) {
    random_source source = {(uint64_t)i};
    const int64_t a = i % 7 == 0 ? -(INT64_C(1) << 42) : random_signed(&source, 43);
    const int64_t b = i % 5 == 0 ? -(1 << 29) : random_signed(&source, 30);
    const int64_t low_bits = (int64_t)((uint64_t)a * (uint64_t)b);
    return (trial){a, b, low_bits, (double)low_bits, 1};
}

#define SWEEP(name, ...)                                                                           \
    static void name(void **state) {                                                               \
        (void)state;                                                                               \
        sweep(__VA_ARGS__);                                                                        \
    }

SWEEP(log2_is_within_2_to_the_minus_19, CELL_LOG2, 1 << 22, log2_trial, 0x1p-19)
SWEEP(log_of_a_dot_product_is_as_close, CELL_LOG_DOT, 1 << 18, log_dot_trial, 0x1p-19)
SWEEP(exp2_is_within_2_to_the_minus_20, CELL_EXP2, 1 << 22, exp2_trial, 0x1p-20)
SWEEP(reciprocal_is_within_about_two_steps, CELL_RECIPROCAL, 1 << 16, reciprocal_trial, 3.2e-5)
SWEEP(log_add_is_within_2_to_the_minus_11, CELL_LOG_ADD, 1 << 18, log_add_trial, 0x1p-11)
SWEEP(brightness_is_within_a_twentieth_of_a_level, CELL_BRIGHTNESS, 1 << 18, brightness_trial, 0.05)
SWEEP(srgb_level_is_the_nearest, CELL_SRGB_LEVEL, 1 << 16, srgb_trial, 0)
SWEEP(linear_level_is_the_nearest, CELL_LINEAR_LEVEL, 1 << 16, linear_trial, 0)
SWEEP(stored_colour_keeps_ten_bits, CELL_STORED_COLOR, 1 << 16, stored_color_trial, 0x1p-10)
SWEEP(divider_rounds_down, CELL_DIVIDER, 1 << 18, divider_trial, 1)
SWEEP(multiplier_is_exact, CELL_MULTIPLIER, 1 << 18, multiplier_trial, 0)

int main(void) {
    hw_tables_init(&tables);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(log2_is_within_2_to_the_minus_19),
        cmocka_unit_test(log_of_a_dot_product_is_as_close),
        cmocka_unit_test(exp2_is_within_2_to_the_minus_20),
        cmocka_unit_test(reciprocal_is_within_about_two_steps),
        cmocka_unit_test(log_add_is_within_2_to_the_minus_11),
        cmocka_unit_test(brightness_is_within_a_twentieth_of_a_level),
        cmocka_unit_test(srgb_level_is_the_nearest),
        cmocka_unit_test(linear_level_is_the_nearest),
        cmocka_unit_test(stored_colour_keeps_ten_bits),
        cmocka_unit_test(divider_rounds_down),
        cmocka_unit_test(multiplier_is_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
