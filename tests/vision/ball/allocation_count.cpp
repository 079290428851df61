#include "tests/vision/ball/allocation_count.h"

#include <cstdlib>
#include <new>

namespace {

std::size_t& allocations()
{
    thread_local std::size_t count = 0;
    return count;
}

} // namespace

std::size_t curio::test::allocationsSoFar()
{
    return allocations();
}

// NOLINTBEGIN(cppcoreguidelines-no-malloc): these replace the allocator, so they cannot use it.
void* operator new(std::size_t size, const std::nothrow_t&) noexcept
{
    ++allocations();
    return std::malloc(size > 0 ? size : 1);
}

void* operator new(std::size_t size)
{
    if (void* memory = operator new(size, std::nothrow))
        return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept
{
    std::free(memory);
}

void operator delete(void* memory, std::size_t) noexcept
{
    std::free(memory);
}
// NOLINTEND(cppcoreguidelines-no-malloc)
