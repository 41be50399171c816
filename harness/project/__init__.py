"""What a run is asked to do: its settings, and the cases that they select."""
