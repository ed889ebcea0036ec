"""Rings and stars drift about, and turn red while their pixels touch.

python3 pygame_scene.py [FRAMES]
"""

import itertools
import sys

import numpy as np
import pygame

import spritechip

WIDTH, HEIGHT, COUNT = 800, 600, 150


def draw_shapes(color: str) -> list[pygame.Surface]:
    ring, star = (pygame.Surface((32, 32), pygame.SRCALPHA) for _ in range(2))
    pygame.draw.circle(ring, color, (16, 16), 16, width=3)
    pygame.draw.polygon(
        star, color, [(16, 0), (19, 13), (31, 16), (19, 19), (16, 31), (13, 19), (0, 16), (13, 13)]
    )
    return [ring, star]


def main(frames: int | None) -> None:
    screen, clock = pygame.display.set_mode((WIDTH, HEIGHT)), pygame.time.Clock()
    calm, hit = draw_shapes("skyblue"), draw_shapes("tomato")
    random = np.random.default_rng(1)
    ids = random.integers(0, len(calm), COUNT)
    places = random.uniform(0, (WIDTH, HEIGHT), (COUNT, 2))
    speeds = random.uniform(-1, 1, (COUNT, 2))

    for _ in itertools.islice(itertools.count(), frames):
        if pygame.event.get(pygame.QUIT):
            break
        places = (places + speeds) % (WIDTH, HEIGHT)
        xs, ys = places.astype(int).T
        contacts = spritechip.collide(calm, ids, xs, ys)

        touching = {*contacts.a, *contacts.b}
        screen.fill("midnightblue")
        for i in range(COUNT):
            screen.blit((hit if i in touching else calm)[ids[i]], (xs[i], ys[i]))
        for contact in contacts:
            pygame.draw.circle(screen, "yellow", (contact.x, contact.y), 2)
        pygame.display.flip()
        clock.tick(60)
    print(f"{len(contacts)} pairs touch")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else None)
