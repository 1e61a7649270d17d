#include "os/windows.h"

#include "base/mem.h"

#include <cfgmgr32.h>

void registry_read(HKEY root, const char *key, const char *name, struct strings *values)
{
    enum { KINDS = RRF_RT_REG_SZ | RRF_RT_REG_MULTI_SZ };
    wchar_t *wide_key = windows_widen(key), *wide_name = windows_widen(name);
    DWORD bytes = 0, kind = 0;
    RegGetValueW(root, wide_key, wide_name, KINDS, NULL, NULL, &bytes);
    wchar_t *list = mem_zeroed(bytes + 2 * sizeof *list, 1);
    if (RegGetValueW(root, wide_key, wide_name, KINDS, &kind, list, &bytes) == ERROR_SUCCESS)
        for (const wchar_t *at = list; *at && (at == list || kind == REG_MULTI_SZ);
             at += wcslen(at) + 1)
            strings_adopt(values, windows_narrow(at));
    free(list);
    free(wide_key);
    free(wide_name);
}

void registry_list(HKEY root, const char *key, struct strings *on, struct strings *off)
{
    enum { LONGEST_NAME = 16384 };
    wchar_t *wide_key = windows_widen(key), *name = mem_zeroed(LONGEST_NAME, sizeof *name);
    HKEY opened;
    if (RegOpenKeyExW(root, wide_key, 0, KEY_QUERY_VALUE, &opened) == ERROR_SUCCESS) {
        for (DWORD index = 0, value = 1; RegEnumValueW(opened, index, name, &(DWORD){LONGEST_NAME},
                                                       NULL, NULL, NULL, NULL) == ERROR_SUCCESS;
             index++) {
            bool is_on = RegGetValueW(opened, NULL, name, RRF_RT_REG_DWORD, NULL, &value,
                                      &(DWORD){sizeof value}) == ERROR_SUCCESS &&
                         !value;
            if (*name && (is_on || off))
                strings_adopt(is_on ? on : off, windows_narrow(name));
        }
        RegCloseKey(opened);
    }
    free(name);
    free(wide_key);
}

static void read_device(wchar_t *id, const char *name, struct strings *values)
{
    DEVINST device;
    ULONG status = 0, problem = 0;
    HKEY key;
    if (CM_Locate_DevNodeW(&device, id, CM_LOCATE_DEVNODE_NORMAL) != CR_SUCCESS)
        return;
    CM_Get_DevNode_Status(&status, &problem, device, 0);
    if ((status & DN_HAS_PROBLEM) ||
        CM_Open_DevNode_Key(device, KEY_QUERY_VALUE, 0, RegDisposition_OpenExisting, &key,
                            CM_REGISTRY_SOFTWARE) != CR_SUCCESS)
        return;
    registry_read(key, "", name, values);
    RegCloseKey(key);
}

void registry_read_adapters(const char *name, struct strings *values)
{
    static const wchar_t *const classes[] = {L"{4d36e968-e325-11ce-bfc1-08002be10318}",
                                             L"{5c4c3332-344d-483c-8739-259e934c9cc8}"};
    for (size_t i = 0; i < COUNT_OF(classes); i++) {
        ULONG room = 0, flags = CM_GETIDLIST_FILTER_CLASS | CM_GETIDLIST_FILTER_PRESENT;
        if (CM_Get_Device_ID_List_SizeW(&room, classes[i], flags) != CR_SUCCESS)
            continue;
        wchar_t *ids = mem_zeroed(room + 2, sizeof *ids);
        CM_Get_Device_ID_ListW(classes[i], ids, room, flags);
        for (wchar_t *id = ids; *id; id += wcslen(id) + 1)
            read_device(id, name, values);
        free(ids);
    }
    strings_make_set(values);
}
