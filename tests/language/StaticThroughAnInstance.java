// A static member reached through an expression evaluates it and ignores its value.
public class StaticThroughAnInstance {
    static int count = 1, calls;

    static int twice(int value) {
        return 2 * value;
    }

    static StaticThroughAnInstance nobody() {
        calls++;
        return null;
    }

    public static void main(String[] args) {
        System.out.println(nobody().count + nobody().twice(4)); // expect: 9
        System.out.println(calls); // expect: 2
    }
}
