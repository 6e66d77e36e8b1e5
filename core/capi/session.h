#pragma once

#include <memory>
#include <stackwright.h>

#include "level/level.h"

namespace sw {

/// An array of the caller's, which counts what does not fit.
template <class Entry>
struct Output {
    Entry* entries = nullptr;
    int capacity = 0;
    int count = 0;

    void add(const Entry& entry) {
        if (entries && count < capacity) entries[count] = entry;
        ++count;
    }
};

/// A game of either kind, in the terms of the C interface. Places and slots must exist.
class Session {
public:
    static std::unique_ptr<Session> of(const Level& level, std::optional<std::uint64_t> dealSeed);

    Session() = default;
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    virtual ~Session() = default;

    virtual int status() const = 0;
    virtual int movesMade() const = 0;
    virtual int cleared() const = 0;
    virtual int places() const = 0;
    virtual int slots() const = 0;
    virtual sw_place place(int index) const = 0;
    /// The slots come after the places.
    virtual void pieces(int index, Output<std::int32_t>& colors) const = 0;
    virtual void listMoves(Output<sw_move>& moves) = 0;
    virtual int play(sw_move move) = 0;
    virtual void events(Output<sw_event>& all) const = 0;
    virtual bool undo() = 0;
    virtual std::optional<sw_move> hint(bool isGuided) const = 0;
    virtual sw_move translated(const Move& move) const = 0;
};

}  // namespace sw
