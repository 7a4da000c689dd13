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
};

/* Pages of one mipmap that start at the same texel, after repeating, are the same page. */
typedef struct {
    const hw_mipmap *level;
    int x, y;
} page;

/* The pages that a pixel reads in one bank. It reads two texels each way, so `columns` and `rows`
 * are each the sum of two page numbers, which are equal or neighbours. */
typedef union {
    struct {
        uint32_t columns : 12, rows : 12, level : 7, reads : 1;
    };
    uint32_t whole;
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
    uint64_t covered[HW_TILE_SIZE];          /* a bit for each pixel of the triangle in hand */
    tap taps[2][HW_TILE_SIZE][HW_TILE_SIZE]; /* of those pixels */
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

static bool want_tap(hw_details *details, const halfway_texture *texture, tap t) {
    for (int row = t.rows / 2; row <= (t.rows + 1) / 2; row++) {
        for (int column = t.columns / 2; column <= (t.columns + 1) / 2; column++) {
            if (!want_page(details, texture, t.level, column, row)) return false;
        }
    }
    return true;
}

static bool want_pages(hw_details *details, const halfway_texture *texture, hw_box piece) {
    details->piece++;
    details->wanted_count = 0;
    const uint64_t columns = hw_bit_span(piece.left, piece.right);
    for (int bank = 0; bank < 2; bank++) {
        /* Neighbours mostly read the same pages, so only changes are kept, without a branch. */
        uint32_t above[HW_TILE_SIZE];
        for (int x = piece.left; x <= piece.right; x++) above[x] = 0;
        for (int y = piece.top; y <= piece.bottom; y++) {
            tap fresh[HW_TILE_SIZE];
            int count = 0;
            uint32_t last = 0;
            for (uint64_t left = details->covered[y] & columns; left; left &= left - 1) {
                const int x = __builtin_ctzll(left);
                const tap t = fresh[count] = details->taps[bank][y][x];
                count += t.reads & (t.whole != last) & (t.whole != above[x]);
                last = above[x] = t.whole;
            }
            for (int i = 0; i < count; i++) {
                if (!want_tap(details, texture, fresh[i])) return false;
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
static void find_coverage(hw_details *details, const hw_triangle *triangle, hw_box box, int left,
                          int top) {
    const int samples = details->frame->samples;
    hw_point points[3];
    hw_points_of(details->frame, triangle, points);
    for (int y = box.top; y <= box.bottom; y++) details->covered[y] = 0;
    for (int s = 0; s < samples; s++) {
        const hw_edge_planes planes =
            hw_edge_planes_from(points, hw_sample_point(samples, s, left + box.left, top));
        for (int y = box.top; y <= box.bottom; y++)
            details->covered[y] |= hw_row_coverage(&planes, y, box.right - box.left + 1)
                                   << box.left;
    }
}

static uint32_t sum_of_pages(int32_t position) {
    const uint32_t texel = (uint32_t)position >> HW_TEXEL_FRACTION;
    return texel / page_size + (texel + 1) / page_size;
}

static void find_taps(hw_details *details, const hw_mapping *mapping, hw_box box) {
    const hw_tables *tables = &details->tables;
    int32_t along_y[HW_TILE_SIZE];
    for (int x = box.left; x <= box.right; x++)
        along_y[x] = hw_log_derivative(tables, &mapping->axes[1], x);
    for (int y = box.top; y <= box.bottom; y++) {
        const int32_t along_x = hw_log_derivative(tables, &mapping->axes[0], y);
        for (uint64_t left = details->covered[y]; left; left &= left - 1) {
            const int x = __builtin_ctzll(left);
            const hw_footprint footprint =
                hw_footprint_at(tables, mapping, x, y, hw_max(along_x, along_y[x]));
            for (int i = 0; i < 2; i++) {
                const hw_bank_footprint *bank = &footprint.banks[i];
                details->taps[i][y][x] =
                    (tap){{sum_of_pages(bank->x) & 0xFFF, sum_of_pages(bank->y) & 0xFFF,
                           (uint32_t)bank->level & 0x7F, bank->weight != 0}};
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

    const hw_box box =
        hw_box_moved(hw_box_overlap(hw_pixels_of(job->triangle), window), -left, -top);
    find_coverage(details, job->triangle, box, left, top);
    find_taps(details, &mapping, box);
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
