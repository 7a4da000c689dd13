/* A simulated board on a cable that can be made to damage bytes. */
#ifndef HALFWAY_TESTS_LINK_RIG_H
#define HALFWAY_TESTS_LINK_RIG_H

#include "board_transport.h"
#include "support/pictures.h"

#define MILLISECOND UINT64_C(1000000000)

typedef enum { HARM_NONE, HARM_LOSE, HARM_REPEAT, HARM_FLIP, HARM_CUT } harm;

/* One direction. A cut loses every byte from then on. */
typedef struct {
    harm kind;
    uint64_t at;    /* the byte that is harmed next */
    uint64_t every; /* if not 0, again this many bytes later */
    uint8_t flips;
    uint64_t passed, harmed;
    uint8_t bytes[2 * HW_BOARD_HOST_BYTES];
    size_t count;
} wire;

typedef struct {
    hw_board *board;
    hw_board_host host;
    halfway_transport sound;
    wire down, up;
    halfway_device *device;
    halfway_error error;
} rig;

rig *rig_create(hw_board_desc desc);
void rig_destroy(rig *bench);

/* Starts as a new program would, on the board as it is. Waits end after `timeout` picoseconds. */
halfway_status rig_connect(rig *bench, uint64_t timeout);

/* Draws a frame, and on success checks it against `model`. `stats` may be NULL. */
halfway_status rig_draw(rig *bench, const halfway_scene *scene, halfway_stats *stats);

/* A few small lit triangles in each of `tiles` by `tiles` tiles. It lasts until the next call. */
const halfway_scene *scattered_scene(int tiles);

#endif
