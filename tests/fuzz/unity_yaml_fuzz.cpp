#include "exchange/mapping/game_file.h"
#include "target.h"

namespace sw::fuzz {
namespace {

/// An unchanged value is copied from its old text, so only a changed one reaches the writer.
void giveAllValues(DataNode& node, const std::string& text) {
    if (node.isScalar()) node.set(DataNode::quoted(text));
    for (DataNode& child : node.children) giveAllValues(child, text);
}

/// yaml-cpp takes an empty key for a member of whatever came before, however it is indented, and YAML limits
/// a key to 1,024 characters once it is escaped.
bool hasAnOddKey(const DataNode& node) {
    return std::ranges::any_of(node.children, [&](const DataNode& child) {
        return (node.kind == DataNode::Kind::Map && (child.key.empty() || child.key.size() > 150)) ||
               hasAnOddKey(child);
    });
}

bool hasOnlyValue(const DataNode& node, const std::string& text) {
    return node.isScalar() ? node.text == text
                           : std::ranges::all_of(node.children, [&](const DataNode& child) {
                                 return hasOnlyValue(child, text);
                             });
}

}  // namespace

void run(std::string_view input) {
    GameFile file = GameFile::read(input);
    const std::string written = file.text();
    require(readBack([&] { return GameFile::read(written); }).text() == written,
            "a file that was written is written the same way again");
    if (std::ranges::any_of(file.documents, hasAnOddKey, &GameFile::Document::root)) return;
    const std::string value =
        QString::fromUtf8(input.substr(input.size() - std::min<std::size_t>(input.size(), 6))).toStdString() +
        "!";
    for (GameFile::Document& document : file.documents) giveAllValues(document.root, value);
    require(hasOnlyValue(readBack([&] { return GameFile::read(file.text()); }).root(), value),
            "a value that was changed is read back");
}

}  // namespace sw::fuzz
