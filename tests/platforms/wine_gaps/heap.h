/* Wine 8's heap searches one long list for a free block, so clang's time on a large file grows
 * with its square. This keeps a list for each size, and leaves large blocks to Wine. */
#include <string.h>

#define GRAIN 16
#define LARGEST (256 * 1024)
#define ARENA ((size_t)4 << 30)
#define COMMIT_STEP ((size_t)4 << 20)

typedef struct { size_t grains, offset; } Header;

static void *(*wine_malloc)(size_t), *(*wine_realloc)(void *, size_t);
static void *(*wine_aligned_malloc)(size_t, size_t);
static void (*wine_free)(void *), (*wine_aligned_free)(void *);
static size_t (*wine_msize)(void *);
static char *arena;
static size_t used, committed;
static void *spare[LARGEST / GRAIN + 1];
static SRWLOCK guard = SRWLOCK_INIT;

static int is_ours(void *block) { return (size_t)((char *)block - arena) < ARENA; }

static void *take(size_t size, size_t alignment) {
    size_t grains = (size + alignment + GRAIN - 1) / GRAIN;
    if (grains > 64) grains = (grains + 63) & ~(size_t)63;
    AcquireSRWLockExclusive(&guard);
    char *start = spare[grains];
    if (start) {
        spare[grains] = *(void **)start;
    } else {
        start = arena + used;
        used += grains * GRAIN;
        for (; committed < used; committed += COMMIT_STEP)
            VirtualAlloc(arena + committed, COMMIT_STEP, MEM_COMMIT, PAGE_READWRITE);
    }
    ReleaseSRWLockExclusive(&guard);
    char *block = (char *)(((size_t)start + alignment) & ~(alignment - 1));
    ((Header *)block)[-1] = (Header){grains, block - start};
    return block;
}

static void give_back(void *block) {
    Header header = ((Header *)block)[-1];
    void **start = (void **)((char *)block - header.offset);
    AcquireSRWLockExclusive(&guard);
    *start = spare[header.grains];
    spare[header.grains] = start;
    ReleaseSRWLockExclusive(&guard);
}

static void *our_malloc(size_t size) {
    return size > LARGEST - GRAIN ? wine_malloc(size) : take(size ? size : 1, GRAIN);
}

static void *our_aligned_malloc(size_t size, size_t alignment) {
    if (alignment < GRAIN) alignment = GRAIN;
    if (size > LARGEST || size + alignment > LARGEST) return wine_aligned_malloc(size, alignment);
    return take(size ? size : 1, alignment);
}

static void our_free(void *block) { (is_ours(block) ? give_back : wine_free)(block); }

static void our_aligned_free(void *block) {
    (is_ours(block) ? give_back : wine_aligned_free)(block);
}

static size_t our_msize(void *block) {
    if (!is_ours(block)) return wine_msize(block);
    return ((Header *)block)[-1].grains * GRAIN - ((Header *)block)[-1].offset;
}

static void *our_calloc(size_t count, size_t size) {
    void *block = our_malloc(count * size);
    return block ? memset(block, 0, count * size) : NULL;
}

static void *our_realloc(void *block, size_t size) {
    if (!block) return our_malloc(size);
    if (!is_ours(block)) return wine_realloc(block, size);
    if (size <= our_msize(block)) return block;
    void *larger = our_malloc(size);
    if (larger) {
        memcpy(larger, block, our_msize(block));
        give_back(block);
    }
    return larger;
}
