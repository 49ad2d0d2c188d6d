/* Wine 8 answers four of zig.exe's file calls otherwise than Windows does, and has a slow heap.
 * zig.exe, and no other program, gets this as its version.dll, which then mends the answers. */
#include <windows.h>
#include <winternl.h>

#include "heap.h"

#define NOT_IMPLEMENTED ((NTSTATUS)0xC0000002)
#define INVALID_INFO_CLASS ((NTSTATUS)0xC0000003)
#define FILE_LOCK_CONFLICT ((NTSTATUS)0xC0000054)
#define LOCK_NOT_GRANTED ((NTSTATUS)0xC0000055)

static NTSTATUS(NTAPI *wine_lock)(HANDLE, HANDLE, void *, void *, IO_STATUS_BLOCK *, void *, void *,
                                  void *, BOOLEAN, BOOLEAN);
static NTSTATUS(NTAPI *wine_unlock)(HANDLE, IO_STATUS_BLOCK *, void *, void *, void *);
static NTSTATUS(NTAPI *wine_set)(HANDLE, IO_STATUS_BLOCK *, void *, ULONG, ULONG);

/* Wine locks and unlocks only if it is given no status block and no key.
 * For a file that is locked already, it has another answer than Windows. */
static NTSTATUS NTAPI lock(HANDLE file, HANDLE event, void *callback, void *context,
                           IO_STATUS_BLOCK *block, void *offset, void *size, ULONG key,
                           BOOLEAN at_once, BOOLEAN alone) {
    NTSTATUS status = wine_lock(file, event, callback, context, NULL, offset, size, NULL, at_once, alone);
    block->Status = status == FILE_LOCK_CONFLICT ? LOCK_NOT_GRANTED : status;
    return block->Status;
}

static NTSTATUS NTAPI unlock(HANDLE file, IO_STATUS_BLOCK *block, void *offset, void *size,
                             ULONG key) {
    block->Status = wine_unlock(file, NULL, offset, size, NULL);
    return block->Status;
}

/* Told what an older Windows would say, zig renames and deletes in the older way. */
static NTSTATUS NTAPI set(HANDLE file, IO_STATUS_BLOCK *block, void *data, ULONG size, ULONG kind) {
    NTSTATUS status = wine_set(file, block, data, size, kind);
    return status == NOT_IMPLEMENTED ? INVALID_INFO_CLASS : status;
}

/* Wine finds no file that is named from an open folder, unless it is asked to open it. */
static NTSTATUS NTAPI attributes(OBJECT_ATTRIBUTES *name, FILE_BASIC_INFORMATION *found) {
    HANDLE file;
    IO_STATUS_BLOCK block;
    ULONG sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    NTSTATUS status = NtOpenFile(&file, FILE_READ_ATTRIBUTES, name, &block, sharing, 0);
    if (status) return status;
    status = NtQueryInformationFile(file, &block, found, sizeof *found, FileBasicInformation);
    NtClose(file);
    return status;
}

/* Points the program's import of that function at ours, and returns Wine's. */
static void *redirect(const char *library, const char *name, void *ours) {
    void *wines = (void *)GetProcAddress(GetModuleHandleA(library), name);
    char *program = (char *)GetModuleHandleA(NULL);
    IMAGE_NT_HEADERS *headers = (void *)(program + ((IMAGE_DOS_HEADER *)program)->e_lfanew);
    IMAGE_DATA_DIRECTORY table = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IAT];
    void **imports = (void **)(program + table.VirtualAddress);
    DWORD protection;
    VirtualProtect(imports, table.Size, PAGE_READWRITE, &protection);
    for (size_t i = 0; i < table.Size / sizeof *imports; i++)
        if (imports[i] == wines) imports[i] = ours;
    VirtualProtect(imports, table.Size, protection, &protection);
    return wines;
}

BOOL WINAPI DllMain(HINSTANCE self, DWORD reason, void *unused) {
    if (reason == DLL_PROCESS_ATTACH) {
        wine_lock = redirect("ntdll", "NtLockFile", lock);
        wine_unlock = redirect("ntdll", "NtUnlockFile", unlock);
        redirect("ntdll", "NtQueryAttributesFile", attributes);
        wine_set = redirect("ntdll", "NtSetInformationFile", set);
        arena = VirtualAlloc(NULL, ARENA, MEM_RESERVE, PAGE_READWRITE);
        wine_malloc = redirect("ucrtbase", "malloc", our_malloc);
        redirect("ucrtbase", "calloc", our_calloc);
        wine_realloc = redirect("ucrtbase", "realloc", our_realloc);
        wine_free = redirect("ucrtbase", "free", our_free);
        wine_msize = redirect("ucrtbase", "_msize", our_msize);
        wine_aligned_malloc = redirect("ucrtbase", "_aligned_malloc", our_aligned_malloc);
        wine_aligned_free = redirect("ucrtbase", "_aligned_free", our_aligned_free);
    }
    return TRUE;
}
