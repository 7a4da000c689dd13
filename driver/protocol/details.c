#include "protocol/details.h"

#include "protocol/quantize.h"
#include "texture/texture.h"

#include <string.h>

enum {
    page_size = 1 << HW_PAGE_BITS,
    cache_columns = 1 << HW_CACHE_COLUMN_BITS,
    cache_rows = 1 << HW_CACHE_ROW_BITS,
    cache_pages = 2 * cache_rows * cache_columns,
    detail_slots = 1 << HW_DETAIL_BITS,
    no_level = UINT8_MAX,
};

/* Pages of one mipmap that start at the same texel, after repeating, are the same page. */
typedef struct {
    const hw_mipmap *level;
    int x, y;
} page;

/* The texel before a pixel's sample point, counted as in hw_bank_footprint. */
typedef struct {
    uint16_t x, y;
    uint8_t level;
} tap;

/* A span is the time between two barriers. What it has used may still be read on the chip. */
typedef struct {
    page held, wanted;
    uint64_t used_in_span, wanted_by_piece;
} cache_place;

struct hw_details {
    hw_tables tables;
    const hw_frame *frame;
    hw_link *link;
    uint64_t span, piece;
    cache_place cache[cache_pages];
    uint64_t slot_used_in_span[detail_slots];
    int slot;
    tap taps[HW_TILE_SIZE][HW_TILE_SIZE][2];
    /* The places that the piece in hand wants. */
    int wanted[cache_pages];
    int wanted_count;
};

typedef struct {
    const hw_triangle *triangle;
    const halfway_texture *texture;
    hw_draw_callback *draw;
    void *context;
} request;

hw_details *hw_details_create(const halfway_allocator *allocator) {
    hw_details *details = hw_allocate(allocator, 1, sizeof *details);
    if (details) hw_tables_init(&details->tables);
    return details;
}

void hw_details_begin_frame(hw_details *details, const hw_frame *frame, hw_link *link) {
    details->frame = frame;
    details->link = link;
    details->span = details->piece = 1;
    details->slot = 0;
    memset(details->cache, 0, sizeof details->cache);
    memset(details->slot_used_in_span, 0, sizeof details->slot_used_in_span);
}

static void put_barrier(hw_details *details) {
    hw_link_put_control(details->link, HW_OP_BARRIER, 0, 0);
    details->span++;
}

static void put_scissor(hw_link *link, hw_box box) {
    uint32_t word = 0;
    hw_pack_scissor(&(hw_scissor_record){box.left, box.right, box.top, box.bottom, HW_OP_SCISSOR,
                                         HW_KIND_CONTROL},
                    &word);
    hw_link_put(link, &word, 1);
}

static bool same_page(page a, page b) { return a.level == b.level && a.x == b.x && a.y == b.y; }

static void put_page(hw_link *link, int place, page p) {
    uint8_t bytes[3][page_size][page_size];
    for (int y = 0; y < page_size; y++) {
        const uint8_t *row = hw_texel(p.level, 0, p.y + y - 1);
        for (int x = 0, column = (p.x ? p.x : p.level->width) - 1; x < page_size; x++) {
            for (int channel = 0; channel < 3; channel++)
                bytes[channel][y][x] = row[3 * column + channel];
            if (++column == p.level->width) column = 0;
        }
    }
    uint32_t words[HW_PAGE_WORDS];
    for (size_t i = 0; i < HW_PAGE_WORDS; i++) words[i] = hw_load_word((uint8_t *)bytes + 4 * i);
    hw_link_put_control(link, HW_OP_PAGE, place, 0);
    hw_link_put(link, words, HW_PAGE_WORDS);
}

/* Returns false if the piece already wants another page in that place. */
static bool want_page(hw_details *details, const halfway_texture *texture, int level, int column,
                      int row) {
    const hw_mipmap *mipmap = &texture->levels[level];
    const page wanted = {mipmap, column * page_size % mipmap->width,
                         row * page_size % mipmap->height};
    const int index =
        (level % 2 * cache_rows + row % cache_rows) * cache_columns + column % cache_columns;
    cache_place *place = &details->cache[index];
    if (place->wanted_by_piece == details->piece) return same_page(place->wanted, wanted);
    place->wanted_by_piece = details->piece;
    place->wanted = wanted;
    details->wanted[details->wanted_count++] = index;
    return true;
}

static bool want_pages(hw_details *details, const halfway_texture *texture, hw_box piece) {
    details->piece++;
    details->wanted_count = 0;
    for (int bank = 0; bank < 2; bank++) {
        hw_box last = {0};
        int last_level = no_level;
        for (int y = piece.top; y <= piece.bottom; y++) {
            for (int x = piece.left; x <= piece.right; x++) {
                const tap t = details->taps[y][x][bank];
                const hw_box pages = {t.x / page_size, t.y / page_size, (t.x + 1) / page_size,
                                      (t.y + 1) / page_size};
                if (t.level == no_level ||
                    (t.level == last_level && memcmp(&pages, &last, sizeof last) == 0)) {
                    continue;
                }
                last = pages;
                last_level = t.level;
                for (int row = pages.top; row <= pages.bottom; row++) {
                    for (int column = pages.left; column <= pages.right; column++) {
                        if (!want_page(details, texture, t.level, column, row)) return false;
                    }
                }
            }
        }
    }
    return true;
}

