/* panning INPUT: the time to draw the window while panning over the input's last case, at each
 * zoom. */
#include "clock.h"
#include "judge/judge.h"
#include "judge/parse.h"
#include "window/draw.h"
#include "window/playback.h"

enum { W = 1280, H = 720, FRAMES = 30 };

static void pan(struct ui *ui, struct canvas *canvas)
{
    double times[FRAMES];

    for (int frame = 0; frame < FRAMES; frame++) {
        const double start = seconds();

        ui->camera.x += frame % 10 < 5 ? 7 : -7;
        ui->version++;
        draw_ui(canvas, ui);
        times[frame] = 1000 * (seconds() - start);
    }
    const double middle = median(times, FRAMES);

    printf("%4ld:%-4ld %8.1f %8.1f\n", (long)ui->camera.zoom, (long)ui->camera.step, middle,
           times[FRAMES - 1]);
}

int main(int argc, char **argv)
{
    static uint32_t pixels[W * H];
    static struct ui ui;
    struct canvas canvas = {.picture = {pixels, W, H, W}};
    struct machine machine;
    struct text_file file;
    struct input input;
    struct judge judge = {.input = &input, .machine = &machine};

    machine_init(&machine, &(struct machine_options){.planes = PLANE_SPRITES, .log_lines = true});
    if (argc != 2 || !text_file_read(argv[1], TEXT_FILE_MAX_BYTES, &file, &machine.fault) ||
        !input_parse(&input, &file, FORMAT_UNKNOWN, false, &machine.fault) || !input.cases.count ||
        !judge_power_on(&judge, input.cases.count - 1, input.cases.count))
        return fprintf(stderr, "usage: panning INPUT\n%s\n", machine.fault.text), 2;
    judge_load(&judge, input.cases.count - 1);
    spritechip_poke(machine.chip, SPRITECHIP_REG_CAPTURE, SPRITECHIP_CAPTURE_ALL, 1);

    const double start = seconds();

    machine_step(&machine, machine.height);
    printf("%s: a frame with every latch on takes %.0f ms\n%-9s %8s %8s\n", basename(argv[1]),
           1000 * (seconds() - start), "zoom", "median ms", "worst");
    read_font(canvas.font);
    ui_init(&ui, &machine);
    ui_resize(&ui, W, H, 1);
    for (ui_update(&ui, 0); ui.camera.zoom < 16; camera_zoom(&ui.camera, 2, W / 3, H / 2))
        pan(&ui, &canvas);
    return 0;
}
