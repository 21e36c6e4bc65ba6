// Cases fall through until a `break`, and `default` may stand anywhere.
public class SwitchFallsThrough {
    static String trace(int key) {
        String trail = "";
        switch (key) {
            case 1: trail += "a";
            case 2: trail += "b"; break;
            default: trail += "d";
            case 3: case 4: trail += "c";
        }
        return trail;
    }

    public static void main(String[] args) {
        System.out.println(trace(1) + " " + trace(2) + " " + trace(3) + " " + trace(4) + " " + trace(9));
        // expect: ab b c c dc
    }
}
