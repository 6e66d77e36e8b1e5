#include "exchange/unity/pack_fields.h"

namespace sw {

PackFields::PackFields(const std::vector<Chapter>& chapters, bool isJson)
    : chapters_(chapters), isJson_(isJson), byChapter_(chapters.size(), DataNode::list()) {}

void PackFields::add(const Slot& slot, int afterLosses, const DataNode& reference) {
    DataNode entry = DataNode::map().add("levelNumber", DataNode::number(slot.number));
    if (slot.variant > 0) {
        variants_.add({}, entry.add("afterLosses", DataNode::number(afterLosses))
                              .add(isJson_ ? "levelFile" : "level", reference));
        return;
    }
    byChapter_[slot.chapter].add({}, reference);
    if (!chapters_[slot.chapter].isSideTrack) mainLine_.add({}, reference);
    if (slot.tag != Tag::None) tags_.add({}, entry.add("tag", DataNode::number(static_cast<int>(slot.tag))));
}

DataNode PackFields::fields(const DataNode& palette) const {
    const char* levels = isJson_ ? "levelFiles" : "levels";
    DataNode fields = DataNode::map().add(levels, mainLine_);
    if (!isJson_) fields.add("palette", palette);
    const auto flagOf = [this](bool isSet) {
        return isJson_ ? DataNode::bare(isSet ? "true" : "false") : DataNode::number(isSet);
    };
    DataNode chapters = DataNode::list();
    for (std::size_t index = 0; index < chapters_.size(); ++index)
        chapters.add({}, DataNode::map()
                             .add("name", DataNode::quoted(chapters_[index].name))
                             .add("isSideTrack", flagOf(chapters_[index].isSideTrack))
                             .add(levels, byChapter_[index]));
    if (chapters_.size() > 1 || chapters_.front().isSideTrack) fields.add("chapters", chapters);
    if (!variants_.children.empty()) fields.add("variants", variants_);
    if (!tags_.children.empty()) fields.add("tags", tags_);
    return fields;
}

}  // namespace sw
