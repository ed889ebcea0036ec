/* Pictures in and out, against files that the libraries write and read for themselves. */
#include <SDL.h>
#include <gif_lib.h>
#include <png.h>
#include <unistd.h>

#include "image/gif_writer.h"
#include "support/suite.h"

static char path[] = "/tmp/spritechip-test-XXXXXX";

static void set_up(void)
{
    close(mkstemp(path));
}

static void tear_down(void)
{
    remove(path);
}

static const struct png_kind {
    int type, depth;
    png_byte row[32];
    png_color_16 key;
} png_kinds[] = {
    {PNG_COLOR_TYPE_GRAY, 1, {0x90}, {.gray = 1}},
    {PNG_COLOR_TYPE_GRAY, 2, {0xD7}, {.gray = 3}},
    {PNG_COLOR_TYPE_GRAY, 4, {0xF1, 0x2F}, {.gray = 15}},
    {PNG_COLOR_TYPE_GRAY, 16, {0x12, 0x34, 0x12, 0x35, 0, 0, 0x12, 0x34}, {.gray = 0x1234}},
    {PNG_COLOR_TYPE_RGB, 8, {9, 0, 9, 9, 1, 9, 0, 0, 0, 9, 0, 9}, {.red = 9, .blue = 9}},
    {PNG_COLOR_TYPE_GRAY_ALPHA, 8, {5, 127, 5, 128, 5, 255, 5, 0}, {0}},
    {PNG_COLOR_TYPE_PALETTE, 2, {0x2D}, {0}},
};

/* A whole file has one row. Any other stops as its pixels begin. */
static void write_png(const struct png_kind *kind, uint32_t width, uint32_t height, bool whole)
{
    static const png_color palette[4] = {{0}};
    FILE *file = fopen(path, "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);

    png_init_io(png, file);
    png_set_IHDR(png, info, width, height, kind->depth, kind->type, 0, 0, 0);
    if (kind->type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, palette, 4);
        png_set_tRNS(png, info, (png_byte[]){0, 127, 255, 128}, 4, NULL);
    } else if (kind->type != PNG_COLOR_TYPE_GRAY_ALPHA) {
        png_set_tRNS(png, info, NULL, 0, &kind->key);
    }
    png_write_info(png, info);
    if (whole) {
        png_write_row(png, kind->row);
        png_write_end(png, NULL);
    } else {
        png_write_chunk(png, (png_const_bytep) "IDAT", (png_const_bytep) "x", 1);
    }
    png_destroy_write_struct(&png, &info);
    fclose(file);
}

static void assert_solid(const char *wanted)
{
    struct picture picture;
    char row[8] = "";

    ck_assert_pstr_eq(picture_load(path, &picture), NULL);
    ck_assert_uint_eq(picture.width, 4);
    for (uint32_t x = 0; x < 4; x++)
        row[x] = picture.pixels[x] >> 24 > 127 ? '1' : '0';
    ck_assert_str_eq(row, wanted);
    free(picture.pixels);
}

START_TEST(png_transparency_is_kept)
{
    write_png(&png_kinds[_i], 4, 1, true);
    assert_solid("0110");
}
END_TEST

