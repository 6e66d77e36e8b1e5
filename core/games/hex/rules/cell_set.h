#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "base/limits.h"

namespace sw::hex {

/// A set of cell indices that iterates in cell order.
class CellSet {
public:
    bool contains(int cell) const { return (words_[wordOf(cell)] & bitOf(cell)) != 0; }
    int size() const { return size_; }
    bool empty() const { return size_ == 0; }

    void insert(int cell) {
        size_ += !contains(cell);
        words_[wordOf(cell)] |= bitOf(cell);
    }
    void erase(int cell) {
        size_ -= contains(cell);
        words_[wordOf(cell)] &= ~bitOf(cell);
    }

    /// The cell that has `rank` others of the set before it.
    int nth(int rank) const {
        for (int word = 0;; ++word) {
            for (std::uint64_t bits = words_[word]; bits != 0; bits &= bits - 1) {
                if (rank-- == 0) return word * 64 + std::countr_zero(bits);
            }
        }
    }

    template <class Visit>
    void forEach(Visit visit) const {
        for (int word = 0, left = size_; left > 0; ++word) {
            for (std::uint64_t bits = words_[word]; bits != 0; bits &= bits - 1, --left) {
                visit(word * 64 + std::countr_zero(bits));
            }
        }
    }

private:
    static unsigned wordOf(int cell) { return static_cast<unsigned>(cell) / 64; }
    static std::uint64_t bitOf(int cell) { return std::uint64_t{1} << (static_cast<unsigned>(cell) % 64); }

    std::array<std::uint64_t, (kMaxCells + 63) / 64> words_{};
    int size_ = 0;
};

}  // namespace sw::hex
