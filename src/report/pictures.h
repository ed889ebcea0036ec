/*
 * The pictures of a report's findings. A finding is known only when it is over, long after the
 * frame that shows it. So the run is played again from a trace, and only those frames are drawn.
 */
#ifndef REPORT_PICTURES_H
#define REPORT_PICTURES_H

#include "report/report.h"

/* This many of the worst of each kind get a picture of the screen as well as a close-up. */
enum { FEATURED_FINDINGS = 2 };

struct snapshot {
    struct area area;    /* the part of the raster that it shows */
    int64_t pixel_width; /* how many times as wide as tall a pixel is shown */
    void *png;           /* NULL if there is no picture */
    size_t png_size;
};

struct finding_pictures {
    struct snapshot close_up, screen;
};

/* In the same places as the report's kept findings. */
struct pictures {
    struct finding_pictures of[FINDING_KINDS][MAX_FINDINGS_OF_A_KIND];
};

/* NULL, with a fault, if the trace cannot be played as far as the last finding. */
struct pictures *pictures_draw(const struct report *report, const char *trace, struct fault *fault);
void pictures_free(struct pictures *pictures);

#endif
