"""A board's own colour, and the nearest to it that can be read on each of the site's two papers."""

import colorsys
import re
from dataclasses import dataclass

from proofboard.files.problems import Unreadable, quoted

_LEAST_CONTRAST = 4.5  # WCAG's, for small text
_DEEPEST_SHADE = 0.2  # the share of the accent in `--shade-4`
_AMBER_HUES = range(29, 53)  # in degrees
_STEPS = 200


@dataclass(frozen=True, slots=True)
class Scheme:
    """These are the colours of `base.css`."""

    name: str
    paper: str
    wash: str
    quiet: str

    def readable(self, colour: str) -> str:
        """`colour` itself, or the nearest of its hue that can be read as text."""
        hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(colour))
        end = 0 if self.name == "light" else 1
        ever_further = (
            _spelled(*colorsys.hls_to_rgb(hue, lightness + (end - lightness) * step / _STEPS, saturation))
            for step in range(_STEPS + 1)
        )
        return next(each for each in ever_further if contrast(each, self.wash) >= _LEAST_CONTRAST)

    def shading(self, accent: str) -> float:
        """How strongly cells may be shaded, from 0 to 1, for quiet text to be read on the deepest."""

        def deepest(strength: float) -> str:
            pairs = zip(_channels(accent), _channels(self.paper), strict=True)
            return _spelled(*(under + (over - under) * strength * _DEEPEST_SHADE for over, under in pairs))

        ever_weaker = (step / 20 for step in range(20, -1, -1))
        return next(each for each in ever_weaker if contrast(self.quiet, deepest(each)) >= _LEAST_CONTRAST)


LIGHT = Scheme("light", paper="#fcfbf8", wash="#f2f0ea", quiet="#5c6068")
DARK = Scheme("dark", paper="#14161a", wash="#1e2127", quiet="#a0a5ae")


def read_accent(text: str) -> str:
    """Return it as `#rrggbb`."""
    found = re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})", text.lower())
    if not found:
        raise Unreadable(f"{quoted(text)} is not a colour in hex.", 'Write it like "#0b7a55", with quotes.')
    colour = "#" + (found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1]))
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(colour))
    if round(hue * 360) in _AMBER_HUES and saturation > 0.45:
        orange = _spelled(*colorsys.hls_to_rgb(20 / 360, lightness, saturation))
        cause = f"{colour} is too like amber, which marks simulated runs."
        raise Unreadable(cause, f'Choose another hue, such as "{orange}". A logo may have any colour.')
    return colour


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else float(((each + 0.055) / 1.055) ** 2.4)
        for each in _channels(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _channels(colour: str) -> list[float]:
    return [each / 255 for each in bytes.fromhex(colour[1:])]


def _spelled(*channels: float) -> str:
    return "#" + bytes(round(each * 255) for each in channels).hex()
