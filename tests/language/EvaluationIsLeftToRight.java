// Operands run from left to right, whatever the precedence.
public class EvaluationIsLeftToRight {
    static String trail = "";

    static int note(int value) {
        trail += value;
        return value;
    }

    public static void main(String[] args) {
        System.out.println(note(1) + note(2) * note(3) - note(4) + " " + trail); // expect: 3 1234
        trail = "";
        int[][] grid = new int[note(2)][note(3)];
        grid[note(0)][note(1)] = note(9);
        System.out.println(trail); // expect: 23019
    }
}
