"""One package per framework: its adapter in `__init__`, its bindings in a module per operator family."""
