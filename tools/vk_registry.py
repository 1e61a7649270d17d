"""Turns vk.xml into the tables that src/api/vulkan/registry.h declares.

Usage: vk_registry.py VK_XML SPIRV_GRAMMAR > vk_tables.c

The output has its own struct layouts, so the registry may be newer than the Vulkan headers.
"""
import json
import re
import sys
import xml.etree.ElementTree as ET
from collections import defaultdict
from typing import Iterator

Element = ET.Element

CHAINS = {
    "VkPhysicalDeviceProperties2": "VK_ROLE_PROPERTIES",
    "VkPhysicalDeviceFeatures2": "VK_ROLE_FEATURES",
    "VkQueueFamilyProperties2": "VK_ROLE_QUEUE",
}
PLAIN = [
    "VkPhysicalDeviceProperties", "VkPhysicalDeviceFeatures", "VkQueueFamilyProperties",
    "VkMemoryHeap", "VkMemoryType", "VkLayerProperties", "VkPhysicalDeviceToolProperties",
    "VkCooperativeMatrixPropertiesKHR", "VkCooperativeMatrixPropertiesNV",
]
# Vulkan type: (kind, C type, elements)
SCALARS = {
    "VkBool32": ("BOOL", "uint32_t", 1),
    "uint8_t": ("BYTES", "uint8_t", 1),
    "uint16_t": ("UNSIGNED", "uint16_t", 1),
    "uint32_t": ("UNSIGNED", "uint32_t", 1),
    "uint64_t": ("UNSIGNED", "uint64_t", 1),
    "VkDeviceSize": ("UNSIGNED", "uint64_t", 1),
    "size_t": ("UNSIGNED", "size_t", 1),
    "int32_t": ("SIGNED", "int32_t", 1),
    "int64_t": ("SIGNED", "int64_t", 1),
    "float": ("FLOAT", "float", 1),
    "char": ("STRING", "char", 1),
    "VkExtent2D": ("UNSIGNED", "uint32_t", 2),
    "VkExtent3D": ("UNSIGNED", "uint32_t", 3),
    "VkConformanceVersion": ("CONFORMANCE", "uint8_t", 4),
}
# Limit type: (direction, what else the value must be)
LIMITS = {
    "max": ("AT_LEAST", "ANY"), "bits": ("AT_LEAST", "ANY"), "min": ("AT_MOST", "ANY"),
    "max,pot": ("AT_LEAST", "POWER"), "min,pot": ("AT_MOST", "POWER"),
    "max,mul": ("AT_LEAST", "MULTIPLE"), "min,mul": ("AT_MOST", "MULTIPLE"),
    "not": ("AT_MOST", "ANY"), "exact": ("EQUAL", "ANY"), "range": ("COVERS", "ANY"),
    "bitmask": ("HAS", "ANY"), "noauto": ("IGNORED", "ANY"),
}
# Khronos has corrected these since 1.3.239. A verdict must not depend on the registry at hand.
CORRECTED_LIMITS = {
    "minMemoryMapAlignment": "max,pot",
    "residencyAlignedMipSize": "min",
    **dict.fromkeys([
        "allowSamplerImageViewPostSubmitCreation", "bidirectionalFlowSupported",
        "bufferlessPushDescriptors", "combinedImageSamplerDescriptorSingleArray", "costSupported",
        "deviceLUIDValid", "globalFlowSupported", "hintSupported", "prefersCompactPrimitiveOutput",
        "prefersCompactVertexOutput", "prefersLocalInvocationPrimitiveOutput",
        "prefersLocalInvocationVertexOutput"], "max"),
}


def limit_of(owner: str, member: Element) -> str:
    given = CORRECTED_LIMITS.get(name_of(member), member.get("limittype", ""))
    is_bool = member.findtext("type") == "VkBool32"
    if is_bool and (given == "bitmask" or (not given and "Features" in owner)):
        given = "max"
    direction, step = LIMITS.get(given, ("UNKNOWN", "ANY"))
    return f"{{VK_LIMIT_{direction}, VK_STEP_{step}}}"


