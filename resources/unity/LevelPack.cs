// Written by Stackwright, and again at each export. MIT license.
using System.Collections.Generic;
using UnityEngine;

namespace Stackwright
{
    /// <summary>The levels in the order of play.</summary>
    public class LevelPack : ScriptableObject
    {
        public List<PuzzleLevel> levels = new List<PuzzleLevel>();
        public ColorPalette palette;
        /// <summary>In a JSON export, in place of the references.</summary>
        public List<string> levelFiles = new List<string>();
    }
}
