#include "support/allocation_count.h"

#include <cstddef>

namespace {

thread_local std::int64_t allocations = 0;

}  // namespace

std::int64_t sw::test::allocationsSoFar() {
    return allocations;
}

// The names are those of the sanitizer and of glibc.
// NOLINTBEGIN(*-reserved-identifier, readability-identifier-naming)
extern "C" {
#ifdef __SANITIZE_ADDRESS__
void __sanitizer_malloc_hook(const volatile void* /*block*/, std::size_t /*size*/) {
    ++allocations;
}
#else
void* __libc_malloc(std::size_t size);
void* __libc_realloc(void* block, std::size_t size);

void* malloc(std::size_t size) noexcept {
    ++allocations;
    return __libc_malloc(size);
}

void* realloc(void* block, std::size_t size) noexcept {
    ++allocations;
    return __libc_realloc(block, size);
}
#endif
}
// NOLINTEND(*-reserved-identifier, readability-identifier-naming)