def for_vulkan(element: Element, attribute: str = "api") -> bool:
    return "vulkan" in element.get(attribute, "vulkan").split(",")


def name_of(element: Element) -> str:
    return element.get("name") or element.findtext("name") or ""


def quoted(text: str | None) -> str:
    return f'"{text}"' if text else "NULL"


class Registry:
    def __init__(self, path: str) -> None:
        root = ET.parse(path).getroot()
        self.types = {name_of(t): t for t in root.findall("types/type") if for_vulkan(t)}
        self.aliases: dict[str, list[str]] = defaultdict(list)
        for name in self.types:
            if self.resolve(name) != name:
                self.aliases[self.resolve(name)].append(name)
        self.gates: dict[str, list[str]] = defaultdict(list)
        self.values: dict[str, dict[str, int]] = defaultdict(dict)
        self.value_aliases: dict[str, dict[str, str]] = defaultdict(dict)
        self.instance_extensions: list[str] = []
        self.device_extensions: list[str] = []
        for block in root.findall("enums"):
            for enum in filter(for_vulkan, block.findall("enum")):
                self.add_value(name_of(block), enum, 0)
        for feature in filter(for_vulkan, root.findall("feature")):
            self.add_requirements(feature, feature.get("number", ""), 0)
        for extension in root.findall("extensions/extension"):
            if for_vulkan(extension, "supported"):
                number = int(extension.get("number", "0"))
                self.add_requirements(extension, name_of(extension), number)
                if extension.get("type") == "instance":
                    self.instance_extensions.append(name_of(extension))
                else:
                    self.device_extensions.append(name_of(extension))
        header = "".join(self.types["VK_HEADER_VERSION"].itertext()).split()[-1]
        newest = max(f.get("number", "") for f in root.findall("feature") if for_vulkan(f))
        self.version = f"{newest}.{header}"

    def resolve(self, name: str) -> str:
        while name in self.types and self.types[name].get("alias"):
            name = self.types[name].get("alias", "")
        return name

    def add_value(self, group: str, enum: Element, extension_number: int) -> None:
        name, literal = name_of(enum), enum.get("value", "")
        if enum.get("alias"):
            self.value_aliases[group][name] = enum.get("alias", "")
        elif enum.get("bitpos"):
            self.values[group][name] = 1 << int(enum.get("bitpos", ""))
        elif enum.get("offset"):
            number = int(enum.get("extnumber", extension_number))
            value = 1_000_000_000 + (number - 1) * 1000 + int(enum.get("offset", ""))
            self.values[group][name] = -value if enum.get("dir") == "-" else value
        elif re.fullmatch(r"-?(0x[0-9a-fA-F]+|\d+)", literal):
            self.values[group][name] = int(literal, 0)

    def add_requirements(self, owner: Element, gate: str, extension_number: int) -> None:
        for block in filter(for_vulkan, owner.findall("require")):
            names = [self.resolve(name_of(t)) for t in block.findall("type")]
            for enum in filter(for_vulkan, block.findall("enum")):
                if enum.get("extends"):
                    self.add_value(self.resolve(enum.get("extends", "")), enum, extension_number)
                    names.append(enum.get("alias") or name_of(enum))
            for name in names:
                if gate not in self.gates[name]:
                    self.gates[name].append(gate)

    def value(self, group: str, name: str) -> int | None:
        while name in self.value_aliases[group]:
            name = self.value_aliases[group][name]
        return self.values[group].get(name)

    def gate(self, name: str) -> str:
        return "" if "1.0" in self.gates[name] else "|".join(self.gates[name])


