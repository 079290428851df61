#pragma once

#include <memory>

namespace curio {

template <auto Release>
struct Releaser {
    void operator()(auto* object) const { Release(object); }
};

/// Owns an object of a C library: `Handle<SDL_Window, SDL_DestroyWindow>`.
template <typename Object, auto Release>
using Handle = std::unique_ptr<Object, Releaser<Release>>;

} // namespace curio
