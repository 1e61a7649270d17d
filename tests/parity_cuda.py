"""Compares devinfo's CUDA devices with cudaGetDeviceProperties and nvidia-smi, on a GPU.

Usage: parity_cuda.py DEVINFO. It needs CuPy.
"""
import re
import subprocess
import sys

import cupy

# What the names alone do not pair.
ATTRIBUTES = dict(
    name="name", totalGlobalMem="mem.global", sharedMemPerBlock="mem.local",
    regsPerBlock="MAX_REGISTERS_PER_BLOCK", memPitch="MAX_PITCH", totalConstMem="mem.constant",
    maxThreadsDim="MAX_BLOCK_DIM_X MAX_BLOCK_DIM_Y MAX_BLOCK_DIM_Z",
    maxGridSize="MAX_GRID_DIM_X MAX_GRID_DIM_Y MAX_GRID_DIM_Z", major="COMPUTE_CAPABILITY_MAJOR",
    minor="COMPUTE_CAPABILITY_MINOR", memoryBusWidth="mem.bus",
    sharedMemPerMultiprocessor="unit.local", regsPerMultiprocessor="unit.registers",
    sharedMemPerBlockOptin="mem.local.optin", isMultiGpuBoard="MULTI_GPU_BOARD",
    maxTexture1D="MAXIMUM_TEXTURE1D_WIDTH", maxSurface1D="MAXIMUM_SURFACE1D_WIDTH",
    maxTexture2D="MAXIMUM_TEXTURE2D_WIDTH MAXIMUM_TEXTURE2D_HEIGHT",
    maxTexture3D="MAXIMUM_TEXTURE3D_WIDTH MAXIMUM_TEXTURE3D_HEIGHT MAXIMUM_TEXTURE3D_DEPTH",
    reservedSharedMemPerBlock="unit.local.reserved")
QUERIES = {"name": "name", "driver_version": "driver.version", "compute_cap": "cuda.cc",
           "enforced.power.limit": "power.limit", "clocks.max.sm": "clock",
           "clocks.max.memory": "clock.memory", "pcie.link.gen.max": "pcie.gen.max",
           "pcie.link.gen.current": "pcie.gen", "pcie.link.width.max": "pcie.width.max",
           "pcie.link.width.current": "pcie.width", "ecc.mode.current": "ecc",
           "ecc.errors.uncorrected.volatile.total": "ecc.errors", "mig.mode.current": "mig",
           "display_active": "display", "uuid": "uuid", "pci.bus_id": "pci",
           "temperature.gpu": "temperature", "memory.total": "mem.global"}


def output(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def plain(value):
    value = value.decode() if isinstance(value, bytes) else str(value)
    value = re.sub(r"^GPU-|^0000(?=0000:)|\.00$|[(),]", "", value).lower()
    return {"true": "1", "enabled": "1", "false": "0", "disabled": "0"}.get(value, value)


def squeezed(name):
    return name.replace("CU_DEVICE_ATTRIBUTE_", "").replace("_", "").lower()


def main():
    lines = output(sys.argv[1], "show", "-d", "cu:0", "-f", "flat").splitlines()
    ours = {squeezed(key): value for node, key, value in (line.split("\t") for line in lines)
            if node == "cu:0"}
    answers = output("nvidia-smi", "-i", "0", f"--query-gpu={','.join(QUERIES)}",
                     "--format=csv,noheader,nounits").strip().split(", ")
    pairs = [(name, QUERIES[name], value) for name, value in zip(QUERIES, answers)]
    pairs += [(name, ATTRIBUTES.get(name, name), value)
              for name, value in cupy.cuda.runtime.getDeviceProperties(0).items()]
    equal, unpaired = 0, []
    for name, keys, theirs in pairs:
        values = [ours.get(squeezed(key)) for key in keys.split()]
        if None in values or isinstance(theirs, bytes) and name != "name":
            unpaired.append(name)
        elif " ".join(map(plain, values)) == plain(theirs):
            equal += 1
        else:
            print(f"{name}: {theirs}, and ours {values}")
    print(f"{equal} equal; not paired: {' '.join(unpaired)}")


main()
