// Static imports bring in methods, fields and nested types, and a class's own members win.
import static java.lang.Integer.MAX_VALUE;
import static java.lang.Math.*;
import static java.lang.System.out;

import java.util.*;
import java.util.Map.Entry;

public class StaticImports {
    static String abs(int value) {
        return "own";
    }

    public static void main(String... args) {
        Entry<String, Integer> entry = Map.entry("max", MAX_VALUE);
        out.println(entry + " " + max(floor(PI), 2) + " " + abs(-1)); // expect: max=2147483647 3.0 own
    }
}
