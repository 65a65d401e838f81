"""The rules card: how the game is played, and this table's house rules."""

from collections.abc import Iterator
from itertools import count, takewhile

from companion import words
from shared_rules import telling

from .markup import Markup, tag
from .scene import Scene


def card(scene: Scene) -> Markup:
    contents = tag("div", _lesson(scene), _house_rules(scene), style="card")
    return tag("details", tag("summary", scene.say("guest-rules")), contents)


def _lesson(scene: Scene) -> Iterator[Markup]:
    lesson = f"learn-{scene.game.setup.game}-"
    for step in takewhile(words.KEYS.__contains__, (lesson + str(number) for number in count(1))):
        head, _, text = scene.say(step).partition("\n")
        yield tag("div", tag("h3", head), tag("p", text))
    if lesson + "goal" in words.KEYS:
        yield tag("p", scene.say(lesson + "goal"))


def _house_rules(scene: Scene) -> Iterator[Markup]:
    say = scene.say
    yield tag("h3", say("learn-house-rules"))
    for name, value in scene.game.rules.items():
        rule = tag("strong", f"{say('rule-' + name)}: {telling.choice(value, say)}")
        yield tag("div", rule, tag("p", say("about-" + name), style="muted") if value else None)
