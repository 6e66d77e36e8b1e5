#include "support/allocation_count.h"

#include <cstddef>

namespace {

thread_local std::int64_t allocations = 0;

}  // namespace

std::int64_t sw::test::allocationsSoFar() {
    return allocations;
}

// The names are those of the sanitizer and of glibc.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
#ifdef __SANITIZE_ADDRESS__
void __sanitizer_malloc_hook(const volatile void* /*block*/, std::size_t /*size*/) {
    ++allocations;
}
#else
void* glibcMalloc(std::size_t size) __asm__("__libc_malloc");
void* glibcRealloc(void* block, std::size_t size) __asm__("__libc_realloc");

void* malloc(std::size_t size) noexcept {
    ++allocations;
    return glibcMalloc(size);
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): glibc's names are reserved.
void* realloc(void* block, std::size_t size) noexcept {
    ++allocations;
    return glibcRealloc(block, size);
}
#endif
}
// NOLINTEND(readability-identifier-naming)
