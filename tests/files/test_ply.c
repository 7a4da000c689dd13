#include <stdio.h>
#include <string.h>

#include "support/files.h"

#define XYZ "element vertex 4\nproperty float x\nproperty float y\nproperty float z\n"
#define FACES "element face 4\nproperty list uchar int vertex_indices\n"
#define POSITIONS "0 0 0\n1.5 0 0\n0 0.5 0\n0 0 2\n"
#define CORNERS "3 0 2 1\n3 0 1 3\n3 0 3 2\n3 1 2 3\n"
#define TEXT(header, body)                                                                         \
    files_write("mesh.ply", "ply\nformat ascii 1.0\n" header "end_header\n" body)

typedef struct {
    const char *line_end;
    bool big_endian, doubles;
    double offset;
} spelling;

static void put(FILE *file, uint64_t bits, size_t bytes, bool big_endian) {
    for (size_t i = 0; i < bytes; i++) {
        (void)fputc((int)(bits >> 8 * (big_endian ? bytes - 1 - i : i) & 0xff), file);
    }
}

/* The first x is a hair above 0, so that the first byte of a little-endian body is a line feed. */
static const char *binary(spelling how) {
    FILE *file = fopen("mesh.ply", "wb");
    assert_non_null(file);
    const char *end = how.line_end;
    (void)fprintf(file, "ply%sformat binary_%s_endian 1.0%selement vertex 4%s", end,
                  how.big_endian ? "big" : "little", end, end);
    for (int axis = 'x'; axis <= 'z'; axis++) {
        (void)fprintf(file, "property %s %c%s", how.doubles ? "double" : "float", axis, end);
    }
    (void)fprintf(file, "element face 4%sproperty list uchar short vertex_index%send_header%s", end,
                  end, end);
    for (size_t i = 0; i < 12; i++) {
        const double wide = files_tetra_positions[i / 3][i % 3] + how.offset;
        uint64_t wide_bits = 0;
        uint32_t narrow_bits = 0;
        memcpy(&wide_bits, &wide, sizeof wide_bits);
        memcpy(&narrow_bits, &(float){(float)wide}, sizeof narrow_bits);
        put(file, (how.doubles ? wide_bits : narrow_bits) | (i ? 0 : '\n'), how.doubles ? 8 : 4,
            how.big_endian);
    }
    for (size_t i = 0; i < 12; i++) {
        if (i % 3 == 0) (void)fputc(3, file);
        put(file, files_tetra_faces[i / 3][i % 3], 2, how.big_endian);
    }
    assert_int_equal(fclose(file), 0);
    return "mesh.ply";
}

static void text_may_be_spelled_in_any_usual_way(void **state) {
    (void)state;
    assert_loads_tetra(TEXT(XYZ FACES, POSITIONS CORNERS));
    assert_loads_tetra(
        TEXT(XYZ FACES, "0\t0\t0\r\n\r\n 1,5 0 0\r\n0 .5 0 \r\n0 0 2e0\r\n" CORNERS));
    assert_loads_tetra(files_write("bom.PLY", "\xef\xbb\xbfply\r\nformat ascii 1.0\r\n" XYZ FACES
                                              "end_header\r\n" POSITIONS CORNERS));
}

static void comments_and_unknown_properties_are_passed_over(void **state) {
    (void)state;
    assert_loads_tetra(
        TEXT("Made by hand\nelement camera 1\nproperty list int float x\nelement vertex 4\n"
             "property float z\ncomment by hand\nproperty float quality\n"
             "property float y\nproperty double x\n" FACES,
             "2 7 7\n0 nan 0 0\n0 1 0 1.5\n0 1 0.5 0\n2 1 0 0\n" CORNERS));
}

static void a_binary_body_starts_right_after_any_line_end(void **state) {
    (void)state;
    const char *const line_ends[] = {"\n", "\r\n", "\r"};
    for (size_t i = 0; i < 12; i++) {
        assert_loads_tetra(binary((spelling){line_ends[i / 4], i & 1, i & 2, 0}));
    }
}

