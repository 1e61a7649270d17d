/* The Vulkan keys that are no member of a struct, for live drivers and for dumps alike. */
#pragma once

#include "model/api.h"
#include "model/keys.h"

/* A list of extensions is followed by the same with their revisions. */
enum vk_key {
    VK_KEY_VERSION,
    VK_KEY_REGISTRY,
    VK_KEY_EXTENSIONS,
    VK_KEY_EXTENSION_VERSIONS,
    VK_KEY_LAYERS,
    VK_KEY_LAYER_EXTENSIONS,
    VK_KEY_DEVICE_EXTENSIONS,
    VK_KEY_DEVICE_VERSIONS,
    VK_KEY_DEVICE_LAYERS,
    VK_KEY_GROUP,
    VK_KEY_GROUP_SIZE,
    VK_KEY_GROUP_SUBSET,
    VK_KEY_COUNT
};
extern const struct key_info vk_keys[VK_KEY_COUNT];

/* Each format has these three keys, under one of the two headings. The second is for a dump that
 * lacks the flags past VK_NARROW_FORMAT_MASK, though the device may have them. */
enum { VK_FORMAT_MEMBERS = 3, VK_NARROW_FORMAT_MASK = 0x7FFFFFFF };
extern const char *const vk_format_members[VK_FORMAT_MEMBERS];
#define VK_GROUP_FORMATS "Formats"
#define VK_GROUP_NARROW_FORMATS "Formats, 32-bit flags only"
#define VK_WIDE_FORMATS_GATE "1.3|VK_KHR_format_feature_flags2"

extern const struct api vulkan_api;
