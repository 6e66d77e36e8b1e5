#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/booster.h"

namespace sw {

/// Something that a tester did.
struct Action {
    enum class Kind { Play, Undo, Hint, UseBooster };

    /// Since the game began.
    int milliseconds = 0;
    Kind kind = Kind::Play;
    /// A move's ends, or a booster's places.
    int from = 0;
    std::optional<int> to;
    Booster booster = Booster::Container;

    friend bool operator==(const Action&, const Action&) = default;
};

/// A level as it was when it was shared.
struct LevelVersion {
    /// As its pack lists it.
    std::string file;
    std::string id;
    std::string fingerprint;

    friend bool operator==(const LevelVersion&, const LevelVersion&) = default;
};

/// One attempt at a level on a shared page.
struct TesterGame {
    enum class Ending { Unfinished, Won, Lost, GaveUp };
    static constexpr int kMostActions = 2000;

    LevelVersion level;
    /// Of the deal and the boosters. It also tells a tester's games apart.
    std::uint64_t seed = 0;
    Ending ending = Ending::Unfinished;
    /// Those that stood at the end.
    int moves = 0;
    std::vector<Action> actions;
    /// Only a game that the studio has replayed on the rules counts.
    bool isReplayed = false;

    friend bool operator==(const TesterGame&, const TesterGame&) = default;
};

struct TesterNote {
    static constexpr int kBestRating = 5;
    static constexpr std::size_t kMostBytes = 4000;

    LevelVersion level;
    /// 0 for none.
    int rating = 0;
    std::string text;

    friend bool operator==(const TesterNote&, const TesterNote&) = default;
};

struct Tester {
    static constexpr int kMostGames = 5000;
    static constexpr std::size_t kMostNameBytes = 160;

    /// Made up by the page.
    std::string id;
    std::string name;
    /// It rises with each change, so that old results do not replace new ones.
    int revision = 0;
    std::vector<TesterGame> games;
    std::vector<TesterNote> notes;

    friend bool operator==(const Tester&, const Tester&) = default;
};

/// All who have sent results, by their ids. Copies share the list, since each undo step of a pack has one.
class Testers {
public:
    static constexpr int kMost = 2000;

    Testers() = default;
    explicit Testers(std::vector<Tester> all) {
        std::ranges::sort(all, {}, &Tester::id);
        all_ = std::make_shared<const std::vector<Tester>>(std::move(all));
    }

    const std::vector<Tester>& all() const {
        static const std::vector<Tester> none;
        return all_ ? *all_ : none;
    }

    friend bool operator==(const Testers& a, const Testers& b) {
        return a.all_ == b.all_ || a.all() == b.all();
    }

private:
    std::shared_ptr<const std::vector<Tester>> all_;
};

}  // namespace sw
