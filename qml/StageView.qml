import QtQuick
import QtQuick3D
import Stackwright.Preview

// The phone's screen. It holds no rules and no state: the studio sets everything.
Rectangle {
    id: stage

    property vector3d lookAt: Qt.vector3d(0, 0, 0)
    property real yaw: 0
    property real pitch: 50
    property real distance: 30
    property real fieldOfView: 26
    /// Pixels to a dp.
    property real dp: 1
    property bool isLit: true
    property bool isSmooth: true

    gradient: Gradient {
        GradientStop { position: 0; color: "#9c5f1e" }
        GradientStop { position: 0.4; color: "#5e3415" }
        GradientStop { position: 1; color: "#33190d" }
    }

    View3D {
        anchors.fill: parent

        environment: SceneEnvironment {
            backgroundMode: SceneEnvironment.Transparent
            antialiasingMode: stage.isSmooth ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
            antialiasingQuality: SceneEnvironment.High
        }

        Node {
            position: stage.lookAt
            eulerRotation: Qt.vector3d(-stage.pitch, stage.yaw, 0)

            PerspectiveCamera {
                z: stage.distance
                fieldOfView: stage.fieldOfView
                clipNear: stage.distance / 10
                clipFar: stage.distance * 4
            }
        }

        Texture {
            id: paletteMap

            minFilter: Texture.Nearest
            magFilter: Texture.Nearest
            textureData: Pixels { objectName: "palette" }
        }

        Texture {
            id: matcapMap

            minFilter: Texture.Nearest
            magFilter: Texture.Nearest
            tilingModeHorizontal: Texture.ClampToEdge
            tilingModeVertical: Texture.ClampToEdge
            textureData: Pixels { objectName: "matcap" }
        }

        Layer { objectName: "pieces"; palette: paletteMap; matcap: matcapMap; lighting: stage.isLit ? 1 : 0 }
        Layer { objectName: "board"; palette: paletteMap; matcap: matcapMap; shader: "qrc:/shaders/wood.frag" }
        Layer { objectName: "particles"; palette: paletteMap; matcap: matcapMap }
        Layer { objectName: "glass"; palette: paletteMap; matcap: matcapMap; shader: "qrc:/shaders/glass.frag"; blends: true }
    }

    Hud {
        objectName: "hud"
        width: stage.width / stage.dp
        scale: stage.dp
        transformOrigin: Item.TopLeft
    }

    Sketch {
        objectName: "zones"
        anchors.fill: parent
        visible: false
    }

    Sketch {
        objectName: "meter"
        y: 52 * stage.dp
        width: parent.width
        height: 104
        visible: false
    }
}
