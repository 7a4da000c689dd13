/* Halfway: the driver of an FPGA rasterizer that lights every pixel.
 *
 * A first triangle:
 *
 *   const float positions[] = {-1, -1, 0, 1, -1, 0, 0, 1, 0};
 *   const float normals[] = {0, 0, 1, 0, 0, 1, 0, 0, 1};
 *   const uint32_t indices[] = {0, 1, 2};
 *   const halfway_material red = {.diffuse = {0.8, 0.1, 0.1}};
 *   const halfway_object triangle = {
 *       .mesh = {.positions = positions, .normals = normals, .vertex_count = 3,
 *                .indices = indices, .triangle_count = 1},
 *       .materials = &red, .material_count = 1};
 *   const halfway_light sun = {.direction = {0, 0, -1}, .color = {1, 1, 1}};
 *   const halfway_scene scene = {.width = 64, .height = 64, .camera = {.eye = {0, 0, 3}},
 *                                .lights = &sun, .light_count = 1,
 *                                .objects = &triangle, .object_count = 1};
 *   uint8_t rgb[64 * 64 * 3];
 *   halfway_error error;
 *   halfway_device *device = NULL;
 *   halfway_status status = halfway_open(&(halfway_device_desc){.name = "sim"}, &device, &error);
 *   if (status == HALFWAY_OK) status = halfway_render(device, &scene, rgb, NULL, &error);
 *   halfway_close(device);
 *
 * Space is right-handed with y up, angles are in degrees, colours are linear RGB, and pictures are
 * rows of 8-bit R, G, B from the top. Arrays are borrowed for the call. The library never prints
 * or exits; a device serves one thread at a time.
 */
#ifndef HALFWAY_H
#define HALFWAY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define HALFWAY_VERSION "0.1.0-dev"

enum {
    HALFWAY_MAX_SIZE = 4096, /* pixels, each way */
    HALFWAY_MAX_TEXTURE_SIZE = 4096,
    HALFWAY_MAX_LIGHTS = 8,
    HALFWAY_MAX_SHININESS = 1024,
};

/* ---- Errors (libhalfway-core) ---- */

typedef enum {
    HALFWAY_OK,
    HALFWAY_BAD_INPUT, /* a scene, file or argument is missing or wrong */
    HALFWAY_OUT_OF_MEMORY,
    HALFWAY_DEVICE_FAULT,
    HALFWAY_IO_FAULT, /* an output could not be written */
} halfway_status;

/* A call that fails describes the cause here. Every `error` argument may be NULL. */
typedef struct {
    char message[1024];
} halfway_error;

const char *halfway_status_text(halfway_status status);

/* ---- Memory (libhalfway-core) ---- */

/* `resize` behaves as realloc, and frees when `size` is 0. A NULL `resize` means the C heap. */
typedef struct {
    void *(*resize)(void *context, void *block, size_t size);
    void *context;
} halfway_allocator;

/* ---- Meshes (libhalfway-core) ---- */

typedef struct {
    const float *positions; /* x, y, z of each vertex */
    const float *normals;   /* likewise, of any length; only flat shading does without */
    const float *uvs;       /* u, v of each vertex, with v up; needed for a texture */
    const float *colors;    /* r, g, b of each vertex, to multiply ambient and diffuse; or NULL */
    size_t vertex_count;
    const uint32_t *indices;          /* three a triangle, counter-clockwise from the front */
    const uint32_t *material_indices; /* one a triangle; NULL gives all the first material */
    size_t triangle_count;
} halfway_mesh;

typedef enum {
    HALFWAY_WEIGHT_ANGLE,
    HALFWAY_WEIGHT_AREA,
    HALFWAY_WEIGHT_MEAN,
} halfway_normal_weighting;

typedef struct {
    double crease_angle; /* 0 to 180: faces that meet more sharply keep a hard edge */
    halfway_normal_weighting weighting;
    bool keep_given; /* average only where the mesh's own normal is missing or zero */
    halfway_allocator allocator;
} halfway_normals_desc;

/* Makes a copy of `mesh` with the same triangles in the same order, in which each corner has the
 * averaged normal of the faces that share its position, and its own texture coordinates and
 * colour. Release it with halfway_free_mesh. */
halfway_status halfway_average_normals(const halfway_mesh *mesh, const halfway_normals_desc *desc,
                                       halfway_mesh **result, halfway_error *error);
void halfway_free_mesh(halfway_mesh *mesh);

/* ---- Textures (libhalfway-core) ---- */

typedef struct halfway_texture halfway_texture;

typedef struct {
    const uint8_t *rgb; /* a picture in sRGB, of any size up to the limit */
    int width, height;
    halfway_allocator allocator;
} halfway_texture_desc;

