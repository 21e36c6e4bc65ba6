// Two-operand concatenation and nested array creation have code of their own, with Java's corners.
public class ShortcutsKeepTheirMeaning {
    public static void main(String[] args) {
        String text = "text", nothing = null;
        System.out.println((text + "") == text); // expect: false
        System.out.println(nothing + nothing); // expect: nullnull
        Object silent = new Object() { public String toString() { return null; } };
        System.out.println(silent + "!"); // expect: null!
        StringBuilder changing = new StringBuilder("1");
        System.out.println(changing + changing.append(2).toString()); // expect: 112

        int size = 2;
        int[][] grid = new int[size][size = 3];
        System.out.println(grid.length + " by " + grid[1].length); // expect: 2 by 3
        try {
            grid = new int[0][-size];
        } catch (NegativeArraySizeException e) {
            System.out.println(e.getMessage()); // expect: -3
        }
    }
}
