#include "exchange/mapping/counters.h"

#include <numeric>

#include <QRegularExpression>

#include "exchange/mapping/field_names.h"

namespace sw {

namespace {

/// Nothing unless there are three or more, evenly spaced.
std::optional<int> stepOf(const std::vector<int>& numbers) {
    if (numbers.size() < 3) return std::nullopt;
    const int step = numbers[1] - numbers[0];
    return std::ranges::adjacent_find(numbers, [&](int a, int b) { return b - a != step; }) == numbers.end()
               ? std::optional(step)
               : std::nullopt;
}

template <class Key>
std::pair<Key, int> commonestIn(const std::map<Key, int>& tally) {
    return *std::ranges::max_element(tally, {}, [](const auto& entry) { return entry.second; });
}

std::optional<Counted> countedAt(const DataNode& fields, const std::string& path) {
    const DataNode* field = fields.at(path);
    return field && field->isScalar() ? Counted::in(QString::fromStdString(field->text)) : std::nullopt;
}

}  // namespace

std::optional<Counted> Counted::in(const QString& text) {
    static const QRegularExpression digits(R"((?<!\d)(\d{1,9})[^\d/]*\z)");
    const QRegularExpressionMatch match = digits.match(text);
    if (!match.hasMatch()) return std::nullopt;
    return Counted{text.first(match.capturedStart(1)), match.captured(1).toInt(),
                   match.captured(1).startsWith('0') ? static_cast<int>(match.capturedLength(1)) : 0,
                   text.sliced(match.capturedEnd(1))};
}

std::optional<int> numberInKey(const std::string& pattern, const std::string& key) {
    const std::optional<Counted> counted = Counted::in(QString::fromStdString(key));
    return counted && counted->pattern().toStdString() == pattern ? std::optional(counted->number)
                                                                  : std::nullopt;
}

std::vector<int> continued(std::vector<int> numbers, std::size_t count) {
    const int step = stepOf(numbers).value_or(1);
    while (numbers.size() < count) numbers.push_back(std::min(numbers.back(), kMaxCount) + step);
    numbers.resize(count);
    return numbers;
}

QStringList continued(const QStringList& names, std::size_t count) {
    std::vector<int> numbers;
    for (const QString& name : names) numbers.push_back(Counted::in(name)->number);
    numbers = continued(std::move(numbers), count);
    QStringList all = names.mid(0, static_cast<qsizetype>(count));
    for (std::size_t place = all.size(); place < count; ++place)
        all << Counted::in(names.back())->with(numbers[place]);
    return all;
}

bool mayCount(const Profile& profile, const std::string& path) {
    for (const auto& [role, mapped] : profile.paths) {
        if (mapped == path && infoOf(role).scope == Scope::Entry)
            return role == Role::Number || role == Role::Title;
    }
    return path.find_first_of(".@") == std::string::npos &&
           mentions(path, "id|index|number|num|no|order|level|lvl|stage|day|key|name|title|label");
}

std::optional<Counters::Counter> Counters::counterAt(const std::string& path,
                                                     const std::vector<const DataNode*>& series,
                                                     bool keepsGaps) const {
    std::map<QString, int> patterns;
    for (const DataNode* fields : series) {
        if (const std::optional<Counted> value = countedAt(*fields, path)) ++patterns[value->pattern()];
    }
    const auto size = static_cast<int>(series.size());
    if (patterns.empty() || 2 * commonestIn(patterns).second <= size) return std::nullopt;
    const QString pattern = commonestIn(patterns).first;
    Counter counter;
    std::vector<int> found;
    std::map<int, int> offsets;
    for (int place = 0; place < size; ++place) {
        const std::optional<Counted> value = countedAt(*series[place], path);
        if (!value || value->pattern() != pattern) continue;
        if (value->width >= counter.form.width) counter.form = *value;
        ++offsets[found.emplace_back(value->number) - place];
    }
    const auto [offset, agreeing] = commonestIn(offsets);
    const std::set<int> distinct(found.begin(), found.end());
    const bool isMapped = isAt(Role::Number, path) || isAt(Role::Title, path);
    if (isMapped ? 2 * distinct.size() <= found.size() : size < 2 || agreeing < size) return std::nullopt;

    counter.numbers.assign(distinct.begin(), distinct.end());
    const int span = counter.numbers.back() - counter.numbers.front() + 1;
    const bool isSparse = span > 2 * size;
    counter.isId = !std::ranges::is_sorted(found) && span > size && 2 * agreeing <= size &&
                   (isSparse || isAt(Role::Title, path) || isNamed(path, ".*id"));
    const bool isWhole = std::ssize(distinct) == size;
    if (!counter.isId && !(isWhole && (keepsGaps || isSparse || stepOf(counter.numbers)))) {
        // Where some levels have titles of their own, the first number may be missing.
        const int first = std::ssize(found) < size ? std::max(offset, 0) : counter.numbers.front();
        counter.numbers.resize(size);
        std::iota(counter.numbers.begin(), counter.numbers.end(), first);
    }
    return counter;
}

void Counters::learnTitles(const std::vector<const DataNode*>& series) {
    const auto counter =
        profile_.has(Role::Title) ? counterAt(profile_.paths.at(Role::Title), series, false) : std::nullopt;
    if (counter && !counter->isId) titles_.insert(counter->form.pattern());
}

void Counters::give(const Member& member, const std::string& path, const Counted& form, int number) const {
    DataNode* field = member.fields->at(path);
    if (!field || !field->isScalar()) return;
    const std::optional<Counted> own = countedAt(*member.fields, path);
    // A bare number is no name, and the game puts its own words around it.
    const bool takesAnyTitle = member.isUntitled || (member.isNew && form.pattern() == "#");
    if (isAt(Role::Title, path) && !takesAnyTitle && !(own && titles_.contains(own->pattern()))) return;
    const bool keepsKind = own && own->pattern() == form.pattern();
    if (form.pattern() == "#" && field->kind != DataNode::Kind::Text) {
        field->set(DataNode::bare(form.with(number).toStdString()));
    } else {
        field->set({.kind = keepsKind ? field->kind : DataNode::Kind::Text,
                    .text = form.with(number).toStdString()});
    }
}

void Counters::renumber(const std::vector<const DataNode*>& before, const std::vector<Member>& now,
                        bool keepsGaps, bool hasChanged) {
    if (before.empty()) return;
    for (const std::string& path : pathsWhere({*before.front()}, &DataNode::isScalar)) {
        const std::optional<Counter> counter =
            mayCount(profile_, path) ? counterAt(path, before, keepsGaps) : std::nullopt;
        if (!counter) continue;
        if (counter->isId) {
            for (int highest = counter->numbers.back(); const Member& member : now) {
                if (member.isNew && !isAt(Role::Title, path)) give(member, path, counter->form, ++highest);
            }
            continue;
        }
        const auto earlier = shifts_.find({path, counter->numbers.front() - 1});
        const int shift = keepsGaps || earlier == shifts_.end() ? 0 : earlier->second;
        shifts_[{path, counter->numbers.back()}] =
            shift + static_cast<int>(std::ssize(now) - std::ssize(before));
        if (!hasChanged && shift == 0) continue;
        const std::vector<int> numbers = continued(counter->numbers, now.size());
        for (std::size_t place = 0; place < now.size(); ++place)
            give(now[place], path, counter->form, numbers[place] + shift);
    }
}

}  // namespace sw
