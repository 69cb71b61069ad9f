"""Making any title's move with the keyboard alone."""

import math

import pygame

from game.titles.ashussk.moves import Attack
from game.titles.micro_mutants.moves import Flick, Launch, Place
from game.ui.pull import GROWTH, TURN
from physics.constants import LOFTS

MOST_PRESSES = 400
BUTTONS = {"Ride": ["Travel"], "Collect": ["Take the tile"]}


def tap(player, key):
    player.app.tick([pygame.Event(kind, key=key, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP)], 0)


def press_until(player, key, is_there):
    for _ in range(MOST_PRESSES):
        if is_there():
            return
        tap(player, key)
    raise AssertionError(f"{pygame.key.name(key)} does not lead there")


def press_button(player, *keys):
    """The first of them that is on the screen."""
    key = next(filter(player.can_press, keys))
    press_until(player, pygame.K_TAB, lambda: player.app.canvas.attention.focused == key)
    player.key(pygame.K_RETURN)


def pick(player, controls, key):
    if controls.target(key) is None:
        press_button(
            player, "Exchange", "Swarm", *(one.label for one in controls.actions() if "Upgrade" in one.label)
        )
    else:
        press_until(player, pygame.K_n, lambda: controls.focus == key)
        player.key(pygame.K_RETURN)


def aim(player, gesture, move):
    """As near as whole presses come."""
    if not gesture.is_busy:
        player.key(pygame.K_UP)
    if player.spot("loft"):
        way = LOFTS.index(move.loft) - LOFTS.index(gesture.loft)
        press_times(player, pygame.K_w, pygame.K_s, way)
    now = gesture.aimed
    press_times(
        player, pygame.K_RIGHT, pygame.K_LEFT, math.remainder(move.heading - now.heading, math.tau) / TURN
    )
    press_times(player, pygame.K_UP, pygame.K_DOWN, (move.distance / gesture.scale - 0.5) / GROWTH)
    player.key(pygame.K_SPACE)


def press_times(player, up, down, times):
    for _ in range(round(abs(times))):
        tap(player, up if times > 0 else down)


def make(player, move):
    table = player.scene
    controls = table.controls
    if move not in controls.offer.moves and player.spot("Pay otherwise"):
        press_button(player, "Pay otherwise")
    routes = controls.routes_of(move)
    if routes and controls.chosen != routes[0][: len(controls.chosen)]:
        player.key(pygame.K_ESCAPE)
    if getattr(move, "batteries", 0):
        pick(player, controls, routes[0][0])
        press_button(player, next(one.label for one in controls.actions()[move.batteries :]))
    while routes and table.controls is controls and controls.chosen != routes[0] and player.scene is table:
        pick(player, controls, routes[0][len(controls.chosen)])
    if table.controls is not controls:
        return
    if isinstance(move, Flick | Launch):
        aim(player, controls.gesture, move)
    elif isinstance(move, Place):
        if not routes:
            player.key(pygame.K_UP)
        player.key(pygame.K_RETURN)
    elif isinstance(move, Attack):
        player.key(pygame.K_RETURN)
    elif routes:
        for _ in range(controls.menu.index(move) + (not routes[0])):
            player.key(pygame.K_DOWN)
        player.key(pygame.K_RETURN)
    else:
        labels = [one.label for one in reversed(controls.actions())]
        press_button(player, *BUTTONS.get(type(move).__name__, labels))
        if player.scene is not table:
            press_button(player, "End it anyway", "Skip it anyway")
