#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "cli/emulators.h"
#include "export/exporter.h"
#include "judge/input.h"

enum command {
    COMMAND_RUN,
    COMMAND_JUDGE,
    COMMAND_TEST,
    COMMAND_REPORT,
    COMMAND_RECORD,
    COMMAND_REOPEN,
    COMMAND_HELP,
    COMMAND_VERSION
};

struct arguments {
    enum command command;
    char **argv, **paths;
    int path_count;
    struct run_options run;
    struct export_options output;
    FILE *text_output;   /* for answers and print(); stderr if a dump or picture goes to stdout */
    const char *answers; /* a file to check the judge's against */
    const char *input;   /* a trace whose input is fed to the script */
    const char *probe;   /* a script that runs beside the run, and only looks */
    const char *symbols; /* a file that names program counters */
    const char *html;    /* where a report's page goes */
    unsigned fail_on;    /* a bit for each finding_kind that makes a report's status 1 */
    struct moment at;    /* if has_at: where the run pauses, or ends if it is headless */
    const char *game;    /* the cartridge that the first path is a recording of, or NULL */
    const char *game_trace; /* where a cartridge's recording goes */
    /* Not NULL if the first path is a cartridge. The other paths are then for its emulator. */
    const struct platform *platform;
    enum format format;
    size_t case_number; /* from 1; 0 if none was given */
    double timeout;     /* seconds; negative if none was given */
    bool has_at, headless, strict, update;
};

bool arguments_parse(int argc, char **argv, struct arguments *arguments, struct fault *fault);

/* For a file that is no judge input. `kind` says what it is, such as "script". */
bool check_no_judge_options(const struct arguments *arguments, const char *kind,
                            struct fault *fault);

#endif
