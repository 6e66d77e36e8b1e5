#include <nlohmann/json.hpp>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include <QDirIterator>

#include "level/level_format.h"
#include "level/pack_format.h"
#include "support/files/text_file.h"
#include "support/files/theme_file.h"
#include "support/property.h"
#include "support/suite.h"
#include "theme/theme_format.h"

using namespace sw;
using namespace sw::test;

namespace {

class Schema {
public:
    explicit Schema(const QString& name) {
        const auto document = nlohmann::json::parse(readTextFile(":/schemas/" + name + ".schema.json"));
        valijson::SchemaParser().populateSchema(valijson::adapters::NlohmannJsonAdapter(document), schema_);
    }

    bool accepts(const std::string& text) const {
        const auto document = nlohmann::json::parse(text);
        return valijson::Validator().validate(schema_, valijson::adapters::NlohmannJsonAdapter(document),
                                              nullptr);
    }

private:
    valijson::Schema schema_;
};

}  // namespace

class SchemaTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsWrittenOrShippedFitsItsSchema() {
        const Schema level("level");
        forAll(300, [&](Dice& dice) {
            Level any = dice.oneIn(2) ? Level(anySortLevel(dice)) : anyHexLevel(dice, 19);
            // valijson reads whole numbers as signed.
            if (auto* dealt = std::get_if<hex::Level>(&any); dealt && dealt->spawn) dealt->spawn->seed /= 2;
            about(any);
            SW_CLAIM(level.accepts(writeLevel(any)));
        });
        int samples = 0;
        for (QDirIterator files(":/sample-pack/levels"); files.hasNext(); ++samples)
            QVERIFY(level.accepts(readTextFile(files.next())));
        QVERIFY(samples > 0);
        QVERIFY(Schema("pack").accepts(readTextFile(":/sample-pack/pack.json")));
        for (const QString& theme : builtInThemePaths())
            QVERIFY(Schema("theme").accepts(readTextFile(theme)));
    }

    void theProducersKeysFitTheSchemaAndComeBack() {
        PackManifest manifest;
        manifest.levels = {"a.json", "b.json"};
        manifest.variants = {{"b.json", {"a.json"}}};
        manifest.stars = {1.1, 2, true, {{"x", "1"}}};
        manifest.economy = Economy{.boosters = {Booster::Hammer}};
        manifest.chapters[0].curve =
            TargetCurve{.shape = TargetCurve::Shape::Drawn, .points = {{1, 5}}, .levels = 12};
        manifest.chapters[0].recipe = {4, 3, 9, {{"lock", 15}}};
        manifest.calibration = {.gains = {0.5}, .levels = 9};
        manifest.counting = {true, true};
        QVERIFY(Schema("pack").accepts(writeManifest(manifest)));
        QCOMPARE(readManifest(writeManifest(manifest)), manifest);
    }

    void schemaAndReaderRefuseTheSameMistakes() {
        const Schema level("level");
        for (const std::string keys :
             {R"("kind": "sort")", R"("kind": "sort", "containers": [{"capacity": 2.5}])",
              R"("kind": "sort", "containers": [{"capacity": 2}], "rules": {"move": "all"})",
              R"("kind": "hex", "cells": [{"q": 0, "r": 0}])",
              R"("kind": "hex", "cells": [{"q": 0, "r": 0}], "goal": {"tiles": 1}, "queue": [[]])"}) {
            const std::string text = std::string(R"({"format": 1, )").append(keys).append("}");
            QVERIFY2(!level.accepts(text), text.c_str());
            QVERIFY_THROWS_EXCEPTION(FormatError, readLevel(text));
        }
        const std::string twice = R"({"format": 1, "levels": ["a", "a"]})";
        QVERIFY(!Schema("pack").accepts(twice));
        QVERIFY_THROWS_EXCEPTION(FormatError, readManifest(twice));
        const std::string named = R"({"format": 1, "pigments": [{"name": "red", "color": "red"}]})";
        QVERIFY(!Schema("theme").accepts(named));
        QVERIFY_THROWS_EXCEPTION(FormatError, readTheme(named));
    }
};

SW_SUITE(SchemaTest);
#include "schema_test.moc"
