#include "report/html.h"

#include <inttypes.h>

#include "report/plot.h"
#include "report/style.h"
#include "sys/files.h"

/* This many findings of a kind are in view. The rest are folded away. */
enum { UNFOLDED_FINDINGS = FEATURED_FINDINGS + 4 };

/* The sizes of the marks on a picture, as parts of its width. */
static const double label_size = 1.0 / 17, ring_radius = 1.0 / 40;

static const char *const meanings[FINDING_KINDS] = {
    [FINDING_LOST] = "Two objects would have touched, but one was dropped whenever they met.",
    [FINDING_JUMPED] = "Two objects passed through each other between frames.",
    [FINDING_TORN] = "A sprite was changed while the beam was inside it, and that showed.",
    [FINDING_FLICKER] = "An object was dropped because its lines had too many sprites.",
    [FINDING_UNSEEN] = "Two objects touched where the player could see nothing of it.",
    [FINDING_LAYERED] = "Two objects make one figure, which holds the chip's collision flag on.",
    [FINDING_TOUCH] = "Two objects touched.",
};

static void write_escaped(FILE *page, const char *text)
{
    for (; *text; text++) {
        if (*text == '&' || *text == '<' || *text == '>' || *text == '"')
            fprintf(page, "&#%d;", *text);
        else
            fputc(*text, page);
    }
}

/* Writes the text as an element, unless there is none, and frees it. */
static void write_element(FILE *page, const char *tag, text_buffer text)
{
    if (text.count) {
        fprintf(page, "<%s>", tag);
        write_escaped(page, text.items);
        fprintf(page, "</%s>\n", tag);
    }
    free(text.items);
}

static void write_base64(FILE *page, const uint8_t *bytes, size_t size)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    for (size_t at = 0; at < size; at += 3) {
        uint32_t group = 0;

        for (size_t i = 0; i < 3; i++)
            group = group << 8 | (at + i < size ? bytes[at + i] : 0);
        for (size_t i = 0; i < 4; i++)
            fputc(at + i <= size ? digits[group >> (18 - 6 * i) & 63] : '=', page);
    }
}

static void write_area_attributes(FILE *page, struct area area)
{
    fprintf(page,
            " x=\"%" PRId64 "\" y=\"%" PRId64 "\" width=\"%" PRId64 "\" height=\"%" PRId64 "\"",
            area.x, area.y, area.w, area.h);
}

/* The page's units are square, so a wide pixel takes more than one. */
static struct area on_page(const struct snapshot *snapshot, struct area area)
{
    return (struct area){area.x * snapshot->pixel_width, area.y, area.w * snapshot->pixel_width,
                         area.h};
}

/* Each mark is drawn twice, first in black, so that it shows on any picture. */
static void write_marks(FILE *page, const struct snapshot *snapshot, const struct finding *finding,
                        double radius)
{
    const struct area place =
        on_page(snapshot, (struct area){finding->place.x, finding->place.y, 1, 1});

    for (int is_black = 1; is_black >= 0; is_black--) {
        for (size_t i = 0; i < 2 && finding->objects[i] != NO_OBJECT; i++) {
            fputs(is_black ? "<rect" : "<rect class=\"box\"", page);
            write_area_attributes(page, on_page(snapshot, finding->boxes[i]));
            fputs("/>", page);
        }
        fprintf(page, "<circle%s cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\"/>",
                is_black ? "" : " class=\"place\"", (double)place.x + (double)place.w / 2,
                (double)place.y + 0.5, radius);
    }
}

/* The upper object's number goes above its box and the other's below, so that they never meet. */
static void write_numbers(FILE *page, const struct snapshot *snapshot,
                          const struct finding *finding)
{
    const struct area shown = on_page(snapshot, snapshot->area);
    const double size = (double)shown.w * label_size;
    const size_t upper =
        finding->objects[1] != NO_OBJECT && finding->boxes[1].y < finding->boxes[0].y;

    for (size_t i = 0; i < 2 && finding->objects[i] != NO_OBJECT; i++) {
        const struct area box = on_page(snapshot, finding->boxes[i]);
        const double above = (double)box.y - size / 3, below = (double)(box.y + box.h) + size;
        const bool fits_above = above - size >= (double)shown.y;
        const bool fits_below = below <= (double)(shown.y + shown.h);

        fprintf(page, "<text x=\"%.1f\" y=\"%.1f\" font-size=\"%.1f\">%" PRIu32 "</text>",
                (double)box.x + (double)box.w / 2,
                fits_above && (i == upper || !fits_below) ? above : below, size,
                finding->objects[i]);
    }
}

