"""Files that are past one limit each, and the words that must refuse them."""

import base64

MIB = 1024 * 1024


def character(inside):
    return f"<character>{inside}</character>".encode()


def attributes(count):
    return " ".join(f"a{number}=''" for number in range(count))


CASES = {
    "file size": (lambda: b" " * (64 * MIB + 1), "larger than 64"),
    "file size in Windows-1252": (lambda: character("") + b"\x80" * (60 * MIB), "too large to be read as"),
    "depth": (lambda: character("<a>" * 1000000), "nested more than 32"),
    "text": (lambda: character(f"<notes>{'é' * 1000001}</notes>"), "longer than 1000000"),
    "endless text": (lambda: character(f"<notes>{'x' * (60 * MIB)}</notes>"), "<notes> is too long"),
    "endless attribute": (lambda: character(f"<stats body='{'1' * (60 * MIB)}'/>"), "too long"),
    "endless comment": (lambda: character(f"<!--{'x' * (60 * MIB)}-->"), "too long"),
    "attributes": (lambda: character(f"<stats {attributes(500000)}/>"), "more than 100 attributes"),
    "elements": (lambda: character("<a/>" * 10000000), "more than 250000 elements"),
    "comments": (lambda: character("<!---->" * 5000000), "more than 250000 elements"),
    "journal": (lambda: character(f"<journal>{'<entry/>' * 5000000}</journal>"), "1000000 at most"),
    "qualities": (lambda: character(f"<qualities>{'<quality/>' * 1001}</qualities>"), "1000 at most"),
    "level": (lambda: character(f"<advances>{'<advance/>' * 999}</advances>"), "998 at most"),
    "portrait": (lambda: character(f"<portrait>{base64.b64encode(bytes(17 * MIB)).decode()}</portrait>"),
                 "larger than 16"),
    "entities": (lambda: b'<!DOCTYPE character [<!ENTITY a "' + b"x" * 20000 + b'">]>' + character("&a;" * 20000),
                 "DOCTYPE"),
}
