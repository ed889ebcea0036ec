/* panning INPUT: the time to draw the window while panning over the input's last case, at each
 * zoom. */
#include "clock.h"
#include "judge/judge.h"
#include "window/draw.h"

enum { W = 1280, H = 720, FRAMES = 30 };

static void pan(struct desk *desk, struct canvas *canvas)
{
    double times[FRAMES];

    for (int frame = 0; frame < FRAMES; frame++) {
        const double start = seconds();

        desk->camera.x += frame % 10 < 5 ? 7 : -7;
        desk->epoch++;
        draw_desk(canvas, desk);
        times[frame] = 1000 * (seconds() - start);
    }
    const double middle = median(times, FRAMES);

    printf("%4ld:%-4ld %8.1f %8.1f\n", (long)desk->camera.zoom, (long)desk->camera.step, middle,
           times[FRAMES - 1]);
}

int main(int argc, char **argv)
{
    static uint32_t pixels[W * H];
    static struct desk desk;
    struct canvas canvas = {.picture = {pixels, W, H, W}};
    struct runner runner;
    struct text_file file;
    struct input input;
    struct judge judge = {.input = &input, .runner = &runner};

    runner_open(&runner, &(struct runner_options){.planes = PLANE_INSIGHT, .log_lines = true});
    if (argc != 2 || !text_file_read(argv[1], &file, &runner.fault) ||
        !input_parse(&input, &file, FORMAT_UNKNOWN, false, &runner.fault) || !input.cases.count ||
        !judge_power_on(&judge, input.cases.count - 1, input.cases.count))
        return fprintf(stderr, "usage: panning INPUT\n%s\n", runner.fault.text), 2;
    judge_load(&judge, input.cases.count - 1);
    spritechip_poke(runner.chip, SPRITECHIP_REG_CAPTURE, SPRITECHIP_CAPTURE_ALL, 1);

    const double start = seconds();

    runner_step(&runner, runner.height);
    printf("%s: a frame with every latch on takes %.0f ms\n%-9s %8s %8s\n", basename(argv[1]),
           1000 * (seconds() - start), "zoom", "median ms", "worst");
    canvas_load_font(&canvas);
    desk_init(&desk, &runner);
    desk_resize(&desk, W, H, 1);
    for (desk_update(&desk, 0); desk.camera.zoom < 16; camera_zoom(&desk.camera, 2, W / 3, H / 2))
        pan(&desk, &canvas);
    return 0;
}
