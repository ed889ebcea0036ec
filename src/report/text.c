/* The report as text that fits a screen, and as JSON. */
#include <inttypes.h>
#include <string.h>

#include "export/quote.h"
#include "report/report.h"

enum { SCREEN_LINES = 24, SCREEN_COLUMNS = 100, LABEL_COLUMNS = 9 };

/* How many findings of a kind the text shows at most. Touches are mostly what a game intends. */
enum { MOST_SHOWN = 3, MOST_TOUCHES_SHOWN = 2 };

static void append_shell_word(text_buffer *out, const char *path)
{
    static const char plain[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+./:,";

    append_string(out, *path == '-' ? " ./" : " "); /* or it would be taken for an option */
    if (!path[strspn(path, plain)]) {
        append_string(out, path);
        return;
    }
    append_string(out, "'");
    for (; *path; path++) {
        if (*path == '\'')
            append_string(out, "'\\''");
        else
            append_text(out, path, 1);
    }
    append_string(out, "'");
}

void append_command(text_buffer *out, const struct report *report, const struct finding *finding)
{
    append_string(out, "spritechip run");
    append_shell_word(out, report->name);
    if (report->input) {
        append_string(out, " --input");
        append_shell_word(out, report->input);
    }
    if (report->symbols) {
        append_string(out, " --symbols");
        append_shell_word(out, report->symbols);
    }
    if (report->seed)
        append_format(out, " --seed %" PRId64, report->seed);
    append_format(out, " --at %" PRIu64, frames_before(report, finding));
}

static const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

void append_summary(text_buffer *out, const struct report *report)
{
    append_format(out, "%" PRIu64 " frame%s and %" PRIu32 " object%s", report->frames,
                  plural(report->frames), report->objects, plural(report->objects));
    if (report->model)
        append_format(out, " on the %s", report->model);
}

void append_caveats(text_buffer *out, const struct report *report)
{
    const struct findings *findings = &report->findings;
    uint64_t left_out = 0;

    for (enum finding_kind kind = 0; kind < FINDING_KINDS; kind++)
        left_out += findings->counts[kind] - findings->kept[kind].count;
    if (report->stopped_early)
        append_string(out, "The run stopped early. ");
    if (findings->frames_unjudged)
        append_format(
            out, "A latch was off or full in %" PRIu64 " frame%s, so findings may be missing. ",
            findings->frames_unjudged, plural(findings->frames_unjudged));
    if (left_out)
        append_format(out, "Only the worst %d of a kind are listed, which leaves out %" PRIu64 ". ",
                      MAX_FINDINGS_OF_A_KIND, left_out);
    if (out->count && out->items[out->count - 1] == ' ')
        out->items[--out->count] = '\0';
}

/* Breaks `words` into lines, each indented by `indent`. The label stands in the first indent. */
static void append_paragraph(text_buffer *out, const char *label, int indent, const char *words)
{
    const size_t width = (size_t)(SCREEN_COLUMNS - indent);

    for (; *words; label = "") {
        size_t length = strlen(words);

        if (length > width) {
            length = width;
            while (length > 1 && words[length] != ' ')
                length--;
        }
        append_format(out, "%-*s%.*s\n", indent, label, (int)length, words);
        words += length + strspn(words + length, " ");
    }
}

static void append_counts(text_buffer *out, const struct findings *findings)
{
    const char *separator = "Findings: ";

    for (enum finding_kind kind = 0; kind < FINDING_KINDS; kind++) {
        append_format(out, "%s%" PRIu64 " %s", separator, findings->counts[kind],
                      finding_names[kind]);
        separator = ", ";
    }
    append_string(out, "\n");
}

/* The whole text, with the worst shown[kind] findings of each kind. */
static void lay_out(text_buffer *out, const struct report *report, const size_t *shown)
{
    const struct findings *findings = &report->findings;
    const char *gap = "\n";
    text_buffer closing = {0};
    size_t not_shown = 0;

    append_format(out, "%s: ", report->name);
    append_summary(out, report);
    append_string(out, "\n");
    append_counts(out, findings);
    for (enum finding_kind kind = 0; kind < FINDING_KINDS; kind++) {
        for (size_t rank = 0; rank < shown[kind]; rank++) {
            const struct finding *finding = &findings->kept[kind].items[rank];

            append_string(out, gap);
            gap = "";
            append_paragraph(out, finding_names[kind], LABEL_COLUMNS, finding->text);
            append_format(out, "%*s", LABEL_COLUMNS + 2, "");
            append_command(out, report, finding);
            append_string(out, "\n");
        }
        not_shown += findings->kept[kind].count - shown[kind];
    }
    if (not_shown)
        append_format(&closing, "--json and --html list %zu more. ", not_shown);
    append_caveats(&closing, report);
    if (closing.count) {
        append_string(out, "\n");
        append_paragraph(out, "", 0, closing.items);
    }
    free(closing.items);
}

static bool fits_screen(const struct report *report, const size_t *shown)
{
    text_buffer text = {0};
    size_t lines = 0;

    lay_out(&text, report, shown);
    for (size_t i = 0; i < text.count; i++)
        lines += text.items[i] == '\n';
    free(text.items);
    return lines <= SCREEN_LINES;
}

/* The worst of each kind is always shown. Then the kinds take turns while there is room. */
void append_text_report(text_buffer *out, const struct report *report)
{
    size_t shown[FINDING_KINDS] = {0};

    for (size_t rank = 0; rank < MOST_SHOWN; rank++) {
        for (enum finding_kind kind = 0; kind < FINDING_KINDS; kind++) {
            if (shown[kind] == report->findings.kept[kind].count ||
                (kind == FINDING_TOUCH && shown[kind] == MOST_TOUCHES_SHOWN))
                continue;
            shown[kind]++;
            if (rank && !fits_screen(report, shown))
                shown[kind]--;
        }
    }
    lay_out(out, report, shown);
}

void append_json_report(text_buffer *out, const struct report *report)
{
    const finding_list list = findings_by_time(report);

    for (size_t i = 0; i < list.count; i++) {
        const struct finding *finding = list.items[i].finding;

        append_format(
            out,
            "{\"finding\":\"%s\",\"first\":%" PRIu64 ",\"last\":%" PRIu64 ",\"objects\":[%" PRIu32,
            finding_names[finding->kind], finding->first, finding->last, finding->objects[0]);
        if (finding->objects[1] != NO_OBJECT)
            append_format(out, ",%" PRIu32, finding->objects[1]);
        append_format(out, "],\"x\":%" PRId64 ",\"y\":%" PRId64 ",\"text\":", finding->place.x,
                      finding->place.y);
        append_quoted(out, finding->text, strlen(finding->text), QUOTE_JSON);
        append_string(out, "}\n");
    }
    free(list.items);
}
