#pragma once

#include <QCoreApplication>

#include "window/review/review_context.h"
#include "window/widgets/property_list.h"

namespace sw {

/// All that a designer says about a chapter's new levels, as the rows of one form. It starts at what the pack
/// is.
class ChapterForm {
    Q_DECLARE_TR_FUNCTIONS(sw::ChapterForm)

public:
    /// For a new chapter, or for more levels in the one that is shown.
    ChapterForm(const ReviewContext& context, bool isNew);

    void describe(PropertyList& properties);
    const PackToFill& pack() const { return pack_; }
    FillOrder order() const;
    /// What the pack's skin is to become.
    std::optional<Skin> skin() const;

private:
    enum class Layouts { New, Pack, Chosen };

    void takeGame(std::size_t game);
    void suggestMechanics();
    void describeGame(PropertyList& properties);
    void describeLevels(PropertyList& properties);
    void describeTarget(PropertyList& properties);

    PackToFill pack_;
    std::vector<int> chosen_;
    /// Nothing for a new chapter.
    std::optional<ChapterReview> shown_;
    FillOrder order_;
    Layouts layouts_ = Layouts::New;
    bool fillsGaps_ = true;
    bool takesSkin_;
    /// Until the designer has touched them, they are spread over the chapter as its length changes.
    bool spreadsMechanics_ = false;
};

}  // namespace sw
