"""Gives each emoji of a layered colour font the outline of all its layers.

    outline_emoji.py FONT RESULT

Qt 6.8 on Windows makes room for a glyph by its own outline, and Twemoji's have none.
"""
import sys

from fontTools.pens.ttGlyphPen import TTGlyphPen  # type: ignore
from fontTools.ttLib import TTFont  # type: ignore


def outline_emoji(source: str, result: str) -> None:
    font = TTFont(source)
    glyphs, metrics = font["glyf"], font["hmtx"]
    for name, layers in font["COLR"].ColorLayers.items():
        pen = TTGlyphPen(glyphs)
        for layer in layers:
            pen.addComponent(layer.name, (1, 0, 0, 1, 0, 0))
        glyphs[name] = pen.glyph()
        glyphs[name].recalcBounds(glyphs)
        metrics[name] = metrics[name][0], glyphs[name].xMin
    font.save(result)


if __name__ == "__main__":
    outline_emoji(sys.argv[1], sys.argv[2])