static void map_coordinates_keep_their_shape_and_place(void **state) {
    (void)state;
    const double far = 5400000.1;
    assert_tetra_at(files_load(binary((spelling){"\n", false, true, far})), (vec3){far, far, far});
}

static void strips_become_triangles_that_face_outwards(void **state) {
    (void)state;
#define STRIPS XYZ "element tristrips 1\nproperty list int int vertex_indices\n"
    assert_loads_tetra(TEXT(STRIPS, POSITIONS "6 0 2 1 3 0 2\n"));
    assert_loads_tetra(TEXT(STRIPS, POSITIONS "10 0 2 1 -1 1 2 3 0 1 -1\n"));
}

static void normals_are_kept(void **state) {
    (void)state;
    const halfway_scene *scene = files_load(TEXT(
        XYZ
        "property float nx\nproperty float ny\nproperty float nz\nproperty uchar quality\n" FACES,
        "0 0 0 0 1 0 9\n1.5 0 0 0 1 0 9\n0 0.5 0 0 1 0 9\n0 0 2 0 1 0 9\n" CORNERS));
    assert_int_equal(scene->objects[0].mesh.vertex_count, 4);
    assert_true(scene->objects[0].mesh.normals[1] == 1);
}

static void more_data_than_the_header_counts_gets_a_warning(void **state) {
    (void)state;
    files_load(TEXT(XYZ FACES, POSITIONS CORNERS "3 0 1 2\n"));
    assert_contains(files_warnings(), "line 18: more data");
}

static void a_broken_file_is_refused_with_its_cause(void **state) {
    (void)state;
    assert_load_refused(TEXT(XYZ, POSITIONS), "only points");
    assert_load_refused(TEXT(XYZ FACES, POSITIONS "3 0 1 2\n"), "the file ends");
    assert_load_refused(TEXT(XYZ FACES, POSITIONS "3 0 1 4\n"), "uses vertex 4");
    assert_load_refused(TEXT(XYZ FACES, "0 0 0\n1 inf 0\n"), "y of vertex 1 is not a finite");
    assert_load_refused(TEXT(XYZ FACES, "0 0 0\n1 0\n"), "line 11: a number is missing");
    assert_load_refused(TEXT(XYZ "property half w\n", ""), "cannot read \"property half w\"");
    assert_load_refused(TEXT(XYZ "proprety int w\n", ""), "line 7: cannot read");
    assert_load_refused(TEXT(FACES, CORNERS), "no vertex x, y and z");
    assert_load_refused(files_write("mesh.ply", "ply\n" XYZ), "end_header");
    assert_load_refused(files_write("mesh.ply", TETRA_OBJ), "\"ply\"");

    size_t size = 0;
    const char *whole = files_read(binary((spelling){.line_end = "\n"}), &size);
    assert_load_refused(files_write_bytes("mesh.ply", whole, size - 1), "the file ends");
}

static void a_header_that_claims_billions_is_refused(void **state) {
    (void)state;
    assert_load_refused(TEXT("element nothing 4000000000000\n" XYZ "element face 4000000000\n"
                             "property list uint uint vertex_indices\n",
                             POSITIONS CORNERS),
                        "the file ends");
    assert_load_refused(TEXT(XYZ FACES, POSITIONS "4000000000 0 1 2\n"), "a number is missing");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILES_TEST(text_may_be_spelled_in_any_usual_way),
        FILES_TEST(comments_and_unknown_properties_are_passed_over),
        FILES_TEST(a_binary_body_starts_right_after_any_line_end),
        FILES_TEST(map_coordinates_keep_their_shape_and_place),
        FILES_TEST(strips_become_triangles_that_face_outwards),
        FILES_TEST(normals_are_kept),
        FILES_TEST(more_data_than_the_header_counts_gets_a_warning),
        FILES_TEST(a_broken_file_is_refused_with_its_cause),
        FILES_TEST(a_header_that_claims_billions_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
