"""Small random fights. Each kind leans towards positions where one shortcut of a search matters."""

from bisect import bisect_left
from random import Random

import deckodds as do

DRAWING_ATTACKS = ["Pommel Strike", "Pommel Strike+", "Flash of Steel"]
DRAWING_SKILLS = ["Battle Trance", "Offering", "Finesse", "Shrug It Off", "Adrenaline", "Skim"]
DRAWS = DRAWING_ATTACKS + DRAWING_SKILLS
BOOSTS = ["Bash", "Flex", "Inflame", "Trip", "Thunderclap"]
ENERGY = ["Seeing Red", "Bloodletting"]
ATTACKS = ["Strike", "Twin Strike", "Pummel", "Bludgeon", "Slice", "Carnage", "Shiv"]
IDLE = ["Defend", "Wound", "Deflect", "Metallicize", "Bullet Time"]
EVERY_CARD = do.spire.names()
THEMES = [
    ["Body Slam", "Feel No Pain", "Entrench", "Defend", "Second Wind", "Finesse", "Panic Button"],
    ["Fiend Fire", "Burning Pact", "Dark Embrace", "Corruption", "Sentinel", "True Grit", "Clash"],
    ["Headbutt", "Warcry", "Wild Strike", "Hologram", "Seek", "Perfected Strike", "Mind Blast"],
    ["Double Tap", "Dual Wield", "Armaments", "Apotheosis", "Whirlwind", "Limit Break", "Rampage"],
    ["Void", "Normality", "TURBO", "FTL", "Endless Agony", "Dropkick", "Flex", "Grand Finale"],
    ["Pain", "Blood for Blood", "Masterful Stab", "Bloodletting", "Offering", "Heavy Blade+"],
    ["Blade Dance", "Accuracy", "Dagger Throw", "Tactician", "Reflex", "Burst", "Storm of Steel"],
    ["Expertise", "Calculated Gamble", "Concentrate", "Flechettes", "All-Out Attack", "Heel Hook"],
    ["Eruption", "Tranquility", "Flurry of Blows", "Rushdown", "Tantrum", "Signature Move"],
    ["Fear No Evil", "Inner Peace", "Empty Mind", "Weave", "Cut Through Fate", "Conclude"],
]


def mixed(rng):
    """A few cards of every sort."""
    cards = rng.choices(DRAWS, k=2) + rng.sample(BOOSTS + ENERGY, 2)
    cards += rng.sample(ATTACKS, 3) + rng.sample(IDLE, 2)
    return {
        "hand": [cards[0], *rng.choices(cards, k=rng.randint(0, 3))],
        "pile": rng.choices(cards, k=rng.randint(0, 4)),
        "discard": rng.choices(cards, k=rng.randint(0, 2)),
        "energy": rng.randint(0, 4),
        "strength": rng.choice([0, 0, 3, -4]),
        "vulnerable": rng.random() < 0.2,
        "weak": rng.random() < 0.3,
    }


def crowded(rng):
    """A hand so full that a draw fits only after other cards are played."""
    hand = [rng.choice(["Skim", "Battle Trance", "Pommel Strike+"])]
    hand += rng.choices(["Deflect", "Defend", "Finesse"], k=rng.randint(2, 3))
    hand += ["Wound"] * (rng.randint(9, 10) - len(hand))
    pile = rng.choices(["Shiv", "Shiv", "Slice", "Wound"], k=rng.randint(4, 6))
    return {"hand": hand, "pile": pile, "energy": rng.randint(2, 3)}


def boosted(rng):
    """Boosts in hand with an attack that draws."""
    return {
        "hand": [rng.choice(DRAWING_ATTACKS), *rng.sample(BOOSTS, 2)],
        "pile": rng.choices(ATTACKS + IDLE, k=rng.randint(2, 4)),
        "energy": rng.randint(2, 4),
    }


def short_of_energy(rng):
    """Little energy, and cards that give more."""
    return {
        "hand": [*rng.sample(["Finesse", "Skim", "Shrug It Off"], 2), rng.choice(ENERGY)],
        "pile": rng.choices(ATTACKS + ENERGY + IDLE, k=rng.randint(4, 5)),
        "energy": rng.randint(0, 1),
    }


def one_big_hit(rng):
    """One dear attack to be drawn, with about the energy to pay for it."""
    return {
        "hand": [rng.choice(["Finesse", "Flash of Steel", "Battle Trance"])],
        "pile": [rng.choice(["Bludgeon", "Carnage", "Uppercut"]), *rng.choices(IDLE, k=3)],
        "energy": rng.randint(2, 3),
        "strength": rng.randint(0, 2),
    }


def reshuffled(rng):
    """A draw pile that runs out, so that a card may be played twice."""
    cheap = ["Strike", "Slice", "Shiv", "Deflect", "Flex"]
    return {
        "hand": [*rng.choices(["Finesse", "Flash of Steel", "Skim"], k=2), rng.choice(cheap)],
        "pile": rng.choices(cheap, k=rng.randint(0, 2)),
        "discard": rng.choices([*cheap, "Wound", "Carnage"], k=rng.randint(0, 2)),
        "energy": rng.randint(1, 3),
    }


def any_cards(rng):
    """A few cards from the whole game, round some of one theme."""
    cards = rng.sample(rng.choice(THEMES), 4) + rng.sample(EVERY_CARD, 2)
    cards += [rng.choice(ATTACKS), rng.choice(DRAWS), rng.choice(IDLE)]
    rng.shuffle(cards)
    size = rng.randint(3, 4)
    return {
        "hand": cards[:size] + ["Wound"] * rng.choice([0, 0, 0, 5]),
        "pile": rng.choices(cards, k=rng.randint(0, 4)),
        "discard": rng.choices(cards, k=rng.randint(0, 2)),
        "energy": rng.randint(1, 4),
        "strength": rng.choice([0, 0, 3, -2]),
        "vulnerable": rng.random() < 0.3,
        "stance": rng.choice([None, None, "wrath", "calm"]),
    }


KINDS = [mixed, crowded, boosted, short_of_energy, one_big_hit, reshuffled]


def random_fight(kind, seed):
    """The arguments of a fight, but for the enemy's HP."""
    return kind(Random(seed))


def as_keywords(hand, pile=(), discard=(), **rest):
    piles = {"hand": hand, "pile": pile, "discard": discard}
    return {key: "\n".join(cards) for key, cards in piles.items()} | rest


def lethal(hp, *piles, **rest):
    """With each pile as a list of lines."""
    return do.spire.lethal(hp=hp, **as_keywords(*piles, **rest))


def close_calls(fight):
    """Plans at the most HP for a sure kill, the most for a possible one, and one more than each.

    A search that misses a line of play, or invents one, is wrong at one of these.
    A fight that loops has none, since no search of it ends.
    """
    if lethal(500, **fight).cut_short or lethal(127, **fight).chance:
        return {}

    def first_hp(test):
        every_hp = range(1, 128)
        return 1 + bisect_left(every_hp, True, key=lambda hp: test(lethal(hp, **fight).chance))

    in_doubt = first_hp(lambda chance: chance < 1)
    hopeless = first_hp(lambda chance: chance == 0)
    return {
        hp: lethal(hp, **fight) for hp in {in_doubt - 1, in_doubt, hopeless - 1, hopeless} - {0}
    }