/* Copies the picture and makes its mipmaps. Textures repeat and are filtered trilinearly. */
halfway_status halfway_create_texture(const halfway_texture_desc *desc, halfway_texture **texture,
                                      halfway_error *error);
void halfway_free_texture(halfway_texture *texture);

/* ---- Scenes (libhalfway-core) ---- */

typedef struct {
    double emissive[3];
    double ambient[3];
    double diffuse[3];
    double specular[3];
    double shininess;               /* 0 means no highlight */
    const halfway_texture *texture; /* multiplies ambient and diffuse; or NULL */
} halfway_material;

typedef enum {
    HALFWAY_SHADING_PHONG, /* lit at each pixel, on the chip */
    HALFWAY_SHADING_GOURAUD,
    HALFWAY_SHADING_FLAT,
} halfway_shading;

typedef enum {
    HALFWAY_SPECULAR_BLINN,
    HALFWAY_SPECULAR_PHONG,
} halfway_specular_model;

typedef struct {
    halfway_mesh mesh;
    double transform[3][4]; /* object to world, by rows, translation last; all zero: identity */
    const halfway_material *materials;
    size_t material_count;
    halfway_shading shading;
    halfway_specular_model specular_model;
    bool cull_back_faces;
} halfway_object;

typedef enum {
    HALFWAY_LIGHT_DIRECTIONAL,
    HALFWAY_LIGHT_POINT,
    HALFWAY_LIGHT_SPOT,
} halfway_light_type;

typedef struct {
    halfway_light_type type;
    double color[3];       /* times intensity, so it may exceed 1 */
    double position[3];    /* point and spot */
    double direction[3];   /* directional and spot: the way the light travels */
    double attenuation[3]; /* point and spot: constant, linear, quadratic */
    double inner_angle;    /* spot: from the axis, 0 <= inner <= outer <= 180 */
    double outer_angle;
} halfway_light;

typedef struct {
    double eye[3];
    double target[3];
    double up[3];        /* zero: +y, or -z when looking along y */
    double fov_y;        /* zero: 45 */
    double ortho_height; /* above zero: an orthographic camera that sees this height */
    double near_plane;   /* distances from the eye; zero: fitted to the scene */
    double far_plane;
    double shift[2]; /* off-centre view: moves the window right and up, in picture sizes */
} halfway_camera;

typedef enum {
    HALFWAY_ENCODING_SRGB,
    HALFWAY_ENCODING_LINEAR,
} halfway_encoding;

typedef struct {
    int width;
    int height;
    int samples; /* in each pixel: 1 or 4; zero: 1 */
    halfway_encoding encoding;
    double background[3];
    double ambient[3];
    halfway_camera camera;
    const halfway_light *lights;
    size_t light_count;
    const halfway_object *objects;
    size_t object_count;
} halfway_scene;

/* The checks that rendering makes first: finite numbers, ranges, indices. */
halfway_status halfway_check_scene(const halfway_scene *scene, halfway_error *error);

/* The value of a pixel that no triangle covers. */
void halfway_background(const halfway_scene *scene, uint8_t rgb[3]);

/* ---- Rendering (libhalfway-core) ---- */

typedef struct halfway_device halfway_device;

enum { HALFWAY_TRANSPORT_FAILED = -1, HALFWAY_TRANSPORT_LOST_BYTES = -2 };

/* A byte pipe to a core. Both calls return the number of bytes moved, or one of the two above. */
typedef struct {
    /* May take fewer bytes than offered, but none only while replies wait to be received. */
    ptrdiff_t (*send)(void *context, const uint8_t *bytes, size_t count);
    /* With `wait`, blocks until there is a byte; 0 then means that none will come. */
    ptrdiff_t (*receive)(void *context, uint8_t *bytes, size_t capacity, bool wait);
    void *context;
    halfway_allocator allocator; /* for the device and its working arrays */
    /* The pipe ends at a board's pins, not at a bare core. The driver then speaks docs/link.md,
     * and draws again whatever a lost or damaged byte, or a wait that returned 0, has spoilt. */
    bool to_board;
} halfway_transport;

/* Opens the core at the far end of your own transport, and checks its version. */
halfway_status halfway_connect(const halfway_transport *transport, halfway_device **device,
                               halfway_error *error);
void halfway_close(halfway_device *device);

/* What not every core can draw. A scene that needs what its device lacks is refused. */
enum {
    HALFWAY_FEATURE_VERTEX_COLORS = 2,
    HALFWAY_FEATURE_TEXTURES = 4,
    HALFWAY_FEATURE_SAMPLES = 8,
};

unsigned halfway_features(const halfway_device *device);

/* Figures that a device cannot give are 0: `model` has no cycles, and `ref` moves no bytes. After
 * a retry, the clock counts and `pixels_shaded` cover only the tiles of the last attempt. */
