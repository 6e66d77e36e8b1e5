#include "window/review/review_gallery.h"

#include "window/widgets/level_gallery.h"

namespace sw {

QListView* newReviewGallery(ReviewContext& context, ReviewModel& model) {
    PackContext& pack = context.pack();
    auto* gallery = new LevelGallery(QObject::tr("Review gallery"), [&](int card) -> LevelGallery::Card {
        const int level = model.levelAt(card);
        // The review may lag behind a pack that has just shrunk.
        if (level >= std::min<qsizetype>(pack.size(), std::ssize(context.review().rows))) return {};
        const ReviewRow& row = context.review().rows[level];
        const QString detail = row.flags.empty() ? detailOf(tagOf(row), row.summary->contents.mechanics)
                                                 : QString::fromUtf8(row.flags.front().label);
        return {{row.label(), row.winRate, row.targetWinRate, detail.isEmpty() ? row.summary->name : detail,
                 !row.flags.empty()},
                row.file,
                [&pack, level] { return pack.peekAt(level); }};
    });
    gallery->setModel(&model);
    gallery->setTheme(pack.theme().theme);
    new ChoiceLink(pack, model, *gallery->selectionModel());
    QObject::connect(&pack, &PackContext::themeChanged, gallery,
                     [&pack, gallery] { gallery->setTheme(pack.theme().theme); });
    QObject::connect(&pack, &PackContext::levelChanged, gallery, &LevelGallery::redraw);
    QObject::connect(&context, &ReviewContext::changed, gallery,
                     [gallery] { gallery->viewport()->update(); });
    return gallery;
}

}  // namespace sw
