#include "files/scene/fields.h"

#include <limits.h>
#include <math.h>
#include <string.h>

typedef struct {
    char text[256];
} name_list;

static void add_name(name_list *list, const char *name, bool is_last) {
    const size_t used = strlen(list->text);
    const char *separator = is_last ? " or " : ", ";
    (void)snprintf(list->text + used, sizeof list->text - used, "%s%s", used ? separator : "",
                   name);
}

halfway_status hw_choose(const char *subject, const char *name, const char *const *choices,
                         int *choice, halfway_error *error) {
    name_list known = {""};
    for (int i = 0; choices[i]; i++) {
        if (strcmp(name, choices[i]) == 0) {
            *choice = i;
            return HALFWAY_OK;
        }
        add_name(&known, choices[i], !choices[i + 1]);
    }
    return HW_BAD_INPUT(error, "%s must be %s, not \"%s\"", subject, known.text, name);
}

static bool read_number(const json_t *value, double *number) {
    *number = json_number_value(value);
    return json_is_number(value);
}

static bool read_whole(const json_t *value, int *whole) {
    double number = 0;
    if (!read_number(value, &number) || number != floor(number) || fabs(number) > INT_MAX) {
        return false;
    }
    *whole = (int)number;
    return true;
}

static bool read_vector(const json_t *value, bool may_be_one, double vector[3]) {
    const bool is_one = may_be_one && json_is_number(value);
    bool good = is_one || json_array_size(value) == 3;
    for (size_t i = 0; good && i < 3; i++) {
        good = read_number(is_one ? value : json_array_get(value, i), &vector[i]);
    }
    return good;
}

static bool read_pair(const json_t *value, int pair[2]) {
    return json_array_size(value) == 2 && read_whole(json_array_get(value, 0), &pair[0]) &&
           read_whole(json_array_get(value, 1), &pair[1]);
}

/* Returns what the value should have been, or NULL if it is that. */
static const char *store(const hw_field *field, json_t *value) {
    switch (field->kind) {
    case HW_NUMBER: return read_number(value, field->target) ? NULL : "a number";
    case HW_VECTOR: return read_vector(value, false, field->target) ? NULL : "a list of 3 numbers";
    case HW_NUMBER_OR_VECTOR:
        return read_vector(value, true, field->target) ? NULL : "a number or a list of 3";
    case HW_WHOLE: return read_whole(value, field->target) ? NULL : "a whole number";
    case HW_WHOLE_PAIR: return read_pair(value, field->target) ? NULL : "a list of 2 whole numbers";
    case HW_CHOICE: return json_is_string(value) ? NULL : "a name in quotes";
    case HW_TEXT:
        *(const char **)field->target = json_string_value(value);
        return json_string_length(value) ? NULL : "text in quotes";
    case HW_OBJECT:
        *(json_t **)field->target = value;
        return json_is_object(value) ? NULL : "an object in braces";
    case HW_LIST:
        *(json_t **)field->target = value;
        return json_is_array(value) ? NULL : "a list in square brackets";
    }
    return NULL;
}

static halfway_status read_field(const char *key, json_t *value, const hw_field *fields,
                                 halfway_error *error) {
    name_list known = {""};
    for (const hw_field *field = fields; field->key; field++) {
        add_name(&known, field->key, !field[1].key);
        if (strcmp(key, field->key) != 0) continue;
        const char *wanted = store(field, value);
        if (wanted) return HW_BAD_INPUT(error, "%s must be %s", key, wanted);
        if (field->kind != HW_CHOICE) return HALFWAY_OK;
        return hw_choose(key, json_string_value(value), field->choices, field->target, error);
    }
    return HW_BAD_INPUT(error, "unknown key \"%s\"; expected %s", key, known.text);
}

halfway_status hw_read_fields(json_t *object, const hw_field *fields, halfway_error *error) {
    if (!json_is_object(object)) return HW_BAD_INPUT(error, "expected an object in braces");
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object, key, value) { HW_TRY(read_field(key, value, fields, error)); }
    return HALFWAY_OK;
}

halfway_status hw_require_key(const json_t *object, const char *key, halfway_error *error) {
    return json_object_get(object, key) ? HALFWAY_OK
                                        : HW_BAD_INPUT(error, "\"%s\" is missing", key);
}
