#include "mesa/mesa.h"

#include "mesa/shaders.h"
#include "texture/texture.h"

#define GL_GLEXT_PROTOTYPES
#include <GL/osmesa.h>
#include <stdio.h>
#include <stdlib.h>

/* Triangles of one object that follow each other with one material. */
typedef struct {
    const halfway_object *object;
    const halfway_material *material;
    GLuint arrays, program, texture;
    size_t first, count;
} run;

struct mesa_scene {
    const halfway_scene *scene;
    hw_lighting lighting;
    GLuint drawn, resolved;
    run *runs;
    size_t run_count;
};

static void *checked(void *pointer) {
    if (!pointer) abort();
    return pointer;
}

static void start_mesa(void) {
    static uint8_t window[4];
    if (OSMesaGetCurrentContext()) return;
    const int attributes[] = {OSMESA_PROFILE,
                              OSMESA_CORE_PROFILE,
                              OSMESA_CONTEXT_MAJOR_VERSION,
                              3,
                              OSMESA_CONTEXT_MINOR_VERSION,
                              3,
                              0};
    OSMesaMakeCurrent(checked(OSMesaCreateContextAttribs(attributes, NULL)), window,
                      GL_UNSIGNED_BYTE, 1, 1);
}

static GLuint framebuffer_for(const halfway_scene *scene, int samples) {
    GLuint framebuffer = 0;
    GLuint buffers[2];
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glGenRenderbuffers(2, buffers);
    const GLenum color = scene->encoding == HALFWAY_ENCODING_SRGB ? GL_SRGB8_ALPHA8 : GL_RGBA8;
    for (int i = 0; i < 2; i++) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffers[i]);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, i ? GL_DEPTH_COMPONENT24 : color,
                                         scene->width, scene->height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, i ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0,
                                  GL_RENDERBUFFER, buffers[i]);
    }
    return framebuffer;
}

static void upload(GLenum target, const void *data, size_t bytes) {
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    glBufferData(target, (GLsizeiptr)bytes, data, GL_STATIC_DRAW);
}

/* Flat shading needs corners of its own, each with the face's normal, centroid and mean colour. */
static float *per_corner(const halfway_mesh *mesh, const float *values, size_t each,
                         GLuint location) {
    float *corners = checked(malloc((3 * mesh->triangle_count * each + 1) * sizeof *corners));
    for (size_t i = 0; i < 3 * mesh->triangle_count; i++) {
        const uint32_t *face = &mesh->indices[i - i % 3];
        for (size_t k = 0; k < each; k++) {
            const float *own = &values[k];
            const float mean =
                (own[each * face[0]] + own[each * face[1]] + own[each * face[2]]) / 3;
            corners[i * each + k] = location >= 3 ? mean : own[each * mesh->indices[i]];
        }
        if (location != 1) continue;
        const vec3 first = vec3_from_floats(&values[3 * (size_t)face[0]]);
        const vec3 n = vec3_normalize(
            vec3_cross(vec3_sub(vec3_from_floats(&values[3 * (size_t)face[1]]), first),
                       vec3_sub(vec3_from_floats(&values[3 * (size_t)face[2]]), first)));
        corners[3 * i] = (float)n.x;
        corners[3 * i + 1] = (float)n.y;
        corners[3 * i + 2] = (float)n.z;
    }
    return corners;
}

