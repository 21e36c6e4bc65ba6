// Nothing may follow a `return` or a `throw`.
public class UnreachableAfterJump {
    void fail() {
        throw new IllegalStateException();
        fail(); // error:
    }

    public static void main(String[] args) {
        return;
        System.out.println("never"); // error:
    }
}
