/* Lines, words and numbers in text that need not end with a NUL. */
#ifndef HALFWAY_FILES_TEXT_H
#define HALFWAY_FILES_TEXT_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *at, *end;
} hw_span;

static inline size_t hw_length(hw_span span) { return (size_t)(span.end - span.at); }

/* The two arguments of "%.*s", cut to a length that suits a message. */
#define HW_QUOTE(span) (int)(hw_length(span) < 200 ? hw_length(span) : 200), (span).at

hw_span hw_span_of(const char *text);
hw_span hw_without_bom(hw_span text);
hw_span hw_without_comment(hw_span line);
hw_span hw_without_quotes(hw_span text);
hw_span hw_trimmed(hw_span text);

/* These remove what they return from the front of their argument. Lines end in LF, CRLF or CR. */
hw_span hw_take_line(hw_span *text);
hw_span hw_take_word(hw_span *line);

/* These ignore the case of letters. `words` are separated by blanks. */
bool hw_is_word(hw_span text, const char *word);
bool hw_is_among(hw_span text, const char *words);
bool hw_ends_with(hw_span text, const char *suffix);

/* Takes a decimal comma too. The result may be infinite or NaN. */
bool hw_parse_number(hw_span word, double *number);

#endif
