#include <QVector3D>

#include "support/files/file_error.h"
#include "support/files/theme_file.h"
#include "support/shared_files.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

class SharedModelsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (!hasSharedFiles()) QSKIP("../shared is not there");
    }

    void gltfpacksRingIsTheRing() {
        const Model plain = loadModel(sharedPath("faults/ring.gltf")).contents->model;
        const Model packed = loadModel(sharedPath("faults/ring-quantized.glb")).contents->model;
        QCOMPARE(packed.indices.size(), plain.indices.size());
        const auto apart = [](const std::array<float, 3>& a, const std::array<float, 3>& b) {
            return QVector3D(a[0] - b[0], a[1] - b[1], a[2] - b[2]).length();
        };
        for (const Model::Corner& corner : plain.corners) {
            QVERIFY(std::ranges::any_of(packed.corners, [&](const Model::Corner& other) {
                return apart(corner.position, other.position) < 1e-3 &&
                       apart(corner.normal, other.normal) < 0.02;
            }));
        }
        QVERIFY_THROWS_EXCEPTION(FileError, loadModel(sharedPath("faults/ring-meshopt.glb")));
    }
};

SW_SUITE(SharedModelsTest);
#include "shared_models_test.moc"
