// An arrow case runs alone, and `continue` inside it reaches the loop.
public class SwitchArrowsDoNotFallThrough {
    public static void main(String[] args) {
        String trail = "";
        for (int i = 0; i < 5; i++) {
            switch (i) {
                case 0, 1 -> trail += "a";
                case 2 -> {
                    continue;
                }
                case 3 -> {
                    if (trail.length() > 1) break;
                    trail += "never";
                }
            }
            trail += i;
        }
        System.out.println(trail); // expect: a0a134
    }
}
