"""Turns a page of the pack into a picture when the browser asks for it, so that a long deck costs no more to show."""

import io
import threading

import pypdfium2

_PIXELS_PER_POINT = 2
# PDFium may serve only one thread at a time.
_PDFIUM = threading.Lock()


def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        return [document.get_page_size(index) for index in range(len(document))]


def page_picture(pdf: bytes, index: int) -> bytes:
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        bitmap = document[index].render(scale=_PIXELS_PER_POINT)
        bitmap.to_pil().save(picture := io.BytesIO(), "JPEG", quality=92, subsampling=0)
        bitmap.close()
    return picture.getvalue()