typedef struct {
    uint64_t cycles; /* core clocks from the first command byte to the last reply byte */
    uint64_t clock_hz;
    uint64_t command_stalls;  /* on a board, the clocks in which the core waited for a command */
    uint64_t reply_stalls;    /* and those in which its reply waited for the link */
    uint64_t retries;         /* link faults that the frame recovered from */
    uint64_t triangles;       /* in the scene */
    uint64_t triangles_drawn; /* left after clipping and culling */
    uint64_t pixels_shaded;   /* fragments that passed the depth test */
    uint64_t bytes_to_device;
    uint64_t bytes_from_device;
    double host_ms; /* the driver's own work; measured on devices from halfway_open */
} halfway_stats;

/* Draws `scene` into `rgb`, which holds width * height * 3 bytes. `stats` may be NULL. */
halfway_status halfway_render(halfway_device *device, const halfway_scene *scene, uint8_t *rgb,
                              halfway_stats *stats, halfway_error *error);

typedef struct {
    int x, y, width, height;
    const uint8_t *rgb;
    size_t row_bytes;
} halfway_tile;

typedef void halfway_tile_callback(void *context, const halfway_tile *tile);

/* Draws without a framebuffer. Pixels in no tile have the value of halfway_background. */
halfway_status halfway_render_tiles(halfway_device *device, const halfway_scene *scene,
                                    halfway_tile_callback *callback, void *context,
                                    halfway_stats *stats, halfway_error *error);

typedef struct {
    int lanes; /* pixels lit per clock, as the core reports them */
    uint64_t clock_hz;
    double to_device, from_device; /* bytes a second, by the board's clock */
    double round_trip_ms;          /* by the host's; measured on devices from halfway_open */
} halfway_link_figures;

/* Times traffic each way for a fraction of a second, without recovering from faults. All figures
 * are 0 unless the device is a board. */
halfway_status halfway_measure_link(halfway_device *device, halfway_link_figures *figures,
                                    halfway_error *error);

/* ---- Named devices (libhalfway) ---- */

typedef struct {
    /* "sim" (the default), "sim:BOARD", "sim:BOARD:fifo", "usb", "usb:SERIAL", "usb:BUS-PORT",
     * "model" or "ref" */
    const char *name;
    const char *trace_path; /* `sim` writes an FST waveform here */
    uint32_t stall_seed;    /* not zero: `sim` stalls both streams at random */
    /* Hears, after each tile, how far down the picture the frame has come: 0 to 1. May be NULL. */
    void (*progress)(void *context, double share);
    void *context;
} halfway_device_desc;

halfway_status halfway_open(const halfway_device_desc *desc, halfway_device **device,
                            halfway_error *error);

/* The names "sim:BOARD" in turn, and then NULL. */
const char *halfway_simulated_board(size_t index);

/* An FTDI chip of a kind that the boards have. Its strings are empty unless it is `accessible`. */
typedef struct {
    char name[40]; /* "usb:BUS-PORT" */
    const char *chip;
    char product[128], serial[128];
    bool accessible;
    bool is_board; /* by its product string, so plain "usb" may choose it */
} halfway_usb_device;

/* Calls `found` for each, having read its descriptors and written nothing. */
halfway_status halfway_list_usb(void (*found)(void *context, const halfway_usb_device *device),
                                void *context, halfway_error *error);

enum { HALFWAY_EEPROM_BYTES = 256 };

/* The EEPROM of the FT232H that `name` picks by serial number or port. Setting it up chooses FIFO
 * mode and a product string that plain "usb" knows. Writes are verified, and take effect when the
 * chip is next plugged in. */
halfway_status halfway_read_ft232h(const char *name, uint8_t eeprom[HALFWAY_EEPROM_BYTES],
                                   halfway_error *error);
halfway_status halfway_write_ft232h(const char *name, const uint8_t eeprom[HALFWAY_EEPROM_BYTES],
                                    halfway_error *error);
halfway_status halfway_set_up_ft232h(const char *name, halfway_error *error);

/* ---- Files (libhalfway) ---- */

typedef struct {
    const char *path; /* a mesh, or a scene file (.json); NULL: the built-in scene */

    /* These override the file unless zero or NULL. Names are spelled as in a scene file. */
    int width, height;
    int samples;
    const char *shading;
    const char *specular_model;
    const char *normal_weighting;
    const double *crease_angle;
    const double *ambient, *background;           /* three numbers each */
    const double *diffuse, *specular, *shininess; /* three, three and one, for every material */
    const char *texture;                          /* a picture's path, for every material */
    const double *eye, *target, *up, *fov_y;      /* three numbers each; one for the angle */
    const double *view;  /* turn and rise from the front: the eye goes that way until all fits */
    const double *zoom;  /* as in halfway_move, once the camera is placed */
    const double *light; /* turn and rise from the eye: one white light replaces the others */

    unsigned missing_features; /* what a mesh carries of these is left out, with a warning */
    bool all_round;            /* a camera placed for you leaves room to orbit the scene */

    /* Hears of what a file holds and the picture will lack. May be NULL. */
    void (*warn)(void *context, const char *message);
    void *context;
} halfway_load_desc;