static GLuint arrays_for(const halfway_object *object) {
    const halfway_mesh *mesh = &object->mesh;
    const bool flat = object->shading == HALFWAY_SHADING_FLAT;
    const float *sources[] = {mesh->positions, flat ? mesh->positions : mesh->normals, mesh->uvs,
                              mesh->colors, mesh->positions};
    GLuint arrays = 0;
    glGenVertexArrays(1, &arrays);
    glBindVertexArray(arrays);
    for (GLuint location = 0; location < 5; location++) {
        if (!sources[location]) continue;
        const size_t each = location == 2 ? 2 : 3;
        float *corners = flat ? per_corner(mesh, sources[location], each, location) : NULL;
        upload(GL_ARRAY_BUFFER, flat ? corners : sources[location],
               (flat ? 3 * mesh->triangle_count : mesh->vertex_count) * each * sizeof(float));
        free(corners);
        glVertexAttribPointer(location, (GLint)each, GL_FLOAT, GL_FALSE, 0, NULL);
        glEnableVertexAttribArray(location);
    }
    upload(GL_ELEMENT_ARRAY_BUFFER, mesh->indices,
           3 * mesh->triangle_count * sizeof *mesh->indices);
    return arrays;
}

static void set_affine(GLuint program, const char *name, affine m) {
    const vec3 columns[4] = {m.x, m.y, m.z, m.origin};
    float values[4][3];
    for (int i = 0; i < 4; i++) {
        values[i][0] = (float)columns[i].x;
        values[i][1] = (float)columns[i].y;
        values[i][2] = (float)columns[i].z;
    }
    glUniformMatrix4x3fv(glGetUniformLocation(program, name), 1, GL_FALSE, values[0]);
}

/* y runs down, so that Mesa's first row is the top one. */
static void set_projection(GLuint program, const hw_camera *camera) {
    const float near = (float)fmax(camera->near_plane, camera->perspective ? 0.01 : -1000);
    const float far = (float)fmin(camera->far_plane, 1000);
    float rows[4][4] = {{(float)(2 * camera->scale / camera->width)},
                        {0, (float)(2 * camera->scale / camera->height)}};
    const int w = camera->perspective ? 2 : 3;
    rows[0][w] = (float)(2 * camera->centre_x / camera->width - 1);
    rows[1][w] = (float)(2 * camera->centre_y / camera->height - 1);
    rows[2][2] = (camera->perspective ? far + near : 2) / (far - near);
    rows[2][3] = -(camera->perspective ? 2 * far * near : far + near) / (far - near);
    rows[3][w] = 1;
    glUniformMatrix4fv(glGetUniformLocation(program, "projection"), 1, GL_TRUE, rows[0]);
}

