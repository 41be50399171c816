"""The framework's own words for a kernel that it lacks."""

from harness.worker.adapters.paddle_fluid import adapter

adapter.missing_kernel += (r"does not have (the )?kernel for", r"doesn't have any grad op")
