#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/command.h"
#include "exchange/palettes/palette_file.h"
#include "support/files/file_error.h"
#include "support/files/level_file.h"
#include "support/files/theme_file.h"
#include "theme/separation.h"

namespace sw::cli {

namespace {

/// A large palette has tens of thousands of weak pairs.
constexpr std::size_t kMostListed = 200;

/// The colors of each level of the pack; none for a level that cannot be read.
std::vector<LevelColors> colorsByLevel(const std::string& pack, Exit& exit) {
    std::vector<LevelColors> colors;
    if (pack.empty()) return colors;
    const PackListing listing = listPack(QString::fromStdString(pack));
    for (const std::string& file : listing.manifest.levels) {
        colors.emplace_back();
        try {
            const Level level = loadLevel(listing.pathOf(file));
            colors.back() = {infoOf(level).palette.names(), factsOf(level).hasCells};
        } catch (const FileError& error) {
            fmt::print(stderr, "stackwright-cli: {}\n", error.what());
            exit = Exit::BadInput;
        }
    }
    return colors;
}

class Findings {
public:
    explicit Findings(const Theme& theme) : theme_(theme) {}

    void addColors(const std::string& file, const std::string& name) {
        json_.text("file", file).text("name", name);
        json_.raw("colors", json::inlineList(json::each(theme_.colors, [](const ThemeColor& entry) {
                      return json::ObjectWriter()
                          .text("name", entry.name)
                          .text("hex", hexOf(entry.color))
                          .onOneLine();
                  })));
        text_ += fmt::format("{}: {} colors\n\nvision  closest\n", file, theme_.colors.size());
    }

    void addClosest(const Audit& audit) {
        json::ObjectWriter closest;
        for (const Vision vision : kVisions) {
            const std::optional<ColorPair>& pair = audit.closest.at(static_cast<std::size_t>(vision));
            closest.raw(nameOf(vision), pair ? keysOf(*pair).onOneLine() : "null");
            if (pair) text_ += fmt::format("{:7} {}\n", nameOf(vision), wordsFor(*pair));
        }
        json_.raw("closest", closest.onOneLine());
    }

    void addWeakPairs(const Audit& audit, const std::vector<LevelColors>& levels) {
        text_ += fmt::format("\nerrors: {}, warnings: {}\n", audit.count(Grade::Error),
                             audit.count(Grade::Warning));
        std::vector<std::string> listed;
        for (const ColorPair& pair : std::span(audit.weak).first(std::min(audit.weak.size(), kMostListed))) {
            const Severity severity = pair.grade == Grade::Error ? Severity::Error : Severity::Warning;
            json::ObjectWriter keys =
                keysOf(pair).text("severity", nameOf(severity)).text("vision", nameOf(pair.vision));
            std::vector<int> numbers;
            for (int level = 0; level < std::ssize(levels); ++level) {
                if (occursIn(pair, theme_, levels[level])) numbers.push_back(level + 1);
            }
            if (!levels.empty()) keys.raw("levels", fmt::format("{}", numbers));
            listed.push_back(keys.onOneLine());
            text_ +=
                fmt::format("{:7} {:7} {}{}\n", nameOf(severity), nameOf(pair.vision), wordsFor(pair),
                            numbers.empty() ? "" : fmt::format(", in levels {}", fmt::join(numbers, ", ")));
        }
        json_.number("errors", audit.count(Grade::Error))
            .number("warnings", audit.count(Grade::Warning))
            .raw("weak", json::inlineList(listed));
        const std::vector<std::string> faults = theme_.faults();
        json_.raw("faults", json::inlineList(json::each(faults, json::quote)));
        for (const std::string& fault : faults) text_ += fault + "\n";
        const std::vector<std::string> omissions = theme_.omissions();
        json_.raw("omissions", json::inlineList(json::each(omissions, json::quote)));
        for (const std::string& omission : omissions) text_ += omission + "\n";
    }

