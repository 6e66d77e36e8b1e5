// Two small games with rules of their own writing, wired to the recorder as a studio's programmer would.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Threading;
using Stackwright;

enum Hue { Red, Blue, Green }

static class Games
{
    static readonly Random random = new Random(1);

    static int TopRun<T>(List<T> pile)
    {
        return Enumerable.Reverse(pile).TakeWhile(piece => piece.Equals(pile.Last())).Count();
    }

    static void Carry<T>(List<T> from, List<T> to, int count)
    {
        to.AddRange(from.Skip(from.Count - count));
        from.RemoveRange(from.Count - count, count);
    }

    static void PlayWater(int level)
    {
        var items = Enumerable.Range(0, 12).Select(item => (Hue)(item % 3)).OrderBy(item => random.Next()).ToList();
        var tubes = Enumerable.Range(0, 5).Select(tube => items.Skip(4 * tube).Take(4).ToList()).ToList();
        PlayRecorder.Start("Stufe \"" + level + "\" \u00fc", tubes, tube => 4, tube => tube);
        for (int tries = 0; tries < 300; ++tries)
        {
            int from = random.Next(5), to = random.Next(5);
            if (from != to && tubes[from].Count > 0 && (tubes[to].Count == 0 || tubes[to].Last() == tubes[from].Last()))
                Carry(tubes[from], tubes[to], Math.Min(TopRun(tubes[from]), 4 - tubes[to].Count));
            PlayRecorder.Move(from, to);
            if (!tubes.All(tube => tube.Count == 0 || TopRun(tube) == 4)) continue;
            PlayRecorder.End(true);
            return;
        }
    }

    class Cell
    {
        public float x, z;
        public List<int> tiles = new List<int>();
    }

    // Stacks of one color, on a board where no two neighbors ever match.
    static void PlayHex(int level)
    {
        var cells = Enumerable.Range(0, 12).Select(at => new Cell { x = at % 4 + at / 4 % 2 * 0.5f, z = at / 4 * 0.866f }).ToList();
        PlayRecorder.Start("Level " + level, cells, cell => cell.x, cell => cell.z, cell => cell.tiles);
        for (int turn = 0; turn < 40 && cells.Any(cell => cell.tiles.Count == 0); ++turn)
        {
            Cell on = cells.Where(cell => cell.tiles.Count == 0).OrderBy(cell => random.Next()).First();
            var stack = Enumerable.Repeat(random.Next(3), random.Next(1, 6)).ToList();
            on.tiles.AddRange(stack);
            foreach (Cell other in cells.Where(cell => cell != on && Math.Abs(cell.x - on.x) < 1.1 && Math.Abs(cell.z - on.z) < 1))
                if (other.tiles.Count > 0 && other.tiles[0] == stack[0]) Carry(other.tiles, on.tiles, other.tiles.Count);
            if (on.tiles.Count >= 7) on.tiles.Clear();
            PlayRecorder.Place(stack, cells.IndexOf(on));
        }
        PlayRecorder.End(false);
    }

    static void Main()
    {
        // Its numbers have commas.
        Thread.CurrentThread.CurrentCulture = new CultureInfo("de-DE");
        PlayRecorder.FilePath = "no such folder/play.jsonl";
        PlayWater(0);
        PlayRecorder.FilePath = "water.jsonl";
        for (int level = 1; level <= 6; ++level) PlayWater(level);
        PlayRecorder.End(false);
        PlayRecorder.FilePath = "hex.jsonl";
        for (int level = 1; level <= 6; ++level) PlayHex(level);
    }
}
