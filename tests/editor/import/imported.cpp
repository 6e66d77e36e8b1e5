#include "imported.h"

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
    ExportRequest request;
    request.target = target;
    request.folder = folder;
    request.profile = profile;
    for (const Level& level : levels)
        request.sources.push_back(
            {QString("%1.json").arg(request.sources.size() + 1), std::make_shared<const Level>(level)});
    return planExport(request);
}

QByteArray assetOf(const QByteArray& fields) {
    return "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &11400000\nMonoBehaviour:\n  m_Script: "
           "{fileID: 11500000, guid: 0123456789abcdef0123456789abcdef, type: 3}\n  m_Name: Stage_1\n" +
           fields;
}

}  // namespace sw::test
