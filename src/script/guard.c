#include "script/guard.h"

#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <sys/time.h>

#include "runner/signals.h"
#include "script/state.h"

enum {
    TICKS_PER_SECOND = 10,
    GRACE_TICKS = 5, /* for the hook to act, before the timer does */
    ATTEND_TICKS = 3,
    HOOK_INSTRUCTIONS = 10000,
    MOST_GARBAGE = 16 << 20, /* once half of the memory is in use */
};

/* One guard_run(). */
struct watch {
    sigjmp_buf escape;
    lua_State *thread;
    struct guard *guard;
    struct fault *fault;
    volatile enum script_result result;
    volatile sig_atomic_t ticks, overdue, resting, held, attended;
};

enum escape { HALTED = 1, CUT_SHORT };

static struct watch *volatile current;
static pthread_t script_thread;

static bool out_of_time(const struct watch *watch)
{
    return watch->ticks >= GUARD_SECONDS * TICKS_PER_SECOND;
}

static bool within_limits(const struct watch *watch, lua_State *lua, struct fault *fault)
{
    char where[PATH_MAX + 16] = "spritechip";

    if (!out_of_time(watch) && !watch->guard->refused && !signals_raised())
        return true;
    if (lua)
        script_where(lua, where, sizeof where);
    if (!signals_check(where, fault))
        return false;
    if (watch->guard->refused)
        return fail(fault, STATUS_LIMIT, "%s: out of memory; a script may use %d MiB", where,
                    GUARD_MEMORY >> 20);
    return fail(fault, STATUS_LIMIT,
                "%s: %d seconds went by with no wait_frame(), wait_line() or wait_irq(); is this "
                "an endless loop?",
                where, GUARD_SECONDS);
}

void guard_halt(enum script_result result, const struct fault *fault)
{
    *current->fault = fault ? *fault : (struct fault){0};
    current->result = result;
    siglongjmp(current->escape, HALTED);
}

void guard_poll(lua_State *lua)
{
    struct fault fault;

    current->held = 0;
    if (!within_limits(current, lua, &fault))
        guard_halt(SCRIPT_HALTED, &fault);
}

/* Lua's string buffers do not collect garbage before they give up, so there must not be much. */
static bool may_be_littered(const struct guard *guard)
{
    return guard->memory > GUARD_MEMORY / 2 && guard->memory > guard->lowest + MOST_GARBAGE;
}

static void attend_to_host(lua_State *lua)
{
    const struct host *host = script_of(lua)->runner->host;

    if (!host || current->ticks < current->attended + ATTEND_TICKS)
        return;
    current->attended = current->ticks;
    guard_hold();
    if (!host->attend(host->context))
        guard_halt(SCRIPT_HALTED, NULL);
    guard_release();
}

static void on_hook(lua_State *lua, lua_Debug *event)
{
    struct guard *guard = current->guard;

    (void)event;
    guard_poll(lua);
    attend_to_host(lua);
    lua_sethook(lua, on_hook, LUA_MASKCOUNT, HOOK_INSTRUCTIONS);
    if (may_be_littered(guard)) {
        lua_gc(lua, LUA_GCCOLLECT);
        guard->lowest = guard->memory;
    }
}

static void hook_at_once(const struct watch *watch)
{
    if (watch && watch->thread)
        lua_sethook(watch->thread, on_hook, LUA_MASKCOUNT, 1);
}

/* Ticks of processor time, so that neither a busy machine nor a full pipe counts. */
static void on_tick(int number)
{
    struct watch *watch = current;

    if (!pthread_equal(pthread_self(), script_thread)) {
        pthread_kill(script_thread, number);
        return;
    }
    if (!watch || watch->resting)
        return;
    watch->ticks++;
    if (!out_of_time(watch) && !signals_raised())
        return;
    /* No hook fires inside string.find() or a finaliser. Only a jump can stop those. */
    if (++watch->overdue > GRACE_TICKS && !watch->held)
        siglongjmp(watch->escape, CUT_SHORT);
    hook_at_once(watch);
}

static void start_timer(void)
{
    static bool started;
    const struct sigaction tick = {.sa_handler = on_tick, .sa_flags = SA_RESTART};
    const struct timeval period = {0, 1000000 / TICKS_PER_SECOND};

    if (started)
        return;
    started = true;
    script_thread = pthread_self();
    sigaction(SIGPROF, &tick, NULL);
    setitimer(ITIMER_PROF, &(struct itimerval){period, period}, NULL);
}

void guard_hold(void)
{
    if (current)
        current->held++;
}

void guard_release(void)
{
    if (current && current->held)
        current->held--;
}

void guard_rest(lua_State *lua)
{
    guard_poll(lua);
    current->resting = true;
}

void guard_resume(lua_State *lua)
{
    struct fault fault;

    current->ticks = current->attended = current->resting = 0;
    if (current->guard->wrecked) {
        fail(&fault, STATUS_LIMIT,
             "spritechip: the script was stopped along with the console's line");
        guard_halt(SCRIPT_HALTED, &fault);
    }
    guard_poll(lua);
}

static void *allocate(void *context, void *block, size_t old_size, size_t size)
{
    struct guard *guard = context;
    const size_t others = guard->memory - (block ? old_size : 0);
    void *moved = NULL;

    guard_hold();
    if (!size)
        free(block);
    else if (size <= GUARD_MEMORY - others)
        moved = realloc(block, size);
    guard_release();
    if (size && !moved) {
        guard->refused = size;
        hook_at_once(current);
        return NULL;
    }
    if (size == guard->refused)
        guard->refused = 0;
    guard->memory = others + size;
    if (guard->memory < guard->lowest)
        guard->lowest = guard->memory;
    if (may_be_littered(guard))
        hook_at_once(current);
    return moved;
}

lua_State *guard_new_lua(struct guard *guard)
{
    lua_State *lua = lua_newstate(allocate, guard);

    /* Every thread and coroutine inherits the hook. */
    if (lua)
        lua_sethook(lua, on_hook, LUA_MASKCOUNT, HOOK_INSTRUCTIONS);
    return lua;
}

static void run_watched(struct watch *watch, enum script_result (*work)(lua_State *, void *),
                        void *context)
{
    switch (sigsetjmp(watch->escape, true)) {
    case 0:
        current = watch;
        watch->result = work(watch->thread, context);
        break;
    case CUT_SHORT:
        watch->resting = true;
        watch->guard->wrecked = true;
        watch->result = SCRIPT_HALTED;
        within_limits(watch, watch->thread, watch->fault);
        break;
    default:
        break;
    }
}

enum script_result guard_run(struct guard *guard, lua_State *thread,
                             enum script_result (*work)(lua_State *, void *), void *context,
                             struct fault *fault)
{
    struct watch *outer = current;
    struct watch watch = {.thread = thread, .guard = guard, .fault = fault};

    fault->status = STATUS_FINE;
    start_timer();
    run_watched(&watch, work, context);
    current = outer;
    guard->refused = 0;
    return watch.result;
}
