/* Listens to a machine, and writes what --dump, --gif, --png and --record ask for. */
#ifndef EXPORT_EXPORTER_H
#define EXPORT_EXPORTER_H

#include "export/dump.h"
#include "export/rendering.h"
#include "image/gif_writer.h"
#include "machine/machine.h"

struct export_options {
    enum dump_kind dump;
    bool json;
    const char *png, *gif, *record;
    struct picture_style style;
};

struct exporter {
    struct export_options options;
    struct machine *machine; /* holds the fault when a call returns false */
    struct listener listener;
    struct dump dump;
    struct rendering rendering;
    bool rendered; /* it holds the last whole frame */
    struct gif_writer *gif;
};

/* Call it before the machine has a chip. It must be closed even if this fails. */
bool exporter_open(struct exporter *exporter, struct machine *machine,
                   const struct export_options *options);

/* Writes the pictures. Returns `status`, made worse by what it reports. */
int exporter_close(struct exporter *exporter, int status);

#endif
