"""Measure a chart from its pixels."""

import numpy as np
from PIL import Image, ImageColor
from scipy import ndimage

from deckodds.book import COLOUR


def bar_heights(file, colour="exact"):
    """The heights of the bars of one colour, from left to right, as shares of the tallest."""
    pixels = np.asarray(Image.open(file).convert("RGB"))
    patches, _ = ndimage.label((pixels == ImageColor.getrgb(COLOUR[colour])).all(axis=2))
    bars = sorted(ndimage.find_objects(patches), key=lambda box: box[1].start)
    heights = [down.stop - down.start for down, _ in bars]
    return [height / max(heights) for height in heights]