static GLuint program_for(const hw_lighting *lighting, const halfway_object *object,
                          bool textured) {
    const GLuint program = glCreateProgram();
    for (int fragment = 0; fragment < 2; fragment++) {
        char *text = mesa_shader(lighting, object, textured, fragment);
        const GLuint shader = glCreateShader(fragment ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
        glShaderSource(shader, 1, (const GLchar *[]){text}, NULL);
        glCompileShader(shader);
        glAttachShader(program, shader);
        free(text);
    }
    glLinkProgram(program);
    glUseProgram(program);
    const affine to_view = hw_object_to_view(&lighting->camera, object);
    set_affine(program, "to_view", to_view);
    set_affine(program, "normals_to_view", affine_for_normals(&to_view));
    set_projection(program, &lighting->camera);
    return program;
}

static GLuint texture_for(const halfway_texture *texture) {
    GLuint name = 0;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    for (int i = 0; i <= texture->last_level; i++) {
        const hw_mipmap *level = &texture->levels[i];
        glTexImage2D(GL_TEXTURE_2D, i, GL_SRGB8, level->width, level->height, 0, GL_RGB,
                     GL_UNSIGNED_BYTE, level->srgb);
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    return name;
}

static void add_runs(mesa_scene *prepared, const halfway_object *object) {
    const halfway_mesh *mesh = &object->mesh;
    const GLuint arrays = arrays_for(object);
    GLuint programs[2] = {0};
    GLuint *textures = checked(calloc(object->material_count, sizeof *textures));
    for (size_t first = 0, end = 1; first < mesh->triangle_count; first = end++) {
        const uint32_t *indices = mesh->material_indices;
        while (end < mesh->triangle_count && (!indices || indices[end] == indices[first])) end++;
        const uint32_t index = indices ? indices[first] : 0;
        const halfway_material *material = &object->materials[index];
        const bool textured = material->texture;
        if (!programs[textured])
            programs[textured] = program_for(&prepared->lighting, object, textured);
        if (textured && !textures[index]) textures[index] = texture_for(material->texture);
        prepared->runs = checked(realloc(prepared->runs, (prepared->run_count + 1) * sizeof(run)));
        prepared->runs[prepared->run_count++] = (run){
            object, material, arrays, programs[textured], textures[index], first, end - first};
    }
    free(textures);
}

mesa_scene *mesa_prepare(const halfway_scene *scene) {
    start_mesa();
    mesa_scene *prepared = checked(malloc(sizeof *prepared));
    *prepared = (mesa_scene){.scene = scene, .lighting = hw_lighting_of(scene)};
    prepared->resolved = framebuffer_for(scene, 0);
    prepared->drawn =
        scene->samples > 1 ? framebuffer_for(scene, scene->samples) : prepared->resolved;
    for (size_t i = 0; i < scene->object_count; i++) add_runs(prepared, &scene->objects[i]);
    glViewport(0, 0, scene->width, scene->height);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_FRAMEBUFFER_SRGB);
    return prepared;
}

static void set_color(GLuint program, const char *name, vec3 color) {
    glUniform3f(glGetUniformLocation(program, name), (float)color.x, (float)color.y,
                (float)color.z);
}

static void draw_run(const hw_lighting *lighting, const run *r) {
    const halfway_material *material = r->material;
    const affine to_view = hw_object_to_view(&lighting->camera, r->object);
    glUseProgram(r->program);
    glBindVertexArray(r->arrays);
    glBindTexture(GL_TEXTURE_2D, r->texture);
    glFrontFace(affine_mirrors(&to_view) ? GL_CCW : GL_CW);
    (r->object->cull_back_faces ? glEnable : glDisable)(GL_CULL_FACE);
    set_color(r->program, "ka", hw_reflect_ambient(lighting, material).matte);
    set_color(r->program, "kd", vec3_from(material->diffuse));
    set_color(r->program, "ks", vec3_scale(vec3_from(material->specular), material->shininess > 0));
    set_color(r->program, "ke", vec3_from(material->emissive));
    glUniform1f(glGetUniformLocation(r->program, "shininess"), (float)material->shininess);
    if (r->object->shading == HALFWAY_SHADING_FLAT) {
        glDrawArrays(GL_TRIANGLES, (GLint)(3 * r->first), (GLsizei)(3 * r->count));
    } else {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
        const void *offset = (void *)(12 * r->first);
        glDrawElements(GL_TRIANGLES, (GLsizei)(3 * r->count), GL_UNSIGNED_INT, offset);
    }
}

void mesa_draw(const mesa_scene *prepared) {
    const halfway_scene *scene = prepared->scene;
    const double *background = scene->background;
    glBindFramebuffer(GL_FRAMEBUFFER, prepared->drawn);
    glClearColor((float)background[0], (float)background[1], (float)background[2], 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    for (size_t i = 0; i < prepared->run_count; i++)
        draw_run(&prepared->lighting, &prepared->runs[i]);
    if (prepared->drawn != prepared->resolved) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, prepared->resolved);
        glBlitFramebuffer(0, 0, scene->width, scene->height, 0, 0, scene->width, scene->height,
                          GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
    glFinish();
    const GLenum error = glGetError();
    if (error == GL_NO_ERROR) return;
    (void)fprintf(stderr, "Mesa reports OpenGL error 0x%X\n", error);
    abort();
}

void mesa_finish(mesa_scene *prepared, uint8_t *rgb) {
    glBindFramebuffer(GL_FRAMEBUFFER, prepared->resolved);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, prepared->scene->width, prepared->scene->height, GL_RGB, GL_UNSIGNED_BYTE,
                 rgb);
    free(prepared->runs);
    free(prepared);
}
