import QtQuick
import Stackwright.Preview

// Fills a panel of the HUD, but is painted in the screen's own pixels, so that it stays sharp.
Overlay {
    required property real dp

    objectName: "panel image"
    width: parent.width * dp
    height: parent.height * dp
    scale: 1 / dp
    transformOrigin: Item.TopLeft
}
