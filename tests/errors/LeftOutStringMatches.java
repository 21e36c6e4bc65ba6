// A missing member of a class that Demi has is named as left out.
// expected: Demi's output, not HotSpot's
public class LeftOutStringMatches {
    public static void main(String[] args) {
        System.out.println("aa".matches("a+")); // error: left out
    }
}
