"""A book that is an EPUB: its pages in reading order, with the headings of its navigation."""

import posixpath
import zlib
from collections.abc import Iterator
from functools import partial
from typing import BinaryIO
from urllib.parse import unquote
from zipfile import BadZipFile, ZipFile

from lxml import etree

from ...errors import LitkitError
from ..decoding import decode
from .blocks import Block, parse_page
from .drop_caps import restore_drop_caps
from .formats import ARCHIVE, WORD_FILE, check_size, is_binary
from .navigation import Entry, apply_navigation
from .rendering import render
from .styles import hidden_selectors

_CONTAINER = "META-INF/container.xml"
_ENCRYPTION = "META-INF/encryption.xml"
_WORD_MEMBERS = ("word/document.xml", "content.xml")
_NCX = "application/x-dtbncx+xml"
_OPF = "{http://www.idpf.org/2007/opf}"
_EPUB_TYPE = "{http://www.idpf.org/2007/ops}type"
_PASSWORD_FLAG = 1
_PLACEHOLDERS = ("unknown", "untitled", "und", "c")  # what converters write for want of a value


def read_epub(file: BinaryIO, name: str) -> str:
    try:
        with ZipFile(file) as archive:
            return _Epub(archive, name).text()
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeDecodeError) as error:
        raise _broken(name, "its zip archive is damaged or cut short") from error


def _broken(name: str, cause: str) -> LitkitError:
    return LitkitError(f"{name} is a broken EPUB: {cause}. Get a fresh copy.")


