/* A hit must be seen, however short or small it is. */
#include "program/window_fixture.h"

/* How many pixels are clearly warmer than the grey and blue that surround them. */
static int count_glowing(struct area area)
{
    int count = 0;

    draw();
    for (int64_t y = area.y; y < area.y + area.h; y++)
        for (int64_t x = area.x; x < area.x + area.w; x++)
            count +=
                ink_at(x, y) != INK_LIT && (ink_at(x, y) >> 16 & 0xFF) > (ink_at(x, y) & 0xFF) + 40;
    return count;
}

static void pass_frames(int frames)
{
    for (const uint64_t end = run.machine->frame + (uint64_t)frames; run.machine->frame < end;)
        pass(0.01);
}

START_TEST(a_hit_of_one_frame_glows_and_then_fades)
{
    const struct area part = _i ? ui.layout.strip : ui.layout.picture;

    pass_frames(1);
    set_field(0, "on", 0);
    set_field(1, "on", 0);
    pass_frames(2);

    const int fresh = count_glowing(part);

    ck_assert_int_gt(fresh, 100);
    pass_frames(28);
    ck_assert_int_gt(count_glowing(part), 0);
    pass_frames(35);
    ck_assert_int_eq(count_glowing(part), 0);
}
END_TEST

START_TEST(a_hit_does_not_glow_before_it_happened)
{
    set_field(0, "on", 0);
    set_field(1, "on", 0);
    pass_frames(5);
    set_field(0, "on", 1);
    set_field(1, "on", 1);
    pass_frames(2);
    ck_assert_int_gt(count_glowing(ui.layout.strip), 0);
    travel_to(&ui, line_start(3, 0));
    ck_assert_int_eq(count_glowing(ui.layout.strip), 0);
}
END_TEST

START_TEST(zoomed_out_every_contact_has_a_mark)
{
    use_chip(30000, 30000);
    for (uint32_t i = 0; i < 64; i++)
        put_square(i, (int32_t)(i / 2 * 907 + i % 2 + 301), (int32_t)(i / 2 * 811 + 303), 2, 1);
    pass_frames(1);
    draw();
    ck_assert_int_gt(ui.camera.step, 10);
    for (int64_t pair = 0; pair < 32; pair++) {
        const struct area spot =
            camera_to_window(&ui.camera, (struct area){pair * 907 + 302, pair * 811 + 303, 1, 1});

        ck_assert_uint_eq(ink_at(spot.x, spot.y), INK_LIT);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, a_hit_of_one_frame_glows_and_then_fades, 0, 2);
    tcase_add_test(tests, a_hit_does_not_glow_before_it_happened);
    tcase_add_test(tests, zoomed_out_every_contact_has_a_mark);
}
