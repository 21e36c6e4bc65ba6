// stress: none
// The library stays usable although its first use came when the stack had no room for it.
public class FirstUseOnAFullStack {
    static Object box;

    static void descend() {
        try {
            descend();
        } catch (StackOverflowError e) {
            box = 7;
            System.out.flush();
        }
    }

    public static void main(String[] args) {
        descend();
        System.out.println(box); // expect: 7
    }
}
