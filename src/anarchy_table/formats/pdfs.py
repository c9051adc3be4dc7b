"""The text of a PDF, in the order in which it was written."""

import logging
import time
from io import BytesIO

from ..rules.errors import Invalid, Limit, Problem

MAX_PAGES = 50
MAX_STREAM = 3_000_000  # bytes of one page's drawing, once unpacked
MAX_PARTS = 500_000  # of that drawing
MAX_SECONDS = 10  # of processor, for the whole file
LEAST_LETTERS = 20  # a page, on average: a scan may still carry a page number


def is_pdf(data: bytes) -> bool:
    return data[:1024].lstrip().startswith(b"%PDF-")


def text_of(data: bytes) -> str:
    try:
        import pypdf  # slow to import, and the browser edition does without it
    except ImportError:
        raise Invalid("pdf.unavailable") from None
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it reports each flaw that it works around
    deadline = time.thread_time() + MAX_SECONDS

    def check_time(*_: object) -> None:
        if time.thread_time() > deadline:
            raise Limit("pdf.too_heavy")

    try:
        with pypdf.apply_configuration(
            zlib_maximum_output_length=MAX_STREAM,
            lzw_maximum_output_length=MAX_STREAM,
            run_length_maximum_output_length=MAX_STREAM,
            brotli_maximum_output_length=MAX_STREAM,
            array_based_stream_maximum_output_length=MAX_STREAM,
            stream_parsing_work_maximum_count=MAX_PARTS,
        ):
            reader = pypdf.PdfReader(BytesIO(data))
            # A book that only forbids editing has an empty password, and opens in any viewer.
            if reader.is_encrypted and not reader.decrypt(""):
                raise Invalid("pdf.locked")
            if len(reader.pages) > MAX_PAGES:
                raise Limit("pdf.too_many_pages", high=MAX_PAGES)
            pages = []
            for page in reader.pages:
                check_time()
                pages.append(page.extract_text(visitor_operand_before=check_time))
    except Problem:
        raise
    except pypdf.errors.LimitReachedError:
        raise Limit("pdf.too_heavy") from None
    except pypdf.errors.DependencyError:  # AES needs a compiled library
        raise Invalid("pdf.locked") from None
    except Exception:  # a damaged file can raise nearly anything
        raise Invalid("pdf.damaged") from None
    text = "\n".join(pages).replace("\0", "").encode(errors="replace").decode()
    if sum(map(str.isalpha, text)) < LEAST_LETTERS * max(1, len(pages)):
        raise Invalid("pdf.no_text")
    return text
