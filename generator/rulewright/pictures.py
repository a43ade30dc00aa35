"""Scales a picture down to the most pixels that a page can use, once."""

import io
import warnings
from contextlib import suppress

from PIL import Image, ImageOps, UnidentifiedImageError

from rulewright.cache import cached

# Scaling by less than this would cost sharpness and save little.
WORTH_SCALING = 0.8
# Only a JPEG can be read at a smaller size. Any other picture takes up to four bytes a pixel while it is read.
MOST_PIXELS = 150_000_000
JPEG_QUALITY = 92
KEPT_PICTURES = 400
# Scanners save these, and WeasyPrint would print them black.
DEEP_GRAYS = ("I", "I;16", "I;16B")


def scaled(content: bytes, size: tuple[int, int]) -> bytes:
    """A picture of 8-bit channels that still covers `size`, however it is turned. Any other file is left as it is."""
    try:
        picture = opened(content)
    except UnidentifiedImageError:
        return content
    share = max(min(size) / min(picture.size), max(size) / max(picture.size))
    if share > WORTH_SCALING:
        if picture.mode not in DEEP_GRAYS:
            return content
        share = 1
    inputs = [content, repr(size).encode()]
    return cached("pictures", inputs, lambda: {"picture": _resized(picture, share)}, KEPT_PICTURES)["picture"]


def opened(content: bytes, formats: tuple[str, ...] | None = None) -> Image.Image:
    """A picture whose pixels have not been read yet. Raises OSError if it has too many, or is of another format."""
    with suppress(Image.DecompressionBombError), warnings.catch_warnings(action="ignore"):
        picture = Image.open(io.BytesIO(content), formats=formats)
        if picture.width * picture.height <= MOST_PIXELS:
            return picture
    raise OSError(f"it is over the limit of {MOST_PIXELS // 1_000_000} megapixels, so save a smaller copy")


def _resized(picture: Image.Image, share: float) -> bytes:
    is_jpeg = picture.format in ("JPEG", "MPO")
    size = (round(picture.width * share), round(picture.height * share))
    if picture.mode in DEEP_GRAYS:
        picture = picture.convert("I").point(lambda gray: gray / 257).convert("L")
    if picture.mode in ("1", "P"):
        # These modes can only be scaled by dropping pixels.
        picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    picture.thumbnail(size, Image.Resampling.LANCZOS, reducing_gap=1.5)
    ImageOps.exif_transpose(picture, in_place=True)
    output = io.BytesIO()
    if is_jpeg or picture.mode == "CMYK":
        picture.save(output, "JPEG", quality=JPEG_QUALITY)
    else:
        picture.save(output, "PNG", compress_level=3)
    return output.getvalue()
