"""A text file of merged notes, as drafts."""

from pathlib import Path

from kg.importers.attachments import files_beside, read_attachments
from kg.importers.drafts import named_after_file, read_draft
from kg.importers.merged.pieces import Piece, split
from kg.importers.model import Draft, Harvest, Member, UnreadableError
from kg.notes.front_matter import FrontMatterTooLargeError, read_front_matter
from kg.notes.kinds import COURSE_TAGS, is_diary_folder
from kg.notes.model import Problem
from kg.notes.names import file_name, has_tag
from kg.notes.properties import Properties
from kg.notes.reader import is_private_in_any_reading
from kg.notes.settings import Rules
from kg.text.decoding import NotTextError, clean, decode


def read_merged_text(path: Path, origin: str, harvest: Harvest) -> None:
    try:
        data = b"".join(Member.on_disk(path).chunks())
        decoded = decode(data)
        front = read_front_matter(clean(decoded.text))
        is_garbled_mark = bool(decoded.doubt) and is_private_in_any_reading(data, Rules())
    except (NotTextError, FrontMatterTooLargeError) as error:
        raise UnreadableError(error) from error
    pieces = split(decoded.text)
    harvest.expect(len(pieces), origin)
    is_marked = is_garbled_mark or bool(front.fault) or Properties(front.properties).says_private()
    if decoded.doubt:
        harvest.problems.append(Problem("encoding", origin, None, decoded.doubt))
    if not pieces:
        harvest.skip(origin, "it is empty")
    for done, piece in enumerate(pieces, 1):
        try:
            draft = _draft(piece, origin, is_whole_file=len(pieces) == 1)
        except UnreadableError as error:
            harvest.skip(origin, error, piece.first_line)
            continue
        attachments = tuple(read_attachments(origin, files_beside(path, draft), harvest))
        harvest.drafts.append(draft._replace(is_private=draft.is_private or is_marked, attachments=attachments))
        harvest.progress("Reading", done, len(pieces))


def _draft(piece: Piece, origin: str, is_whole_file: bool) -> Draft:
    draft = read_draft(origin, piece.text, piece.tags)
    has_own_title = Properties(read_front_matter(clean(piece.text)).properties).first("title")
    draft = draft._replace(
        title=draft.title if has_own_title else piece.title or draft.title,
        is_private=draft.is_private or piece.is_closed,
        lines=(piece.first_line, piece.last_line),
    )
    if is_whole_file:
        draft = named_after_file(draft)
    if is_diary_folder(file_name(origin)) and not has_tag(draft.tags, COURSE_TAGS):
        return draft._replace(is_private=True)
    # One note with its tags in front matter or in its text needs no line of them.
    return draft if is_whole_file and draft.tags and not piece.tags else draft.doubted(piece.doubt)
