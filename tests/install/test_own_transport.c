/* The example with a transport of its own, with the model at the far end of a socket. */
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "model/model.h"
#include "support/files.h"

static void pass_on_replies(const halfway_transport *core, int socket) {
    uint8_t bytes[100];
    ptrdiff_t count = 0;
    while ((count = core->receive(core->context, bytes, sizeof bytes, false)) > 0) {
        assert_int_equal(write(socket, bytes, (size_t)count), count);
    }
}

static void act_as_core(int socket) {
    halfway_transport core = {0};
    assert_true(hw_model_open(&core));
    uint8_t bytes[64];
    while (recv(socket, bytes, sizeof bytes, MSG_WAITALL) == sizeof bytes) {
        for (size_t sent = 0; sent < sizeof bytes; pass_on_replies(&core, socket)) {
            sent += (size_t)core.send(core.context, bytes + sent, sizeof bytes - sent);
        }
    }
    hw_model_close(core.context);
}

static void the_example_prints_a_pyramid_with_two_shades(void **state) {
    (void)state;
    int link[2];
    int printed[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, link) | pipe(printed), 0);
    const pid_t example = fork();
    if (example == 0) {
        (void)dup2(link[1], STDIN_FILENO);
        (void)dup2(link[1], STDOUT_FILENO);
        (void)dup2(printed[1], STDERR_FILENO);
        execl(TRANSPORT_EXAMPLE, TRANSPORT_EXAMPLE, (char *)NULL);
        _exit(127);
    }
    assert_int_equal(close(link[1]) | close(printed[1]), 0);
    act_as_core(link[0]);
    int status = 0;
    assert_int_equal(waitpid(example, &status, 0), example);
    char text[4096] = "";
    assert_true(read(printed[0], text, sizeof text - 1) > 0);
    assert_contains(text, "########::::::::");
    assert_int_equal(status, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_prints_a_pyramid_with_two_shades)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
