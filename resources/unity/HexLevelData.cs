// Written by Stackwright, and again at each export. MIT license.
using System;
using System.Collections.Generic;

namespace Stackwright
{
    public enum MergeRule { Flow, Pull, Gather, Ranked }
    public enum ReceiverTest { Pure, FewerRuns, Taller, Shorter, LongerRun, MostMatches, CellOrder }
    public enum ClearRule { TopRun, PureStack }
    public enum CascadeOrder { BreadthFirst, DepthFirst }
    public enum DrawRule { Runs, Tiles }
    public enum ClearTiming { Settled, EachMerge }
    public enum RefillRule { WhenEmpty, Each }
    public enum Closure { None, Wood, Ice, Lock, Ad }

    /// <summary>A pointy-top hexagon at axial coordinates.</summary>
    [Serializable]
    public class HexCellData
    {
        public int q;
        public int r;
        /// <summary>From the bottom.</summary>
        public List<ColorType> tiles = new List<ColorType>();
        public Closure closure;
        /// <summary>Layers of wood or ice, or the cleared tiles that open a lock.</summary>
        public int strength;
        /// <summary>The one color that cracks its wood or ice; empty for any.</summary>
        public List<ColorType> needs = new List<ColorType>();
        public int grass;
        public bool blast;
    }

    [Serializable]
    public class HexStackData
    {
        public List<ColorType> tiles = new List<ColorType>();
    }

    [Serializable]
    public class ColorGoalData
    {
        public ColorType color;
        public int count;
    }

    [Serializable]
    public class SpawnTierData
    {
        public int from;
        public List<ColorType> colors = new List<ColorType>();
        /// <summary>Empty for equal chances.</summary>
        public List<float> weights = new List<float>();
        public int minHeight;
        public int maxHeight;
        public int maxColors;
        public DrawRule draw;
    }

    public class HexLevelData : PuzzleLevel
    {
        public List<HexCellData> cells = new List<HexCellData>();
        public int goalTiles;
        public List<ColorGoalData> goalColors = new List<ColorGoalData>();
        public bool goalObstacles;
        public List<HexStackData> queue = new List<HexStackData>();
        public List<SpawnTierData> tiers = new List<SpawnTierData>();
        public ulong seed;
        public bool dealsPerAttempt;
        public float fairBelow;
        public MergeRule mergeRule;
        public int clearAt;
        public ClearTiming clearTiming;
        public int traySize;
        public RefillRule refillRule;
        public int goalPoints;
        /// <summary>The cells to be freed of each, unless <c>goalObstacles</c> asks for all.</summary>
        public int goalWood;
        public int goalIce;
        public int goalGrass;
        public List<ReceiverTest> receiver = new List<ReceiverTest>();
        public ClearRule clearRule;
        public CascadeOrder cascadeOrder;
        /// <summary>Only turns how the board is shown.</summary>
        public bool flatTop;
    }
}
