// An anonymous class captures only locals that never change.
public class InnerClassCapturesChangingLocal {
    public static void main(String[] args) {
        for (int i = 0; i < 3; i++) {
            new Object() {
                int index() { return i; } // error:
            };
        }
    }
}
