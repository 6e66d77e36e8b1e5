// Written by Stackwright, and again at each export. MIT license.
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Stackwright
{
    public enum SortSkin { Balls, Birds, Water, Nuts }

    [Serializable]
    public class ColorEntry
    {
        public ColorType type;
        /// <summary>As levels and PuzzleGame spell it.</summary>
        public string name;
        public Color color;
        public Color highlight;
        public string symbol;
        /// <summary>Left, bottom, width and height, as shares of the atlas; all 0 without a sprite.</summary>
        public Vector4 spriteRect;
    }

    public class ColorPalette : ScriptableObject
    {
        public List<ColorEntry> entries = new List<ColorEntry>();
        public SortSkin skin;
        public Color boardFrame;
        public Color boardCell;
        public Color backgroundTop;
        public Color backgroundBottom;
        public Color hudText;
        public Color hudPanel;
        public Color hudAccent;
        public Color boardGlass;
        public Color boardEmpty;
        public float placingSeconds;
        public float flightSeconds;
        public float betweenTilesSeconds;
        public float clearingSeconds;
        public float betweenStepsSeconds;
        public string fontFamily;
        public Texture2D atlas;
        public Texture2D matcap;
        public Font font;
        /// <summary>In a JSON export, in place of the references.</summary>
        public string atlasFile;
        public string matcapFile;
        public string fontFile;

        public ColorEntry EntryFor(ColorType type)
        {
            return entries.Find(entry => entry.type == type);
        }

        /// <summary>A new sprite, or null if the color has none.</summary>
        public Sprite CreateSprite(ColorType type)
        {
            ColorEntry entry = EntryFor(type);
            if (atlas == null || entry == null || entry.spriteRect.z == 0) return null;
            Vector4 share = entry.spriteRect;
            var pixels = new Rect(share.x * atlas.width, share.y * atlas.height, share.z * atlas.width, share.w * atlas.height);
            return Sprite.Create(atlas, pixels, new Vector2(0.5f, 0.5f));
        }
    }
}