static void write_snapshot(FILE *page, const struct snapshot *snapshot,
                           const struct finding *finding, bool is_close_up)
{
    const struct area area = on_page(snapshot, snapshot->area);

    if (!snapshot->png)
        return;
    fprintf(page,
            "<svg role=\"img\" aria-label=\"%s in frame %" PRIu64 "\" viewBox=\"%" PRId64
            " %" PRId64 " %" PRId64 " %" PRId64 "\"><image preserveAspectRatio=\"none\"",
            is_close_up ? "A close-up" : "The screen", finding->first, area.x, area.y, area.w,
            area.h);
    write_area_attributes(page, area);
    fputs(" href=\"data:image/png;base64,", page);
    write_base64(page, snapshot->png, snapshot->png_size);
    fputs("\"/>", page);
    write_marks(page, snapshot, finding, (double)area.w * ring_radius / (is_close_up ? 1 : 2));
    if (is_close_up)
        write_numbers(page, snapshot, finding);
    fputs("</svg>\n", page);
}

static void write_card(FILE *page, const struct report *report, const struct pictures *pictures,
                       enum finding_kind kind, size_t rank)
{
    const struct finding *finding = &report->findings.kept[kind].items[rank];
    text_buffer command = {0};

    fprintf(page, "<article id=\"%s-%zu\"><figure>\n", finding_names[kind], rank);
    write_snapshot(page, &pictures->of[kind][rank].screen, finding, false);
    write_snapshot(page, &pictures->of[kind][rank].close_up, finding, true);
    if (finding->first == finding->last)
        fprintf(page, "</figure><h3>Frame %" PRIu64, finding->first);
    else
        fprintf(page, "</figure><h3>Frames %" PRIu64 " to %" PRIu64, finding->first, finding->last);
    fputs("</h3><p>", page);
    write_escaped(page, finding->text);
    fputs("</p>\n", page);
    append_command(&command, report, finding);
    write_element(page, "code", command);
    fputs("</article>\n", page);
}

static void write_section(FILE *page, const struct report *report, const struct pictures *pictures,
                          enum finding_kind kind)
{
    const char *name = finding_names[kind];
    const size_t count = report->findings.kept[kind].count;

    fprintf(page, "<section class=\"%s\" id=\"%s\"><h2>%s</h2><p>%s</p>\n", name, name, name,
            meanings[kind]);
    fputs("<div class=\"cards worst\">\n", page);
    for (size_t rank = 0; rank < count; rank++) {
        if (rank == FEATURED_FINDINGS)
            fputs("</div><div class=\"cards\">\n", page);
        if (rank == UNFOLDED_FINDINGS)
            fprintf(page, "</div><details><summary>%zu more</summary><div class=\"cards\">\n",
                    count - rank);
        write_card(page, report, pictures, kind, rank);
    }
    fprintf(page, "</div>%s</section>\n", count > UNFOLDED_FINDINGS ? "</details>" : "");
}

static void write_header(FILE *page, const struct report *report)
{
    text_buffer summary = {0}, caveats = {0};

    fputs("<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
          "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>",
          page);
    write_escaped(page, base_name(report->name));
    fprintf(page, ": sprite report</title>\n<style>\n%s</style>\n<header><h1>", report_style);
    write_escaped(page, base_name(report->name));
    fputs("</h1>\n", page);
    append_summary(&summary, report);
    write_element(page, "p", summary);
    append_caveats(&caveats, report);
    write_element(page, "strong", caveats);
    fputs("</header>\n", page);
}

static void write_counts(FILE *page, const struct findings *findings)
{
    fputs("<nav>\n", page);
    for (enum finding_kind kind = 0; kind < FINDING_KINDS; kind++) {
        const char *name = finding_names[kind];

        if (findings->counts[kind])
            fprintf(page, "<a class=\"%s\" href=\"#%s\"", name, name);
        else
            fputs("<a class=\"none\"", page);
        fprintf(page, " title=\"%s\"><b>%" PRIu64 "</b>%s</a>\n", meanings[kind],
                findings->counts[kind], name);
    }
    fputs("</nav>\n", page);
}

void write_html_report(FILE *page, const struct report *report, const struct pictures *pictures)
{
    write_header(page, report);
    write_counts(page, &report->findings);
    if (report->frames)
        write_plot(page, report);
    for (enum finding_kind kind = 0; kind < FINDING_KINDS; kind++)
        if (report->findings.kept[kind].count)
            write_section(page, report, pictures, kind);
    fputs("<footer>Made by spritechip report. The worst findings of each kind come first. A "
          "picture shows the first frame, with a yellow box on each object and a red ring on the "
          "place.</footer>\n</html>\n",
          page);
}
