#include "explain/why.h"

#include "explain/listed_rows.h"
#include "explain/wording.h"

enum {
    /* A replay answers for this many sprites for each question that came before it. */
    SPRITES_PER_QUESTION = 16,
    /* Observing many sprites draws whole lines, which is too slow on a larger raster than this. */
    MAX_SHARED_PIXELS = 1 << 24,
};

struct answer {
    const char *word;     /* NULL if it is not known yet */
    size_t start, length; /* in the sentences */
};

void explanation_free(struct explanation *explanation)
{
    free(explanation->sentence.items);
    free(explanation->answers.by_sprite.items);
    free(explanation->answers.sentences.items);
}

void explainer_init(struct replay *explainer, const struct history *history)
{
    replay_init(explainer, history, (struct machine_options){.explain = SPRITECHIP_EXPLAIN_ALL});
    explainer->capture = 0;
}

const spritechip *explained_chip(struct replay *explainer, const struct machine *subject,
                                 uint32_t latch)
{
    if (inspect8(subject->chip, SPRITECHIP_REG_EXPLAINING) & latch)
        return subject->chip;
    return replay_seek(explainer, machine_now(subject)) ? explainer->machine->chip : NULL;
}

static const spritechip *chip_with_appearances(struct replay *explainer,
                                               const struct machine *subject)
{
    const spritechip *chip = explained_chip(explainer, subject, SPRITECHIP_EXPLAIN_APPEARANCES);

    return chip && inspect32(chip, SPRITECHIP_REG_APPEARANCE_COUNT) != UINT32_MAX ? chip : NULL;
}

static void forget_stale_answers(struct answers *answers, const struct history *history,
                                 const struct machine *subject)
{
    /* A read is no edit, but it changes what there is to say of a latch. */
    if (!has_pair_latches(subject) && answers->subject == subject &&
        answers->at.frame == subject->frame && answers->at.line == subject->line &&
        answers->generation == history->generation && answers->edits == subject->edits)
        return;
    answers->subject = subject;
    answers->at = machine_now(subject);
    answers->generation = history->generation;
    answers->edits = subject->edits;
    answers->questions = 0;
    answers->by_sprite.count = answers->sentences.count = 0;
}

/* Finds the answers for a block of sprites that holds `sprite`. */
static bool answer_block(struct explanation *explanation, struct replay *explainer, uint32_t sprite)
{
    struct answers *answers = &explanation->answers;
    const struct machine *subject = answers->subject;
    const spritechip *chip = chip_with_appearances(explainer, subject);
    const bool can_share = (uint64_t)subject->width * subject->height <= MAX_SHARED_PIXELS;
    const uint32_t size = (uint32_t)clamp(
        can_share ? (int64_t)answers->questions * SPRITES_PER_QUESTION : 1, 1, subject->sprites);
    const uint32_t first = sprite / size * size,
                   end = (uint32_t)min64(first + size, subject->sprites);
    struct observation seen;

    if (!chip)
        return false;
    observation_start(&seen, subject, chip, first, end - first);
    take_listed_rows(&seen, chip);

    const bool observed = observe(&seen, explainer, answers->at);

    while (answers->by_sprite.count < end)
        *EXTEND(answers->by_sprite, 1) = (struct answer){0};
    for (uint32_t number = first; observed && number < end; number++) {
        struct answer *answer = &answers->by_sprite.items[number];

        if (answer->word)
            continue;

        const struct verdict verdict = find_sprite_verdict(&seen, number - first, explainer);

        answer->start = answers->sentences.count;
        answer->word = word_verdict(&verdict, explanation->namer, &answers->sentences);
        answer->length = answers->sentences.count - answer->start;
    }
    observation_free(&seen);
    return observed;
}

static void explain_sprite(struct replay *explainer, const struct machine *subject, uint32_t sprite,
                           struct explanation *explanation)
{
    struct answers *answers = &explanation->answers;

    forget_stale_answers(answers, explainer->history, subject);
    if ((sprite >= answers->by_sprite.count || !answers->by_sprite.items[sprite].word) &&
        !answer_block(explanation, explainer, sprite))
        return;

    const struct answer answer = answers->by_sprite.items[sprite];

    answers->questions++;
    explanation->word = answer.word;
    append_text(&explanation->sentence, answers->sentences.items + answer.start, answer.length);
}

static void explain_pair(struct replay *explainer, const struct machine *subject, uint32_t a,
                         uint32_t b, struct explanation *explanation)
{
    const spritechip *chip = chip_with_appearances(explainer, subject);
    struct observation seen;

    if (!chip)
        return;
    observation_start_pair(&seen, subject, chip, a, b);
    take_listed_rows(&seen, chip);
    if (observe(&seen, explainer, machine_now(subject))) {
        const struct verdict verdict = find_pair_verdict(&seen, explainer);

        explanation->word = word_verdict(&verdict, explanation->namer, &explanation->sentence);
    }
    observation_free(&seen);
}

bool explain(struct replay *explainer, const struct machine *subject, uint32_t a, uint32_t b,
             struct explanation *explanation)
{
    explanation->word = NULL;
    explanation->sentence.count = 0;
    if (b == SPRITECHIP_NO_SPRITE)
        explain_sprite(explainer, subject, a, explanation);
    else
        explain_pair(explainer, subject, a, b, explanation);
    return explanation->word;
}
