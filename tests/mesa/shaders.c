#include "mesa/shaders.h"

#include <stdio.h>
#include <stdlib.h>

#define VEC3 "vec3(%.9e, %.9e, %.9e)"
#define XYZ(v) (v).x, (v).y, (v).z
#define WRITE(...) (void)fprintf(out, __VA_ARGS__)

static void write_light(FILE *out, const hw_light *light, halfway_specular_model model) {
    WRITE("{ vec3 l = " VEC3 ", c = " VEC3 ";\n", XYZ(light->axis), XYZ(light->color));
    if (light->type != HALFWAY_LIGHT_DIRECTIONAL) {
        const double *c = light->attenuation;
        WRITE("l = " VEC3 " - p; float r = length(l); l /= r; c /= %.9e + r * (%.9e + r * %.9e);\n",
              XYZ(light->position), c[0], c[1], c[2]);
    }
    if (light->type == HALFWAY_LIGHT_SPOT) {
        WRITE("float t = clamp((dot(l, " VEC3 ") - %.9e) * %.9e, 0.0, 1.0); c *= t * t;\n",
              XYZ(light->axis), light->cos_outer,
              1 / fmax(light->cos_inner - light->cos_outer, 1e-9));
    }
    WRITE("float d = dot(n, l), x = %s; if (d > 0.0) { matte += c * kd * d;\n"
          "gloss += c * ks * pow(max(x, 1e-30), shininess); } }\n",
          model == HALFWAY_SPECULAR_BLINN ? "dot(n, normalize(l + v))" : "dot(reflect(-l, n), v)");
}

char *mesa_shader(const hw_lighting *lighting, const halfway_object *object, bool textured,
                  bool fragment) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out) abort();
    const bool per_pixel = object->shading == HALFWAY_SHADING_PHONG;
    WRITE("#version 330\n"
          "uniform vec3 ka, kd, ks, ke; uniform float shininess;\n"
          "void shade(vec3 p, vec3 n, vec3 tint, out vec3 matte, out vec3 gloss) {\n"
          "vec3 v = %s; matte = ka; gloss = ke;\n",
          lighting->camera.perspective ? "normalize(-p)" : "vec3(0, 0, -1)");
    for (size_t i = 0; i < lighting->light_count; i++) {
        write_light(out, &lighting->lights[i], object->specular_model);
    }
    WRITE("%s %s }\n", object->mesh.colors ? "matte *= tint;" : "",
          textured ? "" : "gloss += matte; matte = vec3(0);");
    WRITE("%s Between { vec3 p, n, tint, matte[2], gloss[2]; vec2 uv; } at;\n",
          fragment ? "in" : "out");
    if (fragment) {
        WRITE("uniform sampler2D picture; out vec4 color; void main() { vec3 matte, gloss;\n%s\n"
              "color = vec4(gloss %s, 1); }\n",
              per_pixel
                  ? "shade(at.p, normalize(gl_FrontFacing ? at.n : -at.n), at.tint, matte, gloss);"
                  : "matte = gl_FrontFacing ? at.matte[0] : at.matte[1];\n"
                    "gloss = gl_FrontFacing ? at.gloss[0] : at.gloss[1];",
              textured ? "+ matte * texture(picture, at.uv).rgb" : "");
    } else {
        WRITE("layout(location = 0) in vec4 position; layout(location = 1) in vec3 normal;\n"
              "layout(location = 2) in vec2 uv; layout(location = 3) in vec3 tint;\n"
              "layout(location = 4) in vec4 lit_at;\n"
              "uniform mat4x3 to_view, normals_to_view; uniform mat4 projection;\n"
              "void main() { gl_Position = projection * vec4(to_view * position, 1);\n"
              "at.p = to_view * lit_at; at.n = normalize(normals_to_view * vec4(normal, 0));\n"
              "at.uv = uv; at.tint = tint;\n");
        for (int side = 0; !per_pixel && side < (object->cull_back_faces ? 1 : 2); side++) {
            WRITE("shade(at.p, %sat.n, tint, at.matte[%d], at.gloss[%d]);\n"
                  "at.gloss[%d] = min(at.gloss[%d], 1.0);\n",
                  side ? "-" : "", side, side, side, side);
        }
        WRITE("}\n");
    }
    if (fclose(out) != 0) abort();
    return text;
}
