// Written by Stackwright, and again at each export. MIT license.
using UnityEngine;

namespace Stackwright
{
    /// <summary>What levels of both kinds have.</summary>
    public abstract class PuzzleLevel : ScriptableObject
    {
        public int levelNumber;
        public int colorCount;
        public string displayName;
        [Tooltip("0 unless it is proven")] public int optimalMoves;
        public int threeStarMoves;
        public int twoStarMoves;
        [Tooltip("0 for none")] public int moveLimit;
        [Tooltip("In seconds; 0 for none")] public int timeLimit;
        [HideInInspector] public string levelJson;

        public int StarsFor(int winningMoves)
        {
            return winningMoves <= threeStarMoves ? 3 : winningMoves <= twoStarMoves ? 2 : 1;
        }

        /// <summary>The level as it was exported, under Stackwright's own rules. It needs libstackwright.</summary>
        public PuzzleGame NewGame()
        {
            return new PuzzleGame(levelJson);
        }
    }
}
