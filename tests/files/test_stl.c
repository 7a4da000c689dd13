#include <stdio.h>
#include <string.h>

#include "support/files.h"

#define FACET(a, b, c)                                                                             \
    "facet normal 1 0 0\nouter loop\nvertex " a "\nvertex " b "\nvertex " c "\nendloop\nendfacet"  \
    "\n"
#define THREE_FACETS                                                                               \
    FACET("0 0 0", "0 0.5 0", "1.5 0 0")                                                           \
    FACET("0 0 0", "1.5 0 0", "0 0 2") FACET("0 0 0", "0 0 2", "0 0.5 0")
#define LAST_FACET FACET("1.5 0 0", "0 0.5 0", "0 0 2")

enum { HEADER = 84, FACET_BYTES = 50, WHOLE = HEADER + 4 * FACET_BYTES };

static const char *text(const char *contents) { return files_write("mesh.stl", contents); }

static const char *binary(const char *title, uint32_t claimed, size_t size) {
    char bytes[WHOLE + FACET_BYTES] = {0};
    (void)snprintf(bytes, 81, "%-80s", title);
    for (size_t i = 0; i < 4; i++) bytes[80 + i] = (char)(claimed >> 8 * i & 0xff);
    for (size_t i = 0; i < 12; i++) {
        memcpy(&bytes[HEADER + i / 3 * FACET_BYTES + 12 * (i % 3 + 1)],
               files_tetra_positions[files_tetra_faces[i / 3][i % 3]], 12);
    }
    return files_write_bytes("mesh.stl", bytes, size);
}

static void text_may_be_spelled_in_any_usual_way(void **state) {
    (void)state;
    assert_loads_tetra(text("solid a\n" THREE_FACETS LAST_FACET "endsolid a\n"));
    assert_loads_tetra(
        text("\xef\xbb\xbfsolid vertex w\xc3\xbcrfel\n" THREE_FACETS "endsolid\n"
             "SOLID B\r\n FACET NORMAL nan nan nan OUTER LOOP\r\n\tVERTEX 1,5 0 0\r\n"
             "VERTEX 0 .5 0 VERTEX 0 0 2E0\r\nENDLOOP ENDFACET\r\nENDSOLID"));
}

static void a_binary_file_may_begin_with_solid_and_end_with_padding(void **state) {
    (void)state;
    assert_loads_tetra(binary("exported", 4, WHOLE));
    assert_loads_tetra(binary("solid part", 4, WHOLE));
    assert_loads_tetra(binary("solid part", 4, WHOLE + 2));
}

static void normals_come_from_the_winding_and_not_from_the_file(void **state) {
    (void)state;
    const halfway_mesh *mesh =
        &files_load(text("solid\n" THREE_FACETS "endsolid\n"))->objects->mesh;
    assert_true(mesh->normals[3 * (size_t)mesh->indices[0] + 2] == -1);
}

static void a_doubtful_end_gets_a_warning(void **state) {
    (void)state;
    files_load(text("solid\n" THREE_FACETS));
    assert_contains(files_warnings(), "may be cut short");
    files_load(binary("", 3, WHOLE));
    assert_contains(files_warnings(), "the 3 facets");
}

static void a_broken_file_is_refused_with_its_cause(void **state) {
    (void)state;
    assert_load_refused(binary("solid", 4, WHOLE - 1), "claims 4 facets, but the file holds 3");
    assert_load_refused(binary("", 4000000000U, WHOLE), "claims 4000000000 facets");
    assert_load_refused(binary("", 0, WHOLE), "claims 0 facets");
    assert_load_refused(text("solid\n" FACET("0 0 0", "1 0 0", "0 nan 0")), "line 6: \"nan\"");
    assert_load_refused(text("solid\nfacet\nvertex 0 0 0\nendfacet\n"), "a facet of 1 vertices");
    assert_load_refused(text("solid\n" THREE_FACETS "facet\nvertex 0 0 0\n"),
                        "ends inside a facet");
    assert_load_refused(text("solid\nendsolid\n"), "no vertices or faces");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILES_TEST(text_may_be_spelled_in_any_usual_way),
        FILES_TEST(a_binary_file_may_begin_with_solid_and_end_with_padding),
        FILES_TEST(normals_come_from_the_winding_and_not_from_the_file),
        FILES_TEST(a_doubtful_end_gets_a_warning),
        FILES_TEST(a_broken_file_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