class _Epub:
    def __init__(self, archive: ZipFile, name: str) -> None:
        self.archive = archive
        self.name = name
        # Books made on Windows are careless of letter case.
        self.members = {info.filename.lower(): info for info in archive.infolist()}
        self.unzipped = 0
        self.styles: dict[str, frozenset[str]] = {}
        self.package_path = self._package_path()
        self.package = self._xml(self.package_path)
        self.items = {item.get("id"): item for item in self.package.iter("{*}item")}

    def text(self) -> str:
        blocks: list[Block] = []
        positions: dict[tuple[str, str], int] = {}
        for path in self._spine():
            html = decode(self._bytes(path))
            if is_binary(html):
                raise _broken(self.name, f"{path} is scrambled, perhaps by DRM")
            page = parse_page(html, partial(self._hidden_selectors, path))
            for anchor, index in {**page.anchors, "": 0}.items():
                positions[path, anchor] = len(blocks) + index
            blocks += page.blocks
        restore_drop_caps(blocks)
        entries = [
            Entry(label, depth, positions.get((path, anchor), positions[path, ""]))
            for label, depth, path, anchor in self._navigation()
            if (path, "") in positions
        ]
        return render(apply_navigation(blocks, entries), self._metadata())

    def _package_path(self) -> str:
        if _CONTAINER.lower() in self.members:
            for rootfile in self._xml(_CONTAINER).iter("{*}rootfile"):
                return _resolve("", rootfile.get("full-path", ""))
        for path in self.members:
            if path.endswith(".opf"):
                return path
        if any(member in self.members for member in _WORD_MEMBERS):
            raise LitkitError(f"{self.name} {WORD_FILE}")
        if "mimetype" in self.members or self.name.lower().endswith(".epub"):
            raise _broken(self.name, "it has no package file")
        raise LitkitError(f"{self.name} {ARCHIVE}")

    def _spine(self) -> list[str]:
        """The pages in reading order, once it is clear that they can be read."""
        paths = []
        for reference in self.package.iter("{*}itemref"):
            item = self.items.get(reference.get("idref"))
            if item is None:
                raise _broken(self.name, f"its page {reference.get('idref')} is not listed")
            if not item.get("media-type", "").startswith("image/"):
                paths.append(_resolve(self.package_path, item.get("href", "")))
        if not paths:
            raise _broken(self.name, "it lists no pages")
        if _ENCRYPTION.lower() in self.members:  # fonts alone may be encrypted, which is no lock
            ciphers = self._xml(_ENCRYPTION).iter("{*}CipherReference")
            if {_resolve("", cipher.get("URI", "")) for cipher in ciphers} & set(paths):
                raise LitkitError(f"{self.name} is locked by DRM. Get a copy without DRM.")
        paths = list(dict.fromkeys(paths))
        check_size(sum(self.members[p].file_size for p in paths if p in self.members), self._whole)
        return paths

    def _navigation(self) -> Iterator[tuple[str, int, str, str]]:
        """The label, depth, page and anchor of each entry in the table of contents."""
        items = self.items.values()
        documents = [item for item in items if "nav" in item.get("properties", "").split()]
        documents += [item for item in items if item.get("media-type") == _NCX]
        for item in documents:
            path = _resolve(self.package_path, item.get("href", ""))
            root = _parse_xml(self._bytes(path)) if path in self.members else None
            if links := [] if root is None else list(_links(root)):
                for label, depth, href in links:
                    anchor = unquote(href.partition("#")[2])
                    yield " ".join(label.split()), depth, _resolve(path, href), anchor
                return

    def _metadata(self) -> dict[str, str]:
        roles = {
            meta.get("refines", "").lstrip("#"): meta.text
            for meta in self.package.iter("{*}meta")
            if meta.get("property") == "role"
        }
        authors = [
            creator.text
            for creator in self.package.iter("{*}creator")
            if (creator.get(f"{_OPF}role") or roles.get(creator.get("id"), "aut")) == "aut"
        ]
        fields = {
            "Title": self.package.findtext(".//{*}title", ""),
            "Author": " and ".join(filter(None, authors)),
            "Language": self.package.findtext(".//{*}language", ""),
        }
        return {key: text for key, text in fields.items() if text.lower() not in _PLACEHOLDERS}

    def _hidden_selectors(self, page: str, href: str) -> frozenset[str]:
        path = _resolve(page, href)
        if path in self.members and path not in self.styles:
            self.styles[path] = hidden_selectors(decode(self._bytes(path)))
        return self.styles.get(path, frozenset())

    def _xml(self, path: str) -> etree._Element:
        root = _parse_xml(self._bytes(path))
        if root is None:
            raise _broken(self.name, f"{path} is not XML")
        return root

    def _bytes(self, path: str) -> bytes:
        member = self.members.get(path.lower())
        if member is None:
            raise _broken(self.name, f"{path} is missing")
        if member.flag_bits & _PASSWORD_FLAG:
            raise LitkitError(f"{self.name} is locked by a password. Get a copy without one.")
        self.unzipped += member.file_size
        check_size(self.unzipped, self._whole)
        with self.archive.open(member) as file:
            return file.read(member.file_size)  # no more, even if the stated size is false

    @property
    def _whole(self) -> str:
        return f"{self.name}, unzipped,"


def _parse_xml(data: bytes) -> etree._Element | None:
    parser = etree.XMLParser(recover=True, resolve_entities=False)
    return etree.fromstring(data.strip(), parser) if data.strip() else None


def _resolve(base: str, href: str) -> str:
    """The member that a link in the member `base` leads to."""
    target = unquote(href.partition("#")[0])
    path = posixpath.join(posixpath.dirname(base), target) if target else base
    return posixpath.normpath(path).lstrip("/").lower()


def _links(root: etree._Element) -> Iterator[tuple[str, int, str]]:
    """The label, depth and target of each entry of an NCX or of a navigation document."""
    for point in root.iter("{*}navPoint"):
        if (content := point.find("{*}content")) is not None:
            depth = 1 + len(list(point.iterancestors("{*}navPoint")))
            yield point.findtext("{*}navLabel/{*}text", ""), depth, content.get("src", "")
    for nav in root.iter("{*}nav"):
        if "toc" in nav.get(_EPUB_TYPE, "toc").split():
            for entry in nav.iter("{*}li"):
                # A part with no link of its own starts where its first chapter does.
                if (link := entry.find(".//{*}a")) is not None:
                    depth = 1 + len(list(entry.iterancestors("{*}li")))
                    yield "".join(entry[0].itertext()), depth, link.get("href", "")
