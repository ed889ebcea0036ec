#include "cli/commands/commands.h"
#include "sys/signals.h"
#include "sys/streams.h"

static int dispatch(const struct arguments *arguments)
{
    switch (arguments->command) {
    case COMMAND_RUN:
        return arguments->platform ? command_record(arguments) : command_run(arguments);
    case COMMAND_JUDGE:
        return command_judge(arguments);
    case COMMAND_TEST:
        return command_test(arguments);
    case COMMAND_REPORT:
        return arguments->platform ? command_record(arguments) : command_report(arguments);
    case COMMAND_RECORD:
        return command_record(arguments);
    case COMMAND_REOPEN:
        return command_reopen(arguments);
    case COMMAND_HELP:
        return command_help();
    default:
        printf("spritechip %s\n", spritechip_version());
        return STATUS_FINE;
    }
}

int main(int argc, char **argv)
{
    struct arguments arguments;
    struct fault fault = {0};

    streams_init();
    signals_init();
    if (!arguments_parse(argc, argv, &arguments, &fault))
        return fault_report(&fault);

    const int status = dispatch(&arguments);

    return status <= STATUS_CHECK_FAILED && !flush_output(&fault) ? fault_report(&fault) : status;
}
