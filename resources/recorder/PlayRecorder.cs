// Records play for Stackwright, which finds the game's rules from it. MIT license.
//
// Call Start when a level is on the screen, Move or Place once each move has settled, and End when it is over.
// The compiler leaves these calls out of release builds, arguments and all. Lists run from the bottom to the top.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;

namespace Stackwright
{
    public static class PlayRecorder
    {
        /// <summary>In Unity's editor, this lies beside Assets. On a phone, set it to a writable place.</summary>
        public static string FilePath = "stackwright-recording.jsonl";

        static Func<string> readBoard;
        static string board;
        static Stopwatch clock;

        /// <summary>A sort level. The list is read again after each move, so it may grow.</summary>
        /// <param name="more">Further keys of a container as JSON, such as "\"lock\": 2"; or null.</param>
        [Conditional("DEBUG"), Conditional("UNITY_EDITOR"), Conditional("DEVELOPMENT_BUILD")]
        public static void Start<T>(string level, IList<T> containers, Func<T, int> capacity, Func<T, IEnumerable> items,
                                    Func<T, string> more = null)
        {
            Begin(level, "sort", "containers", containers, items, more,
                  each => "\"capacity\": " + Number(capacity(each)) + ", \"items\": ");
        }

        /// <summary>A hex level, with each cell's position in the world. In a 2D game, give y as z.</summary>
        /// <param name="more">Further keys of a cell as JSON, such as "\"ice\": 2"; or null.</param>
        [Conditional("DEBUG"), Conditional("UNITY_EDITOR"), Conditional("DEVELOPMENT_BUILD")]
        public static void Start<T>(string level, IList<T> cells, Func<T, float> x, Func<T, float> z,
                                    Func<T, IEnumerable> tiles, Func<T, string> more = null)
        {
            Begin(level, "hex", "cells", cells, tiles, more,
                  each => "\"x\": " + Number(x(each)) + ", \"z\": " + Number(z(each)) + ", \"stack\": ");
        }

        /// <summary>A move that the player tried. If the board is as it was, the game refused it.</summary>
        [Conditional("DEBUG"), Conditional("UNITY_EDITOR"), Conditional("DEVELOPMENT_BUILD")]
        public static void Move(int from, int to)
        {
            if (readBoard == null) return;
            string ends = "[" + Number(from) + ", " + Number(to) + "]";
            Write(readBoard() == board ? "\"refused\": " + ends : "\"move\": " + ends + ", " + Board());
        }

        /// <summary>A stack, as it was in the tray, and the index of the cell that it was put on.</summary>
        [Conditional("DEBUG"), Conditional("UNITY_EDITOR"), Conditional("DEVELOPMENT_BUILD")]
        public static void Place(IEnumerable stack, int cell)
        {
            if (readBoard != null) Write("\"place\": " + Colors(stack) + ", \"on\": " + Number(cell) + ", " + Board());
        }

        /// <summary>Only for a game in which something else changes the board, such as a booster or an undo.</summary>
        [Conditional("DEBUG"), Conditional("UNITY_EDITOR"), Conditional("DEVELOPMENT_BUILD")]
        public static void Changed()
        {
            if (readBoard != null) Write(Board());
        }

        [Conditional("DEBUG"), Conditional("UNITY_EDITOR"), Conditional("DEVELOPMENT_BUILD")]
        public static void End(bool won)
        {
            if (readBoard != null) Write(won ? "\"end\": \"won\"" : "\"end\": \"lost\"");
            readBoard = null;
        }

        static void Begin<T>(string level, string kind, string key, IList<T> places, Func<T, IEnumerable> pieces,
                             Func<T, string> more, Func<T, string> head)
        {
            if (readBoard != null) Write("\"end\": \"left\"");
            readBoard = () => List(places.Select(each => Colors(each == null ? null : pieces(each))));
            board = readBoard();
            clock = Stopwatch.StartNew();
            string all = List(places.Select(each =>
            {
                string keys = more == null ? null : more(each);
                return "{" + head(each) + Colors(pieces(each)) + (string.IsNullOrEmpty(keys) ? "" : ", " + keys) + "}";
            }));
            // The last run may have been stopped in the middle of a line.
            Write("\"start\": {\"kind\": \"" + kind + "\", \"" + key + "\": " + all + "}, \"level\": " + Text(level), "\n");
        }

        static string Board()
        {
            board = readBoard();
            return "\"board\": " + board;
        }

        static string Colors(IEnumerable pieces)
        {
            return List((pieces ?? new object[0]).Cast<object>().Select(piece => piece is int ? Number((int)piece) : Text(piece)));
        }

        static string List(IEnumerable<string> values)
        {
            return "[" + string.Join(", ", values.ToArray()) + "]";
        }

        static string Number(double value)
        {
            return value.ToString("0.####", CultureInfo.InvariantCulture);
        }

        static string Text(object value)
        {
            var letters = Convert.ToString(value, CultureInfo.InvariantCulture)
                .Select(c => c < ' ' || c > '~' || c == '"' || c == '\\' ? "\\u" + ((int)c).ToString("x4") : c.ToString());
            return "\"" + string.Concat(letters.ToArray()) + "\"";
        }

        static void Write(string keys, string lead = "")
        {
            try
            {
                File.AppendAllText(FilePath, lead + "{" + keys + ", \"seconds\": " + Number(clock.Elapsed.TotalSeconds) + "}\n");
            }
            catch (Exception error) when (error is IOException || error is UnauthorizedAccessException)
            {
                // A file that cannot be written must not stop the game.
                Console.Error.WriteLine("PlayRecorder: " + error.Message);
                readBoard = null;
            }
        }
    }
}
