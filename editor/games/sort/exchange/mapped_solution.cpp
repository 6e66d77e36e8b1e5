#include <QRegularExpression>

#include "exchange/mapping/field_names.h"
#include "exchange/mapping/packed_numbers.h"
#include "games/sort/exchange/mapped_sort.h"
#include "games/sort/rules/board.h"

namespace sw::sort {

namespace {

/// Which two children of a step are its ends: by their names, or else the first two.
std::array<std::size_t, 2> endsOf(const DataNode& step) {
    const auto find = [&](const char* words) {
        return static_cast<std::size_t>(
            std::ranges::find_if(step.children,
                                 [&](const DataNode& part) { return mentions(part.key, words); }) -
            step.children.begin());
    };
    const std::array named{find("from|source|src|origin"), find("to|target|dest|destination|dst")};
    return std::ranges::max(named) < step.children.size() ? named : std::array<std::size_t, 2>{0, 1};
}

void addNumbersIn(const std::string& text, std::vector<int>& numbers) {
    static const QRegularExpression digits(R"(\d+)");
    for (const QRegularExpressionMatch& match : digits.globalMatch(QString::fromStdString(text)))
        numbers.push_back(match.captured().toInt());
}

bool isText(const Profile& profile, const DataNode& stored) {
    return stored.isScalar() && !(profile.isPacked && looksPacked(stored));
}

bool isAmount(const DataNode& part) {
    return isNamed(part.key, "count|amount|units|quantity");
}

/// Whether the steps differ only in their ends and amounts.
bool canRenew(const DataNodes& steps) {
    for (const DataNode& step : steps) {
        for (std::size_t part = 0; part < step.children.size(); ++part) {
            if (std::ranges::count(endsOf(step), part) == 0 && !isAmount(step.children[part]) &&
                (part >= steps[0].children.size() ||
                 step.children[part].contents() != steps[0].children[part].contents()))
                return false;
        }
    }
    return true;
}

}  // namespace

std::optional<Line> readMappedSolution(const Profile& profile, const DataNode& fields) {
    const DataNode* stored = profile.find(fields, Role::Solution);
    if (!stored) return std::nullopt;
    std::vector<int> numbers;
    for (const DataNode& step : isText(profile, *stored) ? DataNodes{*stored} : profile.elementsOf(*stored)) {
        if (step.isScalar()) addNumbersIn(step.text, numbers);
        if (step.children.size() < 2) continue;
        for (const std::size_t end : endsOf(step))
            numbers.push_back(step.children[end].asInteger().value_or(-1));
    }
    Line line;
    for (std::size_t at = 0; at + 1 < numbers.size(); at += 2)
        line.emplace_back(
            Move{numbers[at] - profile.firstContainer, numbers[at + 1] - profile.firstContainer});
    return line.empty() ? std::nullopt : std::optional(line);
}

void writeMappedSolution(const Profile& profile, DataNode& fields, const Level& level, const Line& solution,
                         const Examples& examples) {
    DataNode* stored = profile.fieldToWrite(fields, Role::Solution);
    if (!stored || !canRenew(stored->children)) return;
    const DataNode model = examples.step.value_or(
        stored->isScalar() ? DataNode::number(0) : DataNode::map().add("from", {}).add("to", {}));
    QStringList words;
    DataNodes steps;
    Board board(level, MoveLimit::Ignore);
    for (const sw::Move& each : solution) {
        const auto move = std::get<Move>(each);
        const std::array ends{move.from + profile.firstContainer, move.to + profile.firstContainer};
        const int amount = board.itemsMoved(move);
        board.play(move);
        words << QString::fromStdString(profile.solutionStep)
                     .replace("{from}", QString::number(ends[0]))
                     .replace("{to}", QString::number(ends[1]));
        if (model.asInteger()) {
            steps.insert(steps.end(), {DataNode::number(ends[0]), DataNode::number(ends[1])});
        } else if (model.children.size() < 2) {
            steps.push_back(DataNode::quoted(words.back().toStdString()));
        } else {
            DataNode& step = steps.emplace_back(model);
            for (const std::size_t end : {0, 1})
                step.children[endsOf(model).at(end)].setInteger(ends.at(end));
            if (const auto part = std::ranges::find_if(step.children, isAmount); part != step.children.end())
                part->setInteger(amount);
        }
    }
    if (!isText(profile, *stored) || (stored->kind == DataNode::Kind::Null && examples.step))
        return profile.setElements(*stored, std::move(steps));
    static const QRegularExpression safe(R"(\A[a-z][\w,;>-]*\z)");
    const QString text = words.join(QString::fromStdString(profile.solutionSeparator));
    stored->set({.kind = stored->spelling.indent >= 0 && text.contains(safe) ? DataNode::Kind::Bare
                                                                             : DataNode::Kind::Text,
                 .text = text.toStdString()});
}

}  // namespace sw::sort
