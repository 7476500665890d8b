"""A board's files, read and checked: YAML with line numbers, schemas and signatures."""
