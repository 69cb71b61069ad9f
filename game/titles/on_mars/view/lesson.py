"""The guided first match of On Mars."""

from game.core.words import later
from game.titles.on_mars.moves import Act, Build, Develop, Done, Lay, Learn, Obtain, Ride, Stand, Upgrade
from game.ui.lesson import Idea, Lesson, kind

IDEAS = (
    Idea(
        later("Orbit and colony"),
        later(
            "You plan in orbit, on the left, and build in the colony, on the right. To beat Lacerda you have to tick "
            "off the whole list above. Begin in orbit: click the marked space."
        ),
        lambda move: isinstance(move, Stand) and move.space <= 2,
    ),
    Idea(
        later("One action a turn"),
        later(
            "The lit actions are those of your side. Point at anything to read about it. Click Take a blueprint."
        ),
        lambda move: isinstance(move, Act) and move.action == "blueprint",
    ),
    Idea(
        later("Blueprints"),
        later(
            "A blueprint turns a plain building into an advanced one. It scores if you build it and costs points "
            "if you do not, so take just one for now."
        ),
        kind(Obtain),
    ),
    Idea(
        later("End your turn"),
        later(
            "Crystals could buy one more action from your board, but keep them for now. "
            "Lacerda moves by himself, and the log says why he does what he does."
        ),
        kind(Done),
        lambda state: state.queue[0].do == "turn",
    ),
    Idea(
        later("Ride the shuttle"),
        later("It is leaving your side, and the ride is free. Travel also brings your spent colonists home."),
        kind(Ride),
    ),
    Idea(
        later("Discoveries"),
        later(
            "On your way down you put a tile on the map. Your rover can fetch it later, from the control center."
        ),
        kind(Lay),
    ),
    Idea(
        later("Construct"),
        later(
            "Each building is paid with what the one before it makes: minerals, batteries, water, plants, oxygen. "
            "Click Construct."
        ),
        lambda move: isinstance(move, Act) and move.action == "construct",
    ),
    Idea(
        later("Life support"),
        later(
            "Build near your bot. The row at the top shows what the colony needs for its next level, "
            "and building one of those earns points and an extra."
        ),
        kind(Build),
    ),
    Idea(
        later("Your lab"),
        later(
            "Orbit is also where you get techs. They let you build complexes, which yield more. Click Learn a tech."
        ),
        lambda move: isinstance(move, Act) and move.action == "learn",
        lambda state: state.round > 1,
    ),
    Idea(
        later("Six levels"),
        later(
            "A tech enters your lab at the left, and Develop moves it to the right. One has to reach level 6."
        ),
        kind(Learn, Develop),
        lambda state: state.round > 1,
    ),
    Idea(
        later("Build your blueprint"),
        later("A building of its kind is beside your bot, and you have a mineral. Click Upgrade."),
        lambda move: isinstance(move, Upgrade) or (isinstance(move, Act) and move.action == "upgrade"),
    ),
    Idea(
        later("Contracts and goals"),
        later(
            "You also need a contract, from Hire or sign, and one of your three red private goals. "
            "Mind the missions: when they are done, the game ends."
        ),
        when=lambda state: state.round >= 4,
    ),
)
LESSON = Lesson(IDEAS, seed=4, opponent="lacerda")
