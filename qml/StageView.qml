pragma ComponentBehavior: Bound

import QtQuick
import QtQuick3D
import Stackwright.Preview

// The phone's screen. It holds no rules and no state: the studio sets everything.
Item {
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
    property bool hasSprites: false
    property vector3d spritePlace: Qt.vector3d(0, 0, 1)
    property color sky
    property color haze
    property color ground
    property bool simulatesVision: false
    property matrix4x4 visionFirst
    property matrix4x4 visionSecond
    property vector4d visionSide

    Rectangle {
        anchors.fill: parent
        layer.enabled: stage.simulatesVision
        layer.effect: ShaderEffect {
            readonly property matrix4x4 first: stage.visionFirst
            readonly property matrix4x4 second: stage.visionSecond
            readonly property vector4d side: stage.visionSide

            fragmentShader: "qrc:/shaders/vision.frag.qsb"
        }
        gradient: Gradient {
            GradientStop { position: 0; color: stage.sky }
            GradientStop { position: 0.4; color: stage.haze }
            GradientStop { position: 1; color: stage.ground }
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

            Texture {
                id: spriteMap

                generateMipmaps: true
                mipFilter: Texture.Linear
                textureData: Pixels { objectName: "sprites" }
            }

            Layer {
                objectName: "pieces"
                palette: paletteMap; matcap: matcapMap; sprites: spriteMap
                lighting: stage.isLit ? 1 : 0
                spritePlace: stage.spritePlace
                shader: stage.hasSprites ? "qrc:/shaders/sprite.frag" : "qrc:/shaders/piece.frag"
            }

            Layer {
                objectName: "board"
                palette: paletteMap; matcap: matcapMap; sprites: spriteMap
                shader: "qrc:/shaders/wood.frag"
            }

            Layer {
                objectName: "particles"
                palette: paletteMap; matcap: matcapMap; sprites: spriteMap
            }

            Layer {
                objectName: "glass"
                palette: paletteMap; matcap: matcapMap; sprites: spriteMap
                shader: "qrc:/shaders/glass.frag"
                blends: true
            }
        }

        Hud {
            objectName: "hud"
            width: stage.width / stage.dp
            scale: stage.dp
            transformOrigin: Item.TopLeft
        }
    }

    Overlay {
        objectName: "zones"
        anchors.fill: parent
        visible: false
    }

    Overlay {
        objectName: "meter"
        y: 52 * stage.dp
        width: parent.width
        height: 104
        visible: false
    }
}
