"""The rules by which this table last played each game. Its people are in the live game's record."""

from device.firmware.storage import files
from shared_rules import games, options, record
from shared_rules.game_setup import Setup
from shared_rules.refusal import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shared_rules.games import Preset

    Rules = dict[str, Any]

_FILE = "rules-"  # and the game's name. It holds a packed setup with no names


def remember(setup: Setup) -> None:
    """A flash that refuses costs only the memory: the game goes on, and reports it."""
    packed = record.pack_setup(Setup(setup.game, ["", ""], setup.rules))
    try:
        if packed != _load(setup.game):
            files.save(_FILE + setup.game, packed)
    except OSError:
        pass


def _load(game: str) -> bytes:
    try:
        return files.load(_FILE + game) or b""
    except ValueError:
        files.set_aside(_FILE + game)
        return b""


def _last_played(game: str, last: Setup | None) -> Setup | None:
    if last and last.game == game:
        return last
    try:
        setup = record.unpack_setup(_load(game))
    except Refused:
        return None
    return setup if setup.game == game else None


def nearest_preset(setup: Setup, presets: "list[Preset]") -> "Preset":
    played = setup.round_rules()

    def differences(preset: "Preset") -> int:
        _, _, rules = preset
        return len({name for name in list(rules) + list(played) if rules.get(name) != played.get(name)})

    return min([preset for preset in presets if preset[1] == setup.game], key=differences)


def offered(preset: "Preset", presets: "list[Preset]", last: Setup | None) -> "tuple[Rules, Rules]":
    """The preset's own rules and this table's version of them, both with the table's lives and ending."""
    _, game, usual = preset
    played = _last_played(game, last)
    aside = _beside_the_round(game, played or last)
    ours = played.round_rules() if played and nearest_preset(played, presets) == preset else usual
    return dict(usual, **aside), dict(ours, **aside)


def _beside_the_round(game: str, source: Setup | None) -> "Rules":
    """What the table chose in `source`, which may be of another game, as far as this game allows it."""
    if not source:
        return {}
    game_class, chosen = games.load(game), source.changed_rules()
    wanted = {name: chosen.get(name) for name in options.BESIDE_THE_ROUND}
    wanted[game_class.LIVES] = chosen.get(source.game_class.LIVES)
    allowed = [
        option.name for option in game_class.all_options() if wanted.get(option.name) in option.choices
    ]
    return {name: wanted[name] for name in allowed}
