// Written by Stackwright, and again at each export. MIT license.
#if !UNITY_EDITOR && ENABLE_IL2CPP && STACKWRIGHT_RULES
#define RULES_ARE_BUILT_IN
#elif !UNITY_EDITOR && (UNITY_IOS || UNITY_TVOS || UNITY_WEBGL || (ENABLE_IL2CPP && !UNITY_STANDALONE && !UNITY_ANDROID))
// iOS, WebGL and consoles link every import when the game is built, and would miss these.
#define RULES_ARE_LEFT_OUT
#endif
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Stackwright
{
    public enum GameStatus { Playing, Won, Lost }
    public enum HintKind { Classic, Guided }
    public enum PlaceState { Open, Wood, Ice, Lock, Ad, Gone }
    public enum GameEventType { Transfer, Clear, Crack, Opened, Reveal, Leave, Blast, Mow, Unlock, Collect, Defuse, Explode }
    public enum GameBooster { Container, Hammer, Refresh, Cell, Shuffle, Unblock, Swap }

    /// <summary>From a container, or a tray slot, to a container or a cell.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct GameMove
    {
        public int from;
        public int to;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct GameEvent
    {
        public GameEventType type;
        public int place;
        public int to;
        public int color;
        public int count;
        public int chain;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct GamePlace
    {
        public int q;
        public int r;
        public int capacity;
        public int height;
        public PlaceState state;
        public int strength;
        public int only;
        public uint faceDown;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct GameMark
    {
        public int item;
        public int value;
        IntPtr name;
        /// <summary>Of a key or its lock. Read it before the game is disposed.</summary>
        public string Name { get { return PuzzleGame.TextAt(name); } }
    }

    /// <summary>
    /// A game under the rules in libstackwright; stackwright.h describes each call. A method that takes an array fills
    /// it, and returns how many entries there are in all.
    /// </summary>
    public sealed class PuzzleGame : IDisposable
    {
#if RULES_ARE_BUILT_IN
        const string Library = "__Internal";
#elif UNITY_EDITOR_WIN || UNITY_STANDALONE_WIN
        const string Library = "libstackwright";
#else
        const string Library = "stackwright";
#endif
        const int Version = 1;

        readonly Handle game;

        public PuzzleGame(string levelJson)
        {
            if (sw_version() < Version) throw new NotSupportedException("libstackwright is older than this script");
            var error = new byte[512];
            game = sw_load(Encoding.UTF8.GetBytes(levelJson + "\0"), error, error.Length);
            if (game.IsInvalid) throw new FormatException(Encoding.UTF8.GetString(error, 0, Array.IndexOf(error, (byte)0)));
        }

        public bool IsHex { get { return sw_kind(game) == 1; } }
        public GameStatus Status { get { return (GameStatus)sw_status(game); } }
        public int MovesMade { get { return sw_moves_made(game); } }
        public int Cleared { get { return sw_cleared(game); } }
        public int PlaceCount { get { return sw_place_count(game); } }
        public int TraySize { get { return sw_tray_size(game); } }
        /// <summary>Why the last move was refused.</summary>
        public string Refusal { get { return TextAt(sw_describe(lastResult)); } }

        int lastResult;

        public string ColorName(int color) { return TextAt(sw_color_name(game, color)); }
        public int GetPieces(int place, int[] colors) { return Checked(sw_get_pieces(game, place, colors, colors.Length)); }
        public int GetTray(int slot, int[] colors) { return Checked(sw_get_tray(game, slot, colors, colors.Length)); }
        public int ListMoves(GameMove[] moves) { return sw_list_moves(game, moves, moves.Length); }
        public int GetEvents(GameEvent[] events) { return sw_get_events(game, events, events.Length); }
        public int GetSolution(GameMove[] moves) { return Checked(sw_get_solution(game, moves, moves.Length)); }
        public bool Play(GameMove move) { return (lastResult = sw_play(game, move)) == 0; }
        public bool Undo() { return sw_undo(game) == 0; }
        public bool TryHint(HintKind kind, out GameMove move) { return sw_hint(game, (int)kind, out move) == 0; }
        /// <summary>In seconds; 0 for none.</summary>
        public int TimeLimit { get { return Checked(sw_time_limit(game)); } }
        /// <summary>How long the attempt has run. Past the time limit, the game is lost.</summary>
        public void SetTime(float seconds) { Checked(sw_set_time(game, (int)(seconds * 1000))); }
        public void Deal(ulong seed) { Checked(sw_deal(game, seed)); }
        public void Dispose() { game.Dispose(); }

        public GamePlace GetPlace(int index)
        {
            GamePlace place;
            Checked(sw_get_place(game, index, out place));
            return place;
        }

        /// <summary>What a mechanic keeps on a place now, by its key in a level's file; 0 if it is not set.</summary>
        public int GetProperty(int place, string key)
        {
            int value;
            Checked(sw_get_property(game, place, Encoding.UTF8.GetBytes(key + "\0"), out value));
            return value;
        }

        public int GetMarks(int place, string key, GameMark[] marks)
        {
            return Checked(sw_get_marks(game, place, Encoding.UTF8.GetBytes(key + "\0"), marks, marks.Length));
        }

        public int ListTargets(GameBooster booster, int[] places)
        {
            return Checked(sw_list_targets(game, (int)booster, places, places.Length));
        }

        /// <summary><c>other</c> is the second cell of a swap, or the item of a bomb.</summary>
        public bool Boost(GameBooster booster, int target = 0, int other = -1)
        {
            return (lastResult = sw_boost(game, (int)booster, target, other)) == 0;
        }

        static int Checked(int result)
        {
            if (result < 0) throw new ArgumentException(TextAt(sw_describe(result)));
            return result;
        }

        internal static string TextAt(IntPtr utf8)
        {
            if (utf8 == IntPtr.Zero) return null;
            int length = 0;
            while (Marshal.ReadByte(utf8, length) != 0) ++length;
            var bytes = new byte[length];
            Marshal.Copy(utf8, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }

        sealed class Handle : SafeHandle
        {
            public Handle() : base(IntPtr.Zero, true) { }
            public override bool IsInvalid { get { return handle == IntPtr.Zero; } }

            protected override bool ReleaseHandle()
            {
                sw_free(handle);
                return true;
            }
        }

#if !RULES_ARE_LEFT_OUT
        [DllImport(Library)] static extern int sw_version();
        [DllImport(Library)] static extern IntPtr sw_describe(int result);
        [DllImport(Library)] static extern Handle sw_load(byte[] json, [Out] byte[] error, int capacity);
        [DllImport(Library)] static extern void sw_free(IntPtr game);
        [DllImport(Library)] static extern int sw_kind(Handle game);
        [DllImport(Library)] static extern int sw_status(Handle game);
        [DllImport(Library)] static extern int sw_moves_made(Handle game);
        [DllImport(Library)] static extern int sw_cleared(Handle game);
        [DllImport(Library)] static extern IntPtr sw_color_name(Handle game, int color);
        [DllImport(Library)] static extern int sw_place_count(Handle game);
        [DllImport(Library)] static extern int sw_get_place(Handle game, int index, out GamePlace place);
        [DllImport(Library)] static extern int sw_get_property(Handle game, int place, byte[] key, out int value);
        [DllImport(Library)] static extern int sw_get_pieces(Handle game, int place, [Out] int[] colors, int capacity);
        [DllImport(Library)] static extern int sw_tray_size(Handle game);
        [DllImport(Library)] static extern int sw_get_tray(Handle game, int slot, [Out] int[] colors, int capacity);
        [DllImport(Library)] static extern int sw_list_moves(Handle game, [Out] GameMove[] moves, int capacity);
        [DllImport(Library)] static extern int sw_play(Handle game, GameMove move);
        [DllImport(Library)] static extern int sw_get_events(Handle game, [Out] GameEvent[] events, int capacity);
        [DllImport(Library)] static extern int sw_get_marks(Handle game, int place, byte[] key, [Out] GameMark[] marks, int capacity);
        [DllImport(Library)] static extern int sw_list_targets(Handle game, int booster, [Out] int[] places, int capacity);
        [DllImport(Library)] static extern int sw_boost(Handle game, int booster, int target, int other);
        [DllImport(Library)] static extern int sw_undo(Handle game);
        [DllImport(Library)] static extern int sw_hint(Handle game, int kind, out GameMove move);
        [DllImport(Library)] static extern int sw_get_solution(Handle game, [Out] GameMove[] moves, int capacity);
        [DllImport(Library)] static extern int sw_time_limit(Handle game);
        [DllImport(Library)] static extern int sw_set_time(Handle game, int milliseconds);
        [DllImport(Library)] static extern int sw_deal(Handle game, ulong seed);
#else
        static Exception LeftOut()
        {
            return new NotSupportedException("On this platform, PuzzleGame needs the scripting define STACKWRIGHT_RULES");
        }

        static int sw_version() { throw LeftOut(); }
        static IntPtr sw_describe(int result) { throw LeftOut(); }
        static Handle sw_load(byte[] json, byte[] error, int capacity) { throw LeftOut(); }
        static void sw_free(IntPtr game) { throw LeftOut(); }
        static int sw_kind(Handle game) { throw LeftOut(); }
        static int sw_status(Handle game) { throw LeftOut(); }
        static int sw_moves_made(Handle game) { throw LeftOut(); }
        static int sw_cleared(Handle game) { throw LeftOut(); }
        static IntPtr sw_color_name(Handle game, int color) { throw LeftOut(); }
        static int sw_place_count(Handle game) { throw LeftOut(); }
        static int sw_get_place(Handle game, int index, out GamePlace place) { throw LeftOut(); }
        static int sw_get_property(Handle game, int place, byte[] key, out int value) { throw LeftOut(); }
        static int sw_get_pieces(Handle game, int place, int[] colors, int capacity) { throw LeftOut(); }
        static int sw_tray_size(Handle game) { throw LeftOut(); }
        static int sw_get_tray(Handle game, int slot, int[] colors, int capacity) { throw LeftOut(); }
        static int sw_list_moves(Handle game, GameMove[] moves, int capacity) { throw LeftOut(); }
        static int sw_play(Handle game, GameMove move) { throw LeftOut(); }
        static int sw_get_events(Handle game, GameEvent[] events, int capacity) { throw LeftOut(); }
        static int sw_get_marks(Handle game, int place, byte[] key, GameMark[] marks, int capacity) { throw LeftOut(); }
        static int sw_list_targets(Handle game, int booster, int[] places, int capacity) { throw LeftOut(); }
        static int sw_boost(Handle game, int booster, int target, int other) { throw LeftOut(); }
        static int sw_undo(Handle game) { throw LeftOut(); }
        static int sw_hint(Handle game, int kind, out GameMove move) { throw LeftOut(); }
        static int sw_get_solution(Handle game, GameMove[] moves, int capacity) { throw LeftOut(); }
        static int sw_time_limit(Handle game) { throw LeftOut(); }
        static int sw_set_time(Handle game, int milliseconds) { throw LeftOut(); }
        static int sw_deal(Handle game, ulong seed) { throw LeftOut(); }
#endif
    }
}
