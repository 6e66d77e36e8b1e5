#pragma once

#include <CLI/CLI.hpp>
#include <charconv>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <QByteArrayView>

namespace sw::cli {

/// Decimal whatever the leading zeros, which CLI11's own conversion would read as octal.
template <class Number>
Number parseNumber(const std::string& flag, std::string_view text, Number lowest, Number highest) {
    Number value{};
    bool isRead = false;
    if constexpr (std::is_integral_v<Number>) {
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        isRead = error == std::errc() && end == text.data() + text.size();
    } else {
        // Apple's `from_chars` takes no fractions.
        value = static_cast<Number>(QByteArrayView(text).toDouble(&isRead));
    }
    if (!isRead || !(value >= lowest && value <= highest)) {
        throw CLI::ValidationError(
            flag, fmt::format("expected a {} from {} to {}, not \"{}\"",
                              std::is_integral_v<Number> ? "whole number" : "number", lowest, highest, text));
    }
    return value;
}

template <class Target, class Number>
CLI::Option* addNumber(CLI::App& app, const std::string& flag, Target& target, Number lowest, Number highest,
                       const std::string& help) {
    const auto store = [=, &target](const std::string& text) {
        target = parseNumber(flag, text, lowest, highest);
    };
    return app.add_option_function<std::string>(flag, store, help)->type_name("N");
}

template <class Choice, class Target, class Names>
CLI::Option* addChoice(CLI::App& app, const std::string& flag, Target& target, const Names& names,
                       const std::string& help) {
    const auto store = [=, &target](const std::string& text) {
        const auto found = std::ranges::find(names, text);
        if (found == names.end())
            throw CLI::ValidationError(
                flag, fmt::format("expected one of {}, not \"{}\"", fmt::join(names, ", "), text));
        target = static_cast<Choice>(found - names.begin());
    };
    return app.add_option_function<std::string>(flag, store, help)
        ->type_name(fmt::format("{}", fmt::join(names, "|")));
}

}  // namespace sw::cli
