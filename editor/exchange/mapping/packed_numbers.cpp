#include "exchange/mapping/packed_numbers.h"

#include <algorithm>

#include <QByteArray>

namespace sw {

namespace {

bool isPackedRun(std::string_view text, int bytes) {
    return text.size() % (2 * static_cast<std::size_t>(bytes)) == 0 &&
           text.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
}

}  // namespace

bool looksPacked(const DataNode& node) {
    return node.kind == DataNode::Kind::Bare && node.spelling.indent >= 0 && isPackedRun(node.text, 1) &&
           (node.text.size() >= 8 || node.text.starts_with('0'));
}

DataNodes elementsOf(const DataNode& node, int bytes) {
    if (node.kind == DataNode::Kind::List) return node.children;
    if (!node.isScalar() || !isPackedRun(node.text, bytes))
        node.fail("expected a list, or " + std::to_string(2 * bytes) +
                  " hex digits for each number; was the file cut off?");
    const QByteArray run = QByteArray::fromHex(QByteArray::fromStdString(node.text));
    DataNodes numbers;
    for (qsizetype at = 0; at < run.size(); at += bytes) {
        // The last byte has the sign.
        long long value = run[at + bytes - 1] & 0x80 ? -1 : 0;
        for (int byte = bytes - 1; byte >= 0; --byte) value = value << 8 | (run[at + byte] & 0xFF);
        numbers.emplace_back(DataNode::number(value)).line = node.line;
    }
    return numbers;
}

std::string packed(const DataNodes& numbers, int bytes) {
    QByteArray run;
    for (const DataNode& number : numbers) {
        const long long value = number.asInteger().value_or(0);
        for (int byte = 0; byte < bytes; ++byte) run += static_cast<char>(value >> 8 * byte);
    }
    return run.toHex().toStdString();
}

std::optional<int> likelyWidthOf(const std::vector<const DataNode*>& runs) {
    for (const auto& [bytes, highest] : {std::pair(4, 9999), {2, 255}, {1, 63}}) {
        const auto fits = [width = bytes, most = highest](const DataNode* run) {
            return std::ranges::all_of(elementsOf(*run, width), [most](const DataNode& number) {
                const int value = number.asInteger().value_or(-2);
                // 256 and 257 are two flags far more often than they are an id.
                return value >= -1 && value <= most && value != 256 && value != 257;
            });
        };
        std::vector<const DataNode*> whole = runs;
        std::erase_if(whole, [width = bytes](const DataNode* run) { return !isPackedRun(run->text, width); });
        // One that was cut off must not make the others' numbers narrow.
        if (2 * whole.size() > runs.size() && std::ranges::all_of(whole, fits)) return bytes;
    }
    return std::nullopt;
}

}  // namespace sw
