"""The Board of Micro Mutants: the mat with its pieces, by pointer and by keys."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from msgspec.structs import replace
from pygame import FRect, Vector2

from game.core.sketch import Sketch
from game.core.words import tr
from game.titles.micro_mutants import arranging
from game.titles.micro_mutants.arranging import Slot
from game.titles.micro_mutants.layout import LaidBug, Layout
from game.titles.micro_mutants.layouts import laid_out, misplaced
from game.titles.micro_mutants.mat import FIRST_WALL
from game.titles.micro_mutants.state import pose_of
from game.titles.micro_mutants.view.editor import palette
from game.titles.micro_mutants.view.editor.bench import Bench
from game.titles.micro_mutants.view.editor.drags import Drag, handle_of
from game.titles.micro_mutants.view.editor.tools import draw_tools
from game.titles.micro_mutants.view.painter import Painter
from game.ui import theme, widgets
from game.ui.camera import Camera
from game.ui.canvas import Attention, Canvas
from game.ui.inputs import LEFT, Input, Interrupt, Key, Motion, Press, Release
from game.ui.spots import ARROWS, PRESSING_KEYS
from game.ui.theme import Colour
from physics.pieces import Piece, grown_corners

TOOLS = 52  # points
HANDLE = 7
SLACK = 4  # points that a click may slip before it is a drag
STRIDE = 10  # mm for an arrow key, and one with Shift


class MatBoard:
    def __init__(self, sketch: Sketch) -> None:
        self.bench = Bench(sketch)
        self.camera = Camera((self.bench.mat.width, self.bench.mat.height))
        self._drag: Drag | None = None
        self._samples: dict[str, tuple[FRect, palette.Sample]] = {}
        self._attention = Attention()
        self._judged: tuple[Layout, list[tuple[Piece, ...]]] | None = None

    def draw(self, canvas: Canvas, area: FRect) -> None:
        self._attention = canvas.attention
        upper = area.move_to(height=area.height - TOOLS - theme.GRID)
        self._samples = palette.draw_palette(canvas, upper.move_to(width=palette.WIDTH), self.bench)
        self.camera.fit(upper.move_to(width=upper.width - palette.WIDTH - theme.GRID, right=upper.right))
        with canvas.clipped(self.camera.viewport):
            self._draw_mat(canvas)
        canvas.round_off(self.camera.viewport, theme.GROUND, 16)
        draw_tools(canvas, area.move_to(height=TOOLS, bottom=area.bottom), self.bench)
        if self._drag and self._is_off_mat(self._drag):
            canvas.on_top = partial(self._draw_carried, canvas, self._drag)

    def prompt(self) -> str:
        if self._attention.focused in self._samples:
            item = self._samples[self._attention.focused][1].item
            return tr(
                "{piece}: Enter puts it on the mat.", piece=palette.label_of(self.bench.content, item).words
            )
        if self._attention.focused:
            return tr("Tab and the arrow keys lead on, and Escape back to the mat.")
        if self.bench.chosen:
            return tr(
                "Arrows move it, finely with Shift. R turns, F flips, + and – resize, D copies, N goes on."
            )
        return tr("Drag pieces onto the mat, or off it. N chooses a piece, and Tab leads to the palette.")

    def fault(self) -> str:
        misfits = self._misfits(self.bench.layout)
        if not misfits:
            return ""
        if len(misfits[0]) > 1:
            return tr("The pieces that are ringed in red overlap. Move them apart.")
        return tr("The piece that is ringed in red cannot lie there.")

    def handle(self, action: Input) -> bool:
        if self._drag:
            return self._follow(self._drag, action)
        if isinstance(action, Key):
            return self._take_key(action)
        if isinstance(action, Press) and action.button == LEFT and (action.is_stray or self._grab(action.at)):
            return True
        self.camera.handle(action)
        return False

    def _take_key(self, key: Key) -> bool:
        bench = self.bench
        if key.name in PRESSING_KEYS and self._attention.focused in self._samples:
            _, group, item = self._samples[self._attention.focused][1]
            bench.add(group, item)
        elif key.name == "escape" and bench.chosen:
            bench.choose(None)
        elif deed := self._deed_for(key):
            deed()
        else:
            return False
        self._attention.focused = None  # so that the arrow keys move the piece
        if bench.item and not self.camera.viewport.collidepoint(
            self.camera.to_screen(arranging.place_of(bench.item))
        ):
            self.camera.look_at(arranging.place_of(bench.item), self.camera.zoom)
        return True

    def _deed_for(self, key: Key) -> Callable[[], None] | None:
        bench = self.bench
        way = -1 if key.shift else 1
        if key.name in ARROWS and bench.chosen:
            return partial(bench.nudge, *(ARROWS[key.name] * (1 if key.shift else STRIDE)))
        deeds: dict[str, Callable[[], None]] = {
            **dict.fromkeys((*ARROWS, "n"), partial(bench.choose_next, way)),
            **dict.fromkeys(("+", "="), partial(bench.grow, 1)),
            **dict.fromkeys(("delete", "backspace"), bench.delete),
            "-": partial(bench.grow, -1),
            "r": partial(bench.turn, way),
            "f": bench.flip,
            "d": bench.duplicate,
        }
        return deeds.get(key.name)

    def _grab(self, at: Vector2) -> bool:
        bench = self.bench
        place = self.camera.to_world(at)
        for cell, (_, group, item) in self._samples.values():
            if cell.collidepoint(at) and arranging.has_room_for(bench.layout, group):
                self._drag = Drag(arranging.new_slot(bench.layout, group), item, place, place, is_new=True)
        if self.camera.viewport.collidepoint(at):
            outlines = arranging.outlines_of(bench.mat, bench.layout)
            turns = None
            if (
                bench.chosen
                and bench.item
                and self._is_on_handle(at, handle_of(bench.item, outlines[bench.chosen]))
            ):
                turns = outlines[bench.chosen]
            else:
                bench.choose(arranging.slot_at(outlines, *place))
            if bench.chosen and bench.item:
                self._drag = Drag(bench.chosen, bench.item, place, place, turns=turns)
        return self._drag is not None

    def _is_on_handle(self, at: Vector2, handle: Vector2 | None) -> bool:
        return handle is not None and at.distance_to(self.camera.to_screen(handle)) <= HANDLE + 3

    def _follow(self, drag: Drag, action: Input) -> bool:
        if isinstance(action, Motion | Release):
            drag.pointer = self.camera.to_world(action.at)
            drag.has_moved |= drag.pointer.distance_to(drag.start) * self.camera.scale > SLACK
        match action:
            case Release(at, button) if button == LEFT:
                self._drag = None
                self._let_go(drag, at)
            case Interrupt() | Press() | Key("escape"):
                self._drag = None
        return True

    def _let_go(self, drag: Drag, at: Vector2) -> None:
        bench = self.bench
        if not self._is_off_mat(drag):
            bench.put(drag.slot, drag.result(bench.mat))
        elif not drag.is_new:
            bench.delete()
        elif any(cell.collidepoint(at) and one.item == drag.item for cell, one in self._samples.values()):
            bench.add(drag.slot.group, drag.item)

    def _is_off_mat(self, drag: Drag) -> bool:
        return not drag.turns and not self.camera.viewport.collidepoint(self.camera.to_screen(drag.pointer))

    def _shown(self) -> tuple[Layout, Slot | None]:
        """The layout as it would be if the pointer let go, and the piece that would be chosen."""
        layout = self.bench.layout
        drag = self._drag
        if drag is None:
            return layout, self.bench.chosen
        if self._is_off_mat(drag):
            return arranging.without_item(layout, drag.slot), None
        return arranging.with_item(layout, drag.slot, drag.result(self.bench.mat)), drag.slot

    def _misfits(self, layout: Layout) -> list[tuple[Piece, ...]]:
        if self._judged is None or self._judged[0] != layout:
            state = laid_out(self.bench.content, layout, is_battle=False)
            self._judged = layout, [pieces for pieces, _ in misplaced(self.bench.mat, state)]
        return self._judged[1]

    def _draw_mat(self, canvas: Canvas) -> None:
        mat = self.bench.mat
        layout, chosen = self._shown()
        state = laid_out(mat.content, layout, is_battle=False)
        armies = zip(state.armies, self.bench.armies(), strict=True)
        state = replace(state, armies=tuple(replace(army, name=name) for army, name in armies))
        painter = Painter(canvas, self.camera, mat, state)
        painter.felt()
        painter.scenery()
        for bug in state.bugs:
            painter.bug(bug, pose_of(bug))
        painter.claim_room()
        outlines = arranging.outlines_of(mat, layout)
        misfits = {piece.id for pieces in self._misfits(layout) for piece in pieces}
        pointed = self._pointed(canvas, outlines)
        for slot, piece in outlines.items():
            if piece.id in misfits:
                self._outline(painter, piece, theme.DANGER)
            elif slot in (chosen, pointed):
                self._outline(painter, piece, theme.WHITE if slot == chosen else theme.QUIET)
        if pointed:
            canvas.tip = "\n".join(palette.label_of(mat.content, arranging.item_in(layout, pointed)))
        if chosen:
            self._draw_aids(painter, layout, chosen, outlines[chosen])

    def _pointed(self, canvas: Canvas, outlines: dict[Slot, Piece]) -> Slot | None:
        pointer = canvas.attention.pointer
        if self._drag or pointer is None or not canvas.is_hovered(self.camera.viewport):
            return None
        return arranging.slot_at(outlines, *self.camera.to_world(pointer))

    def _outline(self, painter: Painter, piece: Piece, colour: Colour) -> None:
        """Walls and ice can be far too large for a halo's picture."""
        canvas = painter.canvas
        if piece.id in range(FIRST_WALL):
            painter.halo(piece, colour)
        elif piece.shape.corners:
            turned = (Vector2(corner).rotate_rad(piece.angle) for corner in grown_corners(piece.shape, 4))
            corners = [painter.at(piece) + corner * self.camera.scale for corner in turned]
            for start, end in pairwise([*corners, corners[0]]):
                canvas.line(start, end, colour, 2)
        else:
            canvas.ring(painter.at(piece), (piece.shape.radius + 2) * self.camera.scale, colour, 2)

    def _draw_aids(self, painter: Painter, layout: Layout, slot: Slot, outline: Piece) -> None:
        """Its handle, and how far a flick goes."""
        canvas = painter.canvas
        item = arranging.item_in(layout, slot)
        if slot.group == "own" and painter.mat.has_house_rules:
            reach = painter.mat.full_pull(painter.state) * self.camera.scale
            canvas.dotted_ring(painter.at(outline), reach, theme.TEXT, 0.6)
        if (handle := handle_of(item, outline)) is not None:
            at = self.camera.to_screen(handle)
            if isinstance(item, LaidBug):
                rim = painter.at(outline).move_towards(at, (outline.shape.radius + 4) * self.camera.scale)
                canvas.line(rim, at, theme.WHITE)
            canvas.disc(at, HANDLE, theme.GROUND)
            canvas.disc(at, HANDLE - 2, theme.ACCENT)

    def _draw_carried(self, canvas: Canvas, drag: Drag) -> None:
        at = self.camera.to_screen(drag.pointer)
        army = self.bench.armies()[drag.slot.group.startswith("enemy")]
        canvas.sprite(palette.picture_of(self.bench, drag.item, army, canvas.px(38)), at, 0.7)
        if not drag.is_new:
            widgets.pill(canvas, tr("Let go to remove it"), at - (0, 40), theme.DANGER, canvas.rect)
