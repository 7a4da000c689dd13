#include "files/text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool is_blank(char c) { return c == ' ' || c == '\t'; }

hw_span hw_span_of(const char *text) { return (hw_span){text, text + strlen(text)}; }

hw_span hw_without_bom(hw_span text) {
    if (hw_length(text) >= 3 && memcmp(text.at, "\xef\xbb\xbf", 3) == 0) text.at += 3;
    return text;
}

hw_span hw_without_comment(hw_span line) {
    const char *mark = memchr(line.at, '#', hw_length(line));
    return hw_trimmed(mark ? (hw_span){line.at, mark} : line);
}

hw_span hw_without_quotes(hw_span text) {
    const bool quoted = hw_length(text) >= 2 && text.at[0] == '"' && text.end[-1] == '"';
    return quoted ? (hw_span){text.at + 1, text.end - 1} : text;
}

hw_span hw_trimmed(hw_span text) {
    while (text.at < text.end && is_blank(text.at[0])) text.at++;
    while (text.at < text.end && is_blank(text.end[-1])) text.end--;
    return text;
}

hw_span hw_take_line(hw_span *text) {
    hw_span line = {text->at, text->at};
    while (line.end < text->end && *line.end != '\n' && *line.end != '\r') line.end++;
    text->at = line.end;
    if (text->at < text->end && *text->at == '\r') text->at++;
    if (text->at < text->end && *text->at == '\n') text->at++;
    return line;
}

hw_span hw_take_word(hw_span *line) {
    *line = hw_trimmed(*line);
    const char *start = line->at;
    while (line->at < line->end && !is_blank(*line->at)) line->at++;
    return (hw_span){start, line->at};
}

static bool same_letters(hw_span a, hw_span b) {
    return hw_length(a) == hw_length(b) && strncasecmp(a.at, b.at, hw_length(a)) == 0;
}

bool hw_is_word(hw_span text, const char *word) { return same_letters(text, hw_span_of(word)); }

bool hw_is_among(hw_span text, const char *words) {
    for (hw_span rest = hw_span_of(words); hw_length(rest);) {
        if (same_letters(text, hw_take_word(&rest))) return true;
    }
    return false;
}

bool hw_ends_with(hw_span text, const char *suffix) {
    const size_t length = strlen(suffix);
    return hw_length(text) >= length && hw_is_word((hw_span){text.end - length, text.end}, suffix);
}

bool hw_parse_number(hw_span word, double *number) {
    char digits[400]; /* "%f" spells the largest double in 316 characters */
    const size_t length = hw_length(word);
    if (length == 0 || length >= sizeof digits) return false;
    memcpy(digits, word.at, length);
    digits[length] = '\0';
    char *comma = strchr(digits, ',');
    if (comma) *comma = '.';
    char *end = NULL;
    *number = strtod(digits, &end);
    return end == digits + length;
}