/* Gives a checked scene that owns its arrays until halfway_free_scene; you may change its fields.
 * Load on one thread at a time, because assimp has one log for the whole process. */
halfway_status halfway_load_scene(const halfway_load_desc *desc, halfway_scene **scene,
                                  halfway_error *error);
void halfway_free_scene(halfway_scene *scene);

/* Whether `path` leads to any of the files that a loaded scene was read from. */
bool halfway_scene_was_read_from(const halfway_scene *scene, const char *path);

/* True if the loader chose the lights, which are then meant to move with the camera. */
bool halfway_lights_follow_camera(const halfway_scene *scene);

typedef struct {
    double turn, rise; /* round the target: to the right, and upwards until nearly overhead */
    double pan[2];     /* the target goes right and up, in heights of the picture */
    double zoom;       /* the target looks this many times larger; zero: 1 */
} halfway_move;

/* Moves the camera, and turns `carried_count` lights along with it. */
void halfway_move_camera(halfway_camera *camera, const halfway_move *move, halfway_light *carried,
                         size_t carried_count);

/* Moves a light round the camera's target. */
void halfway_move_light(halfway_light *light, const halfway_camera *camera, double turn,
                        double rise);

/* The file appears whole or not at all. */
halfway_status halfway_write_png(const char *path, const uint8_t *rgb, int width, int height,
                                 halfway_error *error);

/* The same for any other file: append to the draft's path, then publish it, which replaces the
 * file at `path` in one step. Closing a draft that was not published removes it. A device, a pipe
 * or standard output cannot be replaced, so the draft's path then equals `path`. */
typedef struct halfway_draft halfway_draft;

halfway_status halfway_open_draft(const char *path, halfway_draft **draft, halfway_error *error);
const char *halfway_draft_path(const halfway_draft *draft);
halfway_status halfway_publish_draft(halfway_draft *draft, halfway_error *error);
void halfway_close_draft(halfway_draft *draft);

/* ---- Comparing (libhalfway) ---- */

/* A pixel's error is the largest difference among its three channels, in 8-bit levels. */
typedef struct {
    size_t drawn_pixels; /* not the background in at least one picture */
    size_t differing_pixels;
    double within_one_level; /* the share of drawn pixels, 0 to 1; 1 if none is drawn */
    int worst_error;
    double psnr;               /* in decibels, over the drawn pixels; infinite for equal pictures */
    int first_x, first_y;      /* the first differing pixel in reading order, or -1 */
    int tile_column, tile_row; /* the tile that holds it */
} halfway_difference;

/* Compares two pictures of `scene`. */
halfway_difference halfway_compare(const halfway_scene *scene, const uint8_t *a, const uint8_t *b);

enum { HALFWAY_COMPARISON_PANELS = 3 };

/* Puts `a`, `b` and a heat map of their errors side by side. `rgb` is three pictures wide. */
void halfway_draw_comparison(const halfway_scene *scene, const uint8_t *a, const uint8_t *b,
                             uint8_t *rgb);

/* ---- Inspecting (libhalfway) ---- */

typedef struct {
    int light; /* -1 for a value of the pixel itself */
    const char *name;
    int count;       /* 1, or 3 for a colour or a unit vector with z towards the viewer */
    double fixed[3]; /* as the chip has it */
    double exact[3]; /* as `ref` has it */
} halfway_probe_value;

typedef struct {
    bool covered; /* if not, the pixel is background and the rest is zero */
    size_t object, triangle;
    size_t value_count;
    halfway_probe_value values[8 + 5 * HALFWAY_MAX_LIGHTS];
} halfway_probe;

/* With four samples, describes the triangle at the first sample that is covered. */
halfway_status halfway_probe_pixel(const halfway_scene *scene, int x, int y, halfway_probe *probe,
                                   halfway_error *error);

typedef struct {
    int width, height;
    uint8_t *rgb;
} halfway_picture;

/* Saves the commands that draw `scene` on any core. Only the same protocol version replays them. */
halfway_status halfway_record(const halfway_scene *scene, const char *path, halfway_error *error);

/* Sends saved commands to a device. Release the picture's `rgb` with free. */
halfway_status halfway_replay(halfway_device *device, const char *path, halfway_picture *picture,
                              halfway_error *error);

#ifdef __cplusplus
}
#endif

#endif
