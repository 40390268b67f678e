"""Prints the public API's reference page, from the comments in its contracts.

buf build --path proto/flagplot/api --as-file-descriptor-set --output - | python infra/api_reference.py
"""

import re
import sys
from collections.abc import Iterator

from google.protobuf.descriptor_pb2 import (
    DescriptorProto,
    EnumDescriptorProto,
    FieldDescriptorProto,
    FileDescriptorProto,
    FileDescriptorSet,
    MethodOptions,
)

PACKAGE = "flagplot.api.v1"
HEAD = f"""# API reference

`make proto` writes this page from the contracts in [`{PACKAGE}`](../../proto/flagplot/api/v1).
[The API](../api.md) says how to use them.
"""
KINDS = {MethodOptions.NO_SIDE_EFFECTS: "read", MethodOptions.IDEMPOTENT: "idempotent write"}
# The numbers of descriptor.proto's own fields, of which a comment's path is made.
MESSAGES, ENUMS, SERVICES, MEMBERS, NESTED_MESSAGES, NESTED_ENUMS = 4, 5, 6, 2, 3, 4

Path = tuple[int, ...]


class Contract:
    """One .proto file."""

    def __init__(self, file: FileDescriptorProto) -> None:
        self._file = file
        self._comments = {tuple(each.path): each.leading_comments for each in file.source_code_info.location}

    def methods(self) -> Iterator[str]:
        for number, service in enumerate(self._file.service):
            yield f"## {service.name}\n\n| Method | Kind | Reply | For whom, and what it does |\n|---|---|---|---|"
            for index, method in enumerate(service.method):
                kind = "stream" if method.server_streaming else KINDS.get(method.options.idempotency_level, "write")
                request, reply = _link(method.input_type, method.name), _link(method.output_type, "reply")
                yield f"| {request} | {kind} | {reply} | {self._cell(SERVICES, number, MEMBERS, index)} |"
            yield ""

    def types(self) -> Iterator[str]:
        yield f"## {self._file.name.rpartition('/')[2]}\n"
        for number, message in enumerate(self._file.message_type):
            yield from self._message(message, message.name, (MESSAGES, number))
        for number, enum in enumerate(self._file.enum_type):
            yield from self._enum(enum, enum.name, (ENUMS, number))

    def _message(self, message: DescriptorProto, name: str, path: Path) -> Iterator[str]:
        yield f"### {name}\n\n{self._cell(*path)}\n"
        if message.field:
            yield "| Field | Type | |\n|---|---|---|"
            for index, field in enumerate(message.field):
                yield f"| `{field.name}` | {_type(message, field)} | {self._cell(*path, MEMBERS, index)} |"
            yield ""
        for index, nested in enumerate(message.nested_type):
            if not nested.options.map_entry:
                yield from self._message(nested, f"{name}.{nested.name}", (*path, NESTED_MESSAGES, index))
        for index, enum in enumerate(message.enum_type):
            yield from self._enum(enum, f"{name}.{enum.name}", (*path, NESTED_ENUMS, index))

    def _enum(self, enum: EnumDescriptorProto, name: str, path: Path) -> Iterator[str]:
        yield f"### {name}\n\n{self._cell(*path)}\n\n| Value | |\n|---|---|"
        yield from (f"| `{each.name}` | {self._cell(*path, MEMBERS, index)} |" for index, each in enumerate(enum.value))
        yield ""

    def _cell(self, *path: int) -> str:
        """The comment on one line. An indented line of it is an example."""
        comment = re.sub(r"^ {3}(.+)$", r"<br>`\1`<br>", self._comments.get(path, ""), flags=re.MULTILINE)
        return " ".join(comment.split()).replace("<br> <br>", "<br>").replace("|", "\\|")


def _type(message: DescriptorProto, field: FieldDescriptorProto) -> str:
    for entry in message.nested_type:
        if entry.options.map_entry and field.type_name.endswith(f".{entry.name}"):
            return f"map of {' to '.join(_type(entry, each) for each in entry.field)}"
    name = _link(field.type_name) if field.type_name else FieldDescriptorProto.Type.Name(field.type)[5:].lower()
    if field.label == FieldDescriptorProto.LABEL_REPEATED:
        return f"repeated {name}"
    if field.proto3_optional:
        return f"optional {name}"
    return f"{name}, as the `{message.oneof_decl[field.oneof_index].name}`" if field.HasField("oneof_index") else name


def _link(type_name: str, words: str = "") -> str:
    name = type_name.removeprefix(f".{PACKAGE}.")
    return name[1:] if name == type_name else f"[{words or name}](#{name.replace('.', '').lower()})"


if __name__ == "__main__":
    files = sorted(FileDescriptorSet.FromString(sys.stdin.buffer.read()).file, key=lambda file: file.name)
    contracts = [Contract(file) for file in files if file.package == PACKAGE]
    lines = [line for part in (Contract.methods, Contract.types) for each in contracts for line in part(each)]
    sys.stdout.buffer.write("\n".join([HEAD, *lines]).encode())
