#pragma once

#include <QPointer>

#include "exchange/sync/record.h"
#include "pack/analysis/pack_analyzer.h"
#include "pack/document/pack_document.h"
#include "support/files/theme_file.h"
#include "window/context/level_context.h"

namespace sw {

/// The open pack, all that is known about it, and which of its levels are chosen. The current one is put
/// on the context.
class PackContext : public QObject {
    Q_OBJECT

public:
    explicit PackContext(LevelContext& context);

    void setPack(PackDocument& pack);
    PackDocument& pack() const { return *pack_; }
    int size() const { return pack_ ? pack_->size() : 0; }
    LevelContext& context() const { return context_; }
    PackAnalyzer& analyzer() { return analyzer_; }
    const PackTheme& theme() const { return theme_; }

    /// What the pack last agreed on with each game.
    const std::vector<SyncRecord>& records() const { return records_; }
    void setRecords(std::vector<SyncRecord> records);

    std::vector<int> allLevels() const;
    QString nameOf(int level) const;
    QSet<QString> names() const;
    /// Without keeping it open. Null for one that cannot be read.
    std::shared_ptr<const Level> peekAt(int level) const;
    LevelSource sourceOf(int level) const;
    std::vector<LevelSource> sources() const;
    /// Of every level as it is now. Those that the analyzer has not got to are only read.
    LevelSummaries currentSummaries() const;
    /// Has everything look at the level again.
    void noteChange(int level);

    std::optional<int> current() const;
    /// In rising order.
    std::vector<int> selection() const { return pack_ ? pack_->indicesOf(selection_) : std::vector<int>(); }
    void choose(int current, const std::vector<int>& selection);
    void choose(int level) { choose(level, {level}); }
    /// Makes a change to the pack that leaves the choice alone. Any other chooses the levels that it adds.
    void keepingChoice(const std::function<void()>& change);

    /// After the chosen levels, each with a new id.
    void add(const QString& action, std::vector<Level> levels);
    /// Of the current level, or of its parent.
    void addVariant(Level level);
    /// Each with its parent's index, in one step. With no losses to wait for, they join their parents' pools.
    void addVariants(const QString& action, std::vector<std::pair<int, Level>> variants, int afterLosses);
    /// The indices of the level's variants, its pool first.
    std::vector<int> variantsOf(int level) const;
    const Slot& slotOf(int level) const { return analyzer_.outline()[level]; }

signals:
    void aboutToRelist();
    void relisted();
    void levelChanged(int index);
    void choiceChanged();
    void themeChanged();
    /// For the status bar.
    void noted(const QString& text);

private:
    void followListing();
    void followTheme();
    void renewFinder();
    void placeCurrent();

    LevelContext& context_;
    QPointer<PackDocument> pack_;
    PackAnalyzer analyzer_;
    PackTheme theme_;
    std::vector<SyncRecord> records_;
    std::shared_ptr<const GamePars> pars_;
    /// By file, so that they hold through reordering.
    std::string current_;
    std::vector<std::string> selection_;
    std::set<std::string> listed_;
    int currentWasAt_ = 0;
    bool keepsChoice_ = false;
};

}  // namespace sw
