"""Turns a page of the pack into a picture when the browser asks for it, so that a long deck costs no more to show."""

import asyncio
import io
from concurrent.futures import ThreadPoolExecutor

import pypdfium2

# PDFium may serve only one thread at a time, and the allocator keeps spare memory for each thread that has drawn.
_PDFIUM = ThreadPoolExecutor(1)


async def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    return await asyncio.wrap_future(_PDFIUM.submit(_sizes, pdf))


async def page_picture(pdf: bytes, index: int, pixels_per_point: int = 2) -> bytes:
    return await asyncio.wrap_future(_PDFIUM.submit(_picture, pdf, index, pixels_per_point))


def _sizes(pdf: bytes) -> list[tuple[float, float]]:
    with pypdfium2.PdfDocument(pdf) as document:
        return [document.get_page_size(index) for index in range(len(document))]


def _picture(pdf: bytes, index: int, scale: int) -> bytes:
    with pypdfium2.PdfDocument(pdf) as document:
        bitmap = document[index].render(scale=scale)
        bitmap.to_pil().save(picture := io.BytesIO(), "JPEG", quality=92, subsampling=0)
        bitmap.close()
    return picture.getvalue()
