#include "window/dialogs/import_run.h"

#include "support/files/file_error.h"
#include "window/dialogs/import_form.h"

namespace sw {

void ImportRun::read(SourceReader reader) {
    emit started();
    job_.start(
        [this, reader = std::move(reader)](const Job& job) {
            job.post([this, sources = std::make_shared<const ImportSources>(reader(job.budget().stop))] {
                sources_ = sources;
                start();
            });
        },
        onFailure());
}

void ImportRun::start() {
    if (!sources_) return;
    emit started();
    job_.start(
        [this, sources = sources_, options = options_](const Job& job) {
            job.post([this, import = importLevels(*sources, options, job.budget())] {
                import_ = import;
                // The user's own profile gains the answers, and any new colors.
                if (options_.profile && import_.profile) adopt(options_, *import_.profile);
                emit finished();
            });
        },
        onFailure());
}

void ImportRun::answer(const QStringList& flags) {
    earlier_.emplace_back(options_, sources_);
    options_.answer(flags);
    start();
}

void ImportRun::takeRecordings(const QStringList& paths) {
    if (!sources_) return;
    emit started();
    job_.start(
        [this, paths, sources = *sources_](const Job& job) mutable {
            try {
                sources.recorded = std::make_shared<const RulesFound>(findRules(readRecordings(paths)));
            } catch (const FileError& error) {
                return job.post([this, why = QString(error.what())] {
                    emit finished();
                    emit failed(tr("The recording cannot be read. %1").arg(why));
                });
            }
            job.post([this, with = std::make_shared<const ImportSources>(std::move(sources))] {
                earlier_.emplace_back(options_, std::exchange(sources_, with));
                options_.rulesObject.clear();
                start();
            });
        },
        onFailure());
}

void ImportRun::goBack() {
    std::tie(options_, sources_) = earlier_.back();
    earlier_.pop_back();
    start();
}

JobSlot::OnFailure ImportRun::onFailure() {
    return [this](const QString& cause) { emit failed(tr("The files could not be read: %1.").arg(cause)); };
}

}  // namespace sw
