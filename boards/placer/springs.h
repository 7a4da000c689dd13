/* What a placement costs, as springs between pairs of blocks. */
#ifndef HALFWAY_PLACER_SPRINGS_H
#define HALFWAY_PLACER_SPRINGS_H

#include "design.h"

typedef struct {
    int other;
    float offset; /* of its far end within `other`, less that of its near end */
    float weight;
} spring;

/* Block i has the springs from starts[i] up to starts[i + 1]. */
typedef struct {
    spring *all;
    int *starts;
    float tree_length; /* of all nets, in tiles */
} springs;

/* A net pulls partly as a star from its driver, which is smooth, and by `tree_share` as its
 * shortest spanning tree, which is nearer to how it will be routed. Urgency adds to the star. */
springs make_springs(const design *d, float tree_share);
void free_springs(springs *s);

#endif
