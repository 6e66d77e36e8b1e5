#pragma once

#include "base/outline.h"
#include "exchange/mapping/data_node.h"

namespace sw {

/// The fields of our `LevelPack`. A JSON export names files where an asset has references.
class PackFields {
public:
    PackFields(const std::vector<Chapter>& chapters, bool isJson);

    /// In the pack's order.
    void add(const Slot& slot, int afterLosses, const DataNode& reference);
    DataNode fields(const DataNode& palette) const;

private:
    const std::vector<Chapter>& chapters_;
    bool isJson_;
    DataNode mainLine_ = DataNode::list();
    std::vector<DataNode> byChapter_;
    DataNode variants_ = DataNode::list();
    DataNode tags_ = DataNode::list();
};

}  // namespace sw
