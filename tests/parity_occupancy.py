"""On an NVIDIA GPU with CuPy: occupancy against the driver's calculator, and --target against the
live device. Usage: parity_occupancy.py DEVINFO"""
import random
import subprocess
import sys
import tempfile
from pathlib import Path

import cupy


def ask(*arguments):
    lines = subprocess.run([sys.argv[1], "kernel", *arguments, "-f", "flat"], text=True,
                           capture_output=True).stdout.splitlines()
    facts = dict(line.split("\t")[1:] for line in lines)
    return [facts[f"kernel[0].{member}"] for member in
            ("occupancy", "registers", "local", "private", "group.max", "fits")]


random.seed(15)
device = cupy.cuda.Device()
target, wrong = f"sm_{device.compute_capability}", 0
with tempfile.TemporaryDirectory() as folder:
    source = Path(__file__).parent / "data/ring.cu"
    for size in 8, 40, 70, 120, 300:
        binary = f"{folder}/{size}.cubin"
        subprocess.run(["nvcc", "-cubin", f"-arch={target}", f"-DN={size}", "-o", binary, source],
                       check=True)
        kernel = cupy.RawModule(path=binary).get_function("ring")
        for mix in range(4):
            group, shared = 32 * random.randint(1, 8), random.choice([0, random.randint(1, 49152)])
            groups = cupy.cuda.driver.occupancyMaxActiveBlocksPerMultiprocessor(
                kernel.kernel.ptr, group, shared)
            most = device.attributes["MaxThreadsPerMultiProcessor"]
            theirs = f"{100 * groups * group / most:.4g}"
            launch = ["--group", str(group), "--local-arg", str(shared)]
            live = ask(binary, "-d", "cu:0", *launch)
            offline = ask(str(source), f"-DN={size}", "--target", target, *launch)
            if live[0] != theirs or live != offline:
                wrong += 1
                print(size, launch, theirs, live, offline)
print(f"{20 - wrong} of 20 mixes agree")
sys.exit(wrong > 0)
