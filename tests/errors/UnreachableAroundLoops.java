// A constant condition makes a loop's body or its sequel unreachable.
public class UnreachableAroundLoops {
    void idle() {
        while (false) { idle(); } // error:
    }

    public static void main(String[] args) {
        while (true) {}
        System.out.println("never"); // error:
    }
}
