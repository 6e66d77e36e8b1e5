#include "games/hex/exchange/placed_cells.h"

#include <map>

#include <QMatrix4x4>
#include <QQuaternion>
#include <QRegularExpression>

#include "base/limits.h"
#include "exchange/mapping/field_names.h"
#include "exchange/mapping/yaml_nodes.h"
#include "games/hex/exchange/grid.h"

namespace sw {

namespace {

constexpr std::size_t kLeastCells = 4;

struct PlacedObject {
    /// The prefab that it is an instance of, or else its name without a number.
    std::string kind;
    std::string name;
    std::string parent;
    QMatrix4x4 local;
    DataNode fields = DataNode::map();
};

std::string textAt(const DataNode& node, std::string_view path) {
    return node.at(path) ? node.at(path)->text : "";
}

QMatrix4x4 matrixOf(const DataNode& transform) {
    const auto at = [&](const std::string& path, double otherwise) {
        return static_cast<float>(transform.at(path) ? transform.at(path)->asNumber().value_or(otherwise)
                                                     : otherwise);
    };
    const auto vector = [&](const std::string& key, double otherwise) {
        return QVector3D(at(key + ".x", otherwise), at(key + ".y", otherwise), at(key + ".z", otherwise));
    };
    QMatrix4x4 matrix;
    matrix.translate(vector("m_LocalPosition", 0));
    matrix.rotate(QQuaternion(at("m_LocalRotation.w", 1), vector("m_LocalRotation", 0)));
    matrix.scale(vector("m_LocalScale", 1));
    return matrix;
}

PlacedObject instanceOf(const DataNode& members) {
    PlacedObject object{textAt(members, "m_SourcePrefab.guid"),
                        {},
                        textAt(members, "m_Modification.m_TransformParent.fileID")};
    const DataNode* changes = members.at("m_Modification.m_Modifications");
    std::map<std::string, DataNode> transforms;
    for (const DataNode& change : changes ? changes->children : DataNodes()) {
        const std::string path = textAt(change, "propertyPath");
        DataNode value = DataNode::bare(textAt(change, "value"));
        value.line = change.line;
        const std::size_t element = path.find(".Array.data[");
        if (path == "m_Name") {
            object.name = value.text;
        } else if (path.starts_with("m_Local")) {
            transforms.try_emplace(textAt(change, "target.fileID"), DataNode::map())
                .first->second.add(path, value);
        } else if (!path.starts_with("m_") && change.at("objectReference") &&
                   !change.at("objectReference")->isBlank()) {
            // What it points at is not read, but that it has something is.
            if (!object.fields.at(path.substr(0, element)))
                object.fields.add(path.substr(0, element), DataNode::number(1));
        } else if (element != std::string::npos && path.ends_with(']')) {
            const std::string key = path.substr(0, element);
            if (!object.fields.at(key)) object.fields.add(key, DataNode::list());
            if (!object.fields.at(key)->isScalar()) object.fields.at(key)->add({}, value);
        } else if (!path.starts_with("m_") && path.find('.') == std::string::npos) {
            object.fields.add(path, value);
        }
    }
    // Unity records the whole transform of an instance's root, and of its children only what was changed.
    const auto root = std::ranges::max_element(
        transforms, {}, [](const auto& entry) { return entry.second.children.size(); });
    if (root != transforms.end()) object.local = matrixOf(root->second);
    return object;
}

class Prefab {
public:
    explicit Prefab(std::string_view text) {
        static const QRegularExpression number(R"([\s_(),\d-]+$)");
        std::map<std::string, std::string> names;
        std::vector<std::pair<std::string, DataNode>> transforms;
        for (const YamlDocument& document : yamlDocumentsIn(text)) {
            if (document.unityClass == UnityClass::GameObject)
                names[document.id] = textAt(membersOf(document), "m_Name");
            if (document.unityClass == UnityClass::Transform)
                transforms.emplace_back(document.id, membersOf(document));
            if (document.unityClass == UnityClass::PrefabInstance)
                objects_[document.id] = instanceOf(membersOf(document));
        }
        for (const auto& [id, members] : transforms) {
            const std::string name = names[textAt(members, "m_GameObject.fileID")];
            // A stripped transform stands for the root of an instance.
            objects_[id] = members.at("m_Father")
                               ? PlacedObject{QString::fromStdString(name).remove(number).toStdString(), name,
                                              textAt(members, "m_Father.fileID"), matrixOf(members)}
                               : PlacedObject{.parent = textAt(members, "m_PrefabInstance.fileID")};
        }
    }

    DataNode cells() const {
        std::map<std::string, std::vector<const PlacedObject*>> kinds;
        for (const auto& [id, object] : objects_) {
            if (!object.kind.empty()) kinds[object.kind].push_back(&object);
        }
        std::vector<const PlacedObject*> best;
        for (const auto& [kind, objects] : kinds) {
            if (objects.size() >= kLeastCells && objects.size() > best.size() &&
                objects.size() <= kMaxCells && !cellsOf(objects).children.empty())
                best = objects;
        }
        if (best.empty()) return DataNode::list();
        // A special cell is another prefab, which stands among the usual ones on a free place of their grid.
        const std::vector<const PlacedObject*> usual = best;
        for (const auto& [id, object] : objects_) {
            if (object.kind.empty() || object.kind == usual.front()->kind || best.size() == kMaxCells ||
                std::ranges::count(usual, object.parent, &PlacedObject::parent) == 0)
                continue;
            best.push_back(&object);
            if (cellsOf(best).children.empty()) best.pop_back();
        }
        return cellsOf(best);
    }

private:
    QVector3D placeOf(const PlacedObject& object) const {
        QMatrix4x4 matrix = object.local;
        auto parent = objects_.find(object.parent);
        for (int depth = 0; parent != objects_.end() && depth < kMaxJsonDepth; ++depth) {
            matrix = parent->second.local * matrix;
            parent = objects_.find(parent->second.parent);
        }
        return matrix.map(QVector3D());
    }

    DataNode cellsOf(const std::vector<const PlacedObject*>& objects) const {
        // A board lies on the ground, or stands upright in a 2D game.
        for (const int axis : {2, 1}) {
            std::vector<hex::Point> points;
            DataNode list = DataNode::list();
            for (const PlacedObject* object : objects) {
                const QVector3D place = placeOf(*object);
                points.push_back({place.x(), place[axis]});
                DataNode fields = object->fields;
                if (object->kind != objects.front()->kind) fields.add("otherObject", DataNode::number(1));
                list.add({}, fields.add("x", DataNode::bare(QString::number(place.x()).toStdString()))
                                 .add("z", DataNode::bare(QString::number(place[axis]).toStdString())));
            }
            if (hex::fitGrid(points)) return list;
        }
        return DataNode::list();
    }

    std::map<std::string, PlacedObject> objects_;
};

}  // namespace

DataNode placedCellsIn(std::string_view prefab) {
    return Prefab(prefab).cells();
}

}  // namespace sw
