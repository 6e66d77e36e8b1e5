// Written by Stackwright, and again at each export. MIT license.
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Stackwright
{
    /// <summary>The levels in the order of play.</summary>
    public class LevelPack : ScriptableObject
    {
        public enum Tag { None, Teaching, Hard, SuperHard }

        [Serializable]
        public class Chapter
        {
            public string name;
            public bool isSideTrack;
            public List<PuzzleLevel> levels = new List<PuzzleLevel>();
            public List<string> levelFiles = new List<string>();
        }

        [Serializable]
        public class Variant
        {
            public int levelNumber;
            /// <summary>0 for a board of the level's pool.</summary>
            public int afterLosses;
            public PuzzleLevel level;
            public string levelFile;
        }

        [Serializable]
        public class TaggedLevel
        {
            public int levelNumber;
            public Tag tag;
        }

        /// <summary>The main line, without side tracks and variants.</summary>
        public List<PuzzleLevel> levels = new List<PuzzleLevel>();
        public ColorPalette palette;
        /// <summary>In a JSON export, in place of the references.</summary>
        public List<string> levelFiles = new List<string>();
        /// <summary>Empty for a pack of one chapter.</summary>
        public List<Chapter> chapters = new List<Chapter>();
        public List<Variant> variants = new List<Variant>();
        public List<TaggedLevel> tags = new List<TaggedLevel>();

        /// <summary>What a player gets who has lost that level so often; null for the level itself.</summary>
        public Variant VariantFor(int levelNumber, int losses)
        {
            List<Variant> earned = variants.FindAll(each => each.levelNumber == levelNumber && each.afterLosses <= losses);
            Variant easier = earned.FindLast(each => each.afterLosses > 0);
            if (easier != null) return easier;
            // The level and the boards of its pool take turns.
            int turn = losses % (earned.Count + 1);
            return turn > 0 ? earned[turn - 1] : null;
        }

        public Tag TagOf(int levelNumber)
        {
            TaggedLevel found = tags.Find(each => each.levelNumber == levelNumber);
            return found == null ? Tag.None : found.tag;
        }
    }
}
