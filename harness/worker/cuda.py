"""Ask NVIDIA's driver for a GPU, without any framework."""

from __future__ import annotations

import ctypes


class NoGpu(Exception):
    """The message says what is missing."""


def gpu_name() -> str:
    """Of the first visible GPU. A process that is forked after this call can no longer use CUDA."""
    try:
        driver = ctypes.CDLL("libcuda.so.1")
    except OSError:
        raise NoGpu("cuda needs an NVIDIA GPU, and this machine has no NVIDIA driver (libcuda.so.1)") from None
    device, name = ctypes.c_int(), ctypes.create_string_buffer(256)
    status = (
        driver.cuInit(0) or driver.cuDeviceGet(ctypes.byref(device), 0) or driver.cuDeviceGetName(name, 256, device)
    )
    if status:
        raise NoGpu(f"cuda needs an NVIDIA GPU, and the driver finds none (error {status}; see CUDA_VISIBLE_DEVICES)")
    return name.value.decode()
