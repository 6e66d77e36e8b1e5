#include "preview/prism_instances.h"

namespace sw {

void PrismInstances::setPrisms(const std::vector<Prism>& prisms) {
    current_ = 1 - handedOut_;
    QByteArray& table = tables_[current_];
    table.resize(std::ssize(prisms) * qsizetype{sizeof(InstanceTableEntry)});
    auto* entry = reinterpret_cast<InstanceTableEntry*>(table.data());
    for (const Prism& prism : prisms) {
        *entry++ = calculateTableEntryFromQuaternion(prism.center, {prism.radius, prism.height, prism.radius},
                                                     prism.turn, prism.color);
    }
    markDirty();
}

QByteArray PrismInstances::getInstanceBuffer(int* instanceCount) {
    handedOut_ = current_;
    if (instanceCount)
        *instanceCount = static_cast<int>(tables_[current_].size() / sizeof(InstanceTableEntry));
    return tables_[current_];
}

}  // namespace sw
