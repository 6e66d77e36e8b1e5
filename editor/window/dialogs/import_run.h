#pragma once

#include "exchange/import/importer.h"
#include "support/threads/job_slot.h"

namespace sw {

/// An import that is made again, off the window's thread, whenever an option or an answer changes.
class ImportRun : public QObject {
    Q_OBJECT

public:
    using SourceReader = std::function<ImportSources(const std::stop_token&)>;

    explicit ImportRun(ImportOptions options) : options_(std::move(options)) {}

    void read(SourceReader reader);
    /// Call it after changing the options.
    void start();
    void answer(const QStringList& flags);
    /// In place of any earlier ones.
    void takeRecordings(const QStringList& paths);
    bool canGoBack() const { return !earlier_.empty(); }
    /// Takes the last answer or recording back.
    void goBack();

    ImportOptions& options() { return options_; }
    /// Null until they have been read.
    const std::shared_ptr<const ImportSources>& sources() const { return sources_; }
    const Import& import() const { return import_; }

signals:
    void started();
    void finished();
    void failed(const QString& sentence);

private:
    JobSlot::OnFailure onFailure();

    std::shared_ptr<const ImportSources> sources_;
    ImportOptions options_;
    std::vector<std::pair<ImportOptions, std::shared_ptr<const ImportSources>>> earlier_;
    Import import_;
    JobSlot job_{Lane::Interactive};
};

}  // namespace sw
