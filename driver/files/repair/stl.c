/* STL: a binary file of exactly its stated length, or one solid in lower-case text. */
#include <string.h>

#include "files/repair/repair.h"

enum { TITLE_BYTES = 80, HEADER_BYTES = 84, FACET_BYTES = 50 };

/* The title may begin with "solid" like a text file, but no facet count within the limit on file
 * size can be spelled in printable characters. */
static bool is_binary(hw_span file) {
    if (hw_length(file) < HEADER_BYTES) return false;
    const bool is_utf16 =
        memcmp(file.at, "\xff\xfe", 2) == 0 || memcmp(file.at, "\xfe\xff", 2) == 0;
    const unsigned char top = (unsigned char)file.at[HEADER_BYTES - 1];
    const size_t first_bytes =
        HEADER_BYTES + (hw_length(file) >= HEADER_BYTES + FACET_BYTES ? FACET_BYTES : 0);
    return !is_utf16 && (top < '\t' || memchr(file.at, '\0', first_bytes));
}

static halfway_status repair_binary(hw_repair *repair) {
    const char *count = repair->rest.at + TITLE_BYTES;
    const size_t claimed = hw_little_endian(count);
    const size_t held = (hw_length(repair->rest) - HEADER_BYTES) / FACET_BYTES;
    if (claimed > held || (claimed == 0 && held > 0)) {
        return HW_BAD_INPUT(repair->loader->error,
                            "the header claims %zu facets, but the file holds %zu", claimed, held);
    }
    if (claimed < held) {
        hw_warn(repair->loader, repair->path,
                "what follows the %zu facets that the header claims is left out", claimed);
    }
    (void)fprintf(repair->out, "%*s", TITLE_BYTES, "");
    (void)fwrite(count, 1, HEADER_BYTES - TITLE_BYTES + claimed * FACET_BYTES, repair->out);
    repair->face_count = claimed;
    return HALFWAY_OK;
}

static halfway_status repair_vertex(hw_repair *repair, size_t corner) {
    double position[3];
    for (int axis = 0; axis < 3; axis++) {
        HW_TRY(hw_read_finite(repair, hw_take_word(&repair->line), &position[axis]));
    }
    hw_localise(repair, position);
    if (corner == 0) (void)fputs("facet normal 0 0 0\nouter loop\n", repair->out);
    hw_write_numbers(repair->out, "vertex", position, 3);
    return HALFWAY_OK;
}

static halfway_status repair_text(hw_repair *repair) {
    HW_TRY(hw_expect_text(repair->rest, repair->loader->error));
    (void)fputs("solid repaired\n", repair->out);
    size_t corners = 0;
    bool ended = false;
    while (hw_next_line(repair)) {
        while (hw_length(repair->line)) {
            const hw_span word = hw_take_word(&repair->line);
            if (hw_is_word(word, "vertex")) {
                HW_TRY(repair_vertex(repair, corners++));
            } else if (hw_is_word(word, "endfacet")) {
                if (corners != 3) return HW_BAD_LINE(repair, "a facet of %zu vertices", corners);
                (void)fputs("endloop\nendfacet\n", repair->out);
                repair->face_count++;
                corners = 0;
            } else if (hw_is_among(word, "solid endsolid end")) {
                ended = !hw_is_word(word, "solid");
                break; /* the rest is a name */
            }
        }
    }
    if (corners) return HW_BAD_LINE(repair, "%s", "the file ends inside a facet");
    if (!ended && repair->face_count) {
        hw_warn(repair->loader, repair->path, "no \"endsolid\": the file may be cut short");
    }
    (void)fputs("endsolid repaired\n", repair->out);
    return HALFWAY_OK;
}

halfway_status hw_repair_stl(hw_repair *repair) {
    return is_binary(repair->rest) ? repair_binary(repair) : repair_text(repair);
}
