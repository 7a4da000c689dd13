#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/files.h"

enum { WIDTH = 5, HEIGHT = 2 };
static const uint8_t picture[3 * WIDTH * HEIGHT] = {1, 2, 3, 255, 128, 0, [27] = 9, 8, 7};

static halfway_status write_picture(const char *path, halfway_error *error) {
    return halfway_write_png(path, picture, WIDTH, HEIGHT, error);
}

static void a_png_holds_exactly_the_pixels(void **state) {
    (void)state;
    assert_int_equal(write_picture("out.png", NULL), HALFWAY_OK);
    assert_memory_equal(files_read_png("out.png", WIDTH, HEIGHT), picture, sizeof picture);
    assert_int_equal(files_count(), 1);
}

static void replacing_a_file_keeps_its_mode_and_links_to_it(void **state) {
    (void)state;
    assert_int_equal(chmod(files_write("old.png", "old"), 0640), 0);
    assert_int_equal(symlink("old.png", "link.png"), 0);
    assert_int_equal(write_picture("link.png", NULL), HALFWAY_OK);
    assert_memory_equal(files_read_png("old.png", WIDTH, HEIGHT), picture, sizeof picture);
    struct stat facts;
    assert_true(stat("old.png", &facts) == 0 && (facts.st_mode & 0777) == 0640);
}

static void a_failed_write_leaves_the_older_file_and_nothing_else(void **state) {
    (void)state;
    files_write("out.png", "old");
    struct rlimit before;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &before), 0);
    (void)signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, before.rlim_max}), 0);
    halfway_error error;
    const halfway_status status = write_picture("out.png", &error);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &before), 0);

    assert_int_equal(status, HALFWAY_IO_FAULT);
    assert_string_equal(error.message, "cannot write out.png: File too large");
    assert_string_equal(files_read("out.png", NULL), "old");
    assert_int_equal(files_count(), 1);
}

static void an_impossible_path_is_named(void **state) {
    (void)state;
    halfway_error error;
    assert_int_equal(write_picture("absent/out.png", &error), HALFWAY_IO_FAULT);
    assert_contains(error.message, "absent/out.png: No such file");
    assert_int_equal(write_picture(".", &error), HALFWAY_IO_FAULT);
    assert_contains(error.message, "directory");
}

static void a_draft_shows_only_once_published(void **state) {
    (void)state;
    halfway_draft *kept = NULL;
    halfway_draft *dropped = NULL;
    assert_int_equal(halfway_open_draft(files_write("a.txt", "old"), &kept, NULL), HALFWAY_OK);
    assert_int_equal(halfway_open_draft("b.txt", &dropped, NULL), HALFWAY_OK);
    files_write(halfway_draft_path(kept), "new");
    files_write(halfway_draft_path(dropped), "other");
    assert_string_equal(files_read("a.txt", NULL), "old");
    assert_int_equal(halfway_publish_draft(kept, NULL), HALFWAY_OK);
    halfway_close_draft(kept);
    halfway_close_draft(dropped);
    assert_string_equal(files_read("a.txt", NULL), "new");
    assert_int_equal(files_count(), 1);
}

static void a_pipe_is_its_own_draft(void **state) {
    (void)state;
    assert_int_equal(mkfifo("pipe", 0600), 0);
    halfway_draft *draft = NULL;
    assert_int_equal(halfway_open_draft("pipe", &draft, NULL), HALFWAY_OK);
    assert_string_equal(halfway_draft_path(draft), "pipe");
    halfway_close_draft(draft);
    assert_int_equal(files_count(), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILES_TEST(a_png_holds_exactly_the_pixels),
        FILES_TEST(replacing_a_file_keeps_its_mode_and_links_to_it),
        FILES_TEST(a_failed_write_leaves_the_older_file_and_nothing_else),
        FILES_TEST(an_impossible_path_is_named),
        FILES_TEST(a_draft_shows_only_once_published),
        FILES_TEST(a_pipe_is_its_own_draft),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
