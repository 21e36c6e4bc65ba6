// A local may be definitely assigned on just one outcome of a switch expression.
public class SwitchAsConditionAssigns {
    static String whenTrue(int kind) {
        String text;
        if (switch (kind) { case 1 -> (text = "one") != null; default -> false; }) return text;
        return "none";
    }

    static long whenFalse(int kind) {
        long twice;
        while (switch (kind) { case 0: yield true; default: yield (twice = 2L * kind) < 0; }) kind += 4;
        return twice;
    }

    static int nested(int kind) {
        int found;
        return kind >= 0 && !switch (kind) {
            case 0 -> true;
            default -> switch (kind % 2) { case 0 -> true; default -> (found = kind) < 0; };
        } ? found : -1;
    }

    public static void main(String[] args) {
        System.out.println(whenTrue(1) + " " + whenTrue(2)); // expect: one none
        System.out.println(whenFalse(0) + " " + whenFalse(1)); // expect: 8 2
        System.out.println(nested(0) + " " + nested(2) + " " + nested(3)); // expect: -1 -1 3
    }
}
