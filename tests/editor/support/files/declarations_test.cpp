#include <nlohmann/json.hpp>

#include "level/level.h"
#include "support/files/text_file.h"
#include "support/fixtures.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

/// What others build on must follow the list of mechanics.
template <class Mechanic>
void checkDeclarations(std::span<const Mechanic> mechanics, const char* holder, const QString& script) {
    const auto schema = nlohmann::json::parse(readTextFile(":/schemas/level.schema.json"));
    const std::string fields = readTextFile(":/unity/" + script);
    const std::string header = readTextFile(fixturePath("../core/capi/include/stackwright.h"));
    for (const Mechanic& mechanic : mechanics) {
        const Property& property = mechanic.property;
        const std::string key(property.key);
        const nlohmann::json& keys = schema.at("definitions").at(holder).at("properties");
        QVERIFY2(keys.contains(key), key.c_str());
        constexpr std::array kJsonTypes{"boolean", "integer", "string", "array",
                                        "array",   "string",  "array",  "array"};
        QVERIFY2(keys[key].at("type").at(0) == kJsonTypes.at(static_cast<std::size_t>(property.type)),
                 key.c_str());
        QVERIFY2(property.type != Property::Type::Count || keys[key].at("maximum") == property.most,
                 key.c_str());
        if (mechanic.get) continue;
        constexpr std::array kFieldTypes{
            "bool ",      "int ",    "List<ColorType> ",   "List<int> ",
            "List<int> ", "string ", "List<ItemKeyData> ", "List<ItemBombData> "};
        const char* type = kFieldTypes.at(static_cast<std::size_t>(property.type));
        QVERIFY2(fields.find(type + key) != std::string::npos, key.c_str());
        const std::string refusal = "= " + std::to_string(property.refusal.number) + " /* " + key + " */";
        QVERIFY2(!property.refusal.words || header.find(refusal) != std::string::npos, key.c_str());
    }
}

}  // namespace

class DeclarationsTest : public QObject {
    Q_OBJECT

private slots:
    void theSchemaTheHeaderAndTheScriptsHaveEveryMechanic() {
        checkDeclarations(sort::mechanics(), "container", "LevelData.cs");
        checkDeclarations(hex::mechanics(), "cell", "HexLevelData.cs");
    }
};

SW_SUITE(DeclarationsTest);
#include "declarations_test.moc"