    void addFix(const Theme& fixed, const Audit& after, Limit limit) {
        text_ += fmt::format("\nAfter these shifts, errors: {}, warnings: {}\n", after.count(Grade::Error),
                             after.count(Grade::Warning));
        std::vector<std::string> shifts;
        for (std::size_t index = 0; index < fixed.colors.size(); ++index) {
            const std::string from = hexOf(theme_.colors[index].color);
            const std::string to = hexOf(fixed.colors[index].color);
            if (from == to) continue;
            shifts.push_back(json::ObjectWriter()
                                 .text("name", fixed.colors[index].name)
                                 .text("from", from)
                                 .text("to", to)
                                 .onOneLine());
            text_ += fmt::format("{} -> {}  {}\n", from, to, fixed.colors[index].name);
        }
        json::ObjectWriter fix;
        fix.raw("shifts", json::inlineList(shifts))
            .number("errors", after.count(Grade::Error))
            .number("warnings", after.count(Grade::Warning));
        if (limit != Limit::None) {
            fix.text("limit", nameOf(limit));
            text_ += fmt::format("stopped at the {} limit\n", nameOf(limit));
        }
        json_.raw("fix", fix.onOneLine());
    }

    void print(bool isJson) const { fmt::print("{}", isJson ? json_.onOneLine() + "\n" : text_); }

private:
    json::ObjectWriter keysOf(const ColorPair& pair) const {
        return json::ObjectWriter()
            .raw("pair", json::inlineList({json::quote(nameIn(theme_, pair.first)),
                                           json::quote(nameIn(theme_, pair.second))}))
            .raw("distance", fmt::format("{:.6f}", pair.distance));
    }

    std::string wordsFor(const ColorPair& pair) const {
        return fmt::format("{:.3f}  {} and {}", pair.distance, nameIn(theme_, pair.first),
                           nameIn(theme_, pair.second));
    }

    const Theme& theme_;
    json::ObjectWriter json_;
    std::string text_;
};

Exit check(const std::string& file, const Options& options, const std::vector<LevelColors>& levels) {
    const QString path = QString::fromStdString(file);
    const bool isTheme = path.endsWith(".json", Qt::CaseInsensitive);
    Theme theme = isTheme ? loadTheme(path) : Theme();
    for (const Swatch& swatch : isTheme ? std::vector<Swatch>() : loadPalette(path))
        theme.addThemeColor(swatch.name, swatch.color);
    const Meetings meetings(theme, levels);
    const Audit audit(theme, isTheme, meetings);
    Findings findings(theme);
    findings.addColors(file, theme.name.empty() ? fileNameOf(path).toStdString() : theme.name);
    findings.addClosest(audit);
    findings.addWeakPairs(audit, levels);
    if (options.fix) {
        const Budget budget = Budget().within(options.timeLimit);
        Limit limit = Limit::None;
        const Theme fixed = separated(
            theme, *options.fix ? Grade::Warning : Grade::Error, isTheme,
            [&] {
                limit = budget.exceededBy();
                return limit != Limit::None;
            },
            meetings);
        findings.addFix(fixed, Audit(fixed, isTheme, meetings), limit);
    }
    findings.print(options.json);
    Exit exit = audit.count(Grade::Error) > 0 || !theme.faults().empty() ? Exit::CheckFailed : Exit::Done;
    for (const AssetSlot& slot : assetSlotsOf(theme)) {
        if (slot.in(theme).error.empty()) continue;
        fmt::print(stderr, "stackwright-cli: {}\n", slot.in(theme).error);
        exit = Exit::BadInput;
    }
    return exit;
}

}  // namespace

Exit runThemeCheck(const Options& options) {
    Exit exit = Exit::Done;
    const std::vector<LevelColors> levels = colorsByLevel(options.pack, exit);
    for (const std::string& file : options.paths) {
        try {
            exit = std::max(exit, check(file, options, levels));
        } catch (const FileError& error) {
            fmt::print(stderr, "stackwright-cli: {}\n", error.what());
            if (options.json)
                fmt::print("{}\n", json::ObjectWriter()
                                       .text("file", file)
                                       .text("name", fileNameOf(QString::fromStdString(file)).toStdString())
                                       .text("error", error.what())
                                       .onOneLine());
            exit = Exit::BadInput;
        }
    }
    return exit;
}

}  // namespace sw::cli
