#include "runner/scene.h"

#include <inttypes.h>
#include <string.h>

#include "image/output.h"

enum { ROW_BYTES = 32 };

/* The script carries this with it, so it needs nothing but the documented calls. */
static const char helper[] = "local function write(address, hex)\n"
                             "  poke(address, (hex:gsub(\"(%x%x)%s*\", function(byte)\n"
                             "    return string.char(tonumber(byte, 16))\n"
                             "  end)))\n"
                             "end\n\n";

void scene_memory(const spritechip *chip, FILE *file, const char *base, uint32_t address,
                  uint32_t size)
{
    static const uint8_t zeros[ROW_BYTES];
    bool open = false;

    for (uint32_t offset = 0; offset < size; offset += ROW_BYTES) {
        const size_t count = (size_t)least(size - offset, ROW_BYTES);
        uint8_t row[ROW_BYTES];

        spritechip_inspect(chip, address + offset, row, count);

        const bool blank = !memcmp(row, zeros, count);

        if (open && blank)
            fputs("]])\n", file);
        if (!open && !blank)
            fprintf(file, "write(%s + 0x%X, [[", base, offset);
        open = !blank;
        for (size_t i = 0; open && i < count; i++)
            fprintf(file, "%s%02x", i == 0 ? "\n" : i % 4 ? "" : " ", row[i]);
    }
    if (open)
        fputs("]])\n", file);
}

bool scene_sprite(const struct face *face, const spritechip *chip, FILE *file, uint32_t sprite)
{
    const char *separator = "";
    bool used = false;

    for (const struct field *field = face->fields; field->name; field++) {
        const int64_t value = face_get(face, chip, sprite, field);

        if (value > field->max)
            return false;
        used |= value != 0;
    }
    if (!used)
        return true;
    fprintf(file, "sprite[%u] = {", sprite);
    for (const struct field *field = face->fields; field->name; field++) {
        const int64_t value = face_get(face, chip, sprite, field);

        if (value == field->initial && !field->essential)
            continue;
        if (field->kind == FIELD_FLAG)
            fprintf(file, "%s%s = %s", separator, field->name, value ? "true" : "false");
        else
            fprintf(file, "%s%s = %" PRId64, separator, field->name, value);
        separator = ", ";
    }
    fputs("}\n", file);
    return true;
}

const char *scene_save(const struct face *face, const spritechip *chip, const char *path)
{
    struct output output;
    const char *problem = output_open(&output, path);

    if (problem)
        return problem;
    fprintf(output.file, "-- A scene saved from spritechip.\nchip{model = \"%s\"", face->name);
    if (face->model == SPRITECHIP_SC140)
        fprintf(output.file, ", width = %u, height = %u, sprites = %u, vram = %u",
                inspect32(chip, SPRITECHIP_REG_WIDTH), inspect32(chip, SPRITECHIP_REG_HEIGHT),
                inspect32(chip, SPRITECHIP_REG_SPRITE_COUNT),
                inspect32(chip, SPRITECHIP_REG_VRAM_SIZE));
    fprintf(output.file, "}\n\n%spoke(reg.CAPTURE, 0x%02X)\n", helper,
            inspect8(chip, SPRITECHIP_REG_CAPTURE));
    face->save(chip, output.file);
    return output_close(&output, NULL);
}