/* Sixteen bits a sample, with a gAMA chunk that would change them if it were obeyed. */
START_TEST(a_png_gives_its_own_values)
{
    enum { SIDE = 9 };
    FILE *file = fopen(path, "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_byte samples[SIDE][SIDE][6];
    png_bytep rows[SIDE];
    struct picture picture;

    for (int i = 0; i < SIDE * SIDE * 6; i++)
        samples[i / 6 / SIDE][i / 6 % SIDE][i % 6] = (png_byte)(i / 2);
    for (int y = 0; y < SIDE; y++)
        rows[y] = samples[y][0];
    png_init_io(png, file);
    png_set_IHDR(png, info, SIDE, SIDE, 16, PNG_COLOR_TYPE_RGB, _i & 1, 0, 0);
    if (_i & 2)
        png_set_gAMA(png, info, 1.0);
    png_set_rows(png, info, rows);
    png_write_png(png, info, 0, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(file);
    ck_assert_pstr_eq(picture_load(path, &picture), NULL);
    for (uint32_t i = 0; i < SIDE * SIDE; i++)
        ck_assert_uint_eq(picture.pixels[i], 0xFF000102 + i * 0x030303);
    free(picture.pixels);
}
END_TEST

START_TEST(a_bad_png_is_refused)
{
    struct picture picture;

    write_png(&png_kinds[0], 100000, 100000, false);
    ck_assert_ptr_eq(picture_load(path, &picture), picture_too_large);
    write_png(&png_kinds[0], 4, 4, false);
    ck_assert_str_eq(picture_load(path, &picture), "it is cut short or damaged");
    ck_assert_ptr_null(picture.pixels);
}
END_TEST

START_TEST(gif_transparency_is_kept_and_a_short_gif_is_refused)
{
    const GraphicsControlBlock control = {.TransparentColor = 2};
    ColorMapObject *map = GifMakeMapObject(4, NULL);
    GifFileType *gif = EGifOpenFileName(path, false, NULL);
    GifByteType block[4];
    struct picture picture;

    EGifGCBToExtension(&control, block);
    EGifPutScreenDesc(gif, 4, 1, 2, 0, map);
    EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, sizeof block, block);
    EGifPutImageDesc(gif, 1, 0, 3, 1, true, NULL);
    EGifPutLine(gif, (GifPixelType[]){0, 3, 2}, 3);
    EGifCloseFile(gif, NULL);
    GifFreeMapObject(map);
    assert_solid("0110");
    ck_assert_int_eq(truncate(path, 45), 0);
    ck_assert_str_eq(picture_load(path, &picture), "it is cut short or damaged");
}
END_TEST

START_TEST(a_gif_of_varying_frames_grows_only_if_they_stay_taller)
{
    static const uint32_t heights[] = {1, 9, 4, 3, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6};
    uint32_t pixels[9] = {0};
    struct gif_writer *writer;

    ck_assert_ptr_null(gif_writer_open(path, &writer));
    gif_writer_allow_heights(writer, 4);
    for (int i = 0; i < COUNT(heights); i++) {
        pixels[0] = (uint32_t)i;
        ck_assert_ptr_null(
            gif_writer_add(writer, &(struct picture){pixels, 1, heights[i], 1}, 50000));
    }
    ck_assert(!gif_writer_just_resized(writer));
    ck_assert_ptr_null(gif_writer_close(writer));

    GifFileType *gif = DGifOpenFileName(path, NULL);

    ck_assert_int_eq(DGifSlurp(gif), GIF_OK);
    ck_assert_int_eq(gif->SHeight, 6);
    ck_assert_int_eq(gif->ImageCount, COUNT(heights));
    ck_assert_int_eq(gif->SavedImages[1].ImageDesc.Height, 4);
    ck_assert_int_eq(gif->SavedImages[gif->ImageCount - 1].ImageDesc.Height, 6);
    DGifCloseFile(gif, NULL);
}
END_TEST

START_TEST(a_bmp_loads_unless_it_is_huge)
{
    uint32_t pixels[] = {0, 0xFF102030, 0x80000000, 0x7FFFFFFF};
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormatFrom(pixels, 4, 1, 32, 16, SDL_PIXELFORMAT_ARGB8888);
    struct picture picture;

    SDL_SaveBMP(surface, path);
    SDL_FreeSurface(surface);
    assert_solid("0110");

    SDL_RWops *file = SDL_RWFromFile(path, "r+b");

    SDL_RWseek(file, 18, RW_SEEK_SET);
    SDL_WriteLE32(file, 100000);
    SDL_RWclose(file);
    ck_assert_ptr_eq(picture_load(path, &picture), picture_too_large);
}
END_TEST

static const struct {
    uint32_t rate;
    int frames, centiseconds;
    int images; /* of a still picture; or 0, and it moves */
} timings[] = {{60000, 60, 100, 0}, {60000, 3600, 6000, 0}, {50125, 401, 800, 0},
               {59923, 60, 100, 0}, {60000, 3600, 6000, 1}, {60000, 90000, 150000, 3}};

START_TEST(a_gif_keeps_time)
{
    uint32_t pixels[2] = {0x123456, 0xFFFFFF};
    struct gif_writer *writer;
    int total = 0;

    ck_assert_pstr_eq(gif_writer_open(path, &writer), NULL);
    for (int i = 0; i < timings[_i].frames; i++) {
        pixels[1] -= !timings[_i].images;
        ck_assert_pstr_eq(
            gif_writer_add(writer, &(struct picture){pixels, 2, 1, 2}, timings[_i].rate), NULL);
    }
    ck_assert_pstr_eq(gif_writer_close(writer), NULL);

    GifFileType *gif = DGifOpenFileName(path, NULL);

    ck_assert_int_eq(DGifSlurp(gif), GIF_OK);
    for (int i = 0; i < gif->ImageCount; i++) {
        const SavedImage *frame = &gif->SavedImages[i];
        GraphicsControlBlock control;

        DGifSavedExtensionToGCB(gif, i, &control);
        ck_assert_int_ge(control.DelayTime, 2);
        ck_assert_int_eq(frame->ImageDesc.ColorMap->Colors[frame->RasterBits[0]].Green, 0x34);
        total += control.DelayTime;
    }
    ck_assert_int_eq(total, timings[_i].centiseconds);
    ck_assert_int_eq(gif->ImageCount, timings[_i].images ? timings[_i].images : total / 2);
    DGifCloseFile(gif, NULL);
}
END_TEST

START_TEST(a_frame_of_many_colours_comes_out_close)
{
    uint32_t pixels[1024];
    struct picture picture;
    struct gif_writer *writer;

    for (uint32_t i = 0; i < 1024; i++)
        pixels[i] = i % 256 << 16 | i / 256;
    ck_assert_pstr_eq(gif_writer_open(path, &writer), NULL);
    ck_assert_pstr_eq(gif_writer_add(writer, &(struct picture){pixels, 32, 32, 32}, 60000), NULL);
    ck_assert_pstr_eq(gif_writer_close(writer), NULL);
    ck_assert_pstr_eq(picture_load(path, &picture), NULL);
    for (uint32_t i = 0; i < 1024; i++)
        ck_assert_uint_eq(picture.pixels[i] & 0xFEFEFE, pixels[i] & 0xFEFEFE);
    free(picture.pixels);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, png_transparency_is_kept, 0, COUNT(png_kinds));
    tcase_add_loop_test(tests, a_png_gives_its_own_values, 0, 4);
    tcase_add_test(tests, a_bad_png_is_refused);
    tcase_add_test(tests, gif_transparency_is_kept_and_a_short_gif_is_refused);
    tcase_add_test(tests, a_gif_of_varying_frames_grows_only_if_they_stay_taller);
    tcase_add_test(tests, a_bmp_loads_unless_it_is_huge);
    tcase_add_loop_test(tests, a_gif_keeps_time, 0, COUNT(timings));
    tcase_add_test(tests, a_frame_of_many_colours_comes_out_close);
}
