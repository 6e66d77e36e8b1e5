import QtQuick

// Laid out in dp: the stage scales it.
Item {
    id: hud

    property int progress: 0
    /// 0 for a game that counts only moves.
    property int goal: 0
    property int moves: 0
    property bool isWon: false
    property int stars: 0
    property real bannerTop: 56
    property color ink
    property color panel
    property color accent
    property string family
    /// The artist's image then takes the place of the panels.
    property bool hasPanelImage: false
    /// Pixels to a dp.
    property real dp: 1

    Rectangle {
        id: track

        anchors.horizontalCenter: parent.horizontalCenter
        y: 16
        width: hud.goal > 0 ? 230 : 124
        height: 30
        radius: 15
        color: hud.hasPanelImage ? "transparent" : hud.panel
        border.color: Qt.lighter(hud.accent, 1.3)
        border.width: hud.hasPanelImage ? 0 : 1.5

        PanelImage { visible: hud.hasPanelImage; dp: hud.dp }

        Rectangle {
            x: 4
            y: 4
            visible: hud.goal > 0 && hud.progress > 0
            width: 22 + (track.width - 30) * Math.min(1, hud.progress / Math.max(1, hud.goal))
            height: 22
            radius: 11
            gradient: Gradient {
                GradientStop { position: 0; color: hud.accent }
                GradientStop { position: 1; color: Qt.darker(hud.accent, 1.4) }
            }
        }

        Text {
            objectName: "score"
            anchors.centerIn: parent
            color: hud.ink
            font.family: hud.family
            font.pixelSize: 15
            font.weight: Font.Bold
            textFormat: Text.PlainText
            style: Text.Outline
            styleColor: hud.panel
            text: hud.goal === 0 ? qsTr("Moves %1").arg(hud.moves) : hud.progress + " / " + hud.goal
        }
    }

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        y: hud.bannerTop
        width: 210
        height: hud.stars > 0 ? 84 : 44
        radius: 18
        color: hud.hasPanelImage ? "transparent" : hud.panel
        border.color: Qt.lighter(hud.accent, 1.3)
        border.width: hud.hasPanelImage ? 0 : 1.5
        visible: hud.isWon

        PanelImage { visible: hud.hasPanelImage; dp: hud.dp }

        Text {
            anchors.horizontalCenter: parent.horizontalCenter
            y: 9
            color: hud.ink
            font.family: hud.family
            font.pixelSize: 21
            font.weight: Font.Bold
            text: qsTr("Well done!")
        }

        Text {
            anchors.horizontalCenter: parent.horizontalCenter
            y: 36
            visible: hud.stars > 0
            color: hud.accent
            font.pixelSize: 32
            text: hud.stars === 3 ? "★★★" : hud.stars === 2 ? "★★☆" : "★☆☆"
        }
    }
}
