"""A player with the real box: a full game stands for their table, and they tell the companion what they see on it."""

from itertools import takewhile
from random import Random

from game.titles.on_mars import events as ev
from game.titles.on_mars import moves as mv
from game.titles.on_mars.enact import enact
from game.titles.on_mars.ledger import Entry
from game.titles.on_mars.options import level_needs
from game.titles.on_mars.rules import blueprints, building
from game.titles.on_mars.rules.lacerda import merits
from game.titles.on_mars.rules.lacerda.on_screen import ScreenTable
from game.titles.on_mars.rules.play import Play
from game.titles.on_mars.rules.verbs import VERBS
from game.titles.on_mars.scoring import Score, Standing, final_colonists
from game.titles.on_mars.title import TITLE
from tests.matches import Position, new_match, setup_for

YOU, LACERDA = 0, 1
DRIVES = ("nearest-tile", "towards-tile", "no-tile")


def deed(event):
    """What Lacerda did, if this is something of his that both kinds of game know."""
    match event:
        case ev.Drew() | ev.Pointed():
            return event
        case ev.Said(reason) if reason in DRIVES:
            return "drive", reason
        case _ if getattr(event, "seat", None) != LACERDA:
            return None
        case ev.Built(kind=kind, size=size) | ev.Erected(kind=kind, size=size):
            return "build", kind, size
        case ev.Upgraded(card=card) | ev.Improved(card=card):
            return "upgrade", card
        case ev.Collected(tile=tile) | ev.Found(tile=tile):
            return "tile", tile
        case ev.Acted() | ev.Obtained() | ev.Researched() | ev.Signed() | ev.Fetched() | ev.Arrived():
            return event
    return None


class SameLuck(Random):
    """The companion's cards and lots fall as they did in the full game."""

    def __init__(self, events):
        super().__init__(0)
        kinds = ev.Drew | ev.ArrivedByLot | ev.TieBroken
        self.lots = [
            one for one in events if isinstance(one, kinds) and getattr(one, "about", "lab") == "lab"
        ]

    def choice(self, options):
        match self.lots.pop(0):
            case ev.Drew(outcome) | ev.ArrivedByLot(space=outcome) | ev.TieBroken(number=outcome):
                assert outcome in options
                return outcome

    def shuffle(self, deck):
        drawn = self.lots.pop(0).cards
        deck.sort(key=lambda card: drawn.index(card) if card in drawn else len(drawn))


