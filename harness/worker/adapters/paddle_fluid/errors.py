"""The words of the dispatcher for a kernel that it lacks."""

from harness.worker.adapters.paddle_fluid import adapter
from harness.worker.conditions import always, takes_gradient

adapter.unregistered = {r"does not have (the )?kernel for": always, r"doesn't have any grad op": takes_gradient}
