"""The layers of networks: products, attention, windows, resizing and lookup."""
