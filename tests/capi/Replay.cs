using System;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using Stackwright;

static class Replay
{
    static void Check(bool holds, string what)
    {
        if (!holds) throw new Exception(what);
    }

    static void Win(PuzzleGame game, string name)
    {
        var moves = new GameMove[game.GetSolution(new GameMove[0])];
        game.GetSolution(moves);
        var events = new GameEvent[256];
        GameMove hint;
        Check(game.TryHint(HintKind.Guided, out hint) && game.Play(hint) && game.Undo(), name + ": the hint");
        int transfers = 0;
        foreach (GameMove move in moves)
        {
            Check(game.Play(move), name + ": " + game.Refusal);
            transfers += events.Take(game.GetEvents(events)).Count(each => each.type == GameEventType.Transfer);
        }
        Check(game.Status == GameStatus.Won && game.MovesMade == moves.Length && transfers > 0, name + ": no win");
        Check(!game.Play(moves[0]) && game.Refusal == "the game is already over", name + ": a move after the end");
        Check(game.ColorName(0).Length > 0 && (game.GetPlace(0).capacity == 0) == game.IsHex, name + ": the board");
    }

    // Unity would silently drop a key that no class has.
    static void CheckKeys(string path)
    {
        var known = typeof(LevelData).Assembly.GetTypes().Where(type => type.Namespace == "Stackwright").SelectMany(type => type.GetFields()).Select(field => field.Name).ToList();
        foreach (Match key in Regex.Matches(File.ReadAllText(path), @"^[ -]+(?!m_)(\w+):", RegexOptions.Multiline))
            Check(known.Contains(key.Groups[1].Value), path + " has the unknown key " + key.Groups[1].Value);
    }

    static void Main(string[] arguments)
    {
        string[] levels = Directory.GetFiles(arguments[0] + "/json", "Level_*.json");
        Check(levels.Length >= 30, "too few levels");
        foreach (string path in levels)
        {
            string json = Regex.Unescape(Regex.Match(File.ReadAllText(path), "\"levelJson\": \"(.*)\"").Groups[1].Value);
            using (PuzzleGame game = new LevelData { levelJson = json }.NewGame()) Win(game, path);
        }
        foreach (string path in Directory.GetFiles(arguments[0] + "/unity", "*.asset")) CheckKeys(path);
        try
        {
            new PuzzleGame("{");
            Check(false, "bad JSON was taken");
        }
        catch (FormatException error)
        {
            Check(error.Message.StartsWith("line 1"), error.Message);
        }
    }
}
