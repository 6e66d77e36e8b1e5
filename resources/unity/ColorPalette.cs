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

    [Serializable]
    public class ArtEntry
    {
        /// <summary>"piece", "container", "cell", "shelf", "panel", or a mechanic's key such as "bombs".</summary>
        public string use;
        /// <summary>For a piece: the name of the one color that has it; empty for all others.</summary>
        public string color;
        /// <summary>Beside the palette. Unity opens a glTF model through a package such as glTFast.</summary>
        public string file;
        /// <summary>The names of the materials that take the palette's color.</summary>
        public List<string> tinted = new List<string>();
        /// <summary>Null for a model, and in a JSON export.</summary>
        public Texture2D image;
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
        public Texture2D background;
        public List<ArtEntry> art = new List<ArtEntry>();
        /// <summary>In a JSON export, in place of the references.</summary>
        public string atlasFile;
        public string matcapFile;
        public string fontFile;
        public string backgroundFile;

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
