/* The commands. Each reports its own faults and returns the exit status. */
#ifndef CLI_COMMANDS_COMMANDS_H
#define CLI_COMMANDS_COMMANDS_H

#include "cli/source.h"

int command_help(void);
int command_judge(const struct arguments *arguments);
/* Records a cartridge. For `run` and `report`, it also gives them the trace. */
int command_record(const struct arguments *arguments);
int command_reopen(const struct arguments *arguments);
int command_report(const struct arguments *arguments);
int command_run(const struct arguments *arguments);
/* As command_run(), once the source is found. */
int command_run_source(const struct arguments *arguments, const struct source *source);
int command_test(const struct arguments *arguments);

#endif
