#pragma once

#include <map>
#include <memory>
#include <set>
#include <unordered_map>
#include <vector>

#include <QObject>

#include "pack/document/bulk_edit.h"
#include "pack/document/theme_document.h"
#include "support/files/pack_listing.h"

namespace sw {

/// Work that was not saved, with the digest of the file that it started from. That is empty if there was no
/// file or nobody knows, so whatever is there now counts as a change.
template <class Value>
struct Unsaved {
    Value value;
    QByteArray digestThen;
};

/// A list and settings that were not saved, with those that they started from, if that is known.
struct UnsavedManifest {
    PackManifest value;
    std::optional<PackManifest> base;
};

/// The open pack, folder or single level. Each level is read when it is first asked for, and known by
/// its file as `pack.json` names it. The pack has an undo history of its own, beside those of its levels.
class PackDocument : public QObject {
    Q_OBJECT

public:
    /// A new pack with no levels and no folder.
    PackDocument();
    /// Throws FileError.
    explicit PackDocument(const QString& path);
    ~PackDocument() override;
    /// For restoring a pack whose `pack.json` is gone or cannot be read. It has no levels yet.
    static std::unique_ptr<PackDocument> withLostManifest(const QString& folder);

    QString name() const;
    /// What opens this pack again; empty for a new one.
    const QString& path() const { return path_; }
    const PackListing& listing() const { return listing_; }
    const PackManifest& manifest() const { return listing_.manifest; }
    QUndoStack& undoStack() { return undoStack_; }

    int size() const { return static_cast<int>(manifest().levels.size()); }
    const std::string& fileOf(int index) const { return manifest().levels[index]; }
    QString pathOf(int index) const { return listing_.pathOf(fileOf(index)); }
    std::optional<int> indexOf(const std::string& file) const;
    /// Of those that the pack has, in rising order.
    std::vector<int> indicesOf(const std::vector<std::string>& files) const;
    LevelDocument& level(int index);
    /// Null if nobody has asked for it yet.
    LevelDocument* openedLevel(int index) const;

    /// Null while it has the built-in theme.
    ThemeDocument* theme() const;
    /// Makes it the pack's, under a file name that is not in use, made from `fileName` or else from its own
    /// name. Its assets' paths must be absolute.
    void addTheme(const QString& action, Theme theme, const std::string& fileName = {});
    /// By file: those in its `themes` folder and those that it has had open, unless they cannot be read.
    /// Their assets need not be loaded, and have absolute paths.
    std::map<std::string, Theme> themeFiles() const;
    void switchTheme(const std::string& file);
    /// A pack whose theme is built in or broken first gets a file of its own. A theme that still has the name
    /// of a built-in one gets another, such as "My Honey".
    void editTheme(const QString& action, Theme changed, Stroke stroke = Stroke::None);
    /// Into the theme of that file; without one, as the pack's theme.
    void restoreTheme(Theme unsaved, const QByteArray& digestThen = {}, const std::string& file = {});

    /// By file. A theme that was edited stays unsaved work when the pack switches to another.
    std::map<std::string, ThemeDocument*> modifiedThemes() const;
    bool isModified() const {
        return hasNewManifest() || !modifiedThemes().empty() || !modifiedLevels().empty();
    }
    bool hasNewManifest() const;
    std::vector<int> modifiedLevels() const;
    /// False for a new pack, the built-in one, and a single level that has gained others, or settings.
    bool canSaveInPlace() const;

    /// These are one undo step each. Undoing one leaves what has come from the disk since.
    void edit(const QString& action, PackManifest manifest) { edit(action, std::move(manifest), {}); }
    /// With these levels by their files, which are new or take the place of the pack's. `alsoSwap` is called
    /// whenever the step is done or undone.
    void editWithLevels(const QString& action, PackManifest manifest, std::map<std::string, Level> levels,
                        std::function<void()> alsoSwap);
    std::string unusedFileFor(const Level& level) const;
    /// Gives each level a file name that nobody else will choose. False if the pack would pass its limit.
    bool insert(const QString& action, int before, std::vector<Level> levels);
    /// The same into a changed manifest, each level with the index that it is to have, in rising order.
    /// `place` may note more about each new file.
    using Placer = std::function<void(PackManifest&, const std::string& file)>;
    bool insertAt(const QString& action, PackManifest manifest, std::vector<std::pair<int, Level>> levels,
                  const Placer& place = {});
    /// The files stay on disk.
    void remove(const std::vector<int>& indices);
    void move(const std::vector<int>& indices, int before);
    void editLevels(const std::vector<int>& indices, BulkChange change);

    /// Results that came in by themselves. They are unsaved work but no undo step, and undo leaves them.
    void receive(Testers testers);

    /// Puts unsaved work back, as steps that can be undone. What has changed on disk since counts as changed
    /// outside.
    void restore(const std::optional<UnsavedManifest>& manifest,
                 const std::map<std::string, Unsaved<Level>>& levels);
    /// As it was last read or written; nothing if restored work does not say what it started from.
    std::optional<PackManifest> agreedManifest() const;
    /// As a save would write it, with the levels that were deleted on purpose.
    PackListing listingToSave() const;

    /// Looks whether its `pack.json` is gone. The manifest is then unsaved work.
    bool checkForLostManifest();
    /// The listing on disk, if it is not the one that was last read or written. Throws FileError.
    std::optional<PackListing> listingChangedOnDisk() const;
    /// Goes on from what is on disk, with `merged` as its list and settings. A level that leaves the pack
    /// gives up its unsaved changes.
    void takeMerged(const PackListing& onDisk, PackManifest merged);

    /// Writes what has changed, the levels before the `pack.json` that names them. Throws FileError.
    void save();
    /// Writes the whole pack into a folder, which it then lives in. Overwrites nothing. Throws FileError.
    void saveInto(const QString& folder);

signals:
    /// Around any change to the manifest or to the folder.
    void aboutToRelist();
    void relisted();
    /// Its level changed, or whether it is saved.
    void levelChanged(int index);
    /// Its theme's file was edited, reloaded or saved.
    void themeChanged();
    void saved();

private:
    /// One that is not in use.
    std::string fileForTheme(const std::string& name) const;
    void edit(const QString& action, PackManifest manifest, std::vector<std::string> moved);
    void relist(const std::function<void()>& change);
    LevelDocument& adopt(const std::string& file, std::unique_ptr<LevelDocument> document);
    void adopt(const std::string& file, std::unique_ptr<ThemeDocument> document);
    bool hasSoundTheme() const { return theme() && theme()->contents().error.isEmpty(); }
    std::unique_ptr<UndoStep> stepTo(const QString& action, PackManifest manifest,
                                     std::vector<std::string> moved);
    PackManifest withLevelsTakenOut(const std::vector<int>& indices) const;

    QString path_;
    PackListing listing_;
    PackManifest onDisk_;
    /// The manifest is restored work that started from something unknown.
    bool isBehindDisk_ = false;
    bool hasLostManifest_ = false;
    std::unordered_map<std::string, int> indices_;
    /// Also those that have left the pack, since undo may bring them back.
    std::unordered_map<std::string, std::unique_ptr<LevelDocument>> documents_;
    std::unordered_map<std::string, std::unique_ptr<ThemeDocument>> themes_;
    QUndoStack undoStack_;
};

inline constexpr const char* kSamplePackPath = ":/sample-pack";

}  // namespace sw
