// A string switch compares contents, also where hash codes collide.
public class SwitchOnStrings {
    static int rank(String key) {
        switch (key) {
            case "Aa": return 1;
            case "B" + "B": return 2;
            case "": return 3;
            default: return 0;
        }
    }

    public static void main(String[] args) {
        System.out.println(rank(new String("Aa")) + " " + rank("BB") + " " + rank("C#") + " " + rank(""));
        // expect: 1 2 0 3
        try {
            rank(null);
        } catch (NullPointerException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: NullPointerException
        }
    }
}
