#include "imported.h"

#include "support/files/file_error.h"

namespace sw::test {

QString wordsOf(const Level& level) {
    QStringList containers;
    for (const sort::Container& container : std::get<sort::Level>(level).containers) {
        QStringList items;
        for (const ColorId color : container.items)
            items << (color == kNoColor ? "?" : QString::fromStdString(infoOf(level).palette.name(color)));
        containers << QString::number(container.capacity) + ":" + items.join(' ');
    }
    return containers.join('|');
}

QString wordsIn(const QByteArray& text, const ImportOptions& options) {
    const Import import = importLevels({{ImportSource::of("text", "text", text.toStdString())}}, options);
    return import.errorsByPath.empty() ? wordsOf(import.levels.at(0).level) : import.errorsByPath[0].second;
}

ExportPlan planOf(const std::vector<Level>& levels, const QString& folder,
                  const std::optional<Profile>& profile, ExportTarget target) {
    SyncRequest request;
    request.folder = folder;
    request.target = target;
    request.profile = profile;
    for (const Level& level : levels) {
        request.sources.push_back(
            {QString("%1.json").arg(request.sources.size() + 1), std::make_shared<const Level>(level)});
        request.pack.manifest.levels.push_back(request.sources.back().path.toStdString());
    }
    return planExport(request);
}

std::vector<Level> levelsOf(const Import& import) {
    std::vector<Level> levels;
    std::ranges::transform(import.levels, std::back_inserter(levels), &ImportedLevel::level);
    return levels;
}

QStringList filesOf(const ExportPlan& plan) {
    QStringList files;
    for (const ExportPlan::Change& change : plan.changes) files << change.file;
    files.removeIf([](const QString& file) { return file.contains("stackwright-stars.json"); });
    return files;
}

QByteArray quoting(QByteArray text) {
    return text.replace('\'', '"');
}

Import importOf(const QString& path, ImportOptions options) {
    const ImportSources sources = ImportSources::at({path});
    Import import = importLevels(sources, options);
    for (std::size_t asked = 0; !import.questions.empty(); ++asked) {
        const ImportQuestion& question = import.questions.front();
        if (asked > kQuestionKeys.size())
            throw std::runtime_error("it asks again about " + question.key.toStdString());
        options.answer(question.choices.empty()
                           ? QStringList{"--rules", QString::fromStdString(jsonOfRules(question.rules))}
                           : question.choices.front().flags);
        import = importLevels(sources, options);
    }
    if (!import.errorsByPath.empty()) throw FileError(import.errorsByPath[0].second);
    return import;
}

QStringList exportBack(const Import& import, const std::vector<Level>& levels, const QString& folder) {
    const ExportPlan plan = planOf(levels, folder, readProfile(writeProfile(import.profile.value())));
    if (plan.refusals.empty()) plan.carryOut();
    return plan.refusals + plan.notes;
}

void swapTops(Level& level) {
    std::vector<Stack*> stacks;
    if (auto* board = std::get_if<sort::Level>(&level)) {
        for (sort::Container& container : board->containers) stacks.push_back(&container.items);
    } else {
        for (hex::Cell& cell : std::get<hex::Level>(level).cells) stacks.push_back(&cell.stack);
    }
    std::erase_if(stacks, [](const Stack* stack) { return stack->empty(); });
    const auto other =
        std::ranges::find_if(stacks, [&](const Stack* stack) { return stack->back() != stacks[0]->back(); });
    if (other == stacks.end()) throw std::runtime_error("the level has no two tops that differ");
    std::swap(stacks[0]->back(), (*other)->back());
    infoOf(level).solution.reset();
}

void writeWithGuid(const Scratch& game, const QString& file, const QByteArray& text, char digit) {
    game.write(file, text);
    game.write(file + ".meta", "fileFormatVersion: 2\nguid: " + QByteArray(32, digit) + "\n");
}

QByteArray assetOf(const QByteArray& fields) {
    return "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &11400000\nMonoBehaviour:\n  m_Script: "
           "{fileID: 11500000, guid: 0123456789abcdef0123456789abcdef, type: 3}\n  m_Name: Stage_1\n" +
           fields;
}

}  // namespace sw::test
