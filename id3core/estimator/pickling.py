"""A tree as bytes. Plain pickling follows parents and children by recursion, which deep trees exceed."""

import io
import pickle
from dataclasses import fields
from operator import attrgetter
from typing import Any

from id3core.tree.model import Node, Tree

_FIELDS = [each.name for each in fields(Node)]


def packed(tree: Tree) -> bytes:
    """The tree with every node left blank, and then what goes into the nodes, until none is blank."""
    blank: list[Node] = []

    def leave_blank(node: Node) -> Any:
        blank.append(node)
        return object.__new__, (Node,)

    buffer, content = io.BytesIO(), attrgetter(*_FIELDS)
    pickler = pickle.Pickler(buffer)
    pickler.dispatch_table = {Node: leave_blank}
    pickler.dump(tree)
    while blank:
        batch = [(node, content(node)) for node in blank]
        blank.clear()
        pickler.dump(batch)
    return buffer.getvalue()


def unpacked(data: bytes) -> Tree:
    """The tree that was `packed`."""
    buffer = io.BytesIO(data)
    unpickler = pickle.Unpickler(buffer)
    tree: Tree = unpickler.load()
    while buffer.tell() < len(data):
        for node, content in unpickler.load():
            for name, value in zip(_FIELDS, content, strict=True):
                setattr(node, name, value)
    return tree
