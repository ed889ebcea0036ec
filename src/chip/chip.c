#include "chip/chip.h"

#include <string.h>

enum { MAX_THREADS = 64 };

#define LIST_MODEL(name) name##_model,

const struct model *find_model(spritechip_model number)
{
    static const struct model *(*const models[])(void) = {MODELS(LIST_MODEL)};

    return (size_t)number < sizeof models / sizeof *models ? models[number]() : NULL;
}

bool model_state_init(spritechip *chip)
{
    chip->state = calloc(1, chip->model->state_bytes);
    return chip->state && chip->model->init(chip->state, &chip->geometry);
}

void model_state_free(spritechip *chip)
{
    if (chip->state && chip->model->release)
        chip->model->release(chip->state);
    free(chip->state);
}

const char *spritechip_version(void)
{
    return SPRITECHIP_VERSION;
}

const char *spritechip_status_text(spritechip_status status)
{
    static const char *const texts[] = {
        [SPRITECHIP_OK] = "no error",
        [SPRITECHIP_ERROR_ARGUMENT] = "invalid argument",
        [SPRITECHIP_ERROR_LIMIT] = "past a limit of the chip",
        [SPRITECHIP_ERROR_MEMORY] = "out of memory",
        [SPRITECHIP_ERROR_MODEL] = "not possible on this model",
        [SPRITECHIP_ERROR_LATCH_OFF] = "that latch was off",
        [SPRITECHIP_ERROR_STOPPED] = "stopped",
        [SPRITECHIP_ERROR_STATE] = "not a whole saved state",
    };

    return (size_t)status < sizeof texts / sizeof *texts ? texts[status] : "unknown status";
}

/* A newer program's struct is longer. It works here as long as it leaves the newer fields zero. */
bool read_sized_struct(void *copy, size_t copy_size, size_t first_size, const void *original)
{
    size_t original_size;

    memcpy(&original_size, original, sizeof original_size);
    if (original_size < first_size)
        return false;
    for (size_t i = copy_size; i < original_size; i++)
        if (((const uint8_t *)original)[i])
            return false;
    memset(copy, 0, copy_size);
    memcpy(copy, original, original_size < copy_size ? original_size : copy_size);
    return true;
}

static spritechip_status choose_geometry(const spritechip_options *options,
                                         const struct model *model, struct geometry *geometry)
{
    if (!model_can(model, SPRITECHIP_CAN_RESIZE) &&
        (options->width || options->height || options->sprites || options->vram))
        return SPRITECHIP_ERROR_MODEL;
    if (options->width > SPRITECHIP_MAX_SIDE || options->height > SPRITECHIP_MAX_SIDE ||
        options->sprites > SPRITECHIP_MAX_SPRITES || options->vram > SPRITECHIP_MAX_VRAM)
        return SPRITECHIP_ERROR_LIMIT;
    *geometry = (struct geometry){
        .width = options->width ? options->width : model->geometry.width,
        .height = options->height ? options->height : model->geometry.height,
        .sprites = options->sprites ? options->sprites : model->geometry.sprites,
        .vram = options->vram ? options->vram : model->geometry.vram,
    };
    return SPRITECHIP_OK;
}

spritechip_status spritechip_create(const spritechip_options *options, spritechip **chip)
{
    spritechip_options chosen = {0};
    struct geometry geometry;

    *chip = NULL;
    if (options && !read_sized_struct(&chosen, sizeof chosen, sizeof chosen, options))
        return SPRITECHIP_ERROR_ARGUMENT;
    const struct model *model = find_model(chosen.model);

    if (!model)
        return SPRITECHIP_ERROR_ARGUMENT;

    const spritechip_status status = choose_geometry(&chosen, model, &geometry);

    if (status != SPRITECHIP_OK)
        return status;

    spritechip *fresh = calloc(1, sizeof *fresh);

    if (!fresh)
        return SPRITECHIP_ERROR_MEMORY;
    fresh->model = model;
    spritechip_set_stop_flag(fresh, NULL);
    fresh->geometry = geometry;
    fresh->frame_lines = model_can(model, SPRITECHIP_CAN_END_FRAME)
                             ? model->description->visible_height
                             : geometry.height;
    if (model->palette)
        memcpy(fresh->palette, model->palette, MODEL_COLORS * sizeof *model->palette);
    if (!model_state_init(fresh) || !raster_init(&fresh->raster, (int32_t)geometry.width,
                                                 (int32_t)geometry.height, geometry.sprites)) {
        spritechip_destroy(fresh);
        return SPRITECHIP_ERROR_MEMORY;
    }
    if (chosen.threads)
        fresh->raster.collider.threads =
            chosen.threads < MAX_THREADS ? chosen.threads : MAX_THREADS;
    *chip = fresh;
    return SPRITECHIP_OK;
}

void spritechip_destroy(spritechip *chip)
{
    if (!chip)
        return;
    raster_free(&chip->raster);
    model_state_free(chip);
    free(chip);
}
