/* Puts a scene together from meshes and settings, and owns its arrays. */
#ifndef HALFWAY_FILES_SCENE_BUILDER_H
#define HALFWAY_FILES_SCENE_BUILDER_H

#include "files/mesh/mesh_file.h"

/* Marks a setting that was not given. Such a number is NaN, which JSON cannot spell. */
enum { HW_UNSET = -1 };
#define HW_UNSET_TRIPLE                                                                            \
    { NAN, NAN, NAN }

/* The names of each enumeration's values, in order, with NULL last. */
extern const char *const hw_shading_names[];
extern const char *const hw_specular_model_names[];
extern const char *const hw_weighting_names[];

/* The settings of an object that the caller can override. */
typedef struct {
    int shading, specular_model, weighting;
    double crease_angle;
} hw_style;

typedef struct {
    double scale[3], rotate[3], translate[3];
    halfway_material material; /* what is set replaces the mesh's own */
    hw_style style;
    bool cull_back_faces;
} hw_object_settings;

hw_object_settings hw_default_settings(void);

/* Scales, then rotates about x, y and z, then translates. */
vec3 hw_place(const hw_object_settings *settings, vec3 point);

typedef struct {
    halfway_scene scene; /* first, so that the caller's pointer leads back here */
    HW_ARRAY(halfway_light) lights;
    HW_ARRAY(halfway_object) objects;
    HW_ARRAY(void *) material_lists;
    HW_ARRAY(struct hw_smoothed_mesh) meshes;
    bool lights_follow_camera;
    hw_file_list files_read;
    hw_texture_list textures;
} hw_owned_scene;

typedef struct {
    hw_loader loader;
    hw_style overrides;
    halfway_material material_overrides;
    hw_owned_scene *owned;
    bool lights_given;
    size_t triangle_count;
    HW_ARRAY(struct hw_source) sources;
} hw_builder;

/* These give a number for hw_add_object. A file is read only once. The builder takes over the
 * arrays of `mesh`, even when it fails. */
halfway_status hw_add_mesh_file(hw_builder *builder, const char *path, const hw_style *style,
                                size_t *source);
halfway_status hw_add_mesh(hw_builder *builder, hw_mesh_file mesh, size_t *source);

halfway_status hw_add_object(hw_builder *builder, size_t source,
                             const hw_object_settings *settings);
halfway_status hw_add_light(hw_builder *builder, const halfway_light *light);

/* Releases what only building needs; the scene stays. */
void hw_finish_building(hw_builder *builder);

/* ---- The sources of scenes ---- */

halfway_status hw_build_from_json(hw_builder *builder, const char *path);
halfway_status hw_build_demo(hw_builder *builder);

/* Fills in the camera's eye and target where they are unset, and lights unless some were given. */
halfway_status hw_frame_and_light(hw_builder *builder);

#endif
