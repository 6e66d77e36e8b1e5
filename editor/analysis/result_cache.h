#pragma once

#include <QString>

#include "playtest/helped_play.h"
#include "review/study.h"

namespace sw {

/// Results on disk, apart from any pack, keyed by what is in the level. Any thread may use it. What cannot
/// be read or written is only worked out again.
class ResultCache {
public:
    /// In the user's cache folder.
    ResultCache();

    /// The same for levels that differ only in what people have written about them, such as names or stars.
    static QByteArray keyOf(Level level);

    /// For an Assessment, which comes back without its stars, a Study or a HelpedTally.
    template <class Result>
    std::optional<Result> find(const QByteArray& key) const;
    template <class Result>
    void store(const QByteArray& key, Result result) const;
    /// Removes entries that were made long ago.
    void prune() const;

private:
    QString pathFor(const QByteArray& key) const;

    QString folder_;
};

}  // namespace sw
