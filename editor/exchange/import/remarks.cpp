#include "exchange/import/remarks.h"

#include <QRegularExpression>

namespace sw {

QStringList remarksOn(const Import& import, QStringList ImportedLevel::* remarks) {
    constexpr qsizetype kMostNamed = 3;
    static const QRegularExpression details(R"(: .*)");
    struct Remark {
        QString text;
        QStringList levels;
        bool differs = false;
    };
    std::vector<Remark> all;
    std::map<QString, std::size_t> byLead;
    for (const ImportedLevel& each : import.levels) {
        std::map<QString, QString> own;
        for (const QString& text : each.*remarks) {
            const QString lead = QString(text).remove(details);
            byLead.try_emplace(lead, byLead.size());
            own[lead] += (own[lead].isEmpty() ? "" : " ") + text;
        }
        all.resize(byLead.size());
        for (const auto& [lead, text] : own) {
            Remark& remark = all[byLead.at(lead)];
            if (remark.levels.empty()) remark.text = text;
            remark.differs |= text != remark.text;
            remark.levels << (import.levels.size() == 1 ? each.path
                                                        : QString::fromStdString(infoOf(each.level).name));
        }
    }
    QStringList lines;
    for (const auto& [text, levels, differs] : all) {
        const QString more =
            levels.size() > kMostNamed ? QString(" and %1 more").arg(levels.size() - kMostNamed) : "";
        const bool isOfAll = levels.size() > kMostNamed && levels.size() == std::ssize(import.levels);
        lines << (isOfAll ? QString("All %1 levels").arg(levels.size())
                          : levels.mid(0, kMostNamed).join(", ") + more) +
                     (differs ? ", such as the first: " : ": ") + text;
    }
    return lines;
}

}  // namespace sw
