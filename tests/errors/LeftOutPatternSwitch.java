// Demi has no patterns in `switch`.
// expected: Demi's output, not HotSpot's
public class LeftOutPatternSwitch {
    public static void main(String[] args) {
        Object value = "text";
        switch (value) { case String text -> System.out.println(text); default -> {} } // error: left out
    }
}
