"""Bytes to text and trees, and back. It offers whole modules, so that none waits for another to load:

problems                  what went wrong, where, and what to do about it
text, writing             reading a file within limits, and writing one whole or not at all
yaml_reader, yaml_writer  trees that know their lines, and edits that keep comments
schema, scalars, numbers  from how a value is typed to its one spelling
inert, badge              users' text, kept as text wherever it is shown
bundled                   the files that ship with the code
"""

__all__ = [
    "badge",
    "bundled",
    "inert",
    "numbers",
    "problems",
    "scalars",
    "schema",
    "text",
    "writing",
    "yaml_reader",
    "yaml_writer",
]
