/* For tests that write files and load them. */
#ifndef HALFWAY_TESTS_SUPPORT_FILES_H
#define HALFWAY_TESTS_SUPPORT_FILES_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/vector.h"
#include "halfway.h"

/* Such a test runs in an empty folder of its own. */
#define FILES_TEST(name) cmocka_unit_test_setup_teardown(name, files_enter, files_leave)
int files_enter(void **state);
int files_leave(void **state);

/* A tetrahedron with its right angles at the origin, and edges of 1.5, 0.5 and 2 along the axes. */
#define TETRA_VERTICES "v 0 0 0\nv 1.5 0 0\nv 0 0.5 0\nv 0 0 2\n"
#define TETRA_FACES "f 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n"
#define TETRA_OBJ TETRA_VERTICES TETRA_FACES
extern const float files_tetra_positions[4][3];
extern const uint32_t files_tetra_faces[4][3];

/* The writers return `name`. files_write_json turns ' into ", which keeps fixtures readable. */
const char *files_write(const char *name, const char *text);
const char *files_write_bytes(const char *name, const void *bytes, size_t count);
__attribute__((format(printf, 2, 3))) const char *files_write_json(const char *name,
                                                                   const char *format, ...);

/* Writes the tetrahedron as "tetra.gltf", with these members in its node and its material. */
const char *files_write_gltf(const char *node, const char *material);

/* What these return lasts until the test ends. */
const char *files_read(const char *name, size_t *size);
const uint8_t *files_read_png(const char *name, int width, int height);
halfway_scene *files_load(const char *path);
halfway_scene *files_load_with(halfway_load_desc desc);
const uint8_t *files_render(const halfway_scene *scene);

/* The warnings of the last load, a line each. */
const char *files_warnings(void);

/* The files in the test's folder, hidden ones too. */
size_t files_count(void);

vec3 files_world_position(const halfway_object *object, size_t corner);

void assert_contains(const char *text, const char *part);
void assert_triple(const double actual[3], double x, double y, double z);
void assert_load_refused(const char *path, const char *cause);
void assert_tetra_at(const halfway_scene *scene, vec3 corner);

/* The file gives the tetrahedron, facing outwards, without a warning. */
void assert_loads_tetra(const char *path);

#endif
