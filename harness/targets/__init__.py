"""Target specs, their environments, and the client that talks to a worker."""
