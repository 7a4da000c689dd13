/* Reads a JSON object by a table of the keys that it may have. */
#ifndef HALFWAY_FILES_SCENE_FIELDS_H
#define HALFWAY_FILES_SCENE_FIELDS_H

#include "files/loader.h"

typedef enum {
    HW_NUMBER,           /* double */
    HW_VECTOR,           /* double[3] */
    HW_NUMBER_OR_VECTOR, /* double[3]; one number stands for all three */
    HW_WHOLE,            /* int */
    HW_WHOLE_PAIR,       /* int[2] */
    HW_CHOICE,           /* int: the place of a name among `choices` */
    HW_TEXT,             /* const char *, which lives as long as the JSON */
    HW_OBJECT,           /* json_t * */
    HW_LIST,             /* json_t * */
} hw_field_kind;

typedef struct {
    const char *key; /* NULL ends the table */
    hw_field_kind kind;
    void *target; /* keeps its value if the key is absent */
    const char *const *choices;
} hw_field;

halfway_status hw_read_fields(json_t *object, const hw_field *fields, halfway_error *error);
halfway_status hw_require_key(const json_t *object, const char *key, halfway_error *error);

/* Finds `name` among `choices`, or says what `subject` may be. */
halfway_status hw_choose(const char *subject, const char *name, const char *const *choices,
                         int *choice, halfway_error *error);

#endif
