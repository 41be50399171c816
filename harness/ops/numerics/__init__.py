"""The machinery that references are built from. It defines no operator."""
