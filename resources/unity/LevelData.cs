// Written by Stackwright, and again at each export. MIT license.
using System;
using System.Collections.Generic;

namespace Stackwright
{
    public enum MoveRule { Single, Run }
    public enum WinRule { Uniform, Full }
    public enum CompletedRule { Stays, Empties, Leaves }

    [Serializable]
    public class BranchData
    {
        public int capacity;
        /// <summary>From the bottom.</summary>
        public List<ColorType> initialItems = new List<ColorType>();
        /// <summary>The completions that open it; 0 if it starts open.</summary>
        public int lockCount;
        public bool isReserved;
        public ColorType reservedColor;
        /// <summary>Those of its items that start face down, from 0 at the bottom.</summary>
        public List<int> hiddenPlaces = new List<int>();
        public bool startsRow;
        public bool receiveOnly;
    }

    public class LevelData : PuzzleLevel
    {
        public int branchCount;
        public int emptyBranchCount;
        public List<BranchData> branches = new List<BranchData>();
        public MoveRule moveRule;
        public WinRule winRule;
        public CompletedRule completedRule;
    }
}
