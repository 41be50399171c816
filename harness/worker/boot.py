"""The script that starts a worker.

It makes `harness` importable without putting its parent on the path, where the main environment's NumPy, or a
user's folder called `torch`, would hide the framework's own.
"""

import importlib.util
import os
import sys

if __name__ == "__main__":
    here = os.path.dirname(os.path.realpath(__file__))
    sys.path[:] = [entry for entry in sys.path if os.path.realpath(entry) != here]
    spec = importlib.util.spec_from_file_location("harness", os.path.join(os.path.dirname(here), "__init__.py"))
    assert spec and spec.loader
    sys.modules["harness"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules["harness"])

    from harness.worker.server import serve

    serve(control_fd=int(sys.argv[1]), spool_fd=int(sys.argv[2]))
