// JACK cancels a thread that waits in read(). ThreadSanitizer aborts when a thread ends inside one of its
// wrappers, so a program built with it is given the C library's own read() instead.

#include <sys/types.h>

extern "C" {

ssize_t unwrappedRead(int descriptor, void* bytes, size_t size) asm("__read");

ssize_t read(int descriptor, void* bytes, size_t size)
{
    return unwrappedRead(descriptor, bytes, size);
}
}
