"""What the bot thinks things are worth, in points, beyond what they would score now."""

from msgspec import Struct


class Worths(Struct, frozen=True):
    """Each is for a game that has long to go, and fades towards its end. They were tuned in bot games."""

    long_game: float = 13.5  # the turns left from which an investment pays in full
    short_game: float = 3.0  # and from which goods do

    mineral: float = 1.75
    battery: float = 0.9
    water: float = 1.15
    plant: float = 1.3
    oxygen: float = 1.0
    glut: float = 0.35  # the share by which each further one of a resource is worth less
    crystal: float = 0.65
    depot: float = 1.2  # a space that a ship has freed

    colonist: float = 1.6
    rested: float = 0.3  # one in the quarters
    first_rested: float = 0.9  # more for the first, who opens the actions that need a worker
    idle: float = 0.4  # a turn in the colony with no colonist to send and no shuttle to leave on
    shelter: float = 2.7
    miner: float = 2.7
    bot: float = 3.8

    tech: float = 1.0  # a tile in the lab
    tech_level: float = 0.4  # each of its first three levels
    top_tech: float = 0.45  # each level of the highest tile, on its way to the last column

    advanced: float = 1.6  # what an advanced building produces
    card_action: float = 2.3
    staffed: float = 3.0  # a scientist who has a card to work at
    scientist: float = 5.0  # the advanced buildings of their kind that nobody has planned yet
    their_plan: float = 0.6  # the chance that the opponent builds a blueprint
    plan: float = 0.74  # and that the bot does, with a bot at the building
    plan_afar: float = 0.64  # with none there
    plan_unfit: float = 0.3  # with no building for it yet
    plan_turns: float = 2.6  # that each blueprint takes
    plan_mineral: float = 0.5  # more for a mineral that a blueprint is waiting for

    cube: float = 2.0
    life_support: float = 0.5  # a building that the next colony level needs
    site: float = 0.2  # the share of a building's gain that having a bot at its site is worth
    tile: float = 1.05  # a discovery tile that the rover can reach
    research: float = 1.8
    rover_decay: float = 0.75  # for each step beyond its range

    goal: float = 4.0  # the reward of a private goal
    goal_card: float = 1.0
    patience: float = 0.89  # the chance that a project survives each turn of work that it still takes
    turns_per_step: float = 3.1  # of the game, for each turn that is spent on one project
    rivalry: float = 0.8  # the weight of the opponent's points

    need: float = 22.0  # a condition of the solo level
    haste: float = 0.25  # a deed for a mission, when there is an opponent to finish the game against

    # The master's, in place of `need`.
    work: float = 1.5  # each turn of work that the solo level's conditions still take
    stake: float = 50.0  # the logarithm of the odds that all of it gets done in time
    leeway: float = 0.0  # rounds by which it means to be done early, since the end is hard to foretell
    urgency: float = 0.0  # the weight of what a turn ends with, against what the turns after it may bring
    # And for judging when to end the game.
    slack: float = 0.0  # the share by which it plans for a longer game of two than the clock foretells
    their_goods: float = 15.0  # what the opponent has in hand, if there is time to spend it
    their_engine: float = 50.0  # and what the opponent's investments bring in a long game

    # The characters'.
    likes_tiles: float = 0.0  # that the rover has collected
    likes_buildings: float = 0.0
    likes_promises: float = 0.0  # a contract, or two blueprints
