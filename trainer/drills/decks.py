"""Every deck, in the order of the course."""

from trainer.drills.bearoff import BearoffDeck
from trainer.drills.concepts import ConceptDeck
from trainer.drills.openings import Openings, Replies
from trainer.drills.own import Mine, Mistakes
from trainer.drills.pips import Pips
from trainer.drills.protocol import Deck, Kit
from trainer.drills.race import Race
from trainer.drills.rules import Rules
from trainer.drills.shots import Shots

CONCEPT_DECKS = ("running", "holding", "priming", "blitz", "backgame", "duplication", "diversification")


def all_decks(kit: Kit) -> dict[str, Deck]:
    decks = [
        *(deck(kit) for deck in (Rules, Openings, Replies, Pips, Shots, BearoffDeck, Race)),
        *(ConceptDeck(kit, concept) for concept in CONCEPT_DECKS),
        Mistakes(kit),
        Mine(kit),
    ]
    return {deck.name: deck for deck in decks}
