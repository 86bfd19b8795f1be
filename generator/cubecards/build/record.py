"""The record that a build leaves in its output: which files it wrote, and what each was made from."""

import json
import re
from dataclasses import dataclass, field
from hashlib import sha256

from cubecards.errors import CubecardsError, Fault

FORMAT = 1
RECORD = ".cubecards.json"
STAGING = ".cubecards-staging"
LOCK = ".cubecards-lock"
_BARRED = re.compile(rf"/(\.git|{re.escape(STAGING)})?/|[. ]/|[\x00-\x1f\\:]")


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:32]


def digest_of(*values: object) -> str:
    return digest(json.dumps(values, sort_keys=True).encode())


def may_write(path: str) -> bool:
    """Whether a build may have a file at this path. It stays in the output on every system."""
    return path not in (RECORD, "CNAME") and not _BARRED.search(f"/{path.lower()}/")


@dataclass(frozen=True)
class JobRecord:
    """One run of a job."""

    job: str
    content: list[str]
    """The project's files that it read."""
    earlier: list[str]
    """The earlier jobs' files that it read."""
    listed: bool
    """Whether it asked which earlier files there are."""
    given: str
    """A digest of all that."""
    files: dict[str, str]
    """The digests of what it made."""
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Record:
    """Holds no time and no absolute path, so that the same project gives the same record anywhere."""

    shared: str = ""
    """A digest of what counts for every job."""
    content: dict[str, str] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    runs: list[JobRecord] = field(default_factory=list)

    @property
    def files(self) -> dict[str, str]:
        return {path: made for run in self.runs for path, made in run.files.items()}

    def as_bytes(self) -> bytes:
        body = {**vars(self), "runs": list(map(vars, self.runs))}
        # An item to a line. `indent` would leave the fast encoder.
        return (
            json.dumps({"format": FORMAT, "seal": digest_of(body), **body}, separators=(",\n", ": ")).encode() + b"\n"
        )


def read_record(data: bytes, file: str) -> Record | None:
    """None if it is not as a build wrote it."""
    try:
        body = json.loads(data)
        version, seal = body.pop("format"), body.pop("seal", None)
        if version == FORMAT and seal == digest_of(body):
            record = Record(**{**body, "runs": [JobRecord(**run) for run in body["runs"]]})
            return record if all(map(may_write, record.files)) else None
        if version <= FORMAT:
            return None
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return None
    cure = "Upgrade cubecards, or build into another folder."
    raise CubecardsError(Fault(f"Format {version} is from a newer cubecards. {cure}", file))
