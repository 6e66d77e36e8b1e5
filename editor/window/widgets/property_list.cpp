#include "window/widgets/property_list.h"

namespace sw {

bool PropertyList::add(Row row) {
    rows_.push_back(std::move(row));
    return std::ssize(rows_) - 1 == answeredRow_;
}

bool PropertyList::text(const Caption& caption, std::string& value) {
    const bool isAnswered = add({Kind::Text, caption, QString::fromStdString(value)});
    if (isAnswered) value = answer_.toString().toStdString();
    return isAnswered;
}

bool PropertyList::flag(const Caption& caption, bool& value) {
    const bool isAnswered = add({Kind::Flag, caption, value});
    if (isAnswered) value = answer_.toBool();
    return isAnswered;
}

bool PropertyList::number(const Caption& caption, double& value, const Bounds& bounds) {
    const bool isAnswered = add({Kind::Number, caption, value, bounds});
    if (isAnswered) value = answer_.toDouble();
    return isAnswered;
}

bool PropertyList::percent(const Caption& caption, double& share, int decimals) {
    double value = 100 * share;
    const bool isAnswered = number(caption, value, {0, 100, decimals, "%"});
    // Rounded, or 0.7% would be stored as 0.006999999999999999.
    if (isAnswered) share = qRound(value * 100) / 10'000.0;
    return isAnswered;
}

bool PropertyList::count(const Caption& caption, int& value, int least, int most, const QString& none) {
    const bool isAnswered = add({Kind::Number, caption, value, {1.0 * least, 1.0 * most, 0, {}, none}});
    if (isAnswered) value = answer_.toInt();
    return isAnswered;
}

bool PropertyList::count(const Caption& caption, std::optional<int>& value, int least, int most,
                         const QString& none) {
    int shown = value.value_or(least - 1);
    const bool isAnswered = count(caption, shown, least - 1, most, none);
    if (isAnswered) value = shown < least ? std::nullopt : std::optional(shown);
    return isAnswered;
}

}  // namespace sw
