"""What the main process and the workers share. It runs on Python 3.7 with nothing but NumPy."""
