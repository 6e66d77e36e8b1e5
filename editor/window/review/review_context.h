#pragma once

#include "pack/analysis/chapter_fill.h"
#include "window/context/pack_context.h"

namespace sw {

/// The review of the open pack, kept up to date while it is in view, and the producer's edits.
class ReviewContext : public QObject {
    Q_OBJECT

public:
    explicit ReviewContext(PackContext& pack);

    PackContext& pack() const { return pack_; }
    const PackReview& review() const { return review_; }
    /// Null without a current level.
    const ReviewRow* currentRow() const;
    bool isComplete() const;
    /// The one whose curve is shown: the current level's, unless another was chosen since.
    int chapterIndex() const { return std::min(chapter_, static_cast<int>(review_.chapters.size()) - 1); }
    const ChapterReview& chapter() const { return review_.chapters[chapterIndex()]; }
    const Chapter& chapterSettings() const { return pack_.pack().manifest().chapters[chapterIndex()]; }
    void showChapter(int chapter);
    PackToFill packToFill() const;
    /// The model starts on the whole pack when it is first shown.
    void setShown(bool isShown);

    /// These are one undo step each. An empty result leaves that level alone.
    void setStars(const QString& action, const std::vector<int>& levels,
                  const std::function<std::optional<StarOverride>(const ReviewRow&)>& starsOf);
    /// Without a decision, or without a note, each level keeps its own.
    void setReview(const std::vector<int>& levels, std::optional<Review::Decision> decision,
                   const std::optional<QString>& note);
    void setPinned(const std::vector<int>& levels, bool isPinned);
    void editPack(const QString& action, const std::function<void(PackManifest&)>& change);
    void setCurve(const QString& action, const std::optional<TargetCurve>& curve);

signals:
    void changed();

private:
    void follow();

    PackContext& pack_;
    PackReview review_;
    /// Finding twins takes long, so they are kept while the levels' forms and numbers are the same.
    Twins twins_;
    std::vector<std::pair<QByteArray, int>> twinsAreOf_;
    int chapter_ = 0;
    /// The current level's file and chapter, when that was last followed.
    std::pair<std::string, int> followed_;
    bool isShown_ = false;
};

}  // namespace sw
