#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <vector>

namespace sw::sort {

/// A vector that grows by blocks. It never copies, so a memory limit can be used to the full.
template <class T>
class BlockVector {
public:
    T& operator[](std::size_t index) { return (*blocks_[index / kBlockSize])[index % kBlockSize]; }
    const T& operator[](std::size_t index) const {
        return (*blocks_[index / kBlockSize])[index % kBlockSize];
    }
    std::size_t size() const { return size_; }
    std::size_t bytes() const { return blocks_.size() * sizeof(Block); }

    void push_back(const T& value) {
        if (size_ % kBlockSize == 0) blocks_.push_back(std::make_unique_for_overwrite<Block>());
        (*blocks_.back())[size_++ % kBlockSize] = value;
    }

private:
    static constexpr std::size_t kBlockSize = 1024;
    using Block = std::array<T, kBlockSize>;

    std::vector<std::unique_ptr<Block>> blocks_;
    std::size_t size_ = 0;
};

}  // namespace sw::sort
