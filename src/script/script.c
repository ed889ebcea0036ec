#include <string.h>

#include "script/state.h"
#include "script/values.h"

void script_say(lua_State *lua, bool warning, const char *text, size_t size)
{
    const struct script_options *options = &script_of(lua)->options;
    FILE *stream = warning ? stderr : options->output;
    struct fault fault;

    guard_hold();
    fflush(stdout);
    fwrite(text, 1, size, stream);
    fputc('\n', stream);
    if (options->echo)
        options->echo(options->echo_context, text, warning);
    if (!output_is_written(&fault))
        guard_halt(SCRIPT_HALTED, &fault);
    guard_release();
}

/* Pushes the function, or the message. */
static bool compile(lua_State *lua, struct text_file *code, const char *source)
{
    /* No-break spaces are left alone in strings, unless the code itself is spaced with them. */
    if (luaL_loadbufferx(lua, code->text, code->size, source, "t") == LUA_OK)
        return true;
    if (strstr(lua_tostring(lua, -1), "<\\194>")) {
        lua_pop(lua, 1);
        text_file_plain_spaces(code);
        if (luaL_loadbufferx(lua, code->text, code->size, source, "t") == LUA_OK)
            return true;
    }
    if (!push_relocated(lua, lua_tostring(lua, -1), source))
        push_placed(lua, lua_tostring(lua, -1), source);
    lua_remove(lua, -2);
    return false;
}

void script_load_file(lua_State *lua, const char *path)
{
    struct text_file *file = &script_of(lua)->source;
    const char *source = lua_pushfstring(lua, "@%s", path);
    struct fault fault;

    refuse_in_finaliser(lua, "load a file");
    guard_hold();
    free(file->text);

    const bool read = text_file_read(path, file, &fault);

    guard_release();
    if (!read) {
        script_of(lua)->at_limit = fault.status == STATUS_LIMIT;
        script_error(lua, "%s", fault.text);
    }
    if (!strncmp(file->text, "#!", 2))
        memset(file->text, '-', 2);
    if (!compile(lua, file, source))
        lua_error(lua);
    lua_remove(lua, -2);
}

struct job {
    struct script *script;
    lua_CFunction body;
    const struct chunk *chunk;
    bool incomplete;
    struct fault *fault;
};

static int run_file(lua_State *lua)
{
    script_load_file(lua, script_of(lua)->options.path);
    lua_call(lua, 0, 0);
    return 0;
}

static bool compile_chunk(lua_State *lua, const struct chunk *chunk, const char *prefix)
{
    struct text_file *code = &script_of(lua)->source;
    char source[64];

    snprintf(source, sizeof source, "=%s+%u", chunk->name, chunk->line - 1);
    free(code->text);
    code->size = strlen(prefix) + chunk->size;
    code->text = must(calloc(code->size + 1, 1));
    memcpy(mempcpy(code->text, prefix, strlen(prefix)), chunk->text, chunk->size);
    return compile(lua, code, source);
}

static bool pop_if_incomplete(lua_State *lua)
{
    size_t size;
    const char *message = lua_tolstring(lua, -1, &size);
    const bool incomplete = size >= 5 && !strcmp(message + size - 5, "<eof>");

    lua_pop(lua, incomplete);
    return incomplete;
}

static int run_chunk(lua_State *lua)
{
    struct job *job = lua_touserdata(lua, 1);
    const struct chunk *chunk = job->chunk;

    lua_settop(lua, 0);
    if (!compile_chunk(lua, chunk, "return ")) {
        const bool open_expression = pop_if_incomplete(lua);

        lua_settop(lua, 0);
        if (!compile_chunk(lua, chunk, "")) {
            job->incomplete = !chunk->last && (open_expression || pop_if_incomplete(lua));
            return job->incomplete ? 0 : lua_error(lua);
        }
    }
    lua_call(lua, 0, LUA_MULTRET);
    show_values(lua, chunk->json);
    return 0;
}

static enum script_result do_job(lua_State *thread, void *context)
{
    struct job *job = context;
    const char *limit = job->script->limit_text;

