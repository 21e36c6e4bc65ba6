// `while` tests first, `do` tests last, and `for` takes lists and may leave parts out.
public class Loops {
    public static void main(String[] args) {
        int turns = 0;
        while (turns > 0) turns = 100;
        do turns++; while (turns < 0);
        System.out.println(turns); // expect: 1
        String pairs = "";
        for (int low = 0, high = 5; low < high; low++, high--) pairs += low + "" + high + ";";
        System.out.println(pairs); // expect: 05;14;23;
        for (;;) if (++turns == 7) break;
        for (; turns < 9; turns++);
        System.out.println(turns); // expect: 9
    }
}