static void put_wanted_pages(hw_details *details) {
    for (int i = 0; i < details->wanted_count; i++) {
        cache_place *place = &details->cache[details->wanted[i]];
        if (same_page(place->held, place->wanted)) continue;
        if (place->used_in_span == details->span) put_barrier(details);
        place->held = place->wanted;
        put_page(details->link, details->wanted[i], place->held);
    }
    for (int i = 0; i < details->wanted_count; i++) {
        details->cache[details->wanted[i]].used_in_span = details->span;
    }
}

static void draw_piece(hw_details *details, const request *job) {
    details->slot_used_in_span[details->slot] = details->span;
    job->draw(job->context, job->triangle);
}

/* One pixel's pages never clash, so the halving ends. */
static void draw_halves(hw_details *details, const request *job, hw_box whole) {
    hw_box halves[2] = {whole, whole};
    if (whole.right - whole.left > whole.bottom - whole.top) {
        halves[1].left = 1 + (halves[0].right = (whole.left + whole.right) / 2);
    } else {
        halves[1].top = 1 + (halves[0].bottom = (whole.top + whole.bottom) / 2);
    }
    for (int i = 0; i < 2; i++) {
        if (!want_pages(details, job->texture, halves[i])) {
            draw_halves(details, job, halves[i]);
        } else if (details->wanted_count > 0) {
            put_wanted_pages(details);
            put_scissor(details->link, halves[i]);
            draw_piece(details, job);
        }
    }
}

/* `box` is relative to the tile whose top left pixel is (left, top). */
static void find_taps(hw_details *details, const hw_point points[3], const hw_mapping *mapping,
                      hw_box box, int left, int top) {
    for (int y = box.top; y <= box.bottom; y++) {
        for (int x = box.left; x <= box.right; x++) {
            hw_footprint footprint = {0};
            if (hw_coverage(points, details->frame->samples, left + x, top + y)) {
                footprint = hw_footprint_at(&details->tables, mapping, x, y);
            }
            for (int i = 0; i < 2; i++) {
                const hw_bank_footprint *bank = &footprint.banks[i];
                details->taps[y][x][i] = (tap){(uint16_t)(bank->x >> HW_TEXEL_FRACTION),
                                               (uint16_t)(bank->y >> HW_TEXEL_FRACTION),
                                               (uint8_t)(bank->weight ? bank->level : no_level)};
            }
        }
    }
}

static void draw_textured(hw_details *details, const request *job, hw_box window) {
    const int left = window.left & -HW_TILE_SIZE;
    const int top = window.top & -HW_TILE_SIZE;
    const hw_mapping mapping = hw_mapping_of(details->frame, job->triangle, left, top);
    uint32_t words[HW_MAPPING_WORDS];
    hw_pack_mapping(&mapping, words);
    hw_link_put_control(details->link, HW_OP_MAPPING, details->slot, 0);
    hw_link_put(details->link, words, HW_MAPPING_WORDS);

    hw_point points[3];
    hw_points_of(details->frame, job->triangle, points);
    const hw_box box =
        hw_box_moved(hw_box_overlap(hw_pixels_of(job->triangle), window), -left, -top);
    find_taps(details, points, &mapping, box, left, top);
    if (want_pages(details, job->texture, box)) {
        put_wanted_pages(details);
        draw_piece(details, job);
    } else {
        draw_halves(details, job, box);
        put_scissor(details->link, hw_box_moved(window, -left, -top));
    }
}

static void put_tint(hw_details *details, const hw_triangle *triangle) {
    hw_link_put_control(details->link, HW_OP_TINT, details->slot, 0);
    hw_tint_record channels[3];
    hw_quantize_tint(details->frame, triangle, channels);
    for (int i = 0; i < 3; i++) {
        uint32_t words[hw_tint_words];
        hw_pack_tint(&channels[i], words);
        hw_link_put(details->link, words, hw_tint_words);
    }
}

void hw_put_detailed_triangle(hw_details *details, const hw_triangle *triangle, hw_box window,
                              hw_draw_callback *draw, void *context) {
    const hw_surface *surface = &details->frame->surfaces.items[triangle->surface];
    const request job = {triangle, surface->material->texture, draw, context};
    details->slot = (details->slot + 1) % detail_slots;
    if (details->slot_used_in_span[details->slot] == details->span) put_barrier(details);
    if (surface->tinted) put_tint(details, triangle);
    if (job.texture) {
        draw_textured(details, &job, window);
    } else {
        draw_piece(details, &job);
    }
}
