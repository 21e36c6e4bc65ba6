// A constant pattern or format that the library would refuse is refused before the program runs.
// expected: Demi's output, not HotSpot's
import java.util.*;

public class LeftOutPatternsAndFormats {
    static final String PAIRS = "\\d{2}";

    public static void main(String[] args) {
        "a".split("(?<=a)"); // error: a regular expression with this `(` is left out
        "a".split(PAIRS, 2); // error: a regular expression with this `{` is left out
        "a".replaceAll("^0+", ""); // error: `^` is left out
        "a".replaceFirst("a+?", ""); // error: `?` is left out
        "a".split("[a-z&&[^b]]"); // error: `&&` is left out
        new Scanner("a").useDelimiter("\\p{L}"); // error: `\p` is left out
        System.out.printf("%d%% %10.2a", 1, 2.0); // error: conversion `%a` is left out
        String.format(Locale.US, "%1$tY", 0L); // error: conversion `%t` is left out

        "a".split("[(){}$^+]+|\\(\\s*|\\\\b");
        "a".split("\\R");
        "a".split("[z-a"); // Malformed, which Java too finds only when it runs.
        String.format("100%%a %s", "%t");
    }
}
