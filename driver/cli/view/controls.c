#include "cli/view/controls.h"

static const double degrees_across_height = 180, degrees_per_key = 10, zoom_per_notch = 1.15;

const char view_help[] = "drag: orbit    right or shift drag: pan    wheel, + -: zoom\n"
                         "1 2 3: flat, Gouraud, per pixel    M: Blinn or Phong    A: antialias\n"
                         "arrows: move the light    L: next light    D: difference from ref\n"
                         "space: spin    P: screenshot    R: reset    H: this help    Q: quit";

static view_shot as_loaded(const halfway_scene *loaded, unsigned version) {
    view_shot shot = {version, *loaded, .shading = AS_LOADED, .specular_model = AS_LOADED};
    for (size_t i = 0; i < loaded->light_count; i++) shot.lights[i] = loaded->lights[i];
    return shot;
}

view_controls view_start_controls(const halfway_scene *loaded) {
    return (view_controls){.loaded = loaded, .shot = as_loaded(loaded, 1), .shows_help = true};
}

void view_move(view_controls *controls, halfway_move move) {
    view_shot *shot = &controls->shot;
    const bool carried = halfway_lights_follow_camera(controls->loaded);
    halfway_move_camera(&shot->scene.camera, &move, shot->lights,
                        carried ? shot->scene.light_count : 0);
    shot->version++;
}

static void move_light(view_controls *controls, int right, int up) {
    view_shot *shot = &controls->shot;
    halfway_move_light(&shot->lights[controls->chosen_light], &shot->scene.camera,
                       degrees_per_key * right, degrees_per_key * up);
}

/* Where objects differ, the first speaks for all. */
static const halfway_object *first_object(const view_controls *controls) {
    static const halfway_object none;
    return controls->loaded->object_count ? controls->loaded->objects : &none;
}

static int specular_model(const view_controls *controls) {
    const int chosen = controls->shot.specular_model;
    return chosen == AS_LOADED ? (int)first_object(controls)->specular_model : chosen;
}

static void resize(view_shot *shot, int width, int height) {
    shot->scene.width = SDL_clamp(width, 1, HALFWAY_MAX_SIZE);
    shot->scene.height = SDL_clamp(height, 1, HALFWAY_MAX_SIZE);
    shot->version++;
}

static void reset(view_controls *controls) {
    const view_shot before = controls->shot;
    controls->shot = as_loaded(controls->loaded, before.version);
    resize(&controls->shot, before.scene.width, before.scene.height);
}

/* Returns false for a key that leaves the picture as it is. */
static bool change_picture(view_controls *controls, SDL_Keycode key) {
    view_shot *shot = &controls->shot;
    switch (key) {
    case SDLK_1: shot->shading = HALFWAY_SHADING_FLAT; break;
    case SDLK_2: shot->shading = HALFWAY_SHADING_GOURAUD; break;
    case SDLK_3: shot->shading = HALFWAY_SHADING_PHONG; break;
    case SDLK_m: shot->specular_model = !specular_model(controls); break;
    case SDLK_a: shot->scene.samples = shot->scene.samples == 4 ? 1 : 4; break;
    case SDLK_d: shot->shows_difference ^= true; break;
    case SDLK_r: reset(controls); break;
    case SDLK_LEFT: move_light(controls, -1, 0); break;
    case SDLK_RIGHT: move_light(controls, 1, 0); break;
    case SDLK_UP: move_light(controls, 0, 1); break;
    case SDLK_DOWN: move_light(controls, 0, -1); break;
    case SDLK_PLUS:
    case SDLK_EQUALS: view_move(controls, (halfway_move){.zoom = zoom_per_notch}); break;
    case SDLK_MINUS: view_move(controls, (halfway_move){.zoom = 1 / zoom_per_notch}); break;
    default: return false;
    }
    return true;
}

static void press(view_controls *controls, SDL_Keycode key) {
    switch (key) {
    case SDLK_l:
        if (++controls->chosen_light >= controls->loaded->light_count) controls->chosen_light = 0;
        break;
    case SDLK_SPACE: controls->spinning ^= true; break;
    case SDLK_h: controls->shows_help ^= true; break;
    case SDLK_p: controls->wants_screenshot = true; break;
    case SDLK_q:
    case SDLK_ESCAPE: controls->wants_to_quit = true; break;
    default: controls->shot.version += change_picture(controls, key);
    }
}

/* The scene follows the pointer, so the camera goes the other way. */
static void drag(view_controls *controls, const SDL_MouseMotionEvent *motion) {
    if (!motion->state) return;
    const double left = -(double)motion->xrel / controls->shot.scene.height;
    const double down = (double)motion->yrel / controls->shot.scene.height;
    const bool orbits = motion->state == SDL_BUTTON_LMASK && !(SDL_GetModState() & KMOD_SHIFT);
    const halfway_move orbit = {.turn = degrees_across_height * left,
                                .rise = degrees_across_height * down};
    view_move(controls, orbits ? orbit : (halfway_move){.pan = {left, down}});
    controls->spinning = controls->shows_help = false;
}

void view_handle_event(view_controls *controls, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT: controls->wants_to_quit = true; break;
    case SDL_KEYDOWN: press(controls, event->key.keysym.sym); break;
    case SDL_MOUSEMOTION: drag(controls, &event->motion); break;
    case SDL_MOUSEWHEEL:
        view_move(controls, (halfway_move){.zoom = SDL_pow(zoom_per_notch, event->wheel.y)});
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event != SDL_WINDOWEVENT_SIZE_CHANGED) break;
        resize(&controls->shot, event->window.data1, event->window.data2);
        break;
    default: break;
    }
}

void view_describe_controls(const view_controls *controls, char *text, size_t size) {
    static const char *const shadings[] = {[HALFWAY_SHADING_PHONG] = "per-pixel",
                                           [HALFWAY_SHADING_GOURAUD] = "Gouraud",
                                           [HALFWAY_SHADING_FLAT] = "flat"};
    const view_shot *shot = &controls->shot;
    const size_t lights = shot->scene.light_count;
    (void)snprintf(
        text, size, "%s shading, %s highlights, %s, light %zu of %zu; H: help",
        shadings[shot->shading == AS_LOADED ? (int)first_object(controls)->shading : shot->shading],
        specular_model(controls) == HALFWAY_SPECULAR_BLINN ? "Blinn" : "Phong",
        shot->scene.samples == 4 ? "4 samples" : "1 sample",
        lights ? controls->chosen_light + 1 : 0, lights);
}