def unit_of(name: str, vulkan_type: str) -> str | None:
    wide = vulkan_type in ("VkDeviceSize", "size_t")
    if wide and re.search(r"([Ss]ize|Alignment|Range|Granularity)$", name):
        return "B"
    if re.search(r"(MemorySize|BufferRange|PushConstantsSize)$", name):
        return "B"
    if name == "timestampPeriod":
        return "ns"
    return "hex" if name in ("vendorID", "deviceID") else None


class Writer:
    def __init__(self, registry: Registry) -> None:
        self.registry = registry
        self.lines: list[str] = []
        self.enums: set[str] = set()
        self.rows: list[str] = []

    def enum_table(self, group: str) -> str:
        """Aliases come last, so that a number decodes to its present name."""
        if group not in self.enums:
            self.enums.add(group)
            names = [*self.registry.values[group], *self.registry.value_aliases[group]]
            pairs = [(self.registry.value(group, name), name) for name in names]
            rows = [f'{{(int64_t){v}{"ULL" if v > 0 else ""}, "{n}"}},'
                    for v, n in pairs if v is not None]
            self.lines += [f"static const struct named_value names_{group}[] = {{", *rows, "{0}};"]
        return f"names_{group}"

    def classify(self, vulkan_type: str) -> tuple[str, str, int, str]:
        """Gives the kind, the C type, the element count and the table of names."""
        if vulkan_type in SCALARS:
            return (*SCALARS[vulkan_type], "NULL")
        element = self.registry.types[vulkan_type]
        if element.get("category") == "enum":
            return "ENUM", "int32_t", 1, self.enum_table(vulkan_type)
        if element.get("category") == "bitmask":
            bits = element.get("requires") or element.get("bitvalues") or vulkan_type
            c_type = "uint64_t" if element.findtext("type") == "VkFlags64" else "uint32_t"
            return "FLAGS", c_type, 1, self.enum_table(self.registry.resolve(bits))
        return "STRUCT", f"struct {vulkan_type}", 1, "NULL"

    def member(self, owner: str, member: Element) -> tuple[str, str | None]:
        """Gives the member's C declaration, and its table row if it has one."""
        name = name_of(member)
        if name in ("sType", "pNext"):
            return ("uint32_t sType;" if name == "sType" else "void *pNext;"), None
        vulkan_type = self.registry.resolve(member.findtext("type", ""))
        kind, c_type, count, names = self.classify(vulkan_type)
        code = "".join((part.text or "") * (part.tag != "comment") + (part.tail or "")
                       for part in member)
        pointer = "*" in code
        if pointer and (kind == "STRUCT" or not member.get("len")):
            return f"void *{name};", None
        for size in re.findall(r"\[(\w+)\]", code):
            count *= self.registry.value("API Constants", size) or int(size)
        if kind == "STRUCT":
            self.struct(vulkan_type, "VK_ROLE_PLAIN")
        if kind == "BYTES" and count == 1:
            kind = "UNSIGNED"
        if name in ("apiVersion", "specVersion"):
            kind = "VERSION"
        # Older registries leave out this array's length attribute.
        length = "priorityCount" if name == "priorities" else member.get("len", "")
        counted = re.fullmatch(r"\w+", length)
        identifies = re.search(r"[UL]UID$|^pci[A-Z]|^(primary|render)(Major|Minor)$", name)
        row = (f'{{"{name}", VK_KIND_{kind}, offsetof(struct {owner}, {name}), sizeof({c_type}), '
               f'{count}, {f"offsetof(struct {owner}, {length})" if counted else 0}, '
               f'{int(pointer)}, {"FACT_IDENTIFIES" if identifies else 0}, {names}, '
               f'{quoted(unit_of(name, vulkan_type))}, {limit_of(owner, member)}, '
               f'{quoted(vulkan_type)}}},')
        return f"{c_type} {'*' * pointer}{name}{f'[{count}]' * (count > 1)};", row

    def struct(self, name: str, role: str) -> None:
        members = list(filter(for_vulkan, self.registry.types[name].findall("member")))
        described = [self.member(name, member) for member in members]
        rows = [row for _, row in described if row]
        self.lines += [f"struct {name} {{", *(code for code, _ in described), "};"]
        self.lines += [f"static const struct vk_member members_{name}[] = {{", *rows, "{0}};"]
        tag = self.registry.value("VkStructureType", members[0].get("values", "")) or 0
        self.rows.append(
            f'{{"{name}", "{" ".join(self.registry.aliases[name])}", '
            f'{quoted(self.registry.gate(name))}, {role}, {tag}, sizeof(struct {name}), '
            f'members_{name}}},')

    def wanted_structs(self) -> Iterator[tuple[str, str]]:
        yield from ((name, "VK_ROLE_PLAIN") for name in PLAIN if name in self.registry.types)
        for name, element in self.registry.types.items():
            for base in element.get("structextends", "").split(","):
                if base in CHAINS and self.registry.gates[name] and not element.get("alias"):
                    yield name, CHAINS[base]

    def write(self) -> str:
        for name, role in self.wanted_structs():
            self.struct(name, role)
        features = self.enum_table("VkFormatFeatureFlagBits2")
        old_features = self.enum_table("VkFormatFeatureFlagBits")
        format_names = self.enum_table("VkFormat")
        results = self.enum_table("VkResult")
        formats = [f'{{"{name}", {value}, {quoted(self.registry.gate(name))}}},'
                   for name, value in self.registry.values["VkFormat"].items() if value]
        instance_extensions = " ".join(self.registry.instance_extensions)
        device_extensions = " ".join(self.registry.device_extensions)
        return "\n".join([
            '#include "api/vulkan/registry.h"', *self.lines,
            f'const char vk_device_extensions[] = "{device_extensions}";',
            f'const char vk_registry_version[] = "{self.registry.version}";',
            f"const struct named_value *const vk_format_features = {features};",
            f"const struct named_value *const vk_format_features_32 = {old_features};",
            f"const struct named_value *const vk_format_names = {format_names};",
            f"const struct named_value *const vk_results = {results};",
            "const struct vk_struct vk_structs[] = {", *self.rows, "{0}};",
            "const struct vk_format vk_formats[] = {", *formats, "{0}};",
            f'const char vk_instance_extensions[] = "{instance_extensions}";', ""])


