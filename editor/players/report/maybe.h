#pragma once

#include <functional>
#include <optional>

namespace sw {

/// A figure of something that may not be there.
template <class Holder, class Get>
std::optional<double> maybe(const Holder& holder, Get get) {
    return holder ? std::optional<double>(std::invoke(get, *holder)) : std::nullopt;
}

}  // namespace sw
