"""python conda_install.py CHANNEL FOLDER FINAL-FOLDER SPEC...

A process of its own, since rattler's threads must not be in one that forks, and can crash an interpreter as it exits.
"""

import asyncio
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import rattler


async def install(channel: str, folder: str, final_folder: str, *specs: str) -> None:
    with TemporaryDirectory(dir=folder) as downloads:
        gateway = rattler.Gateway(cache_dir=Path(downloads, "index"))
        records = await rattler.solve([channel], specs, gateway, virtual_packages=rattler.VirtualPackage.detect())
        await rattler.install(
            records, folder, Path(downloads, "packages"), show_progress=False, alternative_target_prefix=final_folder
        )


if __name__ == "__main__":
    try:
        asyncio.run(install(*sys.argv[1:]))
    except Exception as error:  # rattler's have no common base
        print(error, flush=True)
        os._exit(1)
    os._exit(0)
