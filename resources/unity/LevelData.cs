// Written by Stackwright, and again at each export. MIT license.
using System;
using System.Collections.Generic;

namespace Stackwright
{
    public enum MoveRule { Single, Run, WholeRun }
    public enum WinRule { Uniform, Full }
    public enum CompletedRule { Stays, Empties, Leaves, Seals }

    [Serializable]
    public class ItemKeyData
    {
        /// <summary>The item's place, from 0 at the bottom.</summary>
        public int at;
        public string name;
    }

    [Serializable]
    public class ItemBombData
    {
        /// <summary>The item's place, from 0 at the bottom.</summary>
        public int at;
        public int moves;
    }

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
        public bool giveOnly;
        /// <summary>The color whose completion opens it; empty for none.</summary>
        public List<ColorType> lockColor = new List<ColorType>();
        /// <summary>The branches, from 0, of which one must be complete.</summary>
        public List<int> lockBy = new List<int>();
        public string lockKey = "";
        public List<ItemKeyData> keys = new List<ItemKeyData>();
        public List<ItemBombData> bombs = new List<ItemBombData>();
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
