/* Each assembler's symbol file, the choice of a name, and the search for the file. */
#include <unistd.h>
#include <zlib.h>

#include "support/suite.h"
#include "trace/symbols.h"
#include "util/file_list.h"

static char folder[] = "/tmp/spritechip-test-XXXXXX";

static void set_up(void)
{
    strcpy(folder, "/tmp/spritechip-test-XXXXXX");
    ck_assert(mkdtemp(folder) && !chdir(folder));
}

static void tear_down(void)
{
    file_list files = {0};

    ck_assert(list_files(folder, &files));
    for (size_t i = 0; i < files.count; i++)
        remove(files.items[i].path);
    file_list_free(&files);
    rmdir(folder);
}

static void write_bytes(const char *path, const char *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");

    ck_assert(file && fwrite(bytes, 1, size, file) == size && !fclose(file));
}

static void write_text(const char *path, const char *text)
{
    write_bytes(path, text, strlen(text));
}

/* An empty `name` means that there is none. */
static void expect_name(const char *path, uint32_t pc, const char *name)
{
    struct fault fault = {0};
    struct symbols *symbols = symbols_load(path, &fault);
    text_buffer text = {0};

    ck_assert_msg(symbols, "%s", fault.text);
    append_string(&text, "at ");
    ck_assert_int_eq(append_symbol(&text, symbols, pc), *name != '\0');
    ck_assert_str_eq(text.items + strlen("at "), name);
    free(text.items);
    symbols_free(symbols);
}

static const struct {
    const char *file;
    uint32_t pc;
    const char *name;
} lookups[] = {
    {"gasm80.sym", 0x600, "IRQ"},
    {"gasm80.sym", 0x643, "IRQ.6+3"},
    {"gasm80.sym", 0x410, "CVB_PLAY+16"}, /* not CV7 */
    {"gasm80.sym", 0x9A, "COPY+10"},      /* not the port JOYPAD */
    {"gasm80.sym", 0x10, ""},
    {"gasm80.sym", 0x300, ""},  /* too far above a small number */
    {"gasm80.sym", 0xF000, ""}, /* far above a variable */
    {"gasm80.sym", 0x10600, ""},
    {"sjasmplus.sym", 0x4101, "ship.draw+1"},
    {"sjasmplus.sym", 0x250, ""}, /* in the BIOS */
    {"sjasmplus.sym", 0x1B10, ""},
    {"sjasmplus.sym", 0xFFFF, ""},
    {"pasmo.symbol", 0x4016, "start+6"},
    {"wla.sym", 0x7FF, "Boot+1942"},
    {"wla.sym", 0x830, "Play+48"},
    {"wla.sym", 0x4002, "Music+2"},
    {"wla.sym", 0x8102, "Cave+2?"}, /* it could as well be Forest+258 */
    {"sdcc.noi", 0x20D, "draw+3"},
    {"sdcc.noi", 0x220, "_main+14"},
    {"sdcc.noi", 0x4001, "_boss+1"},
    {"sdcc.map", 0x216, "_main+4"},
    {"sdcc.map", 0x251, "_fire+1"},
    {"sdcc.map", 0xC000, ""},
    {"z88dk.map", 0x21A, "_main+10"},
    {"z88dk.map", 0xC000, ""},
    {"dasm.sym", 0xF100, "Kernel"},
    {"dasm.sym", 0xF138, "Kernel.loop+40"},
    {"dasm.sym", 0xD101, "Menu+1"},
    {"dasm.sym", 0xE101, ""},
    {"dasm.sym", 0x81, ""},
    {"vice.lbl", 0x850, "_main+16"},
    {"vice.lbl", 0x1122, "irq@wait+2"},
    {"vice.lbl", 0xF101, ""}, /* only the Atari has mirrors */
};

START_TEST(a_program_counter_gets_its_name)
{
    char path[PATH_BYTES];

    snprintf(path, sizeof path, "%s/%s", getenv("SYMBOLS"), lookups[_i].file);
    expect_name(path, lookups[_i].pc, lookups[_i].name);
}
END_TEST

START_TEST(an_atari_label_is_found_at_any_mirror)
{
    write_text("high.sym", "--- Symbol List\nWSYNC 0002\nKernel f180\n");
    expect_name("high.sym", 0x1181, "Kernel+1");
    write_text("low.sym", "--- Symbol List\nWSYNC 0002\nKernel 1180\n");
    expect_name("low.sym", 0xF181, "Kernel+1");
}
END_TEST

START_TEST(no_symbols_give_no_name)
{
    text_buffer text = {0};

    ck_assert(!append_symbol(&text, NULL, 0));
    ck_assert_uint_eq(text.count, 0);
    symbols_free(NULL);
}
END_TEST

