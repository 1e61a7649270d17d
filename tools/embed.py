"""Writes the C table behind src/base/embedded.h. Usage: embed.py FILE... > embedded.c"""
import sys
from pathlib import Path


def main(paths: list[Path]) -> None:
    print('#include "base/embedded.h"')
    for index, path in enumerate(paths):
        values = ",".join(str(byte) for byte in path.read_bytes() + b"\0")
        print(f"static _Alignas(8) const unsigned char file{index}[] = {{{values}}};")
    print("const struct embedded_file embedded_files[] = {")
    for index, path in enumerate(paths):
        print(f'{{"{path.name}", (const char *)file{index}, sizeof file{index} - 1}},')
    print("{0}};")


if __name__ == "__main__":
    main([Path(argument) for argument in sys.argv[1:]])
