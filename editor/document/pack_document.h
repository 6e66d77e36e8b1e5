#pragma once

#include <memory>
#include <vector>

#include <QObject>

#include "document/level_document.h"
#include "files/pack_listing.h"

namespace sw {

/// The open pack, folder or single level. Each level is read when it is first asked for.
class PackDocument : public QObject {
    Q_OBJECT

public:
    /// A new pack with no levels and no folder.
    PackDocument();
    /// Throws FileError.
    explicit PackDocument(const QString& path);
    ~PackDocument() override;

    QString name() const;
    int size() const { return static_cast<int>(levels_.size()); }
    LevelDocument& level(int index);
    bool isModified() const;
    /// False for a new pack and for the built-in one, which must be saved somewhere first.
    bool hasFolder() const;
    const QString& folder() const { return listing_.folder; }

    HintKind hintKind() const { return listing_.manifest.hint.value_or(HintKind::Guided); }
    /// Saved only where there is a `pack.json`.
    void setHintKind(HintKind kind);

    /// Appends the level under a file name that is not taken; false if the pack is at its limit.
    bool add(Level level);

    /// Writes what has changed, the levels before the `pack.json` that names them. Throws FileError.
    void save();
    /// Writes the whole pack into a folder, which it then lives in. Overwrites nothing. Throws FileError.
    void saveInto(const QString& folder);

signals:
    void aboutToAdd(int index);
    void added(int index);
    /// Its level changed, or whether it is saved.
    void levelChanged(int index);
    void hintKindChanged();
    void saved();

private:
    void adopt(int index, std::unique_ptr<LevelDocument> document);
    std::string unusedFileName() const;

    PackListing listing_;
    std::vector<std::unique_ptr<LevelDocument>> levels_;
    bool hasNewManifest_ = false;
};

inline constexpr const char* kSamplePackPath = ":/sample-pack";

}  // namespace sw
