// Prints the libraries that the scripts import from, or what a game is told where there are none.
using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;

static class Imports
{
    static void Main()
    {
        var libraries = typeof(Imports).Assembly.GetTypes()
            .SelectMany(type => type.GetMethods(BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic))
            .SelectMany(method => method.GetCustomAttributes<DllImportAttribute>())
            .Select(import => import.Value).Distinct().ToArray();
        Console.Write(string.Join(" ", libraries));
        if (libraries.Length > 0) return;
        try { new Stackwright.PuzzleGame("{}"); }
        catch (NotSupportedException refusal) { Console.Write("nothing: " + refusal.Message); }
    }
}
