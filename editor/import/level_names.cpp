#include "import/level_names.h"

#include <QRegularExpression>

#include "files/level_file.h"

namespace sw {

namespace {

QString plainFormOf(const QString& name) {
    const QString plain = name.simplified().toCaseFolded();
    const std::optional<int> number = levelNumberIn(plain);
    return number ? (plain.front().isDigit() ? "" : "level ") + QString::number(*number) : plain;
}

}  // namespace

std::optional<int> levelNumberIn(const QString& text) {
    static const QRegularExpression numbered(R"(^(?:level[ _]?)?(\d{1,9})(?:[.,]0)?$)",
                                             QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = numbered.match(text);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

LevelNames::LevelNames(const PackManifest& manifest, const PackFacts& facts) {
    for (int level = 0; level < std::ssize(facts); ++level) {
        const QString name = plainFormOf(facts[level]->name);
        const std::optional<int> number = levelNumberIn(name);
        // A level without a name goes by its file's, and 003.json keeps that wherever it is moved.
        const bool isFileNumber =
            number && name.front().isDigit() &&
            facts[level]->name == fileNameOf(QString::fromStdString(manifest.levels[level]));
        if (name.isEmpty() || isFileNumber) continue;
        levels_.insert(name, level);
        if (number && number != level + 1 && !misnumbered_) misnumbered_ = level;
    }
}

QList<int> LevelNames::find(const QString& name) const {
    return levels_.values(plainFormOf(name));
}

}  // namespace sw