def allowed_by(enable: Element) -> str:
    if version := re.search(r"(\d)_(\d)$", enable.get("version", "")):
        return f"{version[1]}.{version[2]}"
    if enable.get("struct"):
        return f"{enable.get('struct')}.{enable.get('feature')}"
    if enable.get("property"):
        flag = f"={enable.get('value')}".replace("=VK_TRUE", "")
        return f"{enable.get('property')}.{enable.get('member')}{flag}"
    return enable.get("extension", "")


def spirv_needs(registry_path: str, grammar_path: str) -> Iterator[str]:
    """The registry has the capabilities' names, and the grammar their numbers."""
    with open(grammar_path, encoding="utf-8") as file:
        kinds = {kind["kind"]: kind for kind in json.load(file)["operand_kinds"]}
    numbers = {name: each["value"] for each in kinds["Capability"]["enumerants"]
               for name in [each["enumerant"], *each.get("aliases", [])]}
    root = ET.parse(registry_path).getroot()
    yield "const struct vk_spirv_need vk_spirv_needs[] = {"
    for need in [*root.iter("spirvextension"), *root.iter("spirvcapability")]:
        number = -1 if need.tag == "spirvextension" else numbers.get(need.get("name"))
        if number is not None:
            yield f'{{"{need.get("name")}", {number}, "{" ".join(map(allowed_by, need))}"}},'
    yield "{0}};"


if __name__ == "__main__":
    print(Writer(Registry(sys.argv[1])).write(), *spirv_needs(*sys.argv[1:3]), sep="\n")
