#include <QJsonDocument>

#include "../../sample_model.h"
#include "support/files/file_error.h"
#include "support/files/theme_file.h"
#include "support/paint/scene/layer_form.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

QString refusalOfModel(const QString& path) {
    try {
        loadModel(path);
    } catch (const FileError& error) {
        return error.what();
    }
    return {};
}

/// One triangle of shorts that are 8 bytes apart, with normals of bytes, under a node that scales it back.
QString writeQuantized(const Scratch& scratch, int count) {
    const std::array<qint16, 18> numbers{-200, 0, 0, 7, 200, 0, 0, 7, 0, 100, 0, 7, 0, 127, 0, 127, 0, 127};
    scratch.write("q.bin", QByteArray(reinterpret_cast<const char*>(numbers.data()), sizeof(numbers)));
    return scratch.write(
        "q.gltf",
        QString(
            R"({"asset": {"version": "2.0"}, "extensionsRequired": ["KHR_mesh_quantization"], "scene": 0,)"
            R"("scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0, "scale": [0.5, 0.5, 0.5]}],)"
            R"("meshes": [{"primitives": [{"attributes": {"POSITION": 0, "NORMAL": 1}}]}],)"
            R"("accessors": [{"bufferView": 0, "componentType": 5122, "count": %1, "type": "VEC3"},)"
            R"({"bufferView": 1, "componentType": 5120, "normalized": true, "count": 3, "type": "VEC3"}],)"
            R"("bufferViews": [{"buffer": 0, "byteLength": 24, "byteStride": 8},)"
            R"({"buffer": 0, "byteOffset": 24, "byteLength": 12, "byteStride": 4}],)"
            R"("buffers": [{"uri": "q.bin", "byteLength": 36}]})")
            .arg(count)
            .toUtf8());
}

}  // namespace

class ModelTest : public QObject {
    Q_OBJECT

private slots:
    void aQuantizedModelHasItsShape() {
        const Scratch scratch;
        const Model model = loadModel(writeQuantized(scratch, 3)).contents->model;
        using Place = std::array<float, 3>;
        QCOMPARE(model.corners.at(0).position, (Place{-100, 0, 0}));
        QCOMPARE(model.corners.at(2).position, (Place{0, 50, 0}));
        QCOMPARE(model.corners.at(2).normal, (Place{0, 0, 1}));
        QVERIFY(refusalOfModel(writeQuantized(scratch, 6)).contains("accessor 0 reaches past the end"));
    }

    void anExtensionThatIsNotReadIsNamed() {
        const Scratch scratch;
        const auto with = [&](const char* list, const char* extension) {
            return SampleModel().addBall().write(
                scratch, "a", {{"extensionsUsed", QJsonArray{extension}}, {list, QJsonArray{extension}}});
        };
        QVERIFY(refusalOfModel(with("extensionsRequired", "EXT_meshopt_compression"))
                    .contains("EXT_meshopt_compression"));
        QCOMPARE(loadModel(with("extensionsRequired", "KHR_materials_sheen")).contents->model.omissions,
                 std::vector<std::string>{"a.gltf: the extension KHR_materials_sheen is not read."});
    }

    void aModelWithNoAreaIsRefused() {
        const Scratch scratch;
        QVERIFY(refusalOfModel(SampleModel().add({{0, 1}, {0, -1}}).write(scratch, "line"))
                    .contains("no triangles"));
    }

    void eachMaterialKeepsItsTextureAlsoInACopy() {
        const Scratch scratch;
        const QString path = SampleModel()
                                 .addBall({{"name", "Skin"}}, plainImage(0x102030))
                                 .add({{1, 2}, {1, 1}}, {{"name", "Stem"}}, plainImage(0x405060))
                                 .write(scratch, "art/apple");
        const Asset copy =
            loadModel(scratch.write("copy.gltf", QByteArray::fromStdString(loadModel(path).contents->bytes)));
        const Model& model = copy.contents->model;
        QVERIFY(model.omissions.empty());
        for (const Model::Corner& corner : model.corners) {
            const Model::Material& material = model.materials.at(corner.material);
            QCOMPARE(material.pixels.at(0), material.name == "Skin" ? 0xff102030 : 0xff405060);
            if (corner.position[1] == 2) QVERIFY(material.name == "Stem" && corner.uv[1] == 0);
        }
    }

    void aTextureIsPlacedByItsTransform() {
        const Scratch scratch;
        const QJsonObject material =
            QJsonDocument::fromJson(
                R"({"pbrMetallicRoughness": {"baseColorTexture": {"extensions": {"KHR_texture_transform":)"
                R"({"offset": [0.25, 0.5], "scale": [2, 4]}}}}})")
                .object();
        const Model model =
            loadModel(SampleModel().add({{1, 1}, {1, 0}}, material, plainImage(0)).write(scratch, "a"))
                .contents->model;
        QCOMPARE(std::ranges::min(model.corners, {}, &Model::Corner::uv).uv, (std::array{0.25F, 0.5F}));
        QCOMPARE(std::ranges::max(model.corners, {}, &Model::Corner::uv).uv, (std::array{2.25F, 4.5F}));
    }

    void aTextureThatCannotBeReadIsToldAndTheShapeStays() {
        const Scratch scratch;
        const QString path = SampleModel().addBall({{"name", "Skin"}}, plainImage(0)).write(scratch, "a");
        scratch.write("a-0.png", QByteArray("RIFF"));
        const Model model = loadModel(path).contents->model;
        QVERIFY(!model.indices.empty());
        QCOMPARE(model.omissions,
                 std::vector<std::string>{
                     "a.gltf: the texture of “Skin” is left out: its image: is not a PNG or JPEG image."});
    }

    void liquidKeepsWithinAFlaskAndOutOfItsHandle() {
        const Scratch scratch;
        const Asset flask = loadModel(SampleModel()
                                          .add({{1, 10}, {1, 6}, {4, 0}, {0, 0}})
                                          .add({{0.5F, 7}, {0.5F, 3}}, {}, {}, 5.5F)
                                          .write(scratch, "flask"));
        // The handle reaches 6 from the mouth's axis, and so the flask is a sixth as wide.
        const Mesh liquid = drawingOf({.shape = motion::Shape::Liquid, .art = flask.contents}).mesh;
        QVERIFY(!liquid.vertices.empty());
        for (const Mesh::Vertex& vertex : liquid.vertices) {
            const float height = 10 * (vertex.position.y() + 0.5F);
            const float wall = std::max(1.0F, 4 - height / 2) / 6;
            const float reach = std::hypot(vertex.position.x(), vertex.position.z());
            QVERIFY2(reach < wall && reach > 0.8F * wall,
                     qPrintable(QString("%1 of %2").arg(reach).arg(wall)));
        }
    }
};

SW_SUITE(ModelTest);
#include "model_test.moc"
