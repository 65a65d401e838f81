"""The rules card: how the game is played, and this table's house rules."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count, takewhile

from companion import words
from shared_rules import phrases
from shared_rules.words import Say

from .markup import Markup, tag
from .scene import Scene
from .scene import card as any_card

Rules = tuple[tuple[str, object], ...]


def card(scene: Scene) -> Markup:
    return _card(scene.game.setup.game, tuple(scene.game.rules.items()), scene.say)


@lru_cache
def _card(game: str, rules: Rules, say: Say) -> Markup:
    return any_card(say("guest-rules"), _lesson(game, say), _house_rules(rules, say))


def _lesson(game: str, say: Say) -> Iterator[Markup]:
    lesson = f"learn-{game}-"
    for step in takewhile(words.KEYS.__contains__, (lesson + str(number) for number in count(1))):
        head, _, text = say(step).partition("\n")
        yield tag("div", tag("h3", head), tag("p", text))
    if lesson + "goal" in words.KEYS:
        yield tag("p", say(lesson + "goal"))


def _house_rules(rules: Rules, say: Say) -> Iterator[Markup]:
    yield tag("h3", say("learn-house-rules"))
    for name, value in rules:
        rule = tag("strong", f"{say('rule-' + name)}: {phrases.choice(value, say)}")
        yield tag("div", rule, tag("p", say("about-" + name), style="muted") if value else None)