START_TEST(a_file_saved_on_windows_reads_the_same)
{
    write_text("game.sym", "\xEF\xBB\xBFone: equ 4000h\r\n\r\ntwo: equ 4010h");
    expect_name("game.sym", 0x4000, "one");
    expect_name("game.sym", 0x4010, "two");
}
END_TEST

START_TEST(a_name_is_printable)
{
    write_text("game.sym", "a\033b\x9B: equ 4000h\n");
    expect_name("game.sym", 0x4000, "a?b?");
}
END_TEST

static void expect_refusal(enum exit_status status, const char *message)
{
    struct fault fault = {0};

    ck_assert_ptr_null(symbols_load("game.sym", &fault));
    ck_assert_int_eq(fault.status, status);
    ck_assert_msg(strstr(fault.text, message), "%s", fault.text);
}

START_TEST(a_bad_file_gets_a_message)
{
    expect_refusal(STATUS_BAD_INPUT, "game.sym: No such file");
    write_text("game.sym", "");
    expect_refusal(STATUS_BAD_INPUT, "game.sym: this is no known kind");
    write_text("game.sym", "Dear diary\n");
    expect_refusal(STATUS_BAD_INPUT, "game.sym: this is no known kind");
    write_text("game.sym", "VDP: equ 98h\n  org 4000h\n");
    expect_refusal(STATUS_BAD_INPUT, "game.sym:2: expected a symbol");
    write_bytes("game.sym", "\xFF\xFEx\0", 4);
    expect_refusal(STATUS_BAD_INPUT, "UTF-16");
    write_bytes("game.sym", "AB\0\0\0", 5);
    expect_refusal(STATUS_BAD_INPUT, "binary");
    ck_assert(!truncate("game.sym", 65 << 20));
    expect_refusal(STATUS_LIMIT, "64 MiB");
}
END_TEST

static const char any_symbols[] = "start: equ 4000h\n";

static void expect_found(const char *file, const char *symbol_file)
{
    char path[PATH_BYTES];

    ck_assert(find_symbol_file(file, path));
    ck_assert_str_eq(path, symbol_file);
}

START_TEST(the_file_beside_a_game_is_found)
{
    char path[PATH_BYTES];

    write_text("game.map", "1,1,2,1\n");
    ck_assert(!find_symbol_file("game.sms", path));
    write_text("game.sym", "Dear diary\n");
    expect_found("game.sms", "game.sym"); /* so that loading it says what is wrong */
    write_text("game.lbl", any_symbols);
    expect_found("game.sms", "game.lbl");
    write_text("game.sym", any_symbols);
    expect_found("game.sms", "game.sym");
    write_text("game.sms.sym", any_symbols);
    expect_found("game.sms", "game.sms.sym");
    expect_found("game.sms.trace.gz", "game.sms.sym");
    expect_found("game.trace", "game.sym");
}
END_TEST

START_TEST(a_trace_leads_to_its_game)
{
    char wanted[PATH_BYTES];
    gzFile trace = gzopen("play.trace", _i ? "wb" : "wbT"); /* T writes plain text */

    gzprintf(trace, "spritechip trace 2\r\n# game %s/my [game].sms\r\nchip sms\r\n", folder);
    gzclose(trace);
    write_text("play.sym", any_symbols);
    expect_found("play.trace", "play.sym");
    snprintf(wanted, sizeof wanted, "%s/my [game].sym", folder);
    write_text(wanted, any_symbols);
    expect_found("play.trace", wanted);
}
END_TEST

START_TEST(a_piped_trace_is_left_unread)
{
    char name[32], path[PATH_BYTES], first;
    int ends[2];

    ck_assert(!pipe(ends) && write(ends[1], "s", 1) == 1 && !close(ends[1]));
    snprintf(name, sizeof name, "/dev/fd/%d", ends[0]);
    ck_assert(!find_symbol_file(name, path));
    ck_assert_int_eq(read(ends[0], &first, 1), 1);
    close(ends[0]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, a_program_counter_gets_its_name, 0, COUNT(lookups));
    tcase_add_test(tests, an_atari_label_is_found_at_any_mirror);
    tcase_add_test(tests, no_symbols_give_no_name);
    tcase_add_test(tests, a_file_saved_on_windows_reads_the_same);
    tcase_add_test(tests, a_name_is_printable);
    tcase_add_test(tests, a_bad_file_gets_a_message);
    tcase_add_test(tests, the_file_beside_a_game_is_found);
    tcase_add_loop_test(tests, a_trace_leads_to_its_game, 0, 2);
    tcase_add_test(tests, a_piped_trace_is_left_unread);
}
