#include "support/cli.h"

#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_ARGUMENTS = 32 };

static char program[PATH_MAX];

int cli_locate(void **state) {
    (void)state;
    return !realpath(HALFWAY_CLI, program);
}

cli_process cli_start(const char *arguments) {
    char words[1024];
    (void)snprintf(words, sizeof words, "%s", arguments);
    char *argv[MAX_ARGUMENTS + 1] = {program, strtok(words, " ")};
    for (int i = 2; i < MAX_ARGUMENTS && argv[i - 1]; i++) argv[i] = strtok(NULL, " ");
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    const pid_t id = fork();
    if (id == 0) {
        (void)dup2(ends[1], STDOUT_FILENO);
        (void)dup2(ends[1], STDERR_FILENO);
        (void)signal(SIGINT, SIG_DFL); /* tests run in the background inherit it ignored */
        execv(program, argv);
        _exit(127);
    }
    assert_true(id > 0);
    (void)close(ends[1]);
    return (cli_process){id, ends[0]};
}

cli_result cli_finish(cli_process process) {
    cli_result result = {0};
    FILE *output = fdopen(process.output, "r");
    assert_non_null(output);
    assert_true(fread(result.output, 1, sizeof result.output, output) < sizeof result.output);
    (void)fclose(output);
    int status = 0;
    assert_int_equal(waitpid(process.id, &status, 0), process.id);
    result.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return result;
}

const char *cli_expect(int status, const char *arguments) {
    static cli_result result;
    result = cli_finish(cli_start(arguments));
    if (result.status != status) {
        fail_msg("halfway %s: status %d, not %d: %s", arguments, result.status, status,
                 result.output);
    }
    return result.output;
}
