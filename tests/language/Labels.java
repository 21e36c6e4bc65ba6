// A label lets `break` leave any statement and `continue` resume an outer loop.
public class Labels {
    public static void main(String[] args) {
        String trail = "";
        rows:
        for (int row = 0; row < 4; row++) {
            for (int column = 0; column < 4; column++) {
                if (column > row) continue rows;
                if (row == 3) break rows;
                trail += row + "" + column + ";";
            }
        }
        block: {
            if (trail.length() > 3) break block;
            trail = "short";
        }
        System.out.println(trail); // expect: 00;10;11;20;21;22;
    }
}
