"""What is wrong with the page on top: text cut off, targets too small, or contrast below WCAG AA."""

from itertools import combinations

from companion.screens.kit import Button, Scroll, Text, Tile
from companion.screens.kit.camera import photograph

# isort: split
from kivy.clock import Clock
from kivy.lang import Builder
from kivy.metrics import dp
from kivy.uix.textinput import TextInput
from PIL import Image

TARGET = 48
CONTRAST = 4.5  # AA asks only 3 of large text, but none here needs the allowance
SLACK = 1.01  # pixels, for rounding


def faults(rig, contrast=True):
    found = [*_cut_off(rig), *_targets(rig)]
    return found + _faint(rig) if contrast else found


def _box(widget, rect=None):
    """Left, bottom, right and top in the window."""
    x, y, width, height = rect or (*widget.pos, *widget.size)
    # It may be turned to face another side.
    across, up = zip(widget.to_window(x, y), widget.to_window(x + width, y + height), strict=True)
    return min(across), min(up), max(across), max(up)


def _within(inner, outer):
    return all(
        inner[side] >= outer[side] - SLACK and inner[side + 2] <= outer[side + 2] + SLACK for side in (0, 1)
    )


def _overlap(one, other, by=SLACK):
    return all(min(one[side + 2], other[side + 2]) - max(one[side], other[side]) > by for side in (0, 1))


def _list_of(widget):
    while widget.parent is not widget and not isinstance(widget, Scroll):
        widget = widget.parent
    return widget if isinstance(widget, Scroll) else None


def _reachable(rig, widget, box):
    """On the screen, or in a list that can bring it there."""
    scroll = _list_of(widget)
    if not scroll:
        return _within(box, _box(rig.phone))
    shown = _within(_box(scroll), _box(rig.phone)) and scroll.height >= min(dp(TARGET), scroll.stack.height)
    return shown and _within(box, _box(scroll.children[0]))


def _texts(rig):
    notice = [each for each in rig.phone.stage.notice.walk(restrict=True) if isinstance(each, Text)]
    return [text for text in rig.widgets(Text) if text.text.strip()], notice


def _cut_off(rig):
    page, notice = _texts(rig)
    for text in page + notice:
        inked = _box(text, text.inked)
        if text.cut and not text.shorten:
            yield f"{text.text!r} is cut off"
        elif not _within(inked, _box(text)) or not _reachable(rig, text, inked):
            yield f"{text.text!r} sticks out"
    for key in rig.widgets(Button):
        for text in key.walk(restrict=True):
            if isinstance(text, Text) and text.breaks_a_word(text.width):
                yield f"{text.text!r} is broken in a word"
    placed = [(text, _box(text, text.inked), _list_of(text)) for text in page]
    for (one, first, its_list), (other, second, same_list) in combinations(placed, 2):
        if its_list is same_list and _overlap(first, second):
            yield f"{one.text!r} runs into {other.text!r}"


def _targets(rig):
    targets = [each for each in rig.widgets((Tile, TextInput)) if getattr(each, "action", True)]
    for target in targets:
        if min(target.size) < dp(TARGET) - 0.01:
            yield f"{target.name} is only {target.width / dp(1):.1f} by {target.height / dp(1):.1f} dp"
        if not _reachable(rig, target, _box(target)):
            yield f"{target.name} is off the screen"
    placed = [(target, _box(target), _list_of(target)) for target in targets]
    for (one, first, its_list), (other, second, same_list) in combinations(placed, 2):
        if its_list is same_list and _overlap(first, second):
            yield f"{one.name} overlaps {other.name}"


def linear(color):
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in color[:3]]


def _luminance(color):
    red, green, blue = linear(color)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def ratio(one, other):
    dark, light = sorted((_luminance(one), _luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def _faint(rig):
    """Each text's colour against the pixels really behind it, with every list scrolled through."""
    page, notice = _texts(rig)
    found, unseen, lists = [], page + notice, rig.widgets(Scroll)
    for text in unseen:
        text.opacity = 0
    found += _faint_now(rig, notice, unseen) if notice else []
    rig.phone.stage.notice.opacity = 0
    stops = 1 + max(
        (int(2 * (each.stack.height - each.height) / each.height) + 1 for each in lists), default=0
    )
    for stop in range(max(1, stops)):
        for each in lists:
            each.scroll_y = 1 - stop / max(1, stops - 1)
        Clock.tick_draw()
        found += _faint_now(rig, unseen, unseen) if unseen else []
    for each in lists:
        each.scroll_y = 1
    for widget in (*page, *notice, rig.phone.stage.notice):
        widget.opacity = 1
    Clock.tick_draw()
    return found + [f"{text.text!r} never comes into view" for text in unseen]


def _faint_now(rig, texts, unseen):
    Builder.sync()
    texture = photograph(rig.phone)
    picture = Image.frombytes("RGBA", texture.size, texture.pixels).convert("RGB")
    left, _, _, top = _box(rig.phone)
    found = []
    for text in list(texts):
        box = _box(text, text.inked)
        if _within(box, _box(_list_of(text) or rig.phone)):
            unseen.remove(text)
            # A line's box has air above and below the letters, where a round token has already ended.
            x, y, width, height = text.inked
            air = min(height, dp(text.points)) * 0.2
            box = _box(text, (x + 1, y + air, width - 2, height - 2 * air))
            behind = picture.crop((box[0] - left, top - box[3], box[2] - left, top - box[1]))
            colors = behind.getcolors(1 << 16)
            worst = min(ratio(text.color, [part / 255 for part in color]) for _, color in colors)
            if worst < CONTRAST:
                found.append(f"{text.text!r} has a contrast of {worst:.1f}")
    return found