class Visit:
    """Plays the companion beside a finished game."""

    def __init__(self, options, steps):
        self.setup = setup_for(TITLE, ("human", "lacerda"), companion="on", **options)
        self.content = self.setup.content
        self.rules = TITLE.rules(self.setup)
        self.events = []
        self.tables = []  # before each event
        for before, events, self.last in steps:
            for event in events:
                self.events.append(event)
                self.tables.append(before)
                before = enact(before, event)

        self.luck = SameLuck(self.events)
        self.deeds = []  # the companion's
        self.places = [place for place, event in enumerate(self.events) if deed(event)]
        self.now = 0  # the event that is about to happen on the real table
        self.inputs = []  # for each round: those of his turn, and all of them
        self.state = self.rules.start(Random(0))

    def run(self):
        self.answer_all()
        self.press(mv.Correct(Entry("space"), self.tables[0].players[LACERDA].space))
        for place, event in enumerate(self.events):
            self.now = max(self.now, place)
            match event:
                case ev.Drew():
                    self.inputs.append([0, 0])
                    self.press(mv.Automate())
                    self.inputs[-1][0] = self.inputs[-1][1]
                case ev.Said("rides" | "stays"):
                    self.press(mv.Ride())
                case ev.Said("free-tech"):
                    self.press(mv.Borrow(self.coming(ev.Researched).tech))
                case ev.LevelledUp():
                    self.press(mv.Rise())
                case ev.Counted(seat, mission) if seat == YOU:
                    self.press(mv.Contribute(mission))
        self.inputs.append([0, 0])
        self.press(mv.Done())
        self.inputs.pop()
        return self

    def press(self, move):
        self.make(move)
        self.answer_all()

    def answer_all(self):
        while question := self.state.turn.question:
            self.make(mv.Answer(self.look(question)))

    def make(self, move):
        assert self.rules.refusal(self.state, move) is None
        self.state, events = self.rules.after(self.state, move, self.luck)
        self.deeds += filter(None, map(deed, events))
        assert self.deeds == [deed(self.events[place]) for place in self.places[: len(self.deeds)]]
        if self.deeds:
            self.now = max(self.now, self.places[len(self.deeds) - 1] + 1)
        if self.inputs:
            self.inputs[-1][1] += 1

    def coming(self, kind):
        return next(event for event in self.events[self.now :] if isinstance(event, kind))

    def by_tie_break(self, about, first, outcome):
        """Between equals, the player takes what the cards said in the full game."""
        soon = takewhile(
            lambda event: isinstance(event, ev.Acted) or not deed(event), self.events[self.now :]
        )
        is_tied = any(isinstance(event, ev.TieBroken) and event.about == about for event in soon)
        return outcome() if is_tied else first

    def look(self, question):
        state = self.tables[self.now] if self.now < len(self.tables) else self.last
        play = Play(self.content, VERBS, state, None)
        table = ScreenTable(play)
        what = question.what
        named = [reply for reply in question.replies if isinstance(reply, str)]

        match question.topic:
            case "mission":
                return state.missions[question.number].mission
            case "reward":
                return building.reward_tile(play, what)
            case "crowd":
                return table.crowd(what)
            case "blueprint":
                return table.leftmost_blueprint(question.kinds)
            case "tech":
                return table.cheapest_tech()
            case "ware":
                return table.most_plentiful(named)
            case "scientist" | "contract":
                offers = [offer for offer in named if offer in state.offers]
                if question.topic == "scientist":
                    offers.sort(key=lambda offer: -merits.of_scientist(play, offer))
                first = next(iter(offers), None)
                return self.by_tie_break(question.topic, first, lambda: self.coming(ev.Signed).offer)
            case "needed-site" if not building.is_needed(play, what):
                return "not-needed"
            case "site" | "needed-site":
                return self.largest_complex(play, what)
            case "needed":
                return "yes" if building.is_needed(play, what) else "no"
            case "mines":
                return play.standing(LACERDA).count("mines")
            case "upgrade":
                first = next((card for card in named if blueprints.fitting(play, LACERDA, card)), None)
                return self.by_tie_break("blueprint", first, lambda: self.coming(ev.Upgraded).card)
            case "rival-tech":
                return state.players[YOU].level(what)
            case "lay":
                return "done"
            case "radar":
                return next(filter(None, state.exploration), None)
            case "space":
                return state.players[YOU].space if state.players[YOU].space in question.replies else None
            case "reach" | "tile" | "gathered":
                return self.watch_rover()[question.topic]
        return self.count(question)

    def largest_complex(self, play, kind):
        level = max(player.level(kind) for player in play.state.players)
        sites = play.colony.sites(kind, LACERDA) if building.in_supply(play, LACERDA, kind) else {}
        return max((joined + 1 for joined in sites.values() if joined <= level), default=None)

    def watch_rover(self):
        """The player moves it, and tells how that went."""
        start = self.places[len(self.deeds)]
        along = (ev.Paid, ev.Moved, ev.Gathered, ev.Gained, ev.TieBroken)
        drive = list(takewhile(lambda event: isinstance(event, along), self.events[start + 1 :]))
        fare = sum(len(event.tokens) for event in drive if isinstance(event, ev.Paid))
        return {
            "reach": dict(zip(DRIVES, (fare, "too-far", None), strict=True))[self.events[start].reason],
            "tile": getattr(self.events[start + 1 + len(drive)], "tile", None),
            "gathered": sum(isinstance(event, ev.Gathered) for event in drive),
        }

    def count(self, question):
        standing = Standing(self.content, self.last, YOU)
        player = standing.player
        if question.topic == "advanced":
            return standing.count("advanced", question.what)
        if question.topic == "need":
            return "yes" if standing.meets(level_needs(self.setup)[question.number]) else "no"
        counts = {"cubes": len(player.cubes), "ships": player.hangar, "colonists": final_colonists(player)}
        return counts.get(Score._fields[question.number], standing.score()[question.number])


class Beside(Position):
    """A companion whose set-up has been answered."""

    def __init__(self, **options):
        self.match = new_match(TITLE, ("human", "lacerda"), companion="on", **options)
        self.rules = TITLE.rules(self.match.setup)
        self.play(*map(mv.Answer, ("blueprints", "techs", "cubes", "ships", "bots", "advanced", "mines")))

    @property
    def topic(self):
        return self.state.turn.question and self.state.turn.question.topic

    def play(self, *moves):
        for move in moves:
            self.match.play(move, self.match.next_step)
        return self

    def correct(self, sort, value, index=0):
        return self.play(mv.Correct(Entry(sort, index), value))

    def holds_only(self, number):
        """The first card with this number is all that is left of his deck."""
        deck = self.match.setup.content.solo.deck
        kept = [card.number for card in deck].index(number)
        for card in range(len(deck)):
            self.correct("deck", int(card != kept), card)
        return self

    def draws(self, number):
        return self.holds_only(number).play(mv.Automate())
