#pragma once

#include <array>

#include "level/level.h"
#include "support/files/question.h"

namespace sw {

/// What a game's files may leave open, as a profile's `open` and a level's `assumed` name it.
inline constexpr const char* kRulesQuestion = "rules";
inline constexpr const char* kOrderQuestion = "order";
inline constexpr const char* kFieldsQuestion = "fields";
inline constexpr const char* kShapeQuestion = "shape";
inline constexpr const char* kGridQuestion = "grid";
inline constexpr const char* kSparesQuestion = "spares";
/// These two are about the pack, and mark no level.
inline constexpr const char* kSetsQuestion = "sets";
inline constexpr const char* kSequenceQuestion = "sequence";

/// In the order in which they are asked.
inline constexpr std::array<std::string_view, 8> kQuestionKeys{
    kSetsQuestion,  kRulesQuestion, kOrderQuestion,  kFieldsQuestion,
    kShapeQuestion, kGridQuestion,  kSparesQuestion, kSequenceQuestion};

inline bool isAQuestion(std::string_view assumed) {
    return std::ranges::count(kQuestionKeys, assumed) > 0;
}

/// Whether the level was imported with a question open, so that no figure of it may go to a game.
inline bool awaitsAnswers(const LevelInfo& info) {
    return info.origin && std::ranges::any_of(info.origin->assumed, isAQuestion);
}

/// A field, or one value of a field, that is neither mapped nor plainly about looks.
struct OpenField {
    /// A path, or such as "state:3".
    QString name;
    /// Such as "in 12 levels, with values such as 30, 45".
    QString about;
    /// What it could be, as `--field` takes it. The likeliest first.
    QStringList meanings;
};

struct ImportQuestion : Question {
    /// Where a picture helps: one level as each choice reads it.
    std::vector<Level> pictures;
    std::vector<OpenField> fields;
    /// The likeliest rules, and those that the evidence leaves; none of the latter if it leaves all.
    RuleSet rules;
    std::vector<RuleSet> rulesLeft;
};

}  // namespace sw
