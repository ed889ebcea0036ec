#include "sys/process.h"

#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "sys/signals.h"

enum { POLL_MS = 5, MAX_COMMAND_LINE = 32767 };

static const char argument_name[] = "SPRITECHIP_CHILD";

uint32_t count_processors(void)
{
    SYSTEM_INFO system;

    GetSystemInfo(&system);
    return system.dwNumberOfProcessors;
}

uint32_t own_process_number(void)
{
    return GetCurrentProcessId();
}

const char *child_argument(void)
{
    return getenv(argument_name);
}

/* Ctrl-C reaches the child by itself, as it shares the console. No other stop does. */
static void follow_child(const struct child *child, HANDLE process, HANDLE output)
{
    const ULONGLONG start = GetTickCount64();
    bool slow = false;
    char bytes[4096];

    for (DWORD waiting, got; PeekNamedPipe(output, NULL, 0, NULL, &waiting, NULL);) {
        if (child->is_other_program && stop_requested())
            TerminateProcess(process, 0);
        if (child->slow && !slow && GetTickCount64() - start > SLOW_CHILD_SECONDS * 1000) {
            slow = true;
            child->slow(child->context);
        }
        if (waiting && ReadFile(output, bytes, sizeof bytes, &got, NULL))
            child->printed(child->context, bytes, got);
        else
            WaitForSingleObject(process, POLL_MS);
    }
}

/* With no `program`, the command line's first word is looked for. The job ends it if we end. */
static struct child_result run_process(const struct child *child, const wchar_t *program,
                                       wchar_t *command_line)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = GetStdHandle(STD_INPUT_HANDLE)};
    PROCESS_INFORMATION process;
    HANDLE output;
    DWORD status = 0;

    if (!CreatePipe(&output, &start.hStdOutput, NULL, 1 << 16))
        return (struct child_result){.problem = "no process could be started"};
    start.hStdError = start.hStdOutput;
    SetHandleInformation(start.hStdOutput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);

    const bool started =
        CreateProcessW(program, command_line, NULL, NULL, TRUE, 0, NULL, NULL, &start, &process);
    const bool is_missing = !started && GetLastError() == ERROR_FILE_NOT_FOUND;

    CloseHandle(start.hStdOutput);
    if (started) {
        const HANDLE job = CreateJobObjectA(NULL, NULL);

        SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
        AssignProcessToJobObject(job, process.hProcess);
        follow_child(child, process.hProcess, output);
        WaitForSingleObject(process.hProcess, INFINITE);
        GetExitCodeProcess(process.hProcess, &status);
        CloseHandle(job);
        CloseHandle(process.hThread);
        CloseHandle(process.hProcess);
    }
    CloseHandle(output);
    if (is_missing && !program)
        return (struct child_result){.status = PROGRAM_NOT_FOUND};
    if (!started || status > UINT8_MAX)
        return (struct child_result){.problem =
                                         started ? "it crashed" : "no process could be started"};
    return (struct child_result){.status = (int)status};
}

/* The child is this program again, with the same command line. */
struct child_result run_child(const struct child *child)
{
    wchar_t program[4096];

    if (!GetModuleFileNameW(NULL, program, ARRAYSIZE(program)) ||
        !SetEnvironmentVariableA(argument_name, child->argument))
        return (struct child_result){.problem = "no process could be started"};
    return run_process(child, program, GetCommandLineW());
}

/* Windows cannot copy a process. */
bool background_start(struct background *background, int (*work)(void *context), void *context)
{
    (void)work;
    (void)context;
    *background = (struct background){.has_ended = true};
    return false;
}

bool background_is_running(struct background *background)
{
    return !background->has_ended;
}

struct child_result background_stop(struct background *background)
{
    return background->result;
}

/*
 * Writes a word as the C runtime splits it again: in quotes, with a backslash before each quote in
 * it. Backslashes are doubled only where a quote follows them. Returns the end.
 */
static char *quote_word(char *to, const char *word)
{
    *to++ = '"';
    for (const char *c = word; *c; c++) {
        const char after_backslashes = c[strspn(c, "\\")];

        if (after_backslashes == '"' || !after_backslashes)
            *to++ = '\\';
        *to++ = *c;
    }
    *to++ = '"';
    return to;
}

static bool join_words(const char *const *words, wchar_t line[MAX_COMMAND_LINE])
{
    char text[MAX_COMMAND_LINE], *end = text;

    for (; *words; words++) {
        if (2 * strlen(*words) + sizeof "\"\" " > (size_t)(text + sizeof text - end))
            return false;
        end = quote_word(end, *words);
        *end++ = ' ';
    }
    *end = '\0';
    return MultiByteToWideChar(CP_ACP, 0, text, -1, line, MAX_COMMAND_LINE);
}

/* The variables are set in this process, from which the program inherits them. */
struct child_result run_program(const struct program *program)
{
    const struct child child = {
        .context = program->context, .printed = program->printed, .is_other_program = true};
    wchar_t command_line[MAX_COMMAND_LINE];

    if (!join_words(program->argv, command_line))
        return (struct child_result){.problem = "its command line is too long"};
    for (const struct variable *variable = program->variables; variable->name; variable++)
        SetEnvironmentVariableA(variable->name, variable->value);
    return run_process(&child, NULL, command_line);
}
