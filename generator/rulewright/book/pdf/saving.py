"""Turns a finished PDF into bytes."""

import io

from pikepdf import Dictionary, Name, ObjectStreamMode, Pdf, StreamDecodeLevel

from rulewright.book.layout.model import Metadata


def saved(pdf: Pdf, metadata: Metadata) -> bytes:
    """The file's bytes, which hold no date and nothing random."""
    pdf.Root.Lang = metadata.language
    pdf.Root.ViewerPreferences = Dictionary(DisplayDocTitle=True, PrintScaling=Name("/None"))
    pdf.docinfo = pdf.make_indirect(
        Dictionary(Title=metadata.title, Author=metadata.author, Subject=metadata.subject, Creator="Rulewright")
    )
    output = io.BytesIO()
    pdf.save(
        output,
        min_version="1.7",
        deterministic_id=True,
        object_stream_mode=ObjectStreamMode.generate,
        stream_decode_level=StreamDecodeLevel.none,
    )
    return output.getvalue()
