#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>
#include <span>

#include "games/sort/search/catalog.h"

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#define STACKWRIGHT_SSE2
#endif

namespace sw::sort {

/// A board's content numbers in rising order, padded with the greatest value.
template <class Lane, int kLanes, Lane kGreatest = std::numeric_limits<Lane>::max()>
struct Position {
    static constexpr Lane kPadding = kGreatest;

    std::array<Lane, kLanes> lanes;

    static bool fits(const Catalog& catalog) {
        return catalog.laneCount() <= kLanes && catalog.size() <= kPadding;
    }

    static Position of(std::span<const ContentId> contents) {
        Position position;
        position.lanes.fill(kPadding);
        // An insertion sort, since most callers pass lanes that are nearly in order.
        for (std::size_t lane = 0; lane < contents.size(); ++lane) {
            std::size_t at = lane;
            for (; at > 0 && position.lanes[at - 1] > contents[lane]; --at)
                position.lanes[at] = position.lanes[at - 1];
            position.lanes[at] = static_cast<Lane>(contents[lane]);
        }
        return position;
    }

    /// The position in which one container that held `before` holds `after`.
    Position replaced(ContentId before, ContentId after) const {
        Position next = *this;
        int at = 0;
        while (lanes[at] != before) ++at;
        for (; at + 1 < kLanes && lanes[at + 1] < after; ++at) next.lanes[at] = lanes[at + 1];
        for (; at > 0 && next.lanes[at - 1] > after; --at) next.lanes[at] = lanes[at - 1];
        next.lanes[at] = static_cast<Lane>(after);
        return next;
    }

    std::uint32_t hash() const {
        std::array<std::uint64_t, sizeof(lanes) / 8> words;
        std::memcpy(words.data(), lanes.data(), sizeof(lanes));
        std::uint64_t mixed = 0;
        for (const std::uint64_t word : words) {
            mixed = (mixed ^ word) * 0x9E3779B97F4A7C15;
            mixed ^= mixed >> 29;
        }
        return static_cast<std::uint32_t>((mixed * 0xD6E8FEB86659FD93) >> 32);
    }

    friend bool operator==(const Position& a, const Position& b) {
        return std::memcmp(a.lanes.data(), b.lanes.data(), sizeof(a.lanes)) == 0;
    }
};

/// While a bomb is live, the moves made are part of a position.
template <class Packed>
struct Timed {
    Packed packed;
    int moves = 0;

    std::uint32_t hash() const { return packed.hash() + 0x9E3779B9U * static_cast<std::uint32_t>(moves); }
    friend bool operator==(const Timed&, const Timed&) = default;
};

using SmallPosition = Position<std::uint8_t, 16>;
using MediumPosition = Position<std::uint16_t, 24, 0x7FFF>;
using LargePosition = Position<std::uint16_t, 68>;

#ifdef STACKWRIGHT_SSE2
/// Without a branch: close the gap that `before` leaves, then open one for `after`.
template <>
inline SmallPosition SmallPosition::replaced(ContentId before, ContentId after) const {
    const __m128i all = _mm_loadu_si128(reinterpret_cast<const __m128i*>(lanes.data()));
    const __m128i shifted = _mm_or_si128(_mm_srli_si128(all, 1), _mm_slli_si128(_mm_set1_epi8(-1), 15));
    const __m128i moves = _mm_cmpeq_epi8(_mm_max_epu8(all, _mm_set1_epi8(static_cast<char>(before))), all);
    const __m128i rest = _mm_max_epu8(all, _mm_and_si128(moves, shifted));
    const __m128i result =
        _mm_max_epu8(_mm_slli_si128(rest, 1), _mm_min_epu8(rest, _mm_set1_epi8(static_cast<char>(after))));
    SmallPosition next;
    _mm_storeu_si128(reinterpret_cast<__m128i*>(next.lanes.data()), result);
    return next;
}

/// The same, eight lanes at a time. SSE2 compares 16-bit lanes as signed, which kPadding allows for.
template <>
inline MediumPosition MediumPosition::replaced(ContentId before, ContentId after) const {
    constexpr int kParts = 3;
    const __m128i under = _mm_set1_epi16(static_cast<short>(before - 1));
    const __m128i added = _mm_set1_epi16(static_cast<short>(after));
    const auto* parts = reinterpret_cast<const __m128i*>(lanes.data());
    MediumPosition next;
    __m128i previous = _mm_setzero_si128();
    for (int part = 0; part < kParts; ++part) {
        const __m128i all = _mm_loadu_si128(parts + part);
        const __m128i following =
            part + 1 < kParts ? _mm_loadu_si128(parts + part + 1) : _mm_set1_epi16(kPadding);
        const __m128i shifted = _mm_or_si128(_mm_srli_si128(all, 2), _mm_slli_si128(following, 14));
        const __m128i rest = _mm_max_epi16(all, _mm_and_si128(_mm_cmpgt_epi16(all, under), shifted));
        const __m128i lower = _mm_or_si128(_mm_slli_si128(rest, 2), _mm_srli_si128(previous, 14));
        _mm_storeu_si128(reinterpret_cast<__m128i*>(next.lanes.data()) + part,
                         _mm_max_epi16(lower, _mm_min_epi16(rest, added)));
        previous = rest;
    }
    return next;
}
#endif

/// Calls `work` with a value of the smallest position type that the catalog fits.
template <class Work>
auto withPositionType(const Catalog& catalog, Work work) {
    if (SmallPosition::fits(catalog)) return work(SmallPosition{});
    if (MediumPosition::fits(catalog)) return work(MediumPosition{});
    return work(LargePosition{});
}

}  // namespace sw::sort
