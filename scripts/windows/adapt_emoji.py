"""Adapts the font Twemoji Mozilla to Qt 6.8 on Windows, and leaves its pictures as they are.

    adapt_emoji.py FONT RESULT
"""
import copy
import sys

from fontTools.pens.ttGlyphPen import TTGlyphPen  # type: ignore
from fontTools.ttLib import TTFont  # type: ignore

EMOJI_SELECTOR = 0xFE0F


def add_outlines(font: TTFont) -> None:
    """Qt makes room for an emoji by its own outline. These have only layers, and would be blank."""
    glyphs, metrics = font["glyf"], font["hmtx"]
    for name, layers in font["COLR"].ColorLayers.items():
        pen = TTGlyphPen(glyphs)
        for layer in layers:
            pen.addComponent(layer.name, (1, 0, 0, 1, 0, 0))
        glyphs[name] = pen.glyph()
        glyphs[name].recalcBounds(glyphs)
        metrics[name] = metrics[name][0], glyphs[name].xMin


def add_sequences_without_selector(font: TTFont) -> None:
    """Qt drops that character before it looks a sequence up, and so would split a keycap or a flag."""
    selector = font.getBestCmap()[EMOJI_SELECTOR]
    for lookup in font["GSUB"].table.LookupList.Lookup:
        for table in lookup.SubTable:
            for sequences in table.ligatures.values():
                for sequence in list(sequences):
                    shorter = copy.copy(sequence)
                    shorter.Component = [part for part in sequence.Component if part != selector]
                    if shorter.Component not in ([], sequence.Component):
                        sequences.append(shorter)
                sequences.sort(key=lambda one: -len(one.Component))  # the first that fits is taken


if __name__ == "__main__":
    twemoji = TTFont(sys.argv[1])
    add_outlines(twemoji)
    add_sequences_without_selector(twemoji)
    twemoji.save(sys.argv[2])