    lua_pushcfunction(thread, word_error);
    lua_pushcfunction(thread, job->body);
    lua_pushlightuserdata(thread, job);

    const bool done = lua_pcall(thread, 1, 0, 1) == LUA_OK;
    const char *message = lua_type(thread, -1) == LUA_TSTRING ? lua_tostring(thread, -1) : "error";

    /* Running out of memory is no error to be caught and forgotten. */
    if (job->script->guard.refused)
        guard_poll(thread);
    if (done)
        return job->incomplete ? SCRIPT_INCOMPLETE : SCRIPT_DONE;
    fail(job->fault, *limit && strstr(message, limit) ? STATUS_LIMIT : STATUS_BAD_INPUT, "%s",
         message);
    return SCRIPT_ERROR;
}

static int new_thread(lua_State *lua)
{
    lua_newthread(lua);
    return 1;
}

static enum script_result make_thread(lua_State *unused, void *script)
{
    lua_State *lua = ((struct script *)script)->lua;

    (void)unused;
    lua_pushcfunction(lua, new_thread);
    if (lua_pcall(lua, 0, 1, 0) != LUA_OK)
        guard_poll(lua);
    return SCRIPT_DONE;
}

static enum script_result run_job(struct job *job)
{
    struct script *script = job->script;

    if (script->guard.wrecked) {
        fail(job->fault, STATUS_LIMIT,
             "spritechip: Lua had to be stopped by force; reload to go on");
        return SCRIPT_HALTED;
    }
    /* Even this may set off a finaliser. */
    const int top = lua_gettop(script->lua);
    enum script_result result = guard_run(&script->guard, NULL, make_thread, script, job->fault);

    if (result == SCRIPT_DONE)
        result = guard_run(&script->guard, lua_tothread(script->lua, -1), do_job, job, job->fault);
    if (!script->guard.wrecked)
        lua_settop(script->lua, top);
    return result;
}

enum script_result script_run_file(struct script *script, struct fault *fault)
{
    return run_job(&(struct job){.script = script, .body = run_file, .fault = fault});
}

enum script_result script_run_chunk(struct script *script, const struct chunk *chunk,
                                    const char **values, struct fault *fault)
{
    const enum script_result result =
        run_job(&(struct job){.script = script, .body = run_chunk, .chunk = chunk, .fault = fault});

    *values = result == SCRIPT_DONE ? script->text.items : NULL;
    return result;
}

void add_globals(lua_State *lua, const luaL_Reg *functions)
{
    for (; functions->name; functions++)
        lua_register(lua, functions->name, functions->func);
}

struct script *script_create(struct runner *runner, const struct script_options *options)
{
    struct script *script = must(calloc(1, sizeof *script));
    const char *slash = options->path ? strrchr(options->path, '/') : NULL;
    lua_State *lua = must(guard_new_lua(&script->guard));

    script->lua = lua;
    script->runner = runner;
    script->options = *options;
    if (slash)
        snprintf(script->folder, sizeof script->folder, "%.*s", (int)(slash + 1 - options->path),
                 options->path);
    *(struct script **)lua_getextraspace(lua) = script;
    open_sandbox(lua);
    open_bus_calls(lua);
    open_sprite_calls(lua);
    open_patterns(lua);
    open_text_calls(lua);
    open_image_call(lua);
    open_beam_calls(lua);
    open_expect_calls(lua);
    lua_settop(lua, 0);
    return script;
}

static enum script_result close_lua(lua_State *unused, void *lua)
{
    (void)unused;
    lua_close(lua);
    return SCRIPT_DONE;
}

int script_destroy(struct script *script, struct fault *fault)
{
    fault->status = STATUS_FINE;
    /* A Lua that was stopped by force is not safe to walk, so its memory is given up. */
    if (!script->guard.wrecked)
        guard_run(&script->guard, NULL, close_lua, script->lua, fault);

    const int status = script->exit_code ? script->exit_code : script->failures > 0;

    free(script->text.items);
    free(script->picture.pixels);
    free(script->source.text);
    free(script);
    return status;
}

unsigned script_checks(const struct script *script)
{
    return script->checks;
}
