#include "players/report/junit.h"

#include <algorithm>

#include <QStringList>
#include <QXmlStreamWriter>

namespace sw {
namespace {

QStringList linesOf(const CheckedLevel& level, Severity severity) {
    QStringList lines;
    for (const Problem& problem : level.problems) {
        if (problem.severity == severity)
            lines << QString::fromStdString(std::string(problem.code) + ": " + problem.message);
    }
    return lines;
}

void writeFault(QXmlStreamWriter& xml, const QString& element, const QStringList& lines) {
    xml.writeStartElement(element);
    xml.writeAttribute("message", lines.first());
    xml.writeCharacters(lines.join('\n'));
    xml.writeEndElement();
}

}  // namespace

std::string junitReport(const std::vector<CheckedLevel>& levels) {
    const auto fails = [](const CheckedLevel& level) { return !linesOf(level, Severity::Error).empty(); };
    const auto isUnreadable = [](const CheckedLevel& level) { return !level.fileError.isEmpty(); };
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", "stackwright validate");
    xml.writeAttribute("tests", QString::number(levels.size()));
    xml.writeAttribute("failures", QString::number(std::ranges::count_if(levels, fails)));
    xml.writeAttribute("errors", QString::number(std::ranges::count_if(levels, isUnreadable)));
    for (const CheckedLevel& level : levels) {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", level.file);
        xml.writeAttribute("name", level.name);
        if (isUnreadable(level)) writeFault(xml, "error", {level.fileError});
        if (fails(level)) writeFault(xml, "failure", linesOf(level, Severity::Error));
        if (const QStringList warnings = linesOf(level, Severity::Warning); !warnings.empty()) {
            xml.writeTextElement("system-out", warnings.join('\n'));
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes.toStdString();
}

}  // namespace sw
